//! Reading items, as they are at this moment.

use serde::Serialize;
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};
use utoipa::ToSchema;

use super::accounts::Player;
use super::growth;
use super::id::{Id, sql_list};
use crate::app::App;
use crate::db::{Arg, Session, args};
use crate::error::{Error, Result};

/// A genome that somebody owns or once owned.
#[derive(Serialize, ToSchema)]
pub(super) struct Item {
    pub id: Id,
    /// The genome's share code.
    pub code: String,
    pub species: String,
    /// Nobody, once it is thrown away.
    pub owner: Option<Player>,
    /// Nobody for a starter, or for what was bred offline.
    pub breeder: Option<Player>,
    pub generation: i64,
    /// Whether the server bred it and all of its ancestors.
    pub tradable: bool,
    pub likes: i64,
    /// None in the inventory.
    pub pot: Option<i64>,
    /// From 0 for a seed to 1 for an adult.
    pub growth: f64,
    /// From 1 just after watering to 0 when dry.
    pub wetness: f64,
    /// Whether its reward for growing up is waiting.
    pub harvestable: bool,
    /// Its listing, while it is for sale.
    pub listing: Option<Id>,
    /// Whether a gift link to it is unclaimed.
    pub gift: bool,
    #[serde(skip)]
    pub descent: Descent,
}

/// What the server knows of an item's past, whatever its genome claims.
#[derive(Default)]
pub(super) struct Descent {
    pub parents: Vec<Id>,
    /// A JSON list of the accounts that bred it or an ancestor.
    pub contributors: String,
    pub since_market: Option<i64>,
}

impl Descent {
    pub fn contributors(&self) -> Result<Vec<Id>> {
        Ok(serde_json::from_str(&self.contributors)?)
    }
}

const SELECT: &str = "SELECT i.*, owners.name AS owner_name, breeders.name AS breeder_name,
        o.listing, o.expires_at, g.giver
    FROM items i
    LEFT JOIN accounts owners ON owners.id = i.owner
    LEFT JOIN accounts breeders ON breeders.id = i.breeder
    LEFT JOIN offers o ON o.item = i.id
    LEFT JOIN gifts g ON g.item = i.id AND g.taker IS NULL";

/// A row, to be read once the time is known.
struct Stored(AnyRow);

impl FromRow<'_, AnyRow> for Stored {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self(row.clone()))
    }
}

impl Stored {
    fn read(&self, app: &App, now: i64) -> Result<Item> {
        let row = &self.0;
        let number = |name: &str| row.try_get::<i64, _>(name);
        let optional = |name: &str| row.try_get::<Option<i64>, _>(name);
        let player = |id: &str, name: &str| -> Result<_> {
            Ok(optional(id)?.zip(row.try_get(name)?).map(Player::from))
        };
        let (pot, tended_growth) = (optional("pot")?, row.try_get("growth")?);
        let (growth, wetness) = match pot {
            Some(_) => {
                let seconds = (now - number("tended_at")?).max(0) as f64 / 1000.0;
                growth::after(app.rules(), tended_growth, number("watered")? != 0, seconds)?
            }
            None => (tended_growth, 0.0),
        };
        let is_listed = optional("expires_at")? > Some(now);
        let parents = [optional("first_parent")?, optional("second_parent")?];
        Ok(Item {
            id: Id(number("id")?),
            code: row.try_get("code")?,
            species: row.try_get("species")?,
            owner: player("owner", "owner_name")?,
            breeder: player("breeder", "breeder_name")?,
            generation: number("generation")?,
            tradable: number("tradable")? != 0,
            likes: number("likes")?,
            pot,
            growth,
            wetness,
            harvestable: growth >= 1.0 && number("harvested")? == 0,
            listing: optional("listing")?.filter(|_| is_listed).map(Id),
            gift: optional("giver")?.is_some(),
            descent: Descent {
                parents: parents.into_iter().flatten().map(Id).collect(),
                contributors: row.try_get("contributors")?,
                since_market: optional("since_market")?,
            },
        })
    }
}

impl Item {
    /// Those that meet an SQL condition, in which the item is `i`.
    pub async fn all(app: &App, db: &mut Session, test: &str, args: Vec<Arg>) -> Result<Vec<Self>> {
        let rows: Vec<Stored> = db.all(&format!("{SELECT} WHERE {test}"), args).await?;
        let now = app.now();
        rows.iter().map(|row| row.read(app, now)).collect()
    }

    /// In order of id.
    pub async fn among(app: &App, db: &mut Session, ids: &[Id]) -> Result<Vec<Self>> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let test = format!("i.id IN ({}) ORDER BY i.id", sql_list(ids.iter().copied()));
        Self::all(app, db, &test, args![]).await
    }

    pub async fn find(app: &App, db: &mut Session, id: Id) -> Result<Self> {
        let found = Self::all(app, db, "i.id = $1", args![id]).await?.pop();
        found.ok_or_else(|| Error::not_found(format!("there is no item {id}")))
    }

    pub fn owner_id(&self) -> Option<Id> {
        self.owner.as_ref().map(|owner| owner.id)
    }

    pub fn owned_by(self, account: Id) -> Result<Self> {
        if self.owner_id() != Some(account) {
            return Err(Error::forbidden(format!("that {} is not yours", self.species)));
        }
        Ok(self)
    }

    /// Refuses what is promised to someone, as a listing or as a gift.
    pub fn check_free(&self) -> Result {
        match (self.listing, self.gift) {
            (Some(_), _) => Err(Error::conflict("it is for sale; withdraw the listing first")),
            (_, true) => Err(Error::conflict("it is a gift; take the link back first")),
            _ => Ok(()),
        }
    }

    pub fn check_adult(&self) -> Result {
        if self.growth < 1.0 {
            let (species, percent) = (&self.species, (self.growth * 100.0) as u32);
            return Err(Error::state(
                "not_grown",
                format!("the {species} is only {percent}% grown"),
            ));
        }
        Ok(())
    }
}
