//! A copy of one of TORCS's tracks with a town along it, and liveries.

mod land;
mod livery;
mod model;
mod overlay;
mod params;
mod plot;
mod prefab;
mod roadside;
mod scenery;
mod surfaces;
mod town;
mod track;

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use evoforge::Species;
use evoforge::internal::decode_text;
use serde_json::json;

use crate::build::Job;
use crate::deploy::Destination;
use crate::error::{Error, Result};
use crate::files::Entry;
use crate::game::{Game, expand};
use land::Land;
use model::Model;
use params::Params;
use track::Track;

const QUICK_RACE: &str = "config/raceman/quickrace.xml";
const LAUNCHER: &str = "play.sh";

pub fn run(job: &mut Job<'_>, game: &Game) -> Result {
    let is_overlay = is_overlay(&job.options);
    if is_overlay && !cfg!(target_os = "linux") {
        return Err(Error::usage("an overlay works only on Linux; use --option layout=folder"));
    }
    let is_off = |name, off| option(&job.options, name) == off;
    let has_scenery = job
        .items
        .values()
        .flatten()
        .filter_map(|it| it.genome.as_ref())
        .any(|it| [Species::BUILDING, Species::ARTEFACT].contains(&it.species()));
    if !has_scenery && is_off("liveries", "none") && is_off("surfaces", "stock") {
        return Err(Error::usage(
            "this mod would change nothing; add buildings, or allow liveries or bred surfaces",
        ));
    }
    let stock = Track::find(&game.data, option(&job.options, "track"))?;
    // After `_n` in a texture's path the game makes no mipmaps.
    let name = format!("evo-{}", job.name.replace('_', "-"));
    let folder = format!("tracks/{}/{name}", stock.category);
    // The game's fonts have only ASCII.
    let title = deunicode::deunicode(&job.request.title);

    let mut own = build_track(job, game, &stock)?;
    own.insert(format!("{name}.xml"), stock.params.with(&[("Header/name", &title)])?);
    for (file, entry) in stock.files(&name, own, is_overlay)? {
        job.files.add(format!("{folder}/{file}"), entry)?;
    }
    let quick_race = Params::load(&game.data.join(QUICK_RACE))?;
    livery::add(job, game, &quick_race, is_overlay)?;
    if is_overlay {
        let track = [("Tracks/1/name", &*name), ("Tracks/1/category", &stock.category)];
        job.files.add(QUICK_RACE, Entry::File(quick_race.with(&track)?))?;
        overlay::link_the_rest(&mut job.files, &game.data, &folder)?;
        job.launcher = Some(LAUNCHER.to_owned().try_into()?);
    }
    job.variables.set("overlay", is_overlay);
    job.variables.set("game_folder", game.data.display().to_string());
    job.variables.set("track", json!({"title": title, "category": stock.category}));
    Ok(())
}

/// The new track's model and textures, by their names.
fn build_track(job: &mut Job<'_>, game: &Game, stock: &Track) -> Result<BTreeMap<String, Vec<u8>>> {
    let path = stock.model.under(&stock.folder);
    let mut bytes = read(&path)?;
    if !bytes.starts_with(b"AC3D") {
        bytes = decode_text(&bytes).into_owned().into_bytes();
    }
    let model = Model::parse(&bytes).map_err(|error| damaged(&path, error))?;
    let land = Land::new(&model).map_err(|error| damaged(&path, error))?;
    let mut files = BTreeMap::new();
    if option(&job.options, "surfaces") == "bred" {
        let folders = [stock.folder.clone(), game.data.join("data/textures")];
        files = surfaces::breed(job, &model, &folders)?;
    }
    let prefabs = prefab::grow_all(job, &mut files)?;
    let placed = town::plan(&land, &prefabs, job.request.seed);
    if land.is_too_crowded() {
        return Err(Error::failed(format!(
            "planning a town on {} takes too long: too many of its triangles lie close together, \
            or too many things seek a place; choose fewer, or another --track",
            stock.name
        )));
    }
    let placed = placed?;
    job.notes.push(format!("{} buildings and sculptures line {}", placed.len(), stock.name));
    let scenery = scenery::append(&bytes, &model, &placed, &mut files);
    files.insert(stock.model.to_string(), scenery);
    Ok(files)
}

pub fn destinations(
    game: &Game,
    name: &str,
    options: &BTreeMap<String, String>,
) -> Vec<Destination> {
    let data = expand("$XDG_DATA_HOME", None).or_else(|| expand("~/.local/share", None));
    let overlay = data.unwrap_or_default().join("evoforge").join("torcs").join(name);
    let mut both = vec![Destination::own(overlay), Destination::shared(game.data.clone(), name)];
    if !is_overlay(options) {
        both.reverse();
    }
    both
}

fn is_overlay(options: &BTreeMap<String, String>) -> bool {
    match option(options, "layout") {
        "overlay" => true,
        "folder" => false,
        _ => env::consts::OS == "linux",
    }
}

/// A modder's copy of the template may have dropped an option.
fn option<'a>(options: &'a BTreeMap<String, String>, name: &str) -> &'a str {
    options.get(name).map_or("", String::as_str)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(Error::io("read", path))
}

/// What a folder holds, in order, without what is hidden.
fn names_in(folder: &Path) -> Result<Vec<String>> {
    let entries = fs::read_dir(folder).map_err(Error::io("read", folder))?;
    let names = entries.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    let mut names: Vec<String> = names.filter(|name| !name.starts_with('.')).collect();
    names.sort();
    Ok(names)
}

fn damaged(path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::failed(format!(
        "cannot use {}: {cause}; choose another --track, or install the game again",
        path.display()
    ))
}
