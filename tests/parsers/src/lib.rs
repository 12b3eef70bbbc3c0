//! What must hold for any input to each of Evoforge's parsers. The seeded tests beside this crate
//! and the fuzzers in `fuzz/` run the same checks.

mod damage;
mod effort;
pub mod fuzzing;
pub mod games;
pub mod genomes;
pub mod media;
pub mod mods;
pub mod pictures;
mod states;
mod world;

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;

use evoforge::Compute;
use evoforge::internal::Random;
use tempfile::TempDir;

use self::damage::Shape::{self, Bytes, Json, Text};
use self::effort::{is_due, is_new};

/// One parser, and all that is done with what it accepts.
pub struct Target {
    /// That of its fuzzer.
    pub name: &'static str,
    /// Inputs that it accepts.
    pub samples: fn() -> Vec<Vec<u8>>,
    shape: Shape,
    check: fn(&[u8]) -> bool,
}

const fn target(
    name: &'static str,
    shape: Shape,
    samples: fn() -> Vec<Vec<u8>>,
    check: fn(&[u8]) -> bool,
) -> Target {
    Target { name, samples, shape, check }
}

/// Every target.
pub const TARGETS: &[Target] = &[
    target("genome", Json, genomes::texts, genomes::check_file),
    target("code", Bytes, genomes::packed, genomes::check_packed),
    target("picbreeder", Text, genomes::picbreeder, genomes::check_picbreeder),
    target("picture", Bytes, pictures::samples, pictures::check),
    target("state", Json, states::samples, states::check),
    target("manifest", Text, mods::manifests, mods::check_manifest),
    target("ac3d", Text, mods::models, mods::check_model),
    target("track_xml", Text, mods::track_xmls, mods::check_track_xml),
    target("bsp", Bytes, mods::maps, mods::check_map),
    target("shader_script", Text, mods::scripts, mods::check_script),
    target("world_server", Bytes, world::requests, world::check_server),
    target("world_client", Bytes, world::answers, world::check_client),
    target("game", Json, games::plans, games::check_plan),
    target("lexicon", Bytes, games::lexicons, games::check_lexicon),
    target("tags", Text, games::tags, games::check_tags),
    target("media", Bytes, media::files, media::check_file),
    target("gltf", Json, media::models, media::check_model),
];

impl Target {
    /// The target of this name, which must be one.
    pub fn named(name: &str) -> &'static Self {
        TARGETS.iter().find(|target| target.name == name).expect("a target's name")
    }

    /// Whether the parser accepts `input`. Any fault panics.
    pub fn accepts(&self, input: &[u8]) -> bool {
        Compute::default().with_threads(1).run(|| (self.check)(input))
    }

    /// `input`, changed in a way that suits its format.
    pub fn damaged(&self, input: &[u8], seed: u64) -> Vec<u8> {
        self.shape.damaged(input, &mut Random::new(seed))
    }
}

/// What was read. A refusal must be fit to show: short, and without the input's control characters.
fn accepted<T>(result: evoforge::Result<T>) -> Option<T> {
    let is_fit = |text: &str| (1..3000).contains(&text.len()) && !text.contains(char::is_control);
    result.inspect_err(|error| assert!(is_fit(&error.to_string()), "{error:?}")).ok()
}

/// Writes files into a folder that lasts as long as this thread, and gives that folder.
fn scratch(folder: &str, files: &[(&str, &[u8])]) -> PathBuf {
    thread_local! {
        static ROOT: TempDir = TempDir::new().unwrap();
        static WRITTEN: RefCell<HashMap<PathBuf, u64>> = RefCell::default();
    }
    let folder = ROOT.with(|root| root.path().join(folder));
    for (name, bytes) in files {
        let (path, hash) = (folder.join(name), effort::hash(bytes));
        if WRITTEN.with_borrow_mut(|written| written.insert(path.clone(), hash)) != Some(hash) {
            // Writing over a file makes some file systems wait for the disk.
            if fs::remove_file(&path).is_err() {
                fs::create_dir_all(path.parent().unwrap()).unwrap();
            }
            fs::write(path, bytes).unwrap();
        }
    }
    folder
}
