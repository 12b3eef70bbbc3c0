//! A visitor's own breeder for each species.

use axum::extract::State;
use evoforge::{Breeder, Breeding, Selection, Species, Value};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::quota::{self, Stored};
use super::specimen::Specimen;
use super::visitor::Visitor;
use super::{history, limits};
use crate::app::App;
use crate::db::args;
use crate::error::{Error, Result};
use crate::extract::{Json, Path};
use crate::rates::Rate;
use crate::secret;

#[derive(Serialize, ToSchema)]
pub struct Bench {
    /// Rises with each change.
    version: i64,
    generation: u32,
    selection: &'static str,
    strength: f64,
    can_undo: bool,
    can_redo: bool,
    /// The id of the photo that its textures grow over.
    photo: Option<String>,
    places: Vec<BenchPlace>,
}

#[derive(Serialize, ToSchema)]
struct BenchPlace {
    specimen: Specimen,
    picked: bool,
    /// On the scale of the bench's selection.
    rating: Option<f64>,
}

#[derive(Deserialize, ToSchema)]
pub struct BenchChange {
    /// The version that the visitor was looking at.
    version: i64,
    action: BenchAction,
}

#[derive(Deserialize, ToSchema)]
#[serde(tag = "do", rename_all = "snake_case")]
enum BenchAction {
    Pick { place: usize, picked: bool },
    Rate { place: usize, rating: Option<f64> },
    Selection { selection: String },
    Strength { strength: f64 },
    Breed,
    Restart,
    Undo,
    Redo,
    DropPhoto,
}

/// A bench's version, its breeder's state, and its photo.
type Row = (i64, String, Option<String>);

/// Gives the visitor's bench for a species, and starts one if there is none.
#[utoipa::path(put, path = "/api/studio/benches/{species}", tag = "studio",
    params(("species" = String, Path)), responses((status = 200, body = Bench)))]
pub async fn open_bench(
    State(app): State<App>,
    visitor: Visitor,
    Path(species): Path<String>,
) -> Result<Json<Bench>> {
    visitor.spend(&app, Rate::Grow)?;
    open(&app, &visitor, Species::find(&species)?).await.map(Json)
}

pub async fn open(app: &App, visitor: &Visitor, species: Species) -> Result<Bench> {
    let mut db = app.db.write().await?;
    let touch = "UPDATE studio_benches SET used_at = $3 WHERE visitor = $1 AND species = $2";
    let exists = db.execute(touch, args![&visitor.id, species.name(), app.now()]).await? == 1;
    db.commit().await?;
    if !exists {
        start(app, visitor, species).await?;
    }
    let (version, state, photo) = load(app, visitor, species).await?;
    app.workers.run(move || Bench::of(&Breeder::from_state(&state)?, version, photo)).await
}

async fn start(app: &App, visitor: &Visitor, species: Species) -> Result<()> {
    let starters =
        move || Breeder::new(species, limits::CANDIDATES, secret::seed(), Breeding::new());
    let state = app.workers.run(move || Ok(starters()?.get_state())).await?;
    let mut db = app.db.write().await?;
    quota::admit(app, &mut db, Stored::Benches, visitor).await?;
    db.execute(
        "INSERT INTO studio_benches (visitor, species, address, version, breeder, used_at)
         VALUES ($1, $2, $3, 0, $4, $5) ON CONFLICT DO NOTHING",
        args![&visitor.id, species.name(), &visitor.address, state, app.now()],
    )
    .await?;
    db.commit().await
}

async fn load(app: &App, visitor: &Visitor, species: Species) -> Result<Row> {
    let sql =
        "SELECT version, breeder, photo FROM studio_benches WHERE visitor = $1 AND species = $2";
    let row = app.db.read().await?.optional(sql, args![&visitor.id, species.name()]).await?;
    row.ok_or_else(|| Error::not_found(format!("you have no {species} bench; open one first")))
}

/// Picks, rates, breeds or undoes. A change to a version that is no longer the latest is refused.
#[utoipa::path(post, path = "/api/studio/benches/{species}", tag = "studio",
    params(("species" = String, Path)), request_body = BenchChange,
    responses((status = 200, body = Bench)))]
pub async fn change_bench(
    State(app): State<App>,
    visitor: Visitor,
    Path(species): Path<String>,
    Json(change): Json<BenchChange>,
) -> Result<Json<Bench>> {
    visitor.spend(&app, Rate::Vote)?;
    let species = Species::find(&species)?;
    let outdated = || Error::conflict("this population has changed in another tab");
    let (version, state, photo) = load(&app, &visitor, species).await?;
    if version != change.version {
        return Err(outdated());
    }
    let photo = photo.filter(|_| !matches!(change.action, BenchAction::DropPhoto));
    let work = move || {
        let mut breeder = Breeder::from_state(&state)?;
        change.action.apply(&mut breeder)?;
        let state = history::state_of(&breeder, limits::UNDO_STEPS)?;
        Ok((state, Bench::of(&breeder, version + 1, photo)?))
    };
    let (state, bench) = app.workers.run(work).await?;
    let mut db = app.db.write().await?;
    let save =
        "UPDATE studio_benches SET version = version + 1, breeder = $4, photo = $5, used_at = $6
                WHERE visitor = $1 AND species = $2 AND version = $3";
    let photo = bench.photo.clone();
    if db
        .execute(save, args![&visitor.id, species.name(), version, state, photo, app.now()])
        .await?
        == 0
    {
        return Err(outdated());
    }
    db.commit().await?;
    Ok(Json(bench))
}

impl BenchAction {
    fn apply(self, breeder: &mut Breeder) -> evoforge::Result<()> {
        match self {
            Self::Pick { place, picked } => breeder.set_picked(place, picked)?,
            Self::Rate { place, rating } => breeder.set_rating(place, rating)?,
            Self::Selection { selection } => breeder.set_selection(Selection::find(&selection)?),
            Self::Strength { strength } => breeder.breeding_mut().set("strength", strength)?,
            Self::Breed => {
                // The page hides picks while it shows ratings, so they must not outrank those.
                if breeder.selection() != Selection::Picks {
                    (0..breeder.population().len())
                        .try_for_each(|place| breeder.set_picked(place, false))?;
                }
                breeder.breed()?;
            }
            Self::Restart => breeder.restart()?,
            Self::Undo => _ = breeder.undo(),
            Self::Redo => _ = breeder.redo(),
            Self::DropPhoto => {}
        }
        Ok(())
    }
}

impl Bench {
    fn of(breeder: &Breeder, version: i64, photo: Option<String>) -> Result<Self> {
        let Value::Number(strength) = breeder.breeding().get("strength")? else {
            return Err(Error::internal("strength is not a number"));
        };
        let mut places = Vec::new();
        for (index, place) in breeder.population().iter().enumerate() {
            let (specimen, rating) = (Specimen::of(&place.genome), breeder.rating(index)?);
            places.push(BenchPlace { specimen, picked: place.picked, rating });
        }
        Ok(Self {
            version,
            generation: breeder.generation(),
            selection: breeder.selection().name(),
            strength,
            can_undo: breeder.can_undo(),
            can_redo: breeder.can_redo(),
            photo,
            places,
        })
    }
}
