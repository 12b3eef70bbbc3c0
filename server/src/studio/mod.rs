//! The studio in the browser.

use serde::Deserialize;
use utoipa_axum::router::OpenApiRouter;

use crate::app::App;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {}

pub(crate) fn router() -> OpenApiRouter<App> {
    OpenApiRouter::new()
}

/// The address of the studio's page, for whoever started the server.
pub(crate) fn link(_: &App, url: &str) -> String {
    format!("{url}/")
}
