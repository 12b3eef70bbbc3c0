//! Gift links. Whoever has the link sees the gift, and the first to claim it gets it.

use axum::extract::State;
use axum::http::{HeaderMap, header};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Empty;
use super::accounts::{Caller, Player};
use super::id::Id;
use super::item::Item;
use super::listings::end_offer;
use super::turn::{Outcome, Turn};
use crate::app::App;
use crate::db::{Session, args};
use crate::error::{Error, Result};
use crate::extract::{Json, Path};
use crate::{limits, secret};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Giving {
    #[serde(default)]
    greeting: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct GiftLink {
    token: String,
    url: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Gift {
    giver: Player,
    greeting: String,
    pub claimed: bool,
    item: Item,
    #[serde(skip)]
    taker: Option<Id>,
}

impl Gift {
    pub async fn find(app: &App, db: &mut Session, token: &str) -> Result<Self> {
        let sql = "SELECT g.item, g.giver, a.name, g.message, g.taker
            FROM gifts g JOIN accounts a ON a.id = g.giver WHERE g.token_hash = $1";
        let found = db.optional(sql, args![secret::hash(token)]).await?;
        let (item, giver, name, greeting, taker): (i64, i64, String, String, Option<i64>) =
            found.ok_or_else(|| Error::not_found("this gift link is wrong, or was taken back"))?;
        let (giver, item) = ((giver, name).into(), Item::find(app, db, Id(item)).await?);
        Ok(Self { giver, greeting, claimed: taker.is_some(), item, taker: taker.map(Id) })
    }
}

/// Where this request's sender reaches the server, with no slash at the end.
pub(super) fn site(app: &App, headers: &HeaderMap) -> String {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    match (&app.config.public_url, host) {
        (Some(url), _) => url.trim_end_matches('/').into(),
        (None, Some(host)) => format!("http://{host}"),
        (None, None) => format!("http://{}", app.config.listen),
    }
}

async fn end_link(db: &mut Session, item: Id) -> Result {
    db.execute("DELETE FROM gifts WHERE item = $1 AND taker IS NULL", args![item]).await.map(drop)
}

/// Makes a gift link, in place of any earlier one. The item is yours until it is claimed.
#[utoipa::path(post, path = "/api/items/{id}/gift", params(("id" = Id, Path)),
    request_body = Giving, security(("token" = [])), responses((status = OK, body = GiftLink)))]
pub(super) async fn give(
    State(app): State<App>,
    caller: Caller,
    headers: HeaderMap,
    Path(id): Path<Id>,
    Json(Giving { greeting }): Json<Giving>,
) -> Result<Json<GiftLink>> {
    let most = limits::MESSAGE_CHARS;
    if greeting.chars().count() > most {
        return Err(Error::invalid(format!("a greeting has at most {most} characters")));
    }
    let mut turn = Turn::begin(&app, caller.id).await?;
    Item { gift: false, ..turn.own_item(id).await? }.check_free()?;
    end_offer(&mut turn.db, id).await?;
    end_link(&mut turn.db, id).await?;
    let token = secret::token();
    let sql = "INSERT INTO gifts (token_hash, item, giver, message) VALUES ($1, $2, $3, $4)";
    turn.db.execute(sql, args![secret::hash(&token), id, caller.id, greeting]).await?;
    turn.db.commit().await?;
    Ok(Json(GiftLink { url: format!("{}/gift/{token}", site(&app, &headers)), token }))
}

/// Ends an unclaimed gift link.
#[utoipa::path(delete, path = "/api/items/{id}/gift", params(("id" = Id, Path)),
    security(("token" = [])), responses((status = OK, body = Empty)))]
pub(super) async fn take_back(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<Id>,
) -> Result<Json<Empty>> {
    let mut turn = Turn::begin(&app, caller.id).await?;
    turn.own_item(id).await?;
    end_link(&mut turn.db, id).await?;
    turn.db.commit().await?;
    Ok(Json(Empty {}))
}

/// What a gift link holds.
#[utoipa::path(get, path = "/api/gifts/{token}", params(("token" = String, Path)),
    responses((status = OK, body = Gift)))]
pub(super) async fn show_gift(
    State(app): State<App>,
    Path(token): Path<String>,
) -> Result<Json<Gift>> {
    Gift::find(&app, &mut app.db.read().await?, &token).await.map(Json)
}

/// Moves a gift to your inventory.
#[utoipa::path(post, path = "/api/gifts/{token}/claim", params(("token" = String, Path)),
    security(("token" = [])), responses((status = OK, body = Outcome)))]
pub(super) async fn claim_gift(
    State(app): State<App>,
    caller: Caller,
    Path(token): Path<String>,
) -> Result<Json<Outcome>> {
    claim(&app, caller.id, &token).await
}

pub(super) async fn claim(app: &App, me: Id, token: &str) -> Result<Json<Outcome>> {
    let giver = Gift::find(app, &mut app.db.read().await?, token).await?.giver.id;
    if giver == me {
        return Err(Error::conflict("this gift is from you; send the link to someone"));
    }
    let mut turn = Turn::between(app, me, giver).await?;
    let Gift { item, taker, .. } = Gift::find(app, &mut turn.db, token).await?;
    match taker {
        Some(taker) if taker == me => {}
        Some(_) => return Err(Error::state("gone", "someone has claimed this gift already")),
        None => {
            turn.receive(item.id, item.growth).await?;
            let sql = "UPDATE gifts SET taker = $2 WHERE token_hash = $1";
            turn.db.execute(sql, args![secret::hash(token), me]).await?;
        }
    }
    turn.end(item.id).await
}
