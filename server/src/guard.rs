//! What happens around every request: checks before it, and headers and a log line after it.

use std::net::IpAddr;
use std::time::{Duration, Instant};

use axum::extract::{MatchedPath, Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, Method};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::app::App;
use crate::error::{Error, Result};
use crate::extract::Client;
use crate::limits;
use crate::rates::Rate;

const DEFAULT_HEADERS: [(&str, &str); 4] = [
    (
        "content-security-policy",
        "default-src 'self'; img-src 'self' data: blob:; frame-ancestors 'none'; base-uri 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub(crate) async fn around(
    State(app): State<App>,
    client: Client,
    request: Request,
    next: Next,
) -> Response {
    let (began, method) = (Instant::now(), request.method().clone());
    // The pattern and not the path, which may hold a gift's token.
    let route = request.extensions().get::<MatchedPath>().cloned();
    let mut response = answer(&app, client, request, next).await.into_response();
    for (name, value) in DEFAULT_HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    let route = route.as_ref().map_or("(no route)", MatchedPath::as_str);
    let (status, millis) = (response.status().as_u16(), began.elapsed().as_millis());
    tracing::info!("{method} {route} {status} {millis} ms");
    response
}

async fn answer(app: &App, client: Client, request: Request, next: Next) -> Result<Response> {
    check_host(app, request.headers())?;
    check_origin(app, request.method(), request.headers())?;
    app.rates.check(Rate::Request, client)?;
    let length = text(request.headers(), "content-length").and_then(|text| text.parse().ok());
    if length > Some(limits::UPLOAD_BYTES as u64) {
        let most = limits::UPLOAD_BYTES >> 20;
        return Err(Error::too_large(format!("no request may be larger than {most} MB")));
    }
    let patience = Duration::from_secs(limits::REQUEST_SECONDS);
    let answer = tokio::time::timeout(patience, next.run(request)).await;
    answer.map_err(|_| Error::busy("the request took too long"))
}

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

fn is_public_host(app: &App, host: &str) -> bool {
    app.config.public_host().is_some_and(|public| public.eq_ignore_ascii_case(host))
}

/// Any site can point a name of its own at the loopback address, and so pass for the same origin.
fn check_host(app: &App, headers: &HeaderMap) -> Result {
    let host = text(headers, "host").unwrap_or_default();
    let is_local = host.parse::<Authority>().is_ok_and(|authority| {
        let name = authority.host().trim_matches(['[', ']']);
        name.eq_ignore_ascii_case("localhost")
            || name.parse().is_ok_and(|a: IpAddr| a.is_loopback())
    });
    if !app.config.listen.ip().is_loopback() || is_local || is_public_host(app, host) {
        return Ok(());
    }
    Err(Error::forbidden(
        "this server answers only to localhost; behind a proxy, start it with --public-url",
    ))
}

/// Other pages may link here. They may not act here, nor embed anything from a private server.
fn check_origin(app: &App, method: &Method, headers: &HeaderMap) -> Result {
    let is_own = |origin: &str| {
        let host = origin.split_once("://").map_or("", |(_, host)| host);
        Some(host) == text(headers, "host") || is_public_host(app, host)
    };
    let is_foreign = text(headers, "origin").is_some_and(|origin| !is_own(origin))
        || matches!(text(headers, "sec-fetch-site"), Some("cross-site" | "same-site"));
    let is_link = text(headers, "sec-fetch-dest") == Some("document");
    if is_foreign && !(method.is_safe() && (is_link || !app.is_private())) {
        return Err(Error::forbidden("another site's page cannot use this server"));
    }
    Ok(())
}
