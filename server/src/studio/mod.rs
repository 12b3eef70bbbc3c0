//! The studio: a page on which visitors with no account breed, vote and download.

mod archive;
mod benches;
mod catalogue;
mod files;
mod gallery;
mod history;
mod limits;
mod mods;
mod page;
mod photos;
mod play;
mod quota;
mod rooms;
mod rounds;
mod specimen;
mod visitor;

use std::collections::BTreeMap;
use std::path::PathBuf;

use axum::extract::DefaultBodyLimit;
use serde::Deserialize;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub(crate) use self::play::link;
use crate::app::App;

/// How much the studio keeps for its visitors. One address gets a tenth of each count.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Populations that visitors breed alone: one for each visitor and species.
    pub benches: u32,
    /// Uploaded photos.
    pub photos: u32,
    /// Public rooms.
    pub rooms: u32,
    /// Days after its last use for which each of those is safe from being cleared away.
    pub days: u32,
    /// The folders of games that are not in a usual place, by their templates' names.
    pub games: BTreeMap<String, PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { benches: 2000, photos: 200, rooms: 100, days: 30, games: BTreeMap::new() }
    }
}

pub(crate) fn router() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(photos::upload_photo))
        .layer(DefaultBodyLimit::max(crate::limits::UPLOAD_BYTES))
        .routes(routes!(catalogue::studio_catalogue))
        .routes(routes!(benches::open_bench, benches::change_bench))
        .routes(routes!(files::grow_file))
        .routes(routes!(rooms::list_rooms, rooms::open_room))
        .routes(routes!(rooms::show_room))
        .routes(routes!(rounds::vote))
        .routes(routes!(rounds::advance_room))
        .routes(routes!(gallery::show_gallery))
        .routes(routes!(mods::download_mod))
        .routes(routes!(play::install_and_play))
        .merge(page::router().into())
}
