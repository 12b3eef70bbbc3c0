//! The market of the Petalz game, for every species.

mod rules;

use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub(crate) use rules::Rules;

use crate::app::App;
use crate::error::Result;

pub(crate) fn router() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(rules::show_rules))
}

pub(crate) async fn tidy(_: &App) -> Result {
    Ok(())
}
