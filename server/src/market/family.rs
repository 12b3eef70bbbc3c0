//! Family trees across owners. They follow the server's records, never what a genome claims.

use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::accounts::Player;
use super::id::{Id, sql_list};
use super::item::Item;
use crate::app::App;
use crate::db::{Session, args};
use crate::error::Result;
use crate::extract::{Client, Json, Path, Query};
use crate::limits;
use crate::rates::Rate;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Reach {
    /// Generations of ancestors; 4 unless given.
    up: Option<u32>,
    /// Generations of descendants; 2 unless given.
    down: Option<u32>,
}

#[derive(Serialize, ToSchema)]
struct Relative {
    item: Item,
    /// The first parent first. They may lie outside this answer.
    parents: Vec<Id>,
    /// Generations from the focus, negative for ancestors.
    step: i64,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Family {
    focus: Id,
    /// Everyone who bred it or any ancestor, however distant.
    breeders: Vec<Player>,
    /// The focus comes first.
    relatives: Vec<Relative>,
}

/// An item's nearer ancestors and descendants.
#[utoipa::path(get, path = "/api/items/{id}/family", params(("id" = Id, Path), Reach),
    responses((status = OK, body = Family)))]
pub(super) async fn show_family(
    State(app): State<App>,
    client: Client,
    Path(focus): Path<Id>,
    Query(reach): Query<Reach>,
) -> Result<Json<Family>> {
    app.rates.check(Rate::Grow, client)?;
    let mut db = app.db.read().await?;
    let item = Item::find(&app, &mut db, focus).await?;
    let breeders = players(&mut db, item.descent.contributors()?).await?;
    let relative =
        |item: Item, step| Relative { parents: item.descent.parents.clone(), item, step };
    let mut relatives = vec![relative(item, 0)];
    for (direction, generations) in [(-1, reach.up.unwrap_or(4)), (1, reach.down.unwrap_or(2))] {
        let most = relatives.len() + limits::RELATIVES;
        let mut frontier = 0..1;
        for distance in 1..=i64::from(generations) {
            let mut next = match direction {
                -1 => relatives[frontier].iter().flat_map(|it| it.parents.clone()).collect(),
                _ => children(&mut db, &relatives[frontier]).await?,
            };
            next.retain(|&id| relatives.iter().all(|known| known.item.id != id));
            next.truncate(most - relatives.len());
            if next.is_empty() {
                break;
            }
            let (start, items) = (relatives.len(), Item::among(&app, &mut db, &next).await?);
            relatives.extend(items.into_iter().map(|item| relative(item, direction * distance)));
            frontier = start..relatives.len();
        }
    }
    Ok(Json(Family { focus, breeders, relatives }))
}

async fn children(db: &mut Session, parents: &[Relative]) -> Result<Vec<Id>> {
    let ids = sql_list(parents.iter().map(|parent| parent.item.id));
    let sql = format!(
        "SELECT id FROM items WHERE first_parent IN ({ids})
        UNION SELECT id FROM items WHERE second_parent IN ({ids}) ORDER BY 1 LIMIT $1"
    );
    let rows: Vec<(i64,)> = db.all(&sql, args![limits::RELATIVES as i64]).await?;
    Ok(rows.into_iter().map(|(id,)| Id(id)).collect())
}

async fn players(db: &mut Session, ids: Vec<Id>) -> Result<Vec<Player>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let sql = format!("SELECT id, name FROM accounts WHERE id IN ({}) ORDER BY id", sql_list(ids));
    let rows: Vec<(i64, String)> = db.all(&sql, args![]).await?;
    Ok(rows.into_iter().map(Player::from).collect())
}
