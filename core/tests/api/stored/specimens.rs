//! The genomes that a new release stores.

use std::collections::BTreeSet;

use evoforge::filters::Filter;
use evoforge::{Breeding, Encoding, Genome, Species};
use serde_json::{Value, json};

use super::look::Thumbnail;
use super::words::{Word, Words};
use crate::common::{edited, encodings, style};

/// Each is tried on the long-bred genome of every encoding that reads it.
const STYLES: &[&str] = &[
    "size=32",
    "scale=2.5 palette=#1a1c2c,#5d275d,#b13e53,#ef7d57,#ffcd75,#38b764,#3b5dc9,#f4f4f4",
    "baked=true",
    "resolution=12",
    "surface=blocky",
    "seamless=true",
    "view=plant",
    "view=plant growth=0.5",
    "pose=diagonal",
    "coloring=normalize_all",
    "coloring=truncate",
    "coloring=none",
    "map=normal",
    "lot=20x14 storeys=3",
    "detail=medium facade=shared",
    "detail=low facade=none",
];
/// So small that a thumbnail shows what a filter does to single pixels.
const FILTER_STYLE: &str = "size=32";

pub struct Specimen {
    pub name: String,
    pub genome: Genome,
    pub style: &'static str,
    /// Whether it is also stored as a `.evo` file and as a PNG.
    pub has_files: bool,
}

pub fn all() -> Vec<Specimen> {
    let mut all = Vec::new();
    let mut add = |role: &str, genome: &Genome, style, has_files| {
        let name = format!("{}-{}-{role}", genome.species(), genome.encoding());
        all.push(Specimen { name, genome: genome.clone(), style, has_files });
    };
    for encoding in encodings() {
        let bred = long_bred(encoding);
        add("young", &Genome::random(encoding, 1), "", true);
        add("bred", &bred, "", true);
        // Dials choose among shapes too, and no list tells which.
        for seed in 2..6 {
            add(&format!("starter-{seed}"), &Genome::random(encoding, seed), "", false);
        }
        let grown = |text| (bred.to_image(&style(text)), bred.to_mesh(&style(text)));
        for text in STYLES.iter().filter(|text| grown(text) != grown("")) {
            add(text, &bred, text, false);
        }
    }
    for filter in filter_names() {
        add(filter, &showing_filter(filter), FILTER_STYLE, false);
    }
    for (index, genome) in with_other_words(all.iter().map(|it| &it.genome)).into_iter().enumerate()
    {
        let name = format!("{}-{}-words-{index}", genome.species(), genome.encoding());
        all.push(Specimen { name, genome, style: "", has_files: false });
    }
    all
}

/// A hundred generations of two lines that cross now and then, with seeds that need all 64 bits.
fn long_bred(encoding: Encoding) -> Genome {
    let breeding = Breeding::new().with("breeder", "Zoë \"Z\" 花").unwrap();
    let mut lines = [6, 7].map(|seed| Genome::random(encoding, seed));
    for step in 1..=100 {
        let seed = u64::MAX - step;
        lines = match step % 20 {
            0 => [0, 1].map(|it| lines[it].crossed_with(&lines[1 - it], seed, &breeding).unwrap()),
            _ => lines.map(|genome| genome.mutated_with(seed, &breeding)),
        };
    }
    lines[0].clone()
}

pub fn filter_names() -> impl Iterator<Item = &'static str> {
    Filter::all().iter().map(|filter| filter.name).chain(["copy-layer", "loop"])
}

/// The same texture with its last filter replaced by one that does nothing.
pub fn without_last_filter(texture: &Genome) -> Genome {
    let remove = |json: &mut Value| {
        let chain = json["genes"]["chain"].as_array_mut().unwrap();
        chain.pop();
        chain.insert(0, json!({"filter": "loop", "parameters": [0, 0, 0]}));
    };
    edited(texture, remove).unwrap()
}

/// A texture that ends in this filter, which changes it plainly but leaves detail.
fn showing_filter(filter: &str) -> Genome {
    let candidate = |seed: u64| {
        let source = Genome::random(Species::TEXTURE, seed);
        let bytes = source.id().to_u128().to_le_bytes();
        let mut chain = vec![json!({"filter": filter, "parameters": bytes[..3]})];
        if Filter::find(filter).is_err() {
            chain.insert(0, json!({"filter": "waves", "parameters": bytes[3..6]}));
        }
        edited(&source, |json| json["genes"]["chain"] = chain.into()).unwrap()
    };
    let thumbnail = |genome: &Genome| Thumbnail::of(&genome.to_image(&style(FILTER_STYLE)));
    let merit = |genome: &Genome| {
        let with = thumbnail(genome);
        let (change, _) = with.distance(&thumbnail(&without_last_filter(genome)));
        (change.min(12.0) as u32, BTreeSet::from_iter(with.0).len())
    };
    (0..60).map(candidate).max_by_key(merit).unwrap()
}

/// Few genomes that have each word which `known` lack: starters where those do, or else edited ones.
fn with_other_words<'a>(known: impl Iterator<Item = &'a Genome>) -> Vec<Genome> {
    let mut words = Words::default();
    let had = BTreeSet::from_iter(known.flat_map(|it| words.of(it)).map(|(_, word)| word));
    let starters = encodings().flat_map(|it| (10..90).map(move |seed| Genome::random(it, seed)));
    let starters = Vec::from_iter(starters.map(|genome| (words.of(&genome), genome)));
    let (mut missing, mut chosen) = (&words.all() - &had, Vec::new());
    while let Some((names, name)) = missing.first().cloned() {
        let gain = |own: &[(String, _)]| {
            BTreeSet::from_iter(own.iter().map(|it| &it.1).filter(|it| missing.contains(*it))).len()
        };
        let (own, best) = starters.iter().max_by_key(|it| gain(&it.0)).unwrap();
        let genome = if gain(own) > 0 {
            best.clone()
        } else {
            let edit = |(own, genome): &(Vec<(String, Word)>, Genome)| {
                let (place, _) = own.iter().find(|it| it.1.0 == names)?;
                edited(genome, |json| *json.pointer_mut(place).unwrap() = name.as_str().into()).ok()
            };
            starters.iter().find_map(edit).unwrap()
        };
        words.of(&genome).iter().for_each(|(_, word)| _ = missing.remove(word));
        chosen.push(genome);
    }
    chosen
}
