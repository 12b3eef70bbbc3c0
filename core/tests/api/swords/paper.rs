//! The rules of Baryshev's paper, on `classic` swords.

use std::collections::{BTreeMap, BTreeSet};

use evoforge::internal::cppn::{Network, NodeId};
use evoforge::{Breeding, Color, Genome, Image, Style};
use serde_json::{Value, json};

use super::{classic, crossover, descendant, strands, swords, with_genes};
use crate::common::{exact_value, style};

const SIZE: usize = 256;
/// Pixels across the widest row.
const WIDEST: f32 = 0.3 * SIZE as f32;

/// A sword with these links, among linear outputs and one sine called `wave`.
fn wired(links: &[(&str, &str, f32)]) -> Genome {
    let node = |id| json!({"id": id, "function": if id == "wave" { "sine" } else { "linear" }});
    let link = |(from, to, weight): &_| json!({"from": from, "to": to, "weight": weight});
    let network = json!({
        "nodes": Vec::from_iter(["width", "red", "green", "blue", "wave"].map(node)),
        "links": links.iter().map(link).collect::<Value>(),
    });
    with_genes(&Genome::random(classic(), 0), &[("/strands/0/network", network)])
}

/// Each row's width in pixels and its colour, from the tip.
fn rows(image: &Image) -> Vec<(f32, Color)> {
    let width = |row: &[Color]| row.iter().map(|pixel| f32::from(pixel.a) / 255.0).sum();
    image.pixels().chunks(SIZE).map(|row| (width(row), row[SIZE / 2])).collect()
}

fn plain_rows(genome: &Genome) -> Vec<(f32, Color)> {
    rows(&genome.to_image(&Style::new()))
}

#[test]
fn each_row_is_the_networks_width_and_colour_at_its_position_mirrored() {
    for genome in swords(classic(), 20) {
        let network: Network =
            serde_json::from_value(strands(&genome)[0]["network"].take()).unwrap();
        let outputs = ["width", "red", "green", "blue"].map(|name| {
            let value = |row: usize| {
                let position = (NodeId::new("position").unwrap(), row as f64 / (SIZE - 1) as f64);
                exact_value(&network, NodeId::new(name).unwrap(), &mut BTreeMap::from([position]))
            };
            Vec::from_iter((0..SIZE).map(|row| value(row).abs() as f32))
        });
        let peak = |outputs: &[Vec<f32>]| outputs.concat().into_iter().fold(0.0, f32::max);
        let (widest, brightest) = (peak(&outputs[..1]), peak(&outputs[1..]));
        let image = genome.to_image(&Style::new());
        for (row, (width, color)) in rows(&image).into_iter().enumerate() {
            assert!((width - (outputs[0][row] / widest * WIDEST).max(2.05)).abs() < 0.1);
            for (channel, output) in color.to_bytes().into_iter().zip(&outputs[1..]) {
                assert!((f32::from(channel) - output[row] / brightest * 255.0).abs() < 0.6);
            }
            let pixels = &image.pixels()[row * SIZE..][1..SIZE];
            assert!(pixels.iter().eq(pixels.iter().rev()));
        }
    }
}

#[test]
fn there_are_four_colour_modes_and_one_channel_normalises_by_default() {
    let genome = wired(&[
        ("bias", "width", 1.0),
        ("position", "red", 4.0),
        ("position", "green", 2.0),
        ("position", "blue", 0.8),
    ]);
    let last = |settings| rows(&genome.to_image(&style(settings)))[SIZE - 1].1;
    assert_eq!(last("coloring=none"), Color::rgb(0, 0, 0));
    assert_eq!(last("coloring=truncate"), Color::rgb(255, 255, 204));
    assert_eq!(last("coloring=normalize_one"), Color::rgb(255, 128, 51));
    assert_eq!(last("coloring=normalize_all"), Color::WHITE);
    assert_eq!(last(""), last("coloring=normalize_one"));
}

#[test]
fn inner_nodes_are_sines_and_gaussians_and_sawtooths_only_on_request() {
    let functions = |breeding: &Breeding| {
        let mut seen = BTreeSet::new();
        for seed in 0..20 {
            let starter = Genome::random_with(classic(), seed, breeding);
            let genome = (0..30).fold(starter, |genome, seed| genome.mutated_with(seed, breeding));
            let nodes = strands(&genome)[0]["network"]["nodes"].take();
            let is_inner =
                |node: &&Value| node["id"].as_str().unwrap().starts_with(char::is_numeric);
            let inner = nodes.as_array().unwrap().iter().filter(is_inner);
            seen.extend(inner.map(|node| node["function"].as_str().unwrap().to_owned()));
        }
        Vec::from_iter(seen)
    };
    assert_eq!(functions(&Breeding::new()), ["bell", "sine"]);
    assert_eq!(
        functions(&Breeding::new().with("sawtooth", true).unwrap()),
        ["bell", "sawtooth", "sine"]
    );
}

/// A red blade of even width, and a blue one that is as wide only at positions 1/4 and 3/4.
fn red_and_blue() -> [Genome; 2] {
    let red = wired(&[("bias", "width", 1.0), ("bias", "red", 1.0)]);
    let wave = ("position", "wave", std::f32::consts::TAU);
    [red, wired(&[wave, ("wave", "width", 1.0), ("bias", "blue", 1.0)])]
}

#[test]
fn one_point_crossover_switches_networks_at_a_random_point_of_locally_closest_width() {
    let [red, blue] = red_and_blue();
    let parents = [&red, &blue].map(plain_rows);
    let mut switches = BTreeSet::new();
    for seed in 0..40 {
        let child = plain_rows(&red.crossed(&blue, seed).unwrap());
        let first = usize::from(child[0].1.b > 0);
        let switch = child.iter().position(|row| row.1 != child[0].1).unwrap();
        assert_eq!(child[..switch], parents[first][..switch]);
        assert_eq!(child[switch..], parents[1 - first][switch..]);
        switches.insert(switch);
    }
    assert_eq!(Vec::from_iter(switches), [SIZE / 4, SIZE * 3 / 4 - 1]);
}

#[test]
fn a_cross_fade_turns_from_one_parent_to_the_other_and_superimposing_averages_them() {
    let [red, blue] = red_and_blue();
    let parents = [&red, &blue].map(plain_rows);
    for kind in ["cross_fade", "superimpose"] {
        let child = plain_rows(&red.crossed_with(&blue, 0, &crossover(kind)).unwrap());
        for (row, &(width, color)) in child.iter().enumerate() {
            let along = row as f32 / (SIZE - 1) as f32;
            let blueness = match kind {
                "superimpose" => 0.5,
                _ if child[0].1.b == 0 => along,
                _ => 1.0 - along,
            };
            let expected = parents[0][row].0 * (1.0 - blueness) + parents[1][row].0 * blueness;
            assert!((width - expected).abs() < 2.1, "{kind}, row {row}");
            assert!((f32::from(color.b) - 255.0 * blueness).abs() < 1.0, "{kind}, row {row}");
            assert!((f32::from(color.r) - 255.0 * (1.0 - blueness)).abs() < 1.0);
        }
    }
}

#[test]
fn widths_grow_more_volatile_over_the_generations() {
    let turns = |generations| -> usize {
        let count = |genome: &Genome| {
            let widths = plain_rows(&descendant(genome, generations));
            widths.windows(3).filter(|w| (w[1].0 - w[0].0) * (w[2].0 - w[1].0) < 0.0).count()
        };
        swords(classic(), 40).iter().map(count).sum()
    };
    let (young, old) = (turns(0), turns(57));
    assert!(old > 2 * young, "{young} turns, then {old}");
}
