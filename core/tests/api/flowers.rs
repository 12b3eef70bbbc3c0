use std::collections::{BTreeMap, BTreeSet};
use std::f32::consts::TAU;

use evoforge::internal::cppn::NodeId;
use evoforge::{
    Breeding, Color, Detail, Encoding, Genome, Image, Mesh, Species, Style, named_starters,
    starters,
};
use glam::{Vec2, Vec3};

use crate::common::{
    assert_solid, coverage, edited, exact_value, extent, mean_difference, network_of, style, wired,
};

fn classic() -> Encoding {
    Species::FLOWER.encoding("classic").unwrap()
}

fn some(encoding: impl Into<Encoding>, count: usize) -> Vec<Genome> {
    starters(encoding, count, 0, &Breeding::new()).unwrap()
}

fn of_each_encoding(count: usize) -> impl Iterator<Item = Genome> {
    Species::FLOWER.encodings().flat_map(move |encoding| some(encoding, count))
}

fn descendant(genome: Genome, generations: u64) -> Genome {
    (0..generations).fold(genome, |genome, seed| genome.mutated(seed))
}

fn number(genome: &Genome, name: &str) -> usize {
    genome.traits().number(name).unwrap() as usize
}

/// Sets a classic flower's P, from 5 to 12, and its layers, from 2 to 4.
fn arranged(genome: &Genome, repeats: u32, layers: u32) -> Genome {
    let arrange = |json: &mut serde_json::Value| {
        json["genes"]["repeats"] = ((repeats - 5) * 32 + 16).into();
        json["genes"]["layers"] = ((layers - 2) * 85 + 42).into();
    };
    edited(genome, arrange).unwrap()
}

/// The pixel at polar coordinates, where the picture's edge is at 1.
fn polar(image: &Image, radius: f32, turns: f32) -> Color {
    let (sin, cos) = libm::sincosf(turns * TAU);
    let at = (Vec2::new(cos, -sin) * radius + 1.0) * 0.5 * image.width() as f32;
    image.pixel(at.x as u32, at.y as u32)
}

fn edge_radius(image: &Image, turns: f32) -> f32 {
    let mut radii = (0..200).rev().map(|step| step as f32 / 200.0);
    radii.find(|&radius| polar(image, radius, turns).a > 127).unwrap_or(0.0)
}

fn part_corners<'a>(mesh: &'a Mesh, name: &str) -> impl Iterator<Item = usize> + use<'a> {
    let part = mesh.parts.iter().find(|part| part.name == name).unwrap();
    mesh.indices[part.indices.clone()].iter().map(|&index| index as usize)
}

fn part_centre(mesh: &Mesh, name: &str) -> Vec3 {
    let sum: Vec3 = part_corners(mesh, name).map(|i| Vec3::from(mesh.positions[i])).sum();
    sum / part_corners(mesh, name).count() as f32
}

/// The paper's method, step by step: each layer is painted whole, over the one before.
fn painted_by_the_paper(genome: &Genome, repeats: u32, layers: u32, size: u32) -> Vec<Color> {
    let network = network_of(genome);
    let output = |name: &str, inputs: [f64; 3]| {
        let ids = ["wave", "r", "layer"].map(|name| NodeId::new(name).unwrap());
        let mut known = BTreeMap::from_iter(ids.into_iter().zip(inputs));
        exact_value(&network, NodeId::new(name).unwrap(), &mut known).clamp(-1.0, 1.0) * 0.5 + 0.5
    };
    let mut pixels = vec![Color::CLEAR; (size * size) as usize];
    for layer in 0..layers {
        let scale = f64::from(layers - layer) / f64::from(layers);
        for (pixel, index) in pixels.iter_mut().zip(0..) {
            let [x, y] =
                [index % size, index / size].map(|i| f64::from(2 * i + 1) / f64::from(size) - 1.0);
            let wave = libm::sin(f64::from(repeats) * libm::atan2(-y, x));
            let r = libm::hypot(x, y) / scale;
            if r <= 0.3 + 0.7 * output("radius", [wave, 0.0, layer.into()]) {
                let channel = |name| (output(name, [wave, r, layer.into()]) * 255.0).round() as u8;
                *pixel = Color::rgb(channel("red"), channel("green"), channel("blue"));
            }
        }
    }
    pixels
}

#[test]
fn classic_is_the_papers_layers_drawn_over_each_other() {
    for (genome, index) in some(classic(), 8).into_iter().zip(0..) {
        let (repeats, layers, size) = (5 + index, 2 + index % 3, [38, 64, 70][index as usize % 3]);
        let genome = arranged(&descendant(genome, 30), repeats, layers);
        let drawn = genome.to_image(&style(&format!("size={size}")));
        let expected = painted_by_the_paper(&genome, repeats, layers, size);
        let differs = |(a, b): &(&Color, &Color)| {
            a.to_bytes().into_iter().zip(b.to_bytes()).any(|(a, b)| a.abs_diff(b) > 2)
        };
        // A pixel within rounding of a layer's edge may fall on either side.
        let strays = drawn.pixels().iter().zip(&expected).filter(differs).count();
        assert!(strays <= 8 && coverage(&drawn) > 0.1, "{genome:?}: {strays} pixels differ");
    }
}

#[test]
fn classic_has_the_papers_inputs_and_outputs() {
    let (mut inputs, mut outputs) = (BTreeSet::new(), BTreeSet::new());
    for network in some(classic(), 10).iter().map(network_of) {
        let nodes: Vec<NodeId> = network.nodes().iter().map(|node| node.id).collect();
        inputs
            .extend(network.links().iter().map(|link| link.from).filter(|id| !nodes.contains(id)));
        outputs
            .extend(nodes.into_iter().filter(|id| id.to_string().starts_with(char::is_alphabetic)));
    }
    let ids = |names: [&str; 4]| BTreeSet::from(names.map(|name| NodeId::new(name).unwrap()));
    assert_eq!(inputs, ids(["wave", "r", "layer", "bias"]));
    assert_eq!(outputs, ids(["red", "green", "blue", "radius"]));
}

#[test]
fn classic_radius_follows_sin_p_theta_and_is_read_at_r_0() {
    let lobed = wired(classic(), &[("wave", "radius", 0.9)]);
    let also_by_r = wired(classic(), &[("wave", "radius", 0.9), ("r", "radius", -3.0)]);
    for repeats in 5..=12 {
        let genome = arranged(&lobed, repeats, 2);
        let image = genome.to_image(&style("size=800"));
        for turns in (0..50).map(|step| step as f32 / 50.0) {
            let expected = 0.65 + 0.35 * 0.9 * libm::sinf(repeats as f32 * turns * TAU);
            assert!((edge_radius(&image, turns) - expected).abs() < 0.025, "{repeats} at {turns}");
        }
        assert_eq!(number(&genome, "petals"), repeats as usize);
        assert_eq!(arranged(&also_by_r, repeats, 2).to_image(&style("size=800")), image);
    }
}

#[test]
fn classic_layers_shrink_with_depth_and_each_has_the_whole_range_of_r() {
    let links = [("bias", "radius", 1.0), ("layer", "red", 0.25), ("r", "green", 1.0)];
    let image = arranged(&wired(classic(), &links), 5, 4).to_image(&style("size=400"));
    for (layer, scale) in [1.0, 0.75, 0.5, 0.25].into_iter().enumerate() {
        let pixel = polar(&image, 0.9 * scale, 0.1);
        assert_eq!(pixel.r, [128, 159, 191, 223][layer]);
        assert!(pixel.g.abs_diff(242) <= 2, "r is 0.9 in layer {layer}, but green is {}", pixel.g);
    }
}

#[test]
fn a_bloom_is_the_same_picture_at_any_resolution() {
    for genome in of_each_encoding(4) {
        let [small, large] =
            [201, 603].map(|size| genome.to_image(&style(&format!("size={size}"))));
        let centres = (0..201 * 201).map(|i| large.pixel(i % 201 * 3 + 1, i / 201 * 3 + 1));
        let pairs =
            small.pixels().iter().copied().zip(centres).filter(|(a, b)| a.a.min(b.a) == 255);
        let (a, b): (Vec<_>, Vec<_>) = pairs.map(|(a, b)| (a.to_bytes(), b.to_bytes())).unzip();
        assert!(mean_difference(a.as_flattened(), b.as_flattened()) < 8.0, "{genome:?}");
        assert!((coverage(&small) - coverage(&large)).abs() < 0.02, "{genome:?}");
        for (size, view) in
            [1, 2, 7, 9].into_iter().flat_map(|size| [(size, "bloom"), (size, "plant")])
        {
            let image = genome.to_image(&style(&format!("size={size} view={view}")));
            assert_eq!([image.width(), image.height()], [size; 2]);
        }
    }
}

#[test]
fn only_the_default_has_soft_edges() {
    for genome in of_each_encoding(4) {
        let image = genome.to_image(&Style::new());
        let soft = image.pixels().iter().filter(|pixel| (1..255).contains(&pixel.a)).count();
        assert!(if genome.encoding() == classic() { soft == 0 } else { soft > 200 }, "{genome:?}");
    }
}

#[test]
fn the_petal_count_is_the_number_of_lobes_in_the_picture() {
    let matching = some(Species::FLOWER, 100).into_iter().filter(|genome| {
        let image = genome.to_image(&Style::new());
        let radii: Vec<f32> =
            (0..360).map(|step| edge_radius(&image, step as f32 / 360.0)).collect();
        let strength = |lobes: &usize| {
            let spoke = |(step, radius): (usize, &f32)| {
                Vec2::from(libm::sincosf((lobes * step) as f32 / 360.0 * TAU)) * *radius
            };
            (radii.iter().enumerate().map(spoke).sum::<Vec2>().length() * 1e3) as u32
        };
        (2..60).max_by_key(strength) == Some(number(genome, "petals"))
    });
    // A notch or a fringe can be as deep as the gap between two broad petals.
    let matching = matching.count();
    assert!(matching >= 90, "{matching} of 100");
}

#[test]
fn starters_come_in_many_builds_and_colours_but_not_green() {
    let flowers = some(Species::FLOWER, 200);
    let counts = |name| BTreeSet::from_iter(flowers.iter().map(|genome| number(genome, name)));
    let labels =
        |name| BTreeSet::from_iter(flowers.iter().map(|g| g.traits().label(name).unwrap()));
    assert!(counts("petals").len() >= 10 && counts("layers").len() >= 6);
    assert_eq!(labels("heart").len(), 3);
    for name in ["color", "second_color"] {
        let colors = labels(name);
        let wanted = ["white", "yellow", "orange", "red", "pink", "purple", "blue"];
        assert!(wanted.iter().all(|color| colors.contains(color)), "{colors:?}");
        assert!(!colors.contains("green"));
    }
}

#[test]
fn the_network_shapes_and_colours_the_petals() {
    let flowers = some(Species::FLOWER, 21);
    let (mut reshaped, mut repainted) = (0, 0);
    for [genome, donor] in flowers.array_windows() {
        let network = serde_json::to_value(network_of(donor)).unwrap();
        let grafted = edited(genome, |json| json["genes"]["network"] = network).unwrap();
        let [a, b] = [genome, &grafted].map(|genome| genome.to_image(&style("size=96")));
        let pairs = || a.pixels().iter().zip(b.pixels());
        reshaped += usize::from(pairs().filter(|(a, b)| a.a.abs_diff(b.a) > 127).count() > 20);
        let recoloured = |(a, b): &(&Color, &Color)| a.a.min(b.a) == 255 && a.g.abs_diff(b.g) > 20;
        repainted += usize::from(pairs().filter(recoloured).count() > 200);
    }
    assert!(reshaped >= 16 && repainted >= 16, "{reshaped} and {repainted} of 20");
}

#[test]
fn a_cross_has_one_parents_build_and_the_others_colour() {
    let build = |genome: &Genome| [number(genome, "petals"), number(genome, "layers")];
    let color = |genome: &Genome| genome.traits().label("color");
    for [a, b] in some(Species::FLOWER, 40).as_chunks().0 {
        let child = a.crossed(b, 1).unwrap();
        let takes =
            |(built, colored)| build(&child) == build(built) && color(&child) == color(colored);
        assert!(takes((a, b)) || takes((b, a)), "{child:?}");
    }
}

#[test]
fn a_mesh_is_a_closed_plant_that_stands_on_the_origin_and_faces_front() {
    for genome in of_each_encoding(24) {
        let mesh = genome.to_mesh(&style("scale=0.4"));
        assert_solid(&mesh, &genome);
        let parts: Vec<&str> = mesh.parts.iter().map(|part| part.name).collect();
        assert_eq!(parts, ["petal", "heart", "stem", "leaf"]);
        assert!(mesh.parts.iter().all(|part| part.texture.is_none() && !part.indices.is_empty()));
        assert!(part_corners(&mesh, "stem").any(|i| mesh.positions[i] == [0.0; 3]));
        assert!(mesh.bounds()[0][1] > -0.001, "{genome:?} reaches underground");
        assert!((extent(&mesh).max_element() - 0.4).abs() < 1e-4);

        let stem_top = part_corners(&mesh, "stem").map(|i| Vec3::from(mesh.positions[i]));
        let neck: Vec<Vec3> = stem_top.filter(|point| point.y > 0.15).collect();
        let facing = part_centre(&mesh, "heart") - neck.iter().sum::<Vec3>() / neck.len() as f32;
        assert!(facing.y > 0.0 && facing.z > 0.0, "{genome:?} faces {facing}");

        let low = genome.to_mesh_at(&style("scale=0.01"), Detail::Low);
        assert_solid(&low, &genome);
        let [full, low] = [mesh, low].map(|mesh| mesh.indices.len() / 3);
        assert!((2000..8000).contains(&full) && 2 * low < full, "{genome:?}: {full} and {low}");
    }
}

#[test]
fn a_mesh_grows_from_a_sprout_without_a_jump() {
    for genome in of_each_encoding(6) {
        let at = |step: u8| {
            genome.to_mesh(&Style::new().with("growth", f32::from(step) / 100.0).unwrap())
        };
        let mut before = at(0);
        assert!((0.04..0.2).contains(&extent(&before).y), "{genome:?}");
        for step in 1..=100 {
            let mesh = at(step);
            assert_eq!((&mesh.indices, &mesh.parts), (&before.indices, &before.parts));
            let moves = mesh.positions.iter().zip(&before.positions);
            let furthest =
                moves.map(|(&a, &b)| Vec3::from(a).distance(b.into())).fold(0.0, f32::max);
            assert!(furthest > 0.0 && furthest < 0.04, "{genome:?} moves {furthest} at {step}");
            if step % 20 == 1 {
                assert_solid(&before, (&genome, step));
            }
            before = mesh;
        }
    }
}

#[test]
fn the_plant_view_holds_every_age_in_one_frame() {
    let is_green = |pixel: &Color| pixel.g > pixel.r && pixel.g > pixel.b;

    let extreme = some(Species::FLOWER, 60).into_iter().map(|genome| {
        let mut bits = u64::from_str_radix(&genome.id().to_string()[..16], 16).unwrap();
        let to_the_ends = |json: &mut serde_json::Value| {
            for group in ["form", "foliage"] {
                for dial in json["genes"][group].as_object_mut().unwrap().values_mut() {
                    (*dial, bits) = ((bits % 2 * 255).into(), bits / 2);
                }
            }
        };
        edited(&genome, to_the_ends).unwrap()
    });
    for genome in of_each_encoding(24).chain(extreme) {
        let ages = [0.0, 0.3, 0.6, 0.8, 1.0];
        let images =
            ages.map(|age| genome.to_image(&style(&format!("size=100 view=plant growth={age}"))));
        for image in &images {
            assert_eq!(image.anchor(), Some([50, 97]));
            assert!(image.pixel(50, 97).a > 0 && is_green(&image.pixel(50, 97)), "{genome:?}");
            let border = (0..100).flat_map(|i| [(i, 0), (i, 99), (0, i), (99, i)]);
            assert!(
                border.into_iter().all(|(x, y)| image.pixel(x, y).a == 0),
                "{genome:?} is cut off"
            );
        }
        assert!(images.array_windows().all(|[a, b]| coverage(a) < coverage(b)), "{genome:?}");
        assert!(
            images[0].pixels().iter().filter(|pixel| pixel.a > 127).all(is_green),
            "{genome:?}"
        );
        let bloom = |age| genome.to_image(&style(&format!("size=24 growth={age}")));
        assert_eq!(bloom(0), bloom(1), "the bloom view previews the adult");
    }
}

#[test]
fn blind_lines_stay_flowers_with_short_codes() {
    for genome in of_each_encoding(6).map(|genome| descendant(genome, 300)) {
        assert_solid(&genome.to_mesh(&Style::new()), &genome);
        assert!(
            (0.15..0.76).contains(&coverage(&genome.to_image(&style("size=64")))),
            "{genome:?}"
        );
        assert!((4..=21).contains(&number(&genome, "petals")), "{genome:?}");
        assert!(genome.to_code().len() < 4000, "{genome:?}");
    }
}

#[test]
fn a_dozen_unlike_starters_ship_with_names() {
    let named = named_starters(Species::FLOWER);
    assert_eq!(BTreeSet::from_iter(named.iter().map(|starter| starter.0)).len(), 12);
    for (index, (name, genome)) in named.iter().enumerate() {
        assert_eq!(genome.encoding(), Species::FLOWER.into());
        for (other_name, other) in &named[..index] {
            assert!(genome.difference(other).unwrap() > 0.25, "{name} is like {other_name}");
        }
    }
    assert!(named_starters(Species::PATTERN).is_empty());
}
