//! What `--play` prepares for a game that needs somewhere to play, such as a world.

use std::fs;
use std::path::PathBuf;

use serde::Deserialize;

use crate::build::Mod;
use crate::deploy::Destination;
use crate::error::{Error, Result};
use crate::escape::Language;
use crate::files::{Entry, Files, Inner};
use crate::game::Game;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Playground {
    /// Below the player's folder. It gains one folder, named after the mod.
    folder: Inner,
    /// Text templates, and their paths in that folder.
    text: std::collections::BTreeMap<Inner, Inner>,
    base: Option<Base>,
}

/// Something installed in the game, of which the playground needs one.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Base {
    /// Below the player's folder or the data folder.
    folder: Inner,
    /// What each has inside.
    marker: Inner,
    #[serde(default)]
    prefer: Vec<String>,
    /// What to do if there is none.
    get: String,
}

impl Playground {
    /// Gives its folder. Once that is there it is the player's, and is never written again.
    pub fn prepare(&self, built: &Mod, game: &Game) -> Result<PathBuf> {
        let player = game.player_folders().swap_remove(0);
        let place = Destination::own(self.folder.under(&player).join(built.request.name()?));
        if place.is_whole() {
            return Ok(place.root);
        }
        let base = self.base.as_ref().map(|it| it.find([player, game.data.clone()])).transpose()?;
        let (variables, mut files) = (built.variables.with("base", base), Files::default());
        for (from, to) in &self.text {
            let source = built.template.read_text(from)?;
            let text = variables.render(from.as_str(), &source, Language::of(to))?;
            files.add(to.as_str(), Entry::File(text.into_bytes()))?;
        }
        place.deploy(&built.owner(), &files)?;
        Ok(place.root)
    }
}

impl Base {
    fn find(&self, roots: [PathBuf; 2]) -> Result<String> {
        let entries = roots.iter().flat_map(|root| fs::read_dir(self.folder.under(root))).flatten();
        let found = entries.flatten().filter(|it| self.marker.under(&it.path()).exists());
        let rank = |name: &String| self.prefer.iter().take_while(|it| *it != name).count();
        let names = found.flat_map(|it| it.file_name().into_string());
        names.min_by_key(|name| (rank(name), name.clone())).ok_or_else(|| Error::failed(&self.get))
    }
}
