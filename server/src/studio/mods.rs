//! Making a mod of a visitor's set.

use std::fs;
use std::sync::Arc;

use axum::extract::State;
use evoforge::Format;
use evoforge_mods::{Mod, Request, Template};
use serde::Deserialize;
use tokio::sync::Semaphore;
use utoipa::ToSchema;

use super::archive::Download;
use super::limits::SET_SIZE;
use super::specimen::Wanted;
use crate::app::App;
use crate::error::{Error, Result};
use crate::extract::{Client, Json};
use crate::rates::Rate;

pub const TORCS: &str = "torcs";
const PHOTO_TEXTURE_SIDE: u32 = 512;

#[derive(Deserialize, ToSchema)]
pub struct ModOrder {
    /// One of the catalogue's templates.
    template: String,
    /// The mod's name in the game.
    name: String,
    /// The TORCS track to copy.
    track: Option<String>,
    items: Vec<Wanted>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Download,
    Install,
}

/// A mod takes seconds, so they take turns and leave the rest of the pool to others.
struct Turn(Arc<Semaphore>);

impl Default for Turn {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(1)))
    }
}

/// Gives a mod as a zip, or as the game's own kind of package.
#[utoipa::path(post, path = "/api/studio/mods", tag = "studio", request_body = ModOrder,
    responses((status = 200, description = "The archive")))]
pub async fn download_mod(
    State(app): State<App>,
    client: Client,
    Json(order): Json<ModOrder>,
) -> Result<Download> {
    app.rates.check(Rate::Upload, client)?;
    let pack = |built: &Mod, name: &str| {
        let folder = tempfile::tempdir()?;
        built.write(folder.path())?;
        Download::of_folder(folder.path(), name)
    };
    order.build(&app, Purpose::Download, pack).await
}

impl ModOrder {
    /// Builds it in the pool, where `finish` then gets the mod and the plain form of its name.
    pub async fn build<T: Send + 'static>(
        self,
        app: &App,
        purpose: Purpose,
        finish: impl FnOnce(&Mod, &str) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        if !(1..=SET_SIZE).contains(&self.items.len()) {
            return Err(Error::invalid(format!(
                "a mod takes 1 to {SET_SIZE} items; keep some in your set"
            )));
        }
        let template = Template::find(&self.template)?;
        let mut request = Request::default();
        request.title = self.name;
        request.game_folder = app.config.settings.studio.games.get(template.name()).cloned();
        request.options = self.track.map(|track| ("track".into(), track)).into_iter().collect();
        if purpose == Purpose::Download && template.name() == TORCS {
            // An overlay is links into this machine's copy of the game.
            request.options.insert("layout".into(), "folder".into());
        }
        let name = request.name()?;
        let turn = app.local::<Turn>().0.clone().acquire_owned().await.map_err(Error::internal)?;
        let mut items = Vec::new();
        for wanted in self.items {
            items.push(wanted.fetch(app).await?);
        }
        let work = move || {
            let (_turn, pictures) = (turn, tempfile::tempdir()?);
            for (index, item) in items.iter().enumerate() {
                let (genome, style) = item.decode(PHOTO_TEXTURE_SIDE)?;
                if item.has_photo() {
                    let path = pictures.path().join(format!("{index}.png"));
                    fs::write(&path, genome.to_bytes(Format::Png, &style)?)?;
                    request.choice.add_path(&path)?;
                } else {
                    request.choice.add(genome);
                }
            }
            finish(&template.build(&request)?, &name)
        };
        app.workers.run(work).await
    }
}
