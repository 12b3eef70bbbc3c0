//! The things in a mod: chosen, or bred from the seed, and their offspring.

use std::collections::BTreeMap;
use std::sync::Arc;

use evoforge::{Breeding, Genome, Image, Species, starters};

use crate::build::Request;
use crate::choice::Chosen;
use crate::error::{Error, Result};
use crate::files::sha256;
use crate::limits::ITEMS;
use crate::manifest::{Content, Family};
use crate::template::Template;

#[derive(Clone, Debug)]
pub struct Item {
    /// Follows from the content alone, so a game's saves still find it when the mod gains others.
    pub key: String,
    pub title: String,
    /// Where it came from, for messages.
    pub origin: String,
    pub genome: Option<Genome>,
    /// A finished image. With a genome, that is a texture as the player saw it over their own source.
    pub image: Option<Arc<Image>>,
    /// 0 unless it is offspring that were bred ahead.
    pub depth: u8,
    pub parent: Option<String>,
    pub children: Vec<String>,
}

impl Item {
    fn new(species: Species, chosen: &Chosen) -> Self {
        let image = chosen.image.clone().filter(|image| is_finished(image, chosen.genome.as_ref()));
        let hash = match (&image, &chosen.genome) {
            (Some(image), _) => sha256(image.as_bytes()),
            (None, genome) => genome.iter().map(|it| it.fingerprint().to_string()).collect(),
        };
        let color = chosen.genome.as_ref().and_then(|it| it.traits().label("color"));
        let described = color.map_or(species.to_string(), |color| format!("{color} {species}"));
        Self {
            key: format!("{species}_{}", &hash[..10]),
            title: chosen.title.clone().unwrap_or(described[..1].to_uppercase() + &described[1..]),
            origin: chosen.origin.clone(),
            genome: chosen.genome.clone(),
            image,
            depth: 0,
            parent: None,
            children: Vec::new(),
        }
    }

    fn bred(genome: Genome, origin: String) -> Self {
        Self::new(
            genome.species(),
            &Chosen { origin, title: None, genome: Some(genome), image: None },
        )
    }
}

/// Whether a picture shows something that its genome alone would not give back.
fn is_finished(image: &Image, genome: Option<&Genome>) -> bool {
    genome.is_none_or(|genome| {
        let style = evoforge::Style::new().with("size", image.width().max(image.height()));
        genome.species() == Species::TEXTURE
            && style.is_ok_and(|style| genome.to_image(&style).pixels() != image.pixels())
    })
}

/// The items of each kind of content, by its name.
pub fn gather(template: &Template, request: &Request) -> Result<BTreeMap<String, Vec<Item>>> {
    let chosen = &request.choice.chosen;
    // A build without flowers still makes mods, only without those.
    let is_built =
        |content: &&Content| content.species != "flower" || Species::find("flower").is_ok();
    let contents = || template.manifest.content.values().filter(is_built);
    if let Some(stray) = chosen.iter().find(|chosen| !contents().any(|it| it.takes(chosen))) {
        let what =
            stray.genome.as_ref().map_or("plain image".into(), |it| it.species().to_string());
        let mut takes: Vec<&str> = contents().map(|it| it.species.as_str()).collect();
        takes.extend(contents().any(|it| it.images).then_some("finished images"));
        takes.sort_unstable();
        takes.dedup();
        return Err(Error::usage(format!(
            "{}: a mod for {} has no use for this {what}; leave it out. It takes: {}",
            stray.origin,
            template.title(),
            takes.join(", ")
        )));
    }
    let mut kinds = BTreeMap::new();
    for (index, (name, content)) in (0..).zip(&template.manifest.content) {
        // Starters take consecutive seeds, so neighbouring seeds must be spread apart.
        let seed = request.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(index << 32);
        let items = if is_built(&content) { content.items(chosen, seed) } else { Ok(Vec::new()) };
        kinds.insert(name.clone(), items.map_err(|error| error.within(name))?);
    }
    Ok(kinds)
}

impl Content {
    fn takes(&self, chosen: &Chosen) -> bool {
        chosen
            .genome
            .as_ref()
            .map_or(self.images, |it| Species::find(&self.species) == Ok(it.species()))
    }

    fn items(&self, chosen: &[Chosen], seed: u64) -> Result<Vec<Item>> {
        let species = Species::find(&self.species)?;
        let mut items = Vec::new();
        if chosen.is_empty() {
            for genome in starters(species, self.count, seed, &Breeding::new())? {
                add(&mut items, Item::bred(genome, format!("a bred {species}")))?;
            }
        }
        for chosen in chosen.iter().filter(|chosen| self.takes(chosen)) {
            add(&mut items, Item::new(species, chosen))?;
        }
        if let Some(family) = self.family {
            family.breed(&mut items, seed)?;
        }
        Ok(items)
    }
}

fn add(items: &mut Vec<Item>, item: Item) -> Result {
    if items.iter().all(|known| known.key != item.key) {
        items.push(item);
    }
    if items.len() > ITEMS {
        let message = format!("a mod takes up to {ITEMS}, offspring included; choose fewer");
        return Err(Error::usage(message));
    }
    Ok(())
}

impl Family {
    fn breed(self, items: &mut Vec<Item>, seed: u64) -> Result {
        let mut next = 0;
        while let Some(parent) = items.get(next).filter(|it| it.depth < self.generations).cloned() {
            let litter = parent.genome.map(|it| it.litter(self.litter, seed, &Breeding::new()));
            for genome in litter.transpose()?.into_iter().flatten() {
                let child = Item::bred(genome, format!("offspring of {}", parent.origin));
                items[next].children.push(child.key.clone());
                add(
                    items,
                    Item { depth: parent.depth + 1, parent: Some(parent.key.clone()), ..child },
                )?;
            }
            next += 1;
        }
        Ok(())
    }
}
