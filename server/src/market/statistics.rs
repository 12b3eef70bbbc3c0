//! Tables 1 to 3 of the Petalz paper, for this server.

use std::collections::BTreeMap;

use axum::extract::State;
use serde::Serialize;
use tokio::sync::Mutex;
use utoipa::ToSchema;

use crate::app::App;
use crate::db::{Session, args};
use crate::error::Result;
use crate::extract::Json;

/// They read whole tables, so one answer serves everyone for this long.
const FRESH_MILLIS: i64 = 10_000;

/// A figure's name, its aggregate, and the rows that it is taken over.
type Figure = (&'static str, &'static str, &'static str);

const BRED: &str = "(SELECT COUNT(i.id) AS n FROM accounts a
    LEFT JOIN items i ON i.breeder = a.id GROUP BY a.id) AS counts";
const LISTED: &str = "(SELECT COUNT(l.id) AS n FROM accounts a
    LEFT JOIN listings l ON l.seller = a.id GROUP BY a.id) AS counts";
const SOLD: &str = "(SELECT COUNT(l.buyer) AS n FROM accounts a
    LEFT JOIN listings l ON l.seller = a.id GROUP BY a.id) AS counts";
const BOUGHT: &str = "(SELECT COUNT(l.id) AS n FROM accounts a
    LEFT JOIN listings l ON l.buyer = a.id GROUP BY a.id) AS counts";
const EVOLVED: &str = "items WHERE breeder IS NOT NULL";
/// What was bred offline can claim any generation, so it is left out.
const POTTED: &str = "items WHERE pot IS NOT NULL AND tradable = 1";
const LISTINGS: &str = "listings l JOIN items i ON i.id = l.item";
const SALES: &str = "listings l JOIN items i ON i.id = l.item WHERE l.buyer IS NOT NULL";

const USERS: &[Figure] = &[
    ("total", "COUNT(*)", "accounts"),
    ("most_evolved", "MAX(n)", BRED),
    ("mean_evolved", "AVG(n)", BRED),
    ("mean_listed", "AVG(n)", LISTED),
    ("most_listed", "MAX(n)", LISTED),
    ("mean_bought_or_sold", "AVG(n)", SOLD),
    ("most_sold", "MAX(n)", SOLD),
    ("most_bought", "MAX(n)", BOUGHT),
];

const EVOLUTION: &[Figure] = &[
    ("evolved", "COUNT(*)", EVOLVED),
    ("liked", "COUNT(*)", "items WHERE likes > 0"),
    ("highest_generation", "MAX(generation)", "items WHERE tradable = 1"),
    ("mean_balcony_generation", "AVG(generation)", POTTED),
    ("mean_evolved_likes", "AVG(likes)", EVOLVED),
    ("mean_balcony_likes", "AVG(likes)", POTTED),
    ("mean_balcony_contributors", "AVG(contributor_count)", POTTED),
];

const MARKET: &[Figure] = &[
    ("listings", "COUNT(*)", LISTINGS),
    ("sales", "COUNT(*)", SALES),
    ("mean_listing_price", "AVG(price)", LISTINGS),
    ("mean_sale_price", "AVG(price)", SALES),
    ("mean_listed_likes", "AVG(likes)", LISTINGS),
    ("mean_sold_likes", "AVG(likes)", SALES),
    ("mean_listed_contributors", "AVG(contributor_count)", LISTINGS),
    ("balcony_share_from_market", "AVG(CASE WHEN since_market IS NULL THEN 0 ELSE 1 END)", POTTED),
    ("mean_generations_from_market", "AVG(since_market)", POTTED),
    ("coins_traded", "SUM(price)", SALES),
];

type Table = BTreeMap<String, f64>;

#[derive(Clone, Serialize, ToSchema)]
pub(super) struct Statistics {
    users: BTreeMap<String, f64>,
    evolution: BTreeMap<String, f64>,
    market: BTreeMap<String, f64>,
}

#[derive(Default)]
struct Latest(Mutex<Option<(i64, Statistics)>>);

async fn table(db: &mut Session, figures: &[Figure]) -> Result<Table> {
    let mut table = Table::new();
    for (name, aggregate, rows) in figures {
        let sql = format!("SELECT CAST(COALESCE({aggregate}, 0) AS DOUBLE PRECISION) FROM {rows}");
        let (value,) = db.one(&sql, args![]).await?;
        table.insert((*name).into(), value);
    }
    Ok(table)
}

/// How players breed and trade, at most ten seconds old.
#[utoipa::path(get, path = "/api/statistics", responses((status = OK, body = Statistics)))]
pub(super) async fn show_statistics(State(app): State<App>) -> Result<Json<Statistics>> {
    let latest = app.local::<Latest>();
    let mut latest = latest.0.lock().await;
    if let Some((at, statistics)) = &*latest
        && (0..FRESH_MILLIS).contains(&(app.now() - at))
    {
        return Ok(Json(statistics.clone()));
    }
    let mut db = app.db.read().await?;
    let statistics = Statistics {
        users: table(&mut db, USERS).await?,
        evolution: table(&mut db, EVOLUTION).await?,
        market: table(&mut db, MARKET).await?,
    };
    *latest = Some((app.now(), statistics.clone()));
    Ok(Json(statistics))
}
