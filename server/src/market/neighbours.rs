//! Visiting and helping. Everyone on a server is a neighbour.

use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

use super::accounts::{Caller, Player};
use super::browsing::Page;
use super::id::Id;
use super::item::Item;
use super::turn::{Outcome, Turn};
use crate::app::App;
use crate::db::args;
use crate::error::{Error, Result};
use crate::extract::{Json, Path, Query};

#[derive(Serialize, ToSchema)]
pub(super) struct Neighbours {
    neighbours: Vec<Player>,
    next: Option<Id>,
}

/// Every player, the newest first.
#[utoipa::path(get, path = "/api/neighbours", params(Page),
    responses((status = OK, body = Neighbours)))]
pub(super) async fn list_neighbours(
    State(app): State<App>,
    Query(page): Query<Page>,
) -> Result<Json<Neighbours>> {
    let sql = "SELECT id, name FROM accounts WHERE id < $1 ORDER BY id DESC LIMIT $2";
    let args = args![page.below(), page.rows_to_fetch()?];
    let rows: Vec<(i64, String)> = app.db.read().await?.all(sql, args).await?;
    let mut neighbours: Vec<_> = rows.into_iter().map(Player::from).collect();
    let next = page.cut(&mut neighbours).map(|last| last.id);
    Ok(Json(Neighbours { neighbours, next }))
}

#[derive(Serialize, ToSchema)]
pub(super) struct Neighbour {
    id: Id,
    name: String,
    pots: i64,
    balcony: Vec<Item>,
}

/// A player's balcony.
#[utoipa::path(get, path = "/api/neighbours/{id}", params(("id" = Id, Path)),
    responses((status = OK, body = Neighbour)))]
pub(super) async fn visit(State(app): State<App>, Path(id): Path<Id>) -> Result<Json<Neighbour>> {
    let mut db = app.db.read().await?;
    let found = db.optional("SELECT name FROM accounts WHERE id = $1", args![id]).await?;
    let (name,) = found.ok_or_else(|| Error::not_found(format!("there is no player {id}")))?;
    let potted = "i.owner = $1 AND i.pot IS NOT NULL ORDER BY i.pot";
    let balcony = Item::all(&app, &mut db, potted, args![id]).await?;
    Ok(Json(Neighbour { id, name, pots: app.rules().pots, balcony }))
}

/// Begins a turn on anyone's item, and gives its owner too.
async fn approach(app: &App, me: Id, id: Id) -> Result<(Turn, Item, Id)> {
    let owner = Item::find(app, &mut app.db.read().await?, id).await?.owner_id();
    let owner = owner.ok_or_else(|| Error::state("gone", "it was thrown away"))?;
    let mut turn = Turn::between(app, me, owner).await?;
    let item = Item::find(app, &mut turn.db, id).await?;
    let item = item.owned_by(owner).map_err(|_| Error::conflict("it has just changed hands"))?;
    Ok((turn, item, owner))
}

/// Waters anyone's pot. A neighbour's dry one earns coins, once a day for each neighbour.
#[utoipa::path(post, path = "/api/items/{id}/water", params(("id" = Id, Path)),
    security(("token" = [])), responses((status = OK, body = Outcome)))]
pub(super) async fn water(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<Id>,
) -> Result<Json<Outcome>> {
    let (mut turn, item, owner) = approach(&app, caller.id, id).await?;
    if item.pot.is_none() {
        return Err(Error::conflict("only what is in a pot can be watered"));
    }
    let sql = "UPDATE items SET growth = $2, tended_at = $3, watered = 1 WHERE id = $1";
    turn.db.execute(sql, args![id, item.growth, turn.now]).await?;
    let is_help = owner != caller.id && item.wetness == 0.0;
    if is_help && turn.allow(&format!("helps {owner}"), 1, 1).await? {
        turn.earn(app.rules().watering_coins, "watering").await?;
    }
    turn.end(id).await
}

/// Likes someone else's item. Each player counts once.
#[utoipa::path(post, path = "/api/items/{id}/like", params(("id" = Id, Path)),
    security(("token" = [])), responses((status = OK, body = Outcome)))]
pub(super) async fn like(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<Id>,
) -> Result<Json<Outcome>> {
    let (mut turn, _, owner) = approach(&app, caller.id, id).await?;
    if owner == caller.id {
        return Err(Error::conflict("you cannot like your own"));
    }
    let sql = "INSERT INTO likes (item, account) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    if turn.db.execute(sql, args![id, caller.id]).await? == 1 {
        turn.db.execute("UPDATE items SET likes = likes + 1 WHERE id = $1", args![id]).await?;
        turn.db.execute("UPDATE offers SET likes = likes + 1 WHERE item = $1", args![id]).await?;
    }
    turn.end(id).await
}
