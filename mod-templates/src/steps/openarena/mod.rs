//! New images for the surfaces of an OpenArena map, at the paths of the stock ones.

mod bsp;
mod cast;
mod images;
mod paks;
mod shaders;
mod textures;

use evoforge::Image;

use self::bsp::Map;
use self::paks::Paks;
use crate::build::Job;
use crate::error::{Error, Result};
use crate::files::Entry;
use crate::game::Game;
use crate::item::Item;
use crate::limits::MAP_PIXELS;
use crate::rebreed::{LEAST_CHANGE, Look, dimmed, rebreed};

const KIND: &str = "textures";

pub fn run(job: &mut Job<'_>, game: &Game) -> Result {
    let lacks = |what| Error::failed(format!("the step openarena needs {what} in the template"));
    let name = job.options.get("map").ok_or_else(|| lacks("[options.map]"))?.to_ascii_lowercase();
    let content = job.template.manifest.content.get(KIND);
    let content = content.ok_or_else(|| lacks("[content.textures]"))?;
    let replaces = job.options.get("textures").is_some_and(|it| it == "replace");
    let style = job.style(content, &Default::default())?;

    let mut paks = Paks::open(&[&game.data, &game.player_folders()[0]], &mut job.notes)?;
    let map = read_map(&mut paks, &name)?;
    let textures = textures::of(&map, &mut paks, MAP_PIXELS, &mut job.notes)?;
    if textures.is_empty() {
        let message = format!("{name} has no texture that can change; choose another --map");
        return Err(Error::failed(message));
    }
    let mut items = job.items[KIND].clone();
    if job.request.choice.chosen.is_empty() {
        items = cast::audition(items, &textures, replaces)?;
    }
    for spare in items.iter().skip(textures.len()) {
        let (origin, count) = (&spare.origin, textures.len());
        job.notes.push(format!("left out {origin}: {name} has only {count} textures to change"));
    }
    items.truncate(textures.len());
    if items.is_empty() {
        return Err(lacks("a count above 0"));
    }

    let material = |item: &Item| (replaces || item.image.is_some()).then(|| item.picture(&style));
    let materials: Vec<Option<Image>> = items.iter().map(material).collect();
    let mut faint = 0;
    for (texture, index) in textures.iter().zip(cast::deal(items.len(), &textures)) {
        let (stock, item) = (&texture.stock, &items[index]);
        let image = match (&materials[index], &item.genome) {
            (Some(picture), _) if item.image.is_some() => images::lay(picture, stock)?,
            (Some(material), _) => images::lay(&dimmed(material, stock), stock)?,
            (None, genome) => {
                let bred = rebreed(stock, genome.as_ref().expect("an item has either"))?;
                faint += usize::from(Look::of(stock, &bred).change < LEAST_CHANGE);
                bred
            }
        };
        for path in &texture.files {
            job.files.add(path, Entry::File(images::encode(&image, path)?))?;
        }
    }
    if 2 * faint > textures.len() {
        job.notes.push(format!("most of {name} will look as before; choose textures of other colours, or add --option textures=replace"));
    }
    if let Some(described) = job.described.get_mut(KIND) {
        described.retain(|it| items.iter().any(|item| it["key"] == item.key.as_str()));
    }
    job.variables.set("changed", textures.len());
    // It lets a later build tell this pack from the game's, whatever it has been renamed to.
    job.files.add(paks::OUR_MARK, Entry::File(name.into_bytes())).map(drop)
}

fn read_map(paks: &mut Paks, name: &str) -> Result<Map> {
    // The name goes on the game's command line, where other signs would start commands.
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "_-.".contains(c);
    let known = paks.names("maps/", ".bsp").filter(|name| name.chars().all(is_plain));
    let known: Vec<&str> = known.collect();
    if !known.contains(&name) {
        let known = if known.is_empty() { "none".into() } else { known.join(", ") };
        let message = format!("the game has no map {name:?}; give --map one that it has: {known}");
        return Err(Error::usage(message));
    }
    let path = format!("maps/{name}.bsp");
    Map::parse(&paks.read(&path)?).map_err(|cause| {
        Error::failed(format!("{path} cannot be read, as {cause}; choose another --map"))
    })
}
