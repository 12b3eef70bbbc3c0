//! Voting in a room, and breeding its next round from the votes.

use axum::extract::State;
use evoforge::Breeder;
use serde::Deserialize;
use utoipa::ToSchema;

use super::gallery::MERIT;
use super::history;
use super::limits::{GALLERY, VOTES, VOTES_FROM_ADDRESS};
use super::rooms::{self, Room};
use super::specimen::Specimen;
use super::visitor::Visitor;
use crate::app::App;
use crate::db::{Session, args};
use crate::error::{Error, Result};
use crate::extract::{Json, Path};
use crate::rates::Rate;

const MOST_STARS: i64 = 5;

#[derive(Deserialize, ToSchema)]
pub struct Vote {
    /// A candidate's id.
    genome: String,
    /// From 1 to 5.
    stars: i64,
}

#[derive(Deserialize, ToSchema)]
pub struct Advance {
    /// The round to end.
    round: i64,
}

/// Gives a candidate stars, in place of any that this visitor gave it before.
#[utoipa::path(post, path = "/api/studio/rooms/{id}/votes", tag = "studio",
    params(("id" = String, Path)), request_body = Vote, responses((status = 200, body = Room)))]
pub async fn vote(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<String>,
    Json(Vote { genome, stars }): Json<Vote>,
) -> Result<Json<Room>> {
    visitor.spend(&app, Rate::Vote)?;
    if !(1..=MOST_STARS).contains(&stars) {
        return Err(Error::invalid(format!("a vote gives a candidate 1 to {MOST_STARS} stars")));
    }
    let mut db = app.db.write().await?;
    let lock = "UPDATE studio_rooms SET used_at = $2 WHERE id = $1 RETURNING round";
    let (round,): (i64,) =
        db.optional(lock, args![&id, app.now()]).await?.ok_or_else(rooms::missing)?;
    let (others, neighbours): (i64, i64) = db
        .one(
            "SELECT COUNT(*), COUNT(CASE WHEN address = $4 THEN 1 END) FROM studio_votes
             WHERE room = $1 AND genome = $2 AND visitor <> $3",
            args![&id, &genome, &visitor.id, &visitor.address],
        )
        .await?;
    if others >= VOTES || neighbours >= VOTES_FROM_ADDRESS {
        return Err(Error::conflict(format!(
            "a candidate takes {VOTES} votes, and {VOTES_FROM_ADDRESS} from one address"
        )));
    }
    db.execute(
        "INSERT INTO studio_votes (room, genome, visitor, address, round, stars)
         VALUES ($1, $2, $3, $4, $5, $6)
         ON CONFLICT (room, genome, visitor) DO UPDATE SET round = $5, stars = $6",
        args![&id, &genome, &visitor.id, &visitor.address, round, stars],
    )
    .await?;
    let tally = "UPDATE studio_entries SET votes = $3,
                 stars = (SELECT SUM(v.stars) FROM studio_votes v WHERE v.room = $1 AND v.genome = $2)
                 WHERE room = $1 AND genome = $2 AND place IS NOT NULL";
    if db.execute(tally, args![&id, &genome, others + 1]).await? == 0 {
        return Err(Error::conflict("that candidate is no longer on show"));
    }
    db.commit().await?;
    rooms::load(&app, &visitor, &id).await.map(Json)
}

/// Ends a round that has its voters. If it is over already, this only gives the room as it is now.
#[utoipa::path(post, path = "/api/studio/rooms/{id}/advance", tag = "studio",
    params(("id" = String, Path)), request_body = Advance, responses((status = 200, body = Room)))]
pub async fn advance_room(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<String>,
    Json(Advance { round }): Json<Advance>,
) -> Result<Json<Room>> {
    visitor.spend(&app, Rate::Vote)?;
    let room = rooms::load(&app, &visitor, &id).await?;
    if room.round != round {
        return Ok(Json(room));
    }
    if room.voters < room.quorum {
        let Room { voters, quorum, .. } = room;
        return Err(Error::conflict(format!("this round has {voters} of its {quorum} voters")));
    }
    let sql = "SELECT breeder FROM studio_rooms WHERE id = $1";
    let (state,): (String,) = app.db.read().await?.one(sql, args![&id]).await?;
    let breed = move || {
        let mut breeder = Breeder::from_state(&state)?;
        for (index, place) in room.places.iter().enumerate() {
            let share = |stars: f64| (stars - 1.0) / (MOST_STARS - 1) as f64;
            breeder.set_rating(index, place.score.average.map(share))?;
        }
        breeder.breed()?;
        Round::of(&breeder)
    };
    let next = app.workers.run(breed).await?;

    // Several instances may have bred by now. Only the first still finds the round that it read.
    let mut db = app.db.write().await?;
    let claim =
        "UPDATE studio_rooms SET round = round + 1, breeder = $3 WHERE id = $1 AND round = $2";
    if db.execute(claim, args![&id, round, &next.state]).await? == 1 {
        next.put_on_show(&mut db, &id).await?;
    }
    db.commit().await?;
    rooms::load(&app, &visitor, &id).await.map(Json)
}

/// A room's population, ready to be stored.
pub struct Round {
    pub state: String,
    species: &'static str,
    /// Each place's id and specimen.
    places: Vec<(String, String)>,
}

impl Round {
    pub fn of(breeder: &Breeder) -> Result<Self> {
        let genomes = breeder.population().iter().map(|place| &place.genome);
        Ok(Self {
            state: history::state_of(breeder, 0)?,
            species: breeder.encoding().species().name(),
            places: genomes.map(|it| (it.id().to_string(), Specimen::of(it).to_stored())).collect(),
        })
    }

    /// Candidates that stay keep their votes. Of those that go, the best remain for the gallery.
    pub async fn put_on_show(&self, db: &mut Session, room: &str) -> Result<()> {
        db.execute("UPDATE studio_entries SET place = NULL WHERE room = $1", args![room]).await?;
        for (place, (genome, specimen)) in (0_i64..).zip(&self.places) {
            db.execute(
                "INSERT INTO studio_entries (room, genome, species, specimen, place)
                 VALUES ($1, $2, $3, $4, $5) ON CONFLICT (room, genome) DO UPDATE SET place = $5",
                args![room, genome, self.species, specimen, place],
            )
            .await?;
        }
        db.execute(
            "DELETE FROM studio_votes WHERE room = $1 AND genome IN
             (SELECT genome FROM studio_entries WHERE room = $1 AND place IS NULL)",
            args![room],
        )
        .await?;
        let forget = format!(
            "DELETE FROM studio_entries WHERE room = $1 AND place IS NULL AND genome NOT IN
             (SELECT genome FROM studio_entries WHERE room = $1 AND votes > 0
              ORDER BY {MERIT} DESC, genome LIMIT $2)"
        );
        db.execute(&forget, args![room, GALLERY]).await.map(drop)
    }
}
