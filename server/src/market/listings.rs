//! Selling and buying.

use axum::extract::State;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::accounts::{Caller, Player};
use super::id::Id;
use super::item::Item;
use super::turn::{Outcome, Retry, Turn};
use super::{Empty, coins};
use crate::app::App;
use crate::db::{Session, args};
use crate::error::{Error, Result};
use crate::extract::{Json, Path};

#[derive(Serialize, ToSchema)]
pub(super) struct Listing {
    pub id: Id,
    pub price: i64,
    pub seller: Player,
    pub listed_at: i64,
    pub expires_at: i64,
    pub likes: i64,
    pub item: Item,
}

#[derive(Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Selling {
    item: Id,
    price: i64,
    /// As long as the rules allow, unless given.
    seconds: Option<i64>,
}

#[derive(Serialize, ToSchema)]
struct Offer {
    coins: i64,
    fee: i64,
    listing: Listing,
}

/// Lists one of your items, for a fee. It stays where it is until it is sold.
#[utoipa::path(post, path = "/api/listings", request_body = Selling, security(("token" = [])),
    params(("Idempotency-Key" = Option<String>, Header)), responses((status = OK, body = Offer)))]
pub(super) async fn sell(
    State(app): State<App>,
    caller: Caller,
    retry: Retry,
    Json(selling): Json<Selling>,
) -> Result<Json<Value>> {
    let (rules, price) = (app.rules(), selling.price);
    let (least, most, longest) = (rules.min_price, rules.max_price, rules.listing_seconds);
    if !(least..=most).contains(&price) {
        return Err(Error::invalid(format!("a price is from {least} to {most} coins")));
    }
    let seconds = selling.seconds.unwrap_or(longest);
    if !(1..=longest).contains(&seconds) {
        return Err(Error::invalid(format!("a listing lasts from 1 to {longest} seconds")));
    }
    let retry = retry.with_body(&selling)?;
    let mut turn = Turn::begin(&app, caller.id).await?;
    if let Some(answer) = retry.answer(&mut turn.db, caller.id).await? {
        return Ok(answer);
    }
    let mut item = turn.own_item(selling.item).await?;
    if !item.tradable {
        let message = "it or an ancestor was bred offline, so it can be given but not sold";
        return Err(Error::state("not_tradable", message));
    }
    item.check_free()?;
    let fee = (price * rules.fee_percent + 99) / 100;
    turn.charge(fee, "fee").await?;

    let (db, listed_at, expires_at) = (&mut turn.db, turn.now, turn.now + seconds * 1000);
    end_offer(db, item.id).await?;
    let sql = "INSERT INTO listings (item, seller, price, listed_at) VALUES ($1, $2, $3, $4)
        RETURNING id";
    let (id,): (i64,) = db.one(sql, args![item.id, caller.id, price, listed_at]).await?;
    let sql = "INSERT INTO offers (listing, item, seller, species, price, likes, expires_at)
        VALUES ($1, $2, $3, $4, $5, $6, $7)";
    let (id, likes) = (Id(id), item.likes);
    db.execute(sql, args![id, item.id, caller.id, &item.species, price, likes, expires_at]).await?;
    item.listing = Some(id);
    let coins = coins::balance(db, caller.id).await?;
    let seller = Player { id: caller.id, name: caller.name };
    let listing = Listing { id, price, seller, listed_at, expires_at, likes, item };
    turn.end_once(&retry, Offer { coins, fee, listing }).await
}

/// Also for an offer that has expired, which an instance whose clock is behind would still honour.
pub(super) async fn end_offer(db: &mut Session, item: Id) -> Result {
    db.execute("DELETE FROM offers WHERE item = $1", args![item]).await.map(drop)
}

/// What never changes in a listing: its item, its seller and its price.
async fn terms(app: &App, id: Id) -> Result<(Id, Id, i64)> {
    let sql = "SELECT item, seller, price FROM listings WHERE id = $1";
    let found = app.db.read().await?.optional(sql, args![id]).await?;
    let (item, seller, price) =
        found.ok_or_else(|| Error::not_found(format!("there is no listing {id}")))?;
    Ok((Id(item), Id(seller), price))
}

/// Of all who try this for one listing, only one succeeds.
async fn close(turn: &mut Turn, id: Id) -> Result {
    let sql = "DELETE FROM offers WHERE listing = $1 AND expires_at > $2";
    match turn.db.execute(sql, args![id, turn.now]).await? {
        0 => Err(Error::state("gone", "the listing was sold or withdrawn, or has expired")),
        _ => Ok(()),
    }
}

/// Ends one of your listings. The fee is not returned.
#[utoipa::path(delete, path = "/api/listings/{id}", params(("id" = Id, Path)),
    security(("token" = [])), responses((status = OK, body = Empty)))]
pub(super) async fn withdraw(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<Id>,
) -> Result<Json<Empty>> {
    let (_, seller, _) = terms(&app, id).await?;
    if seller != caller.id {
        return Err(Error::forbidden("that listing is not yours"));
    }
    let mut turn = Turn::begin(&app, caller.id).await?;
    close(&mut turn, id).await?;
    turn.db.commit().await?;
    Ok(Json(Empty {}))
}

/// Buys a listing, which arrives as a seed. Asking again succeeds, and costs nothing more.
#[utoipa::path(post, path = "/api/listings/{id}/buy", params(("id" = Id, Path)),
    security(("token" = [])), responses((status = OK, body = Outcome)))]
pub(super) async fn buy(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<Id>,
) -> Result<Json<Outcome>> {
    let (item, seller, price) = terms(&app, id).await?;
    if seller == caller.id {
        return Err(Error::conflict("you cannot buy your own listing; withdraw it"));
    }
    let mut turn = Turn::between(&app, caller.id, seller).await?;
    let sql = "SELECT buyer FROM listings WHERE id = $1";
    let (buyer,): (Option<i64>,) = turn.db.one(sql, args![id]).await?;
    if buyer != Some(caller.id.0) {
        close(&mut turn, id).await?;
        turn.charge(price, "purchase").await?;
        coins::pay(&mut turn.db, turn.now, seller, price, "sale").await?;
        turn.receive(item, 0.0).await?;
        turn.db.execute("UPDATE items SET since_market = 0 WHERE id = $1", args![item]).await?;
        let sql = "UPDATE listings SET buyer = $2 WHERE id = $1";
        turn.db.execute(sql, args![id, caller.id]).await?;
    }
    turn.end(item).await
}
