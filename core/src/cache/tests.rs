//! These have a store each, since other tests use the shared one.

use std::sync::Arc;

use super::*;
use crate::{Color, Compute, Detail, Image, SimdLevel, Species, Value};

/// Pictures of 16 KiB, of which four fit.
struct Trial {
    store: Mutex<Store>,
    genome: Genome,
}

impl Trial {
    fn new() -> Self {
        Self { store: Mutex::new(Store::new(80 << 10)), genome: Genome::random(Species::SWORD, 1) }
    }

    fn grows(&self, key: Key, side: usize) -> bool {
        let mut has_grown = false;
        serve_from(&self.store, key, || {
            has_grown = true;
            Image::filled(side, side, Color::WHITE)
        });
        let usage = lock(&self.store).usage;
        assert!(usage.bytes <= usage.capacity);
        has_grown
    }

    fn grows_in(&self, style: &Style) -> bool {
        self.grows(Key::new(&self.genome, style, Product::Image), 1)
    }

    fn grows_number(&self, number: u8) -> bool {
        self.grows(Key::new(&self.genome, &Style::new(), Product::Mesh(number)), 64)
    }
}

#[test]
fn what_was_used_longest_ago_makes_room() {
    let trial = Trial::new();
    let grown =
        [0, 1, 2, 3, 0, 4, 0, 2, 3, 4, 1].map(|number| u8::from(trial.grows_number(number)));
    assert_eq!(grown, [1, 1, 1, 1, 0, 1, 0, 0, 0, 0, 1]);
    assert_eq!(lock(&trial.store).usage.hits, 5);
}

#[test]
fn it_can_be_cleared_shrunk_and_switched_off() {
    let trial = Trial::new();
    assert!(trial.grows_number(0) && trial.grows_number(1));
    lock(&trial.store).set_capacity(20 << 10);
    assert!(!trial.grows_number(1) && trial.grows_number(0));
    // That was too large a share to be kept.
    assert!(trial.grows_number(0));
    lock(&trial.store).clear();
    assert_eq!(lock(&trial.store).usage.bytes, 0);
    assert!(trial.grows_in(&Style::new()) && !trial.grows_in(&Style::new()));
    lock(&trial.store).set_capacity(0);
    assert!(trial.grows_in(&Style::new()) && trial.grows_in(&Style::new()));
}

#[test]
fn each_setting_and_each_choice_of_compute_has_its_own_entry() {
    let trial = Trial::new();
    let settings = [
        [("size", "32"), ("size", "33")],
        [("scale", "2"), ("scale", "2.0000001")],
        [("seamless", "true"), ("baked", "true")],
        [("surface", "blocky"), ("shader_type", "spatial")],
        [("lot", "10x20"), ("lot", "10x21")],
        [("palette", "#000,#fff"), ("palette", "#000,#ffe")],
    ];
    for is_first in [true, false] {
        for &(name, value) in settings.as_flattened() {
            let style = Style::new().with(name, value).unwrap();
            assert_eq!(trial.grows_in(&style), is_first, "{name}={value}");
        }
        for (&level, threads) in SimdLevel::available().iter().flat_map(|it| [(it, 1), (it, 9999)])
        {
            let compute = Compute::default().with_simd(level).with_threads(threads);
            assert_eq!(compute.run(|| trial.grows_in(&Style::new())), is_first);
        }
    }
}

#[test]
fn a_source_is_not_kept_alive_or_taken_for_a_later_one() {
    let trial = Trial::new();
    for _ in 0..20 {
        let source = Arc::new(Image::filled(8, 8, Color::WHITE));
        let style = Style::new().with("source", Value::Image(Some(source.clone()))).unwrap();
        assert!(trial.grows_in(&style) && !trial.grows_in(&style.clone()));
        drop(style);
        assert_eq!(Arc::strong_count(&source), 1);
    }
}

#[test]
fn a_genome_is_served_what_it_would_grow() {
    let style = Style::new().with("size", 24).unwrap().with("resolution", 30).unwrap();
    let genomes = [1, 2].map(|seed| Genome::random(Species::ARTEFACT, seed));
    let grow = || {
        genomes.each_ref().map(|genome| {
            let meshes = [Detail::Full, Detail::Low].map(|it| genome.to_mesh_at(&style, it));
            (meshes, genome.to_image(&style), genome.to_voxels(&style).unwrap())
        })
    };
    let (first, hits) = (grow(), usage().hits);
    assert!(grow() == first && usage().hits >= hits + 8);
    let [([full, low], image, voxels), other] = first;
    assert!(full != low && full != other.0[0] && image != other.1 && voxels != other.2);
}
