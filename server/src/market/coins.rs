//! The only code that changes a balance, and the daily allowances that bound new coins.

use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

use super::DAY;
use super::accounts::Caller;
use super::browsing::Page;
use super::id::Id;
use crate::app::App;
use crate::db::{Session, args};
use crate::error::{Error, Result};
use crate::extract::{Json, Query};

pub(super) async fn balance(db: &mut Session, account: Id) -> Result<i64> {
    let (coins,) = db.one("SELECT coins FROM accounts WHERE id = $1", args![account]).await?;
    Ok(coins)
}

/// Pays an account, or with a negative amount charges it, and enters that in the ledger.
pub(super) async fn pay(db: &mut Session, now: i64, to: Id, amount: i64, reason: &str) -> Result {
    if amount == 0 {
        return Ok(());
    }
    let sql = "UPDATE accounts SET coins = coins + $2 WHERE id = $1 AND coins + $2 >= 0";
    if db.execute(sql, args![to, amount]).await? == 0 {
        let message =
            format!("that costs {} coins, and you have {}", -amount, balance(db, to).await?);
        return Err(Error::state("not_enough_coins", message));
    }
    let sql = "INSERT INTO ledger (account, at, amount, reason) VALUES ($1, $2, $3, $4)";
    db.execute(sql, args![to, now, amount, reason]).await.map(drop)
}

/// Uses `amount` of today's allowance of this name, unless that would pass `most`.
pub(super) async fn allow(
    db: &mut Session,
    now: i64,
    name: &str,
    amount: i64,
    most: i64,
) -> Result<bool> {
    let sql = "INSERT INTO allowances (day, name, used) VALUES ($1, $2, $3)
        ON CONFLICT (day, name) DO UPDATE SET used = allowances.used + $3
        WHERE allowances.used + $3 <= $4";
    Ok(amount <= most && db.execute(sql, args![now / DAY, name, amount, most]).await? == 1)
}

#[derive(Serialize, ToSchema)]
struct Payment {
    id: Id,
    at: i64,
    amount: i64,
    /// `welcome`, `harvest`, `watering`, `starter`, `fee`, `purchase` or `sale`.
    reason: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Ledger {
    entries: Vec<Payment>,
    next: Option<Id>,
}

/// Every change to your coins, the latest first.
#[utoipa::path(get, path = "/api/me/ledger", params(Page), security(("token" = [])),
    responses((status = OK, body = Ledger)))]
pub(super) async fn show_ledger(
    State(app): State<App>,
    caller: Caller,
    Query(page): Query<Page>,
) -> Result<Json<Ledger>> {
    let sql = "SELECT id, at, amount, reason FROM ledger WHERE account = $1 AND id < $2
        ORDER BY id DESC LIMIT $3";
    let args = args![caller.id, page.below(), page.rows_to_fetch()?];
    let rows = app.db.read().await?.all(sql, args).await?;
    let entry = |(id, at, amount, reason)| Payment { id: Id(id), at, amount, reason };
    let mut entries: Vec<_> = rows.into_iter().map(entry).collect();
    let next = page.cut(&mut entries).map(|last| last.id);
    Ok(Json(Ledger { entries, next }))
}
