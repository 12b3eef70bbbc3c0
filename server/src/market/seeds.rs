//! Where a line begins: a starter from the shop, or a genome that was bred offline.

use std::collections::BTreeMap;

use axum::extract::State;
use evoforge::{Genome, Species, named_starters};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::sync::OnceCell;
use utoipa::ToSchema;

use super::accounts::Caller;
use super::turn::{Birth, Outcome, Retry, Turn};
use crate::app::App;
use crate::error::{Error, Result};
use crate::extract::{Client, Json, Path};
use crate::limits;
use crate::rates::Rate;

/// For a species that ships no picked starters.
const RANDOM_STARTERS: u64 = 12;

type Shelf = Vec<(String, Genome)>;

/// Each species' starters, made when they are first asked for.
struct Shop(BTreeMap<&'static str, OnceCell<Shelf>>);

impl Default for Shop {
    fn default() -> Self {
        Self(Species::all().iter().map(|species| (species.name(), OnceCell::new())).collect())
    }
}

fn stock(species: Species) -> Shelf {
    let named = named_starters(species);
    if named.is_empty() {
        let starter = |seed| (format!("{species} {seed}"), Genome::random(species, seed));
        return (1..=RANDOM_STARTERS).map(starter).collect();
    }
    named.into_iter().map(|(name, genome)| (name.into(), genome)).collect()
}

async fn shelf(app: &App, species: &str) -> Result<Shelf> {
    let (species, shop) = (Species::find(species)?, app.local::<Shop>());
    let stocking = || app.workers.run(move || Ok(stock(species)));
    shop.0[species.name()].get_or_try_init(stocking).await.cloned()
}

#[derive(Serialize, ToSchema)]
struct Starter {
    index: usize,
    name: String,
    code: String,
    price: i64,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Starters {
    starters: Vec<Starter>,
}

/// The starters of a species, which are always on sale.
#[utoipa::path(get, path = "/api/starters/{species}", params(("species" = String, Path)),
    responses((status = OK, body = Starters)))]
pub(super) async fn list_starters(
    State(app): State<App>,
    Path(species): Path<String>,
) -> Result<Json<Starters>> {
    let price = app.rules().starter_price;
    let starters = shelf(&app, &species).await?.into_iter().enumerate();
    let starters = starters.map(|(index, (name, genome))| Starter {
        index,
        name,
        code: genome.to_code(),
        price,
    });
    Ok(Json(Starters { starters: starters.collect() }))
}

/// Buys a starter's seed.
#[utoipa::path(post, path = "/api/starters/{species}/{index}/buy", security(("token" = [])),
    params(("species" = String, Path), ("index" = usize, Path),
        ("Idempotency-Key" = Option<String>, Header)),
    responses((status = OK, body = Outcome)))]
pub(super) async fn buy_starter(
    State(app): State<App>,
    caller: Caller,
    retry: Retry,
    Path((species, index)): Path<(String, usize)>,
) -> Result<Json<Value>> {
    let found = shelf(&app, &species).await?.into_iter().nth(index);
    let (_, genome) =
        found.ok_or_else(|| Error::not_found(format!("there is no starter {index}")))?;
    let mut turn = Turn::begin(&app, caller.id).await?;
    if let Some(answer) = retry.answer(&mut turn.db, caller.id).await? {
        return Ok(answer);
    }
    turn.charge(app.rules().starter_price, "starter").await?;
    let id = turn.add(&genome, Birth::Starter).await?;
    let outcome = turn.outcome(id).await?;
    turn.end_once(&retry, outcome).await
}

#[derive(Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Bringing {
    /// A share code.
    code: String,
    /// From 0 for a seed to 1 for an adult.
    #[serde(default)]
    growth: f64,
}

/// Brings a genome from outside. It and its descendants can be shown and given, but never sold.
#[utoipa::path(post, path = "/api/items", request_body = Bringing, security(("token" = [])),
    params(("Idempotency-Key" = Option<String>, Header)), responses((status = OK, body = Outcome)))]
pub(super) async fn bring(
    State(app): State<App>,
    client: Client,
    caller: Caller,
    retry: Retry,
    Json(bringing): Json<Bringing>,
) -> Result<Json<Value>> {
    let retry = retry.with_body(&bringing)?;
    let Bringing { code, growth } = bringing;
    if code.len() > limits::CODE_BYTES {
        return Err(Error::too_large(format!("a code has at most {} bytes", limits::CODE_BYTES)));
    }
    app.rates.check(Rate::Grow, client)?;
    let reading = move || Ok(evoforge::Item::from(Genome::from_code(&code)?).with_growth(growth)?);
    let brought = app.workers.run(reading).await?;
    let mut turn = Turn::begin(&app, caller.id).await?;
    if let Some(answer) = retry.answer(&mut turn.db, caller.id).await? {
        return Ok(answer);
    }
    let id = turn.add(brought.genome(), Birth::Offline { growth }).await?;
    let outcome = turn.outcome(id).await?;
    turn.end_once(&retry, outcome).await
}
