//! Every route, and the OpenAPI document that is made from them.

use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::{StatusCode, header};
use axum::middleware::from_fn_with_state;
use axum::response::IntoResponse;
use axum::routing::get;
use serde::Serialize;
use tower_http::catch_panic::CatchPanicLayer;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, Ref, ResponseBuilder};
use utoipa::{OpenApi, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::App;
use crate::db::args;
use crate::error::{Error, Refusal, Result};
use crate::extract::Json;
use crate::{guard, limits, market, studio};

#[derive(OpenApi)]
#[openapi(info(title = "Evoforge"), components(schemas(Refusal)))]
struct Document;

pub(crate) fn router(app: &App) -> Router {
    let (router, document) = OpenApiRouter::with_openapi(Document::openapi())
        .routes(routes!(health))
        .merge(market::router())
        .merge(studio::router())
        .split_for_parts();
    let document = Bytes::from(completed(document).to_json().expect("the document is plain data"));
    let json = [(header::CONTENT_TYPE, "application/json")];
    router
        .route("/openapi.json", get(async || (json, document)))
        .fallback(async || Error::not_found("there is no such route; see /openapi.json"))
        .method_not_allowed_fallback(async || {
            let message = "this route takes another method; see /openapi.json";
            Error::new(StatusCode::METHOD_NOT_ALLOWED, "invalid", message)
        })
        .layer(DefaultBodyLimit::max(limits::BODY_BYTES))
        .layer(CatchPanicLayer::custom(|_| Error::internal("a request panicked").into_response()))
        .layer(from_fn_with_state(app.clone(), guard::around))
        .with_state(app.clone())
}

/// Adds what all routes share: the token, and the form of a refusal.
fn completed(mut document: utoipa::openapi::OpenApi) -> utoipa::openapi::OpenApi {
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document.components.get_or_insert_default().add_security_scheme("token", bearer);
    let refusal = ResponseBuilder::new()
        .description("A refusal")
        .content("application/json", Content::new(Some(Ref::from_schema_name("Refusal"))))
        .build();
    for path in document.paths.paths.values_mut() {
        let operations = [&mut path.get, &mut path.post, &mut path.put, &mut path.delete];
        for operation in operations.into_iter().flatten() {
            operation.responses.responses.insert("default".into(), refusal.clone().into());
        }
    }
    document
}

#[derive(Serialize, ToSchema)]
struct Health {
    status: &'static str,
}

/// Succeeds while the server and its database answer.
#[utoipa::path(get, path = "/health", responses((status = OK, body = Health)))]
async fn health(State(app): State<App>) -> Result<Json<Health>> {
    app.db.read().await?.execute("SELECT 1", args![]).await?;
    Ok(Json(Health { status: "ok" }))
}
