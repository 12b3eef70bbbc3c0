use evoforge::internal::Random;

use super::fitness::Weights;
use super::genes::{Genes, PARTS, Part, Placement, behaviours};
use super::layout::{Layout, Scene};
use super::tiles::LIBRARY;
use super::*;
use crate::play::{Cell, Ground, Rule, Trial, trial};
use crate::settings::Design;

/// The plaza, which joins its neighbours on all four sides.
const O: u16 = 1;

/// A frame of 3×3 tiles.
fn layout(tiles: [u16; 9]) -> Layout {
    Layout::of(&[&[3, 3], &tiles[..]].concat(), 3)
}

fn ends(start: Cell, exit: Cell) -> Placement {
    Placement { start, exit, entities: [vec![], vec![]] }
}

fn only(name: &str) -> Weights {
    let mut settings = Design::new();
    for setting in Design::all().iter().filter(|it| it.name.ends_with("_weight")) {
        settings.set(setting.name, if setting.name == name { 1 } else { 0 }).unwrap();
    }
    Weights::of(&settings)
}

#[test]
fn every_tile_is_one_piece_of_ground_that_reaches_the_middle_of_a_side() {
    assert!(LIBRARY[0].iter().flatten().all(|&cell| cell == Ground::Empty));
    for (index, tile) in LIBRARY.iter().enumerate().skip(1) {
        let alone = Layout::of(&[1, 1, index as u16], 1);
        assert_eq!(alone.island.len(), alone.solid_cells, "tile {index}");
        let ports = [tile[0][4], tile[9][4], tile[4][0], tile[4][9]];
        assert!(ports.contains(&Ground::Solid), "tile {index}");
    }
}

#[test]
fn a_level_varies_in_size() {
    let grid = Layout::of(&[2, 1, O, O, O, O], 2).grid;
    assert_eq!([grid.width(), grid.height()], [20, 10]);
}

#[test]
fn a_larger_island_is_fitter_up_to_the_cap() {
    let tile = layout([O, 0, 0, 0, 0, 0, 0, 0, 0]).island.len() as f32;
    let fitness = |tiles| {
        only("island_weight").level(&Scene::new(&layout(tiles), &ends([5, 5], [5, 6])), 3.0 * tile)
    };
    assert_eq!(fitness([O, O, O, 0, 0, 0, 0, 0, 0]), 1.0);
    assert!((fitness([O, O, 0, 0, 0, 0, 0, 0, 0]) - 2.0 / 3.0).abs() < 1e-6);
    assert!((fitness([O, 0, O, 0, 0, 0, O, 0, 0]) - 1.0 / 3.0).abs() < 1e-6, "only the largest");
    assert_eq!(fitness([O; 9]), 0.0, "one open expanse");
}

#[test]
fn ground_off_the_island_is_penalised() {
    let fitness =
        |tiles| only("stray_weight").level(&Scene::new(&layout(tiles), &ends([5, 5], [5, 6])), 1.0);
    assert_eq!(fitness([O, O, O, O, 0, 0, 0, 0, 0]), 0.0);
    assert_eq!(fitness([O, O, O, 0, 0, 0, O, 0, 0]), -0.25);
}

#[test]
fn a_start_or_an_exit_in_open_space_is_penalised() {
    let layout = layout([O, O, 0, 0, 0, 0, 0, 0, 0]);
    let fitness = |start, exit| {
        only("open_space_weight").level(&Scene::new(&layout, &ends(start, exit)), 1.0)
    };
    assert_eq!(fitness([5, 5], [15, 5]), 0.0);
    assert_eq!(fitness([25, 5], [15, 5]), -0.5);
    assert_eq!(fitness([5, 5], [15, 25]), -0.5);
    assert_eq!(fitness([0, 0], [99, 99]), -1.0);
}

#[test]
fn connected_zones_are_fitter_than_split_ones_or_a_single_one() {
    let fitness = |zones: [u16; 9]| only("zone_weight").zoning(&layout([O; 9]), &zones);
    assert_eq!(fitness([0, 0, 0, 1, 1, 1, 2, 2, 2]), 1.0);
    assert!(fitness([0, 0, 1, 1, 1, 0, 2, 2, 2]) < 0.8);
    assert!(fitness([0, 1, 2, 1, 2, 0, 2, 0, 1]) < 0.4);
    assert!(fitness([0; 9]) < 0.7);
}

#[test]
fn spread_entities_are_fitter_than_a_huddle() {
    let layout = layout([O; 9]);
    let fitness = |prizes: [Cell; 3]| {
        let placement = Placement { entities: [prizes.into(), vec![]], ..ends([5, 5], [25, 25]) };
        only("spread_weight").placement(&Scene::new(&layout, &placement))
    };
    assert_eq!(fitness([[25, 5], [15, 15], [5, 25]]), 1.0);
    assert!(fitness([[14, 15], [15, 15], [16, 15]]) < 0.1);
}

#[test]
fn entities_off_reachable_ground_or_by_the_start_are_penalised() {
    let layout = layout([O, O, 0, 0, 0, 0, 0, 0, O]);
    let fitness = |cell: Cell| {
        let placement =
            Placement { entities: [vec![[12, 5]], vec![cell]], ..ends([5, 5], [18, 5]) };
        only("ground_weight").placement(&Scene::new(&layout, &placement))
    };
    assert_eq!(fitness([14, 5]), 0.0);
    assert_eq!(layout.grid.at([12, 2]), Ground::Scenery);
    for bad in [[15, 15], [12, 2], [25, 25], [6, 5], [18, 5]] {
        assert_eq!(fitness(bad), -0.5, "{bad:?}");
    }
}

#[test]
fn a_longer_path_is_fitter_and_none_is_penalised() {
    let layout = layout([O, O, O, 0, 0, 0, O, 0, 0]);
    let fitness = |name, exit| only(name).path(&Scene::new(&layout, &ends([5, 5], exit)), 20.0);
    assert_eq!(fitness("path_weight", [15, 5]), 0.5);
    assert_eq!(fitness("path_weight", [25, 5]), 1.0);
    assert_eq!(fitness("no_path_weight", [15, 5]), 0.0);
    assert_eq!(fitness("no_path_weight", [5, 25]), -1.0);
}

fn tried(prize: &[Rule], danger: &[Rule], deaths: u32) -> Trial {
    let fired = [prize, danger].map(|rules| rules.iter().copied().collect());
    Trial { fired, deaths, reached_exit: true }
}

#[test]
fn each_rule_that_fires_adds_fitness() {
    let fitness = |trial| only("rules_weight").ruleset(&trial);
    assert_eq!(fitness(tried(&[Rule::Score], &[], 0)), 0.25);
    assert_eq!(fitness(tried(&[Rule::Score, Rule::Key], &[Rule::Kill, Rule::Pull], 1)), 1.0);
}

#[test]
fn no_way_to_score_or_to_die_is_penalised() {
    let [safe, barren] = [tried(&[Rule::Score], &[], 0), tried(&[Rule::Key], &[Rule::Kill], 1)];
    assert_eq!([safe, barren].map(|it| only("no_score_weight").ruleset(&it)), [0.0, -1.0]);
    assert_eq!([safe, barren].map(|it| only("no_death_weight").ruleset(&it)), [-1.0, 0.0]);
}

#[test]
fn dying_again_and_again_or_never_arriving_is_penalised() {
    let fitness = |trial| only("fairness_weight").ruleset(&trial);
    assert_eq!([2, 6, 20].map(|deaths| fitness(tried(&[], &[], deaths))), [0.0, -0.5, -1.0]);
    assert_eq!(fitness(Trial::default()), -1.0);
}

#[test]
fn parents_are_kept_and_a_child_is_a_cut_of_two_of_them_with_one_gene_changed() {
    let mut evolution = Coevolution::new(Brief::last(&Design::new()), 1);
    evolution.step();
    let before = evolution.populations.clone();
    evolution.step();
    for (old, new) in before.iter().zip(&evolution.populations) {
        let parents = &old[..10];
        assert_eq!(new.len(), 40);
        assert!(parents.iter().all(|parent| new.contains(parent)));
        let is_from = |child: &Genes, mother: &Genes, father: &Genes| {
            let gene = |at: usize, cut| if at < cut { mother[at] } else { father[at] };
            let changes = |cut| (0..child.len()).filter(|&at| child[at] != gene(at, cut)).count();
            (0..child.len()).any(|cut| changes(cut) <= 1)
        };
        for child in new {
            assert!(parents.iter().any(|a| parents.iter().any(|b| is_from(child, a, b))));
        }
    }
}

/// The sum of all four fitnesses. A design that cannot beat `to_beat` is not played through.
fn whole_fitness(design: [&Genes; 4], layout: &Layout, brief: &Brief, to_beat: f32) -> f32 {
    let (weights, placement) = (brief.weights, Placement::of(design[2], brief));
    let scene = Scene::new(layout, &placement);
    let unplayed = weights.level(&scene, brief.island_cells)
        + weights.zoning(layout, design[1])
        + weights.placement(&scene)
        + weights.path(&scene, brief.path_cells);
    if unplayed + weights.rules <= to_beat {
        return to_beat;
    }
    unplayed + weights.ruleset(&trial(scene.play(&behaviours(design[3], brief)), scene.from_exit))
}

/// Random search draws its genes as mutation does, entities on the island included, and each of
/// its evaluations judges all four parts.
#[test]
fn coevolution_beats_random_search_with_as_many_evaluations() {
    let brief = Brief::last(&Design::new());
    let wins = (0..10).filter(|&seed| {
        let mut evolution = Coevolution::new(brief.clone(), seed);
        (0..50).for_each(|_| evolution.step());
        let best = PARTS.map(|part| evolution.fittest(part));
        let evolved = whole_fitness(best, &Layout::of(best[0], brief.frame), &brief, f32::MIN);

        let mut random = Random::new(seed);
        let searched = (0..4 * 40 * 50).fold(f32::MIN, |best, _| {
            let level = Part::Level.random(&brief, None, &mut random);
            let layout = Layout::of(&level, brief.frame);
            let [a, b, c] =
                [1, 2, 3].map(|it| PARTS[it].random(&brief, Some(&layout), &mut random));
            best.max(whole_fitness([&level, &a, &b, &c], &layout, &brief, best))
        });
        println!("seed {seed}: evolved {evolved:.2}, searched {searched:.2}");
        evolved > searched
    });
    assert!(wins.count() >= 9);
}
