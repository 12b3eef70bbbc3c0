//! The best of all rooms.

use axum::extract::State;
use evoforge::Species;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::limits::GALLERY;
use super::specimen::Specimen;
use crate::app::App;
use crate::db::args;
use crate::error::Result;
use crate::extract::{Json, Query};

/// An entry's average with two votes of three stars added, so that one vote cannot top many.
pub const MERIT: &str = "(stars + 6.0) / (votes + 2)";

#[derive(Serialize, ToSchema)]
pub struct Score {
    votes: i64,
    /// In stars, if it has a vote.
    pub(super) average: Option<f64>,
}

impl Score {
    pub fn of(votes: i64, stars: i64) -> Self {
        Self { votes, average: (votes > 0).then(|| stars as f64 / votes as f64) }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Gallery {
    exhibits: Vec<Exhibit>,
}

#[derive(Serialize, ToSchema)]
struct Exhibit {
    specimen: Specimen,
    #[serde(flatten)]
    score: Score,
    room: String,
    room_name: String,
}

#[derive(Deserialize)]
pub struct Filter {
    species: Option<String>,
}

/// What has the best votes, best first.
#[utoipa::path(get, path = "/api/studio/gallery", tag = "studio",
    params(("species" = Option<String>, Query)), responses((status = 200, body = Gallery)))]
pub async fn show_gallery(
    State(app): State<App>,
    Query(filter): Query<Filter>,
) -> Result<Json<Gallery>> {
    let species = filter.species.map(|name| Species::find(&name)).transpose()?;
    let sql = format!(
        "SELECT specimen, votes, stars, room, name FROM studio_entries JOIN studio_rooms ON id = room
         WHERE votes > 0 AND ($1 = '' OR species = $1) ORDER BY {MERIT} DESC, genome LIMIT $2"
    );
    let species = species.map_or("", Species::name);
    let rows: Vec<(String, i64, i64, String, String)> =
        app.db.read().await?.all(&sql, args![species, GALLERY]).await?;
    let mut exhibits = Vec::new();
    for (specimen, votes, stars, room, room_name) in rows {
        let (specimen, score) = (Specimen::from_stored(&specimen)?, Score::of(votes, stars));
        exhibits.push(Exhibit { specimen, score, room, room_name });
    }
    Ok(Json(Gallery { exhibits }))
}
