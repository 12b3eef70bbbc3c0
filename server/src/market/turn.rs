//! One player's action, done wholly or not at all.
//!
//! An account's row is the lock for its coins and for everything that it owns. A turn takes all
//! its locks first and in order of id, so instances that share a database cannot deadlock.

use std::collections::BTreeSet;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use evoforge::Genome;
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::coins;
use super::id::Id;
use super::item::Item;
use crate::app::App;
use crate::db::{Session, args};
use crate::error::{Error, Result};
use crate::extract::Json;
use crate::{limits, secret};

#[derive(Serialize, ToSchema)]
pub(super) struct Outcome {
    /// Your balance.
    coins: i64,
    /// What this action earned.
    earned: i64,
    pub item: Item,
}

/// How a new item came to be.
pub(super) enum Birth<'a> {
    Starter,
    Offline { growth: f64 },
    Bred { parents: &'a [Item] },
}

pub(super) struct Turn {
    pub db: Session,
    pub me: Id,
    pub now: i64,
    app: App,
    earned: i64,
}

impl Turn {
    pub async fn begin(app: &App, me: Id) -> Result<Self> {
        Self::between(app, me, me).await
    }

    pub async fn between(app: &App, me: Id, other: Id) -> Result<Self> {
        let mut db = app.db.write().await?;
        for account in BTreeSet::from([me, other]) {
            db.execute("UPDATE accounts SET coins = coins WHERE id = $1", args![account]).await?;
        }
        Ok(Self { db, me, now: app.now(), app: app.clone(), earned: 0 })
    }

    pub async fn own_item(&mut self, id: Id) -> Result<Item> {
        Item::find(&self.app, &mut self.db, id).await?.owned_by(self.me)
    }

    pub async fn charge(&mut self, amount: i64, reason: &str) -> Result {
        coins::pay(&mut self.db, self.now, self.me, -amount, reason).await
    }

    /// Uses some of one of the player's daily allowances, if that much is left.
    pub async fn allow(&mut self, what: &str, amount: i64, most: i64) -> Result<bool> {
        coins::allow(&mut self.db, self.now, &format!("{} {what}", self.me), amount, most).await
    }

    /// Makes new coins, if today's allowance has room for them.
    pub async fn earn(&mut self, amount: i64, reason: &str) -> Result<bool> {
        let is_allowed = self.allow("coins", amount, self.app.rules().daily_coins).await?;
        if is_allowed {
            coins::pay(&mut self.db, self.now, self.me, amount, reason).await?;
            self.earned += amount;
        }
        Ok(is_allowed)
    }

    /// Moves an item to the player's inventory.
    pub async fn receive(&mut self, item: Id, growth: f64) -> Result {
        check_room(&self.app, &mut self.db, self.me, 1).await?;
        let sql = "UPDATE items SET owner = $2, pot = NULL, growth = $3, watered = 0 WHERE id = $1";
        self.db.execute(sql, args![item, self.me, growth]).await.map(drop)
    }

    /// Puts a new item in the player's inventory.
    pub async fn add(&mut self, genome: &Genome, birth: Birth<'_>) -> Result<Id> {
        check_room(&self.app, &mut self.db, self.me, 1).await?;
        if !self.allow("items", 1, self.app.rules().daily_items).await? {
            return Err(Error::conflict("that is enough new items for today; come back tomorrow"));
        }
        let (parents, breeder, growth, tradable) = match birth {
            Birth::Starter => (&[][..], None, 0.0, true),
            Birth::Offline { growth } => (&[][..], None, growth, false),
            Birth::Bred { parents } => {
                (parents, Some(self.me), 0.0, parents.iter().all(|parent| parent.tradable))
            }
        };
        let mut contributors = BTreeSet::from_iter(breeder);
        for parent in parents {
            contributors.extend(parent.descent.contributors()?);
        }
        let since_market = parents.iter().filter_map(|parent| parent.descent.since_market).min();
        let parent = |index: usize| parents.get(index).map(|parent| parent.id.0);
        let sql = "INSERT INTO items (code, species, owner, breeder, first_parent, second_parent,
                generation, tradable, contributors, contributor_count, since_market, growth, harvested)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13) RETURNING id";
        let args = args![
            genome.to_code(),
            genome.species().name(),
            self.me,
            breeder.map(|id| id.0),
            parent(0),
            parent(1),
            genome.origin().generation,
            tradable,
            serde_json::to_string(&contributors)?,
            contributors.len() as i64,
            since_market.map(|generations| generations + 1),
            growth,
            !tradable,
        ];
        let (id,) = self.db.one(sql, args).await?;
        Ok(Id(id))
    }

    pub async fn outcome(&mut self, item: Id) -> Result<Outcome> {
        let coins = coins::balance(&mut self.db, self.me).await?;
        let item = Item::find(&self.app, &mut self.db, item).await?;
        Ok(Outcome { coins, earned: self.earned, item })
    }

    pub async fn end(mut self, item: Id) -> Result<Json<Outcome>> {
        let outcome = self.outcome(item).await?;
        self.db.commit().await?;
        Ok(Json(outcome))
    }

    /// Commits the action together with its answer, which a retry will then get.
    pub async fn end_once(mut self, retry: &Retry, answer: impl Serialize) -> Result<Json<Value>> {
        let answer = serde_json::to_value(answer)?;
        if let Some(key) = &retry.key {
            let sql = "INSERT INTO answers (account, request_key, request, answer, expires_at)
                VALUES ($1, $2, $3, $4, $5)";
            let expires_at = self.now + limits::KEY_SECONDS * 1000;
            let args = args![self.me, key, &retry.request, answer.to_string(), expires_at];
            self.db.execute(sql, args).await?;
        }
        self.db.commit().await?;
        Ok(Json(answer))
    }
}

pub(super) async fn check_room(app: &App, db: &mut Session, account: Id, more: i64) -> Result {
    let sql = "SELECT COUNT(*) FROM items WHERE owner = $1 AND pot IS NULL";
    let (held,): (i64,) = db.one(sql, args![account]).await?;
    let places = app.rules().inventory;
    if held + more > places {
        let message = format!("your inventory holds {held} of {places}; make room for {more}");
        return Err(Error::state("no_room", message));
    }
    Ok(())
}

/// A request's `Idempotency-Key`, and what it asked for.
pub(super) struct Retry {
    key: Option<String>,
    request: String,
}

impl FromRequestParts<App> for Retry {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self> {
        let key = match parts.headers.get("idempotency-key").map(|key| key.to_str()) {
            None => None,
            Some(Ok(key)) if (1..=limits::KEY_BYTES).contains(&key.len()) => Some(key.into()),
            Some(_) => {
                let most = limits::KEY_BYTES;
                return Err(Error::invalid(format!("a key has 1 to {most} ASCII characters")));
            }
        };
        Ok(Self { key, request: parts.uri.path().into() })
    }
}

impl Retry {
    pub fn with_body(self, body: &impl Serialize) -> Result<Self> {
        let request = secret::hash(&(self.request + &serde_json::to_string(body)?));
        Ok(Self { request, ..self })
    }

    /// The first answer, if this is a retry.
    pub async fn answer(&self, db: &mut Session, account: Id) -> Result<Option<Json<Value>>> {
        let Some(key) = &self.key else { return Ok(None) };
        let sql = "SELECT request, answer FROM answers WHERE account = $1 AND request_key = $2";
        match db.optional::<(String, String)>(sql, args![account, key]).await? {
            Some((request, _)) if request != self.request => {
                Err(Error::conflict("that Idempotency-Key was used for another request"))
            }
            Some((_, answer)) => Ok(Some(Json(serde_json::from_str(&answer)?))),
            None => Ok(None),
        }
    }
}
