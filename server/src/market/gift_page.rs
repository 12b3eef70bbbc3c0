//! The page behind a gift link. It needs no account to see, and no script to claim.

use std::sync::LazyLock;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use minijinja::{Environment, Value, context};
use serde::Deserialize;
use utoipa::ToSchema;

use super::accounts::{Credentials, sign_in, sign_up};
use super::gifts::{Gift, claim, site};
use crate::app::App;
use crate::error::{Error, Result};
use crate::extract::{Bytes, Client, Json, Path};

const POLICY: &str = "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'; \
    form-action 'self'; frame-ancestors 'none'; base-uri 'none'";

static TEMPLATES: LazyLock<Environment> = LazyLock::new(|| {
    let mut templates = Environment::new();
    // The name's ending is what makes it escape every value.
    templates.add_template("gift.html", include_str!("gift.html")).expect("it is tested");
    templates
});

#[derive(Deserialize, ToSchema)]
struct GiftForm {
    name: String,
    password: String,
    /// Whether to make the account.
    new: bool,
}

/// The gift, for a browser.
#[utoipa::path(get, path = "/gift/{token}", params(("token" = String, Path)),
    responses((status = OK, content_type = "text/html")))]
pub(super) async fn show_gift_page(
    State(app): State<App>,
    headers: HeaderMap,
    Path(token): Path<String>,
) -> Result<Response> {
    page(&app, &headers, &token, Ok(None)).await
}

/// The page's form: signs up or in, and claims.
#[utoipa::path(post, path = "/gift/{token}", params(("token" = String, Path)),
    request_body(content = GiftForm, content_type = "application/x-www-form-urlencoded"),
    responses((status = OK, content_type = "text/html")))]
pub(super) async fn claim_on_page(
    State(app): State<App>,
    client: Client,
    headers: HeaderMap,
    Path(token): Path<String>,
    Bytes(body): Bytes,
) -> Result<Response> {
    let taker = submit(&app, client, &token, &body).await.map(Some);
    page(&app, &headers, &token, taker).await
}

/// Gives the name of the account that now has the gift.
async fn submit(app: &App, client: Client, token: &str, body: &[u8]) -> Result<String> {
    // A form is spelt like a query.
    let query = Uri::try_from([b"/?", body].concat()).ok();
    let form = query.and_then(|query| axum::extract::Query::try_from_uri(&query).ok());
    let GiftForm { name, password, new } =
        form.ok_or_else(|| Error::invalid("the form needs a name and a password"))?.0;
    // Nobody should be left with an account that they made for nothing.
    if Gift::find(app, &mut app.db.read().await?, token).await?.claimed {
        return Err(Error::state("gone", "someone has claimed this gift already"));
    }
    let (state, credentials) = (State(app.clone()), Json(Credentials { name, password }));
    let Json(signed_in) = match new {
        true => sign_up(state, client, credentials).await?,
        false => sign_in(state, client, credentials).await?,
    };
    claim(app, signed_in.player.id, token).await?;
    Ok(signed_in.player.name)
}

async fn page(
    app: &App,
    headers: &HeaderMap,
    token: &str,
    taker: Result<Option<String>>,
) -> Result<Response> {
    let gift = Gift::find(app, &mut app.db.read().await?, token).await;
    let error = gift.as_ref().err().or(taker.as_ref().err());
    let values = context! {
        gift => gift.as_ref().ok().map(Value::from_serialize),
        taker => taker.as_ref().ok(),
        error => error.map(Error::to_string),
        site => site(app, headers),
    };
    let html = TEMPLATES.get_template("gift.html").and_then(|page| page.render(values));
    let status = error.map_or(StatusCode::OK, Error::status);
    let policy = [(header::CONTENT_SECURITY_POLICY, POLICY)];
    Ok((status, policy, Html(html.map_err(Error::internal)?)).into_response())
}
