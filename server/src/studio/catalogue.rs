//! What this server offers its page.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use axum::extract::State;
use axum::http::HeaderMap;
use evoforge::{Format, Genome, Species, Style};
use evoforge_mods::{Game, Template};
use serde::Serialize;
use utoipa::ToSchema;

use super::{limits, mods, play};
use crate::app::App;
use crate::error::Result;
use crate::extract::Json;

#[derive(Serialize, ToSchema)]
pub struct Catalogue {
    species: Vec<OfferedSpecies>,
    templates: Vec<OfferedTemplate>,
    /// TORCS's tracks, for a page that may install mods.
    tracks: Vec<String>,
    photo_side: u32,
    set_size: usize,
}

#[derive(Clone, Serialize, ToSchema)]
struct OfferedSpecies {
    name: &'static str,
    summary: &'static str,
    /// Whether its mesh is more than a panel with its picture.
    solid: bool,
    /// The extensions of the files that it grows into.
    formats: Vec<&'static str>,
}

#[derive(Serialize, ToSchema)]
struct OfferedTemplate {
    name: String,
    title: String,
    summary: String,
    /// Whether the server has what it needs to build the mod.
    ready: bool,
    /// Whether "Install and play" is on offer.
    playable: bool,
}

/// The species, their formats, and the templates for mods.
#[utoipa::path(get, path = "/api/studio/catalogue", tag = "studio",
    responses((status = 200, body = Catalogue)))]
pub async fn studio_catalogue(
    State(app): State<App>,
    headers: HeaderMap,
) -> Result<Json<Catalogue>> {
    static SPECIES: OnceLock<Vec<OfferedSpecies>> = OnceLock::new();
    let (is_local, games) =
        (play::is_local(&app, &headers), app.config.settings.studio.games.clone());
    let survey = move || {
        let species = SPECIES.get_or_init(|| Species::all().iter().copied().map(offer).collect());
        let (mut templates, mut tracks) = (Vec::new(), Vec::new());
        for template in Template::all() {
            let game = Game::find(&template, games.get(template.name()).map(PathBuf::as_path)).ok();
            let ready = game.is_some() || !template.needs_game();
            let game = game.filter(|_| is_local);
            if let (Some(game), mods::TORCS) = (&game, template.name()) {
                tracks = tracks_in(game.data_folder());
            }
            templates.push(OfferedTemplate {
                name: template.name().into(),
                title: template.title().into(),
                summary: template.summary().into(),
                ready,
                playable: game.is_some(),
            });
        }
        let (photo_side, set_size) = (limits::PHOTO_SIDE, limits::SET_SIZE);
        Ok(Catalogue { species: species.clone(), templates, tracks, photo_side, set_size })
    };
    app.workers.run(survey).await.map(Json)
}

/// Trying a starter finds the formats, so a new species needs no line here.
fn offer(species: Species) -> OfferedSpecies {
    let (genome, style) =
        (Genome::random(species, 0), Style::new().with("size", 16).unwrap_or_default());
    let grows = |format: &&Format| genome.to_bytes(**format, &style).is_ok();
    OfferedSpecies {
        name: species.name(),
        summary: species.summary(),
        solid: species.parts() != Species::PATTERN.parts(),
        formats: Format::ALL.iter().filter(grows).map(|format| format.extension()).collect(),
    }
}

/// A track is `tracks/CATEGORY/NAME/NAME.xml`.
fn tracks_in(data: &Path) -> Vec<String> {
    let inside =
        |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path());
    let name = |folder: PathBuf| {
        let name = folder.file_name()?.to_str()?;
        folder.join(format!("{name}.xml")).is_file().then(|| name.to_owned())
    };
    let mut tracks: Vec<String> =
        inside(data.join("tracks")).flat_map(inside).filter_map(name).collect();
    tracks.sort();
    tracks
}
