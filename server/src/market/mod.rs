//! The market of the Petalz game, for every species.

mod accounts;
mod breeding;
mod browsing;
mod coins;
mod family;
mod garden;
mod gift_page;
mod gifts;
mod growth;
mod id;
mod item;
mod listings;
mod neighbours;
mod rules;
mod seeds;
mod statistics;
mod turn;

use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub(crate) use rules::Rules;

use crate::app::App;
use crate::db::args;
use crate::error::Result;

const DAY: i64 = 86_400_000;

/// The answer of an action that has nothing to tell.
#[derive(Serialize, ToSchema)]
struct Empty {}

pub(crate) fn router() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(rules::show_rules))
        .routes(routes!(accounts::sign_up))
        .routes(routes!(accounts::sign_in, accounts::sign_out))
        .routes(routes!(garden::show_me))
        .routes(routes!(coins::show_ledger))
        .routes(routes!(neighbours::list_neighbours))
        .routes(routes!(neighbours::visit))
        .routes(routes!(neighbours::water))
        .routes(routes!(neighbours::like))
        .routes(routes!(seeds::list_starters))
        .routes(routes!(seeds::buy_starter))
        .routes(routes!(seeds::bring))
        .routes(routes!(garden::show_item, garden::throw_away))
        .routes(routes!(garden::draw_item))
        .routes(routes!(garden::sow))
        .routes(routes!(garden::store))
        .routes(routes!(garden::harvest))
        .routes(routes!(breeding::breed_item))
        .routes(routes!(family::show_family))
        .routes(routes!(gifts::give, gifts::take_back))
        .routes(routes!(gifts::show_gift))
        .routes(routes!(gifts::claim_gift))
        .routes(routes!(gift_page::show_gift_page, gift_page::claim_on_page))
        .routes(routes!(browsing::browse, listings::sell))
        .routes(routes!(listings::withdraw))
        .routes(routes!(listings::buy))
        .routes(routes!(statistics::show_statistics))
}

/// Deletes what has expired. Queries ignore it anyway, but would have to step over it.
pub(crate) async fn tidy(app: &App) -> Result {
    let now = app.now();
    // In batches, so that a long pause's backlog does not hold up SQLite's other writers.
    let offers = "DELETE FROM offers WHERE listing IN
        (SELECT listing FROM offers WHERE expires_at <= $1 ORDER BY expires_at LIMIT 1000)";
    for (sql, until) in [
        (offers, now),
        ("DELETE FROM sessions WHERE expires_at <= $1", now),
        ("DELETE FROM answers WHERE expires_at <= $1", now),
        // Yesterday's stay, for an instance whose clock is behind.
        ("DELETE FROM allowances WHERE day < $1", now / DAY - 1),
    ] {
        loop {
            let mut db = app.db.write().await?;
            if db.execute(sql, args![until]).await? == 0 {
                break;
            }
            db.commit().await?;
        }
    }
    Ok(())
}
