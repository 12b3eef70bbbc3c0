//! A player's own balcony and inventory.

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use evoforge::{Format, Genome, Style};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::accounts::Caller;
use super::id::Id;
use super::item::Item;
use super::listings::end_offer;
use super::turn::{Outcome, Turn};
use super::{Empty, coins};
use crate::app::App;
use crate::db::args;
use crate::error::{Error, Result};
use crate::extract::{Client, Json, Path, Query};
use crate::limits;
use crate::rates::Rate;

#[derive(Serialize, ToSchema)]
pub(super) struct Account {
    id: Id,
    name: String,
    coins: i64,
    /// How many pots the balcony has.
    pots: i64,
    balcony: Vec<Item>,
    inventory: Vec<Item>,
}

/// Your coins, balcony and inventory.
#[utoipa::path(get, path = "/api/me", security(("token" = [])),
    responses((status = OK, body = Account)))]
pub(super) async fn show_me(State(app): State<App>, caller: Caller) -> Result<Json<Account>> {
    let Caller { id, name, .. } = caller;
    let mut db = app.db.read().await?;
    let coins = coins::balance(&mut db, id).await?;
    let items = Item::all(&app, &mut db, "i.owner = $1 ORDER BY i.pot, i.id", args![id]).await?;
    let (balcony, inventory) = items.into_iter().partition(|item| item.pot.is_some());
    Ok(Json(Account { id, name, coins, pots: app.rules().pots, balcony, inventory }))
}

/// Anyone's item.
#[utoipa::path(get, path = "/api/items/{id}", params(("id" = Id, Path)),
    responses((status = OK, body = Item)))]
pub(super) async fn show_item(State(app): State<App>, Path(id): Path<Id>) -> Result<Json<Item>> {
    Item::find(&app, &mut app.db.read().await?, id).await.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Drawing {
    /// Pixels along a side; 256 unless given.
    size: Option<u32>,
}

/// Its picture as an adult, with the genome inside.
#[utoipa::path(get, path = "/api/items/{id}/picture.png", params(("id" = Id, Path), Drawing),
    responses((status = OK, content_type = "image/png")))]
pub(super) async fn draw_item(
    State(app): State<App>,
    client: Client,
    Path(id): Path<Id>,
    Query(drawing): Query<Drawing>,
) -> Result<impl IntoResponse> {
    let (size, most) = (drawing.size.unwrap_or(256), limits::PICTURE_SIDE);
    if !(1..=most).contains(&size) {
        return Err(Error::invalid(format!("a picture's size is from 1 to {most}")));
    }
    app.rates.check(Rate::Grow, client)?;
    let code = Item::find(&app, &mut app.db.read().await?, id).await?.code;
    let style = Style::new().with("size", size)?;
    let png = app.workers.run(move || Ok(Genome::from_code(&code)?.to_bytes(Format::Png, &style)?));
    let headers = [(header::CONTENT_TYPE, "image/png"), (header::CACHE_CONTROL, "max-age=3600")];
    Ok((headers, png.await?))
}

/// Throws an item away. It stays in its relatives' family trees.
#[utoipa::path(delete, path = "/api/items/{id}", params(("id" = Id, Path)),
    security(("token" = [])), responses((status = OK, body = Empty)))]
pub(super) async fn throw_away(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<Id>,
) -> Result<Json<Empty>> {
    let mut turn = Turn::begin(&app, caller.id).await?;
    let item = turn.own_item(id).await?;
    item.check_free()?;
    end_offer(&mut turn.db, id).await?;
    let sql = "UPDATE items SET owner = NULL, pot = NULL, growth = $2, harvested = 1 WHERE id = $1";
    turn.db.execute(sql, args![id, item.growth]).await?;
    turn.db.commit().await?;
    Ok(Json(Empty {}))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Sowing {
    /// From 0. The first free one unless given.
    pot: Option<i64>,
}

/// Moves an item into a pot, where it grows.
#[utoipa::path(post, path = "/api/items/{id}/sow", params(("id" = Id, Path)),
    request_body = Sowing, security(("token" = [])), responses((status = OK, body = Outcome)))]
pub(super) async fn sow(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<Id>,
    Json(sowing): Json<Sowing>,
) -> Result<Json<Outcome>> {
    let mut turn = Turn::begin(&app, caller.id).await?;
    let item = turn.own_item(id).await?;
    let pots = app.rules().pots;
    let sql = "SELECT pot FROM items WHERE owner = $1 AND pot IS NOT NULL AND id <> $2";
    let taken: Vec<(i64,)> = turn.db.all(sql, args![caller.id, id]).await?;
    let is_free = |pot: &i64| !taken.contains(&(*pot,));
    let pot = match sowing.pot {
        Some(pot) if !(0..pots).contains(&pot) => {
            return Err(Error::invalid(format!("the pots are numbered 0 to {}", pots - 1)));
        }
        Some(pot) => Some(pot).filter(is_free).ok_or("that pot is taken"),
        None => item.pot.or((0..pots).find(is_free)).ok_or("every pot is taken"),
    };
    let pot = pot.map_err(|message| Error::state("no_room", message))?;
    turn.db.execute("UPDATE items SET pot = $2 WHERE id = $1", args![id, pot]).await?;
    if item.pot.is_none() {
        turn.db
            .execute("UPDATE items SET tended_at = $2 WHERE id = $1", args![id, turn.now])
            .await?;
    }
    turn.end(id).await
}

/// Moves an item to the inventory, where it keeps the growth that it has.
#[utoipa::path(post, path = "/api/items/{id}/store", params(("id" = Id, Path)),
    security(("token" = [])), responses((status = OK, body = Outcome)))]
pub(super) async fn store(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<Id>,
) -> Result<Json<Outcome>> {
    let mut turn = Turn::begin(&app, caller.id).await?;
    let item = turn.own_item(id).await?;
    if item.pot.is_some() {
        turn.receive(id, item.growth).await?;
    }
    turn.end(id).await
}

/// Collects the coins for an adult. Each item pays once, whoever owns it later.
#[utoipa::path(post, path = "/api/items/{id}/harvest", params(("id" = Id, Path)),
    security(("token" = [])), responses((status = OK, body = Outcome)))]
pub(super) async fn harvest(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<Id>,
) -> Result<Json<Outcome>> {
    let mut turn = Turn::begin(&app, caller.id).await?;
    let item = turn.own_item(id).await?;
    item.check_adult()?;
    if item.harvestable {
        if !turn.earn(app.rules().harvest_coins, "harvest").await? {
            return Err(Error::conflict("you have earned today's coins; harvest it tomorrow"));
        }
        turn.db.execute("UPDATE items SET harvested = 1 WHERE id = $1", args![id]).await?;
    }
    turn.end(id).await
}
