//! Public rooms: opening them, and looking in.

use axum::extract::State;
use evoforge::{Breeder, Breeding, Selection, Species};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::gallery::{MERIT, Score};
use super::limits::{CANDIDATES, QUORUM, ROOM_NAME_CHARS};
use super::quota::{self, Stored};
use super::rounds::Round;
use super::specimen::Specimen;
use super::visitor::Visitor;
use crate::app::App;
use crate::db::args;
use crate::error::{Error, Result};
use crate::extract::{Json, Path};
use crate::rates::Rate;
use crate::secret;

#[derive(Serialize, ToSchema)]
pub struct Room {
    id: String,
    name: String,
    pub(super) round: i64,
    /// The voters that a round needs.
    pub(super) quorum: i64,
    /// Those who have voted in this round.
    pub(super) voters: i64,
    pub(super) places: Vec<RoomPlace>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct RoomPlace {
    specimen: Specimen,
    #[serde(flatten)]
    pub score: Score,
    /// The stars that this visitor gave.
    own: Option<i64>,
}

#[derive(Serialize, ToSchema)]
pub struct RoomList {
    rooms: Vec<RoomDoor>,
}

#[derive(Serialize, ToSchema)]
struct RoomDoor {
    id: String,
    name: String,
    round: i64,
    /// Its best so far.
    cover: Specimen,
}

#[derive(Deserialize, ToSchema)]
pub struct NewRoom {
    name: String,
    species: String,
    /// The voters that a round needs.
    quorum: i64,
}

/// Every room, the latest used first.
#[utoipa::path(get, path = "/api/studio/rooms", tag = "studio",
    responses((status = 200, body = RoomList)))]
pub async fn list_rooms(State(app): State<App>) -> Result<Json<RoomList>> {
    let sql = format!(
        "SELECT id, name, round, (SELECT specimen FROM studio_entries WHERE room = id
                                  ORDER BY {MERIT} DESC, genome LIMIT 1)
         FROM studio_rooms ORDER BY used_at DESC, id"
    );
    let rows: Vec<(String, String, i64, String)> = app.db.read().await?.all(&sql, args![]).await?;
    let mut rooms = Vec::new();
    for (id, name, round, cover) in rows {
        rooms.push(RoomDoor { id, name, round, cover: Specimen::from_stored(&cover)? });
    }
    Ok(Json(RoomList { rooms }))
}

/// Opens a room with twelve starters.
#[utoipa::path(post, path = "/api/studio/rooms", tag = "studio", request_body = NewRoom,
    responses((status = 200, body = Room)))]
pub async fn open_room(
    State(app): State<App>,
    visitor: Visitor,
    Json(new): Json<NewRoom>,
) -> Result<Json<Room>> {
    visitor.spend(&app, Rate::Upload)?;
    let (name, species) = (new.name.trim(), Species::find(&new.species)?);
    if !(1..=ROOM_NAME_CHARS).contains(&name.chars().count()) || name.contains(char::is_control) {
        let message = format!("a room's name is one line of 1 to {ROOM_NAME_CHARS} characters");
        return Err(Error::invalid(message));
    }
    if !(1..=QUORUM).contains(&new.quorum) {
        return Err(Error::invalid(format!("a room waits for 1 to {QUORUM} voters")));
    }
    let start = move || {
        let mut breeder = Breeder::new(species, CANDIDATES, secret::seed(), Breeding::new())?;
        breeder.set_selection(Selection::Slider);
        Round::of(&breeder)
    };
    let first = app.workers.run(start).await?;
    let (id, mut db) = (format!("{:016x}", secret::seed()), app.db.write().await?);
    quota::admit(&app, &mut db, Stored::Rooms, &visitor).await?;
    db.execute(
        "INSERT INTO studio_rooms (id, name, address, quorum, round, breeder, used_at)
         VALUES ($1, $2, $3, $4, 1, $5, $6)",
        args![&id, name, &visitor.address, new.quorum, &first.state, app.now()],
    )
    .await?;
    first.put_on_show(&mut db, &id).await?;
    db.commit().await?;
    load(&app, &visitor, &id).await.map(Json)
}

/// A room's candidates, with their scores and this visitor's votes.
#[utoipa::path(get, path = "/api/studio/rooms/{id}", tag = "studio",
    params(("id" = String, Path)), responses((status = 200, body = Room)))]
pub async fn show_room(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<String>,
) -> Result<Json<Room>> {
    load(&app, &visitor, &id).await.map(Json)
}

pub fn missing() -> Error {
    Error::not_found("there is no such room")
}

pub async fn load(app: &App, visitor: &Visitor, id: &str) -> Result<Room> {
    // One statement, so that the round and its candidates belong together.
    const SQL: &str = "
        SELECT r.name, r.round, r.quorum,
               (SELECT COUNT(DISTINCT visitor) FROM studio_votes WHERE room = r.id AND round = r.round),
               e.specimen, e.votes, e.stars, v.stars
        FROM studio_rooms r JOIN studio_entries e ON e.room = r.id
        LEFT JOIN studio_votes v ON v.room = r.id AND v.genome = e.genome AND v.visitor = $2
        WHERE r.id = $1 AND e.place IS NOT NULL ORDER BY e.place";
    type Row = (String, i64, i64, i64, String, i64, i64, Option<i64>);
    let rows: Vec<Row> = app.db.read().await?.all(SQL, args![id, &visitor.id]).await?;
    let (name, round, quorum, voters, ..) = rows.first().ok_or_else(missing)?.clone();
    let mut places = Vec::new();
    for (.., specimen, votes, stars, own) in rows {
        let (specimen, score) = (Specimen::from_stored(&specimen)?, Score::of(votes, stars));
        places.push(RoomPlace { specimen, score, own });
    }
    Ok(Room { id: id.into(), name, round, quorum, voters, places })
}
