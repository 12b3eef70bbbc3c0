//! The server breeds, with seeds of its own choosing, so a tradable item's lineage is true.

use axum::extract::State;
use evoforge::{Breeding, Genome};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::accounts::Caller;
use super::id::Id;
use super::item::Item;
use super::turn::{Birth, Retry, Turn, check_room};
use crate::app::App;
use crate::db::Session;
use crate::error::{Error, Result};
use crate::extract::{Client, Json, Path};
use crate::rates::Rate;
use crate::secret;

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Pollination {
    Pollinate,
    Cross,
    Clone,
}

#[derive(Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Pollinating {
    how: Pollination,
    /// The second parent of a cross.
    partner: Option<Id>,
    /// As many as the rules allow, unless given.
    count: Option<i64>,
    /// How far the seeds stray, from 0 to 1.
    strength: Option<f64>,
}

#[derive(Serialize, ToSchema)]
struct Litter {
    seeds: Vec<Item>,
}

/// Breeds seeds from one or two of your adults, into your inventory.
#[utoipa::path(post, path = "/api/items/{id}/breed", request_body = Pollinating,
    params(("id" = Id, Path), ("Idempotency-Key" = Option<String>, Header)),
    security(("token" = [])), responses((status = OK, body = Litter)))]
pub(super) async fn breed_item(
    State(app): State<App>,
    client: Client,
    caller: Caller,
    retry: Retry,
    Path(id): Path<Id>,
    Json(wish): Json<Pollinating>,
) -> Result<Json<Value>> {
    let most = app.rules().most_seedlings;
    let (how, count) = (wish.how, wish.count.unwrap_or(most));
    if !(1..=most).contains(&count) {
        return Err(Error::invalid(format!("breeding gives 1 to {most} seeds, not {count}")));
    }
    if (how == Pollination::Cross) != wish.partner.is_some() || wish.partner == Some(id) {
        return Err(Error::invalid("a cross, and only a cross, takes another item as its partner"));
    }
    let mut breeding = Breeding::new().with("breeder", caller.name.as_str())?;
    if let Some(strength) = wish.strength {
        breeding.set("strength", strength)?;
    }
    app.rates.check(Rate::Grow, client)?;
    let retry = retry.with_body(&wish)?;
    let ids: Vec<Id> = [id].into_iter().chain(wish.partner).collect();

    // Breeding is slow, so it holds no lock, and the checks are made again afterwards.
    let mut db = app.db.read().await?;
    if let Some(answer) = retry.answer(&mut db, caller.id).await? {
        return Ok(answer);
    }
    let parents = fit_parents(&app, &mut db, caller.id, &ids, count).await?;
    drop(db);
    let genomes = app.workers.run(move || litter(&parents, how, count as usize, &breeding)).await?;

    let mut turn = Turn::begin(&app, caller.id).await?;
    if let Some(answer) = retry.answer(&mut turn.db, caller.id).await? {
        return Ok(answer);
    }
    let parents = fit_parents(&app, &mut turn.db, caller.id, &ids, count).await?;
    let mut born = Vec::new();
    for genome in &genomes {
        born.push(turn.add(genome, Birth::Bred { parents: &parents }).await?);
    }
    let seeds = Item::among(&app, &mut turn.db, &born).await?;
    turn.end_once(&retry, Litter { seeds }).await
}

async fn fit_parents(
    app: &App,
    db: &mut Session,
    me: Id,
    ids: &[Id],
    seeds: i64,
) -> Result<Vec<Item>> {
    let mut parents = Vec::new();
    for &id in ids {
        parents.push(Item::find(app, db, id).await?.owned_by(me)?);
    }
    parents.iter().try_for_each(Item::check_adult)?;
    check_room(app, db, me, seeds).await?;
    Ok(parents)
}

fn litter(
    parents: &[Item],
    how: Pollination,
    count: usize,
    breeding: &Breeding,
) -> Result<Vec<Genome>> {
    let genome = |index: usize| Genome::from_code(&parents[index].code);
    let (parent, seed) = (genome(0)?, secret::seed());
    Ok(match how {
        Pollination::Pollinate => parent.litter(count, seed, breeding)?,
        Pollination::Cross => parent.crossed_litter(&genome(1)?, count, seed, breeding)?,
        Pollination::Clone => (0..count).map(|_| parent.cloned(secret::seed(), breeding)).collect(),
    })
}
