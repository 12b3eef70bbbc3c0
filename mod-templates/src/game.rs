//! Finding an installed game.

use std::env;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::manifest::{GameEntry, Places};
use crate::template::Template;

/// Below a folder that a player names, the data may be in one of these.
const DATA_BELOW: &[&str] = &["", "Contents/Resources", "share/games/*", "share/*"];

/// A game on this machine.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) data: PathBuf,
    pub(crate) entry: GameEntry,
}

impl Game {
    /// The template's game, in `folder` or else in one of its usual places.
    pub fn find(template: &Template, folder: Option<&Path>) -> Result<Self> {
        let title = template.title();
        let Some(entry) = template.manifest.game.clone() else {
            return Err(Error::usage(format!(
                "{} is for no one game, so there is none to find, install in or play; use -o FOLDER alone",
                template.name()
            )));
        };
        let usual = entry.places().data.iter().filter_map(|place| expand(place, None));
        let candidates: Vec<PathBuf> = match folder {
            Some(folder) => {
                let below = |place: &&str| folder.join(place.replace('*', template.name()));
                DATA_BELOW.iter().map(below).collect()
            }
            None => usual.collect(),
        };
        if let Some(data) = candidates.iter().find(|data| entry.marker.under(data).exists()) {
            let data = std::path::absolute(data).map_err(Error::io("find", data))?;
            return Ok(Self { data: data.components().collect(), entry });
        }
        let GameEntry { marker, get, .. } = entry;
        Err(Error::failed(match folder {
            Some(folder) => format!(
                "{} is not {title}'s folder; give --game-folder the one that holds {marker}",
                folder.display()
            ),
            None => format!(
                "{title} was not found. {get} If you have it, give --game-folder the folder that holds {marker}"
            ),
        }))
    }

    /// The folder of its own files, which are never changed.
    pub fn data_folder(&self) -> &Path {
        &self.data
    }

    /// Where it may keep the player's files, the likeliest first.
    pub(crate) fn player_folders(&self) -> Vec<PathBuf> {
        let mut folders: Vec<PathBuf> = self.expand_all(&self.entry.places().player).collect();
        // A variable that the player set names the folder even before the game has made it.
        let chosen = self.entry.places().player.iter().filter(|it| is_bare_variable(it));
        let chosen: Vec<PathBuf> = chosen.filter_map(|it| expand(it, Some(&self.data))).collect();
        folders.sort_by_key(|folder| (!chosen.contains(folder), !folder.is_dir()));
        if folders.is_empty() { vec![self.data.clone()] } else { folders }
    }

    pub(crate) fn program(&self) -> Result<PathBuf> {
        let names = &self.entry.places().programs;
        let on_path = |name: PathBuf| {
            let path = env::var_os("PATH").unwrap_or_default();
            env::split_paths(&path)
                .map(|folder| folder.join(&name))
                .chain([name.clone()])
                .find(|it| it.is_absolute() && it.is_file())
        };
        self.expand_all(names).find_map(on_path).ok_or_else(|| {
            Error::failed(format!(
                "cannot find the game's program ({}); start it yourself",
                names.join(", ")
            ))
        })
    }

    fn expand_all(&self, places: &[String]) -> impl Iterator<Item = PathBuf> {
        places.iter().filter_map(|place| expand(place, Some(&self.data)))
    }
}

impl GameEntry {
    fn places(&self) -> &Places {
        match env::consts::OS {
            "windows" => &self.windows,
            "macos" => &self.macos,
            _ => &self.linux,
        }
    }
}

fn is_bare_variable(place: &str) -> bool {
    place.starts_with('$') && !place.contains('/') && place != "$GAME"
}

/// A place may start with `~`, `$GAME` or an environment variable. One that is not set gives none.
pub fn expand(place: &str, game: Option<&Path>) -> Option<PathBuf> {
    let (start, rest) = place.split_once('/').unwrap_or((place, ""));
    let start = match (start, start.strip_prefix('$')) {
        ("~", _) => env::home_dir()?,
        (_, Some("GAME")) => game?.into(),
        (_, Some(variable)) => env::var_os(variable).filter(|it| !it.is_empty())?.into(),
        _ => return Some(place.into()),
    };
    Some(start.join(rest).components().collect())
}
