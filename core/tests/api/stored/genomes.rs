//! A stored genome keeps its ids, its traits and its look.

use std::collections::BTreeSet;

use evoforge::{Breeding, Format, Genome, Image, Mesh, Species, Style};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::look::{Measures, Thumbnail, thumbnails};
use super::releases::Stored;
use super::specimens::{self, Specimen, filter_names, without_last_filter};
use super::words::Words;
use crate::common::{assert_solid, encodings, json_of, style};

const PART: &str = "genomes";
const SHEET: &str = "looks.png";
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// One row of a release's table.
struct Row {
    name: String,
    genome: Genome,
    style: Style,
    thumbnails: Vec<Thumbnail>,
    json: Value,
}

impl Row {
    fn all(stored: &Stored) -> Vec<Self> {
        let sheet = Image::load(stored.path(SHEET)).unwrap();
        let row = |json: Value| {
            let [name, code, settings] =
                ["name", "code", "style"].map(|it| json[it].as_str().unwrap());
            let places = json["thumbnails"].as_array().unwrap().iter().flat_map(Value::as_u64);
            Self {
                name: name.into(),
                genome: Genome::from_code(code).unwrap_or_else(|error| panic!("{name}: {error}")),
                style: style(settings),
                thumbnails: places.map(|it| Thumbnail::in_sheet(&sheet, it as usize)).collect(),
                json,
            }
        };
        stored.expected().into_iter().map(row).collect()
    }

    fn of_every_release() -> Vec<Self> {
        Stored::all(PART).iter().flat_map(Self::all).collect()
    }

    fn has_files(&self) -> bool {
        self.json["has_files"] == true
    }

    fn measures(&self) -> Measures {
        serde_json::from_value(self.json["measures"].clone()).unwrap()
    }

    /// How a genome in this row's style is beyond the tolerance of this row's look, if it is.
    fn change_in(&self, genome: &Genome) -> Option<String> {
        let mesh = genome.to_mesh(&self.style);
        let mut pictures = thumbnails(genome, &self.style, &mesh).into_iter().zip(&self.thumbnails);
        let picture = pictures.find_map(|(now, then)| now.change_from(then));
        picture.or_else(|| Measures::of(&mesh).change_from(&self.measures()))
    }
}

fn identity(genome: &Genome) -> Value {
    let origin = genome.origin();
    json!({
        "id": genome.id(),
        "fingerprint": genome.fingerprint(),
        "species": genome.species().name(),
        "encoding": genome.encoding().name(),
        "origin": [origin.generation, origin.parents, origin.seed.to_string(), origin.breeder],
        "traits": genome.traits(),
    })
}

fn hash_of(image: &Image, mesh: &Mesh) -> String {
    let mut hash = Sha256::new().chain_update(image.as_bytes());
    for vertex in mesh.indices.iter().map(|&index| index as usize) {
        let vectors = [mesh.positions[vertex], mesh.normals[vertex]];
        vectors.as_flattened().iter().for_each(|number| hash.update(number.to_le_bytes()));
        hash.update(mesh.colors[vertex].to_bytes());
    }
    data_encoding::HEXLOWER.encode(&hash.finalize()[..16])
}

#[test]
fn each_form_of_a_genome_keeps_its_ids_and_traits() {
    for stored in Stored::all(PART) {
        for row in Row::all(&stored) {
            let files = ["evo", "png"].iter().filter(|_| row.has_files());
            let load = |it| Genome::load(stored.path(&format!("{}.{it}", row.name))).unwrap();
            let saved_again = [row.genome.to_json(), row.genome.to_code()];
            let reopened = saved_again.iter().map(|text| Genome::from_code(text).unwrap());
            for genome in files.map(load).chain(reopened) {
                assert_eq!(genome, row.genome, "{}", row.name);
            }
            stored.assert_holds(&row.name, &identity(&row.genome), &row.json["identity"]);
        }
    }
}

#[test]
fn a_genome_looks_the_same_and_within_its_release_grows_the_same_bytes() {
    let mut changes = Vec::new();
    for row in Row::of_every_release() {
        let Row { name, genome, style, json, .. } = &row;
        changes.extend(row.change_in(genome).map(|change| format!("{name}: {change}")));
        let hash = || hash_of(&genome.to_image(style), &genome.to_mesh(style));
        if json["version"] == VERSION && json["hash"] != hash() {
            changes.push(format!("{name}: its bytes changed, but the version is still {VERSION}"));
        }
    }
    assert!(changes.is_empty(), "{changes:#?}");
}

#[test]
fn a_genome_breeds_on_with_todays_and_its_children_look_different() {
    for row in Row::of_every_release().iter().filter(|row| row.has_files()) {
        let (name, genome) = (&row.name, &row.genome);
        let child = genome.litter(1, 1, &Breeding::new()).unwrap().remove(0);
        assert!(row.change_in(&child).is_some(), "the tolerance lets a child of {name} pass");
        let crossed = child.crossed(&Genome::random(genome.encoding(), 99), 2).unwrap();
        assert_eq!(crossed.origin().generation, genome.origin().generation + 2);
        assert_solid(&crossed.to_mesh(&style("size=32")), name);
    }
}

#[test]
fn the_tolerance_passes_rounding_but_no_tint_blot_or_stretch() {
    for row in Row::of_every_release() {
        let (name, stored) = (&row.name, &row.thumbnails[0]);
        let passes = |red: fn(usize, u8) -> u8| {
            let cells =
                stored.0.iter().enumerate().map(|(at, &[r, g, b, a])| [red(at, r), g, b, a]);
            Thumbnail(cells.collect()).change_from(stored).is_none()
        };
        assert!(passes(|_, red| red ^ 1), "{name}");
        assert!(!passes(|_, red| red ^ 4), "{name}");
        let mut blotted = stored.clone();
        blotted.0.iter_mut().find(|cell| cell[3] > 0).unwrap()[0] ^= 32;
        assert!(blotted.change_from(stored).is_some(), "{name}");
        for (factor, passes) in
            [(1.002, true), (1.03, false)].into_iter().filter(|_| row.has_files())
        {
            let mut mesh = row.genome.to_mesh(&row.style);
            mesh.transform([1.0, factor, 1.0], [0.0; 3]).unwrap();
            assert_eq!(
                Measures::of(&mesh).change_from(&row.measures()).is_none(),
                passes,
                "{name}"
            );
        }
    }
}

#[test]
fn every_encoding_word_and_filter_is_in_some_release() {
    let rows = Row::of_every_release();
    for encoding in encodings() {
        let is_stored = rows.iter().any(|row| row.has_files() && row.genome.encoding() == encoding);
        assert!(is_stored, "no release has {encoding:?}; run `cargo xtask stored`");
    }

    let mut words = Words::default();
    let held = rows.iter().flat_map(|row| words.of(&row.genome));
    let held = BTreeSet::from_iter(held.map(|(_, word)| word));
    assert!(held.iter().any(|word| word.1 == "gambrel"), "words are no longer found");
    assert_eq!(&words.all() - &held, BTreeSet::new(), "no release has these words");

    let textures = Vec::from_iter(rows.iter().filter(|it| it.genome.species() == Species::TEXTURE));
    for filter in filter_names() {
        let shows_it = |row: &&Row| {
            let json = json_of(&row.genome);
            json["genes"]["chain"].as_array().unwrap().last().unwrap()["filter"] == filter
                && row.change_in(&without_last_filter(&row.genome)).is_some()
        };
        assert!(textures.iter().any(shows_it), "no stored look depends on {filter}");
    }
}

#[test]
#[ignore = "`cargo xtask stored` runs it"]
fn write_release() {
    let stored = Stored::create(PART);
    let (mut rows, mut sheet) = (Vec::new(), Vec::new());
    for Specimen { name, genome, style: settings, has_files } in specimens::all() {
        if has_files {
            stored.write(&format!("{name}.evo"), genome.to_json());
            let png = genome.to_bytes(Format::Png, &style("size=24")).unwrap();
            stored.write(&format!("{name}.png"), png);
        }
        let (style, first) = (style(settings), sheet.len());
        let mesh = genome.to_mesh(&style);
        sheet.extend(thumbnails(&genome, &style, &mesh));
        // Through text, so that each number has only the digits of an f32.
        let measures = serde_json::to_string(&Measures::of(&mesh)).unwrap();
        rows.push(json!({
            "name": name,
            "code": genome.to_code(),
            "has_files": has_files,
            "identity": identity(&genome),
            "style": settings,
            "thumbnails": Vec::from_iter(first..sheet.len()),
            "measures": measures.parse::<Value>().unwrap(),
            "version": VERSION,
            "hash": hash_of(&genome.to_image(&style), &mesh),
        }));
    }
    stored.write(SHEET, Thumbnail::to_sheet(&sheet).to_png());
    stored.write_expected(&rows);
}
