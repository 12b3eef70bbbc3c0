use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use evoforge::internal::cppn::{Function, Network, NodeId};
use evoforge::{Encoding, Genome, Image, Mesh, Species, Style};
use glam::Vec3;
use serde_json::{Value, json};

/// Every face is tested on these. They live in the Godot project so that an exported game has them.
pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/godot/fixtures").join(name)
}

pub fn fixture_rows(name: &str) -> Vec<Value> {
    serde_json::from_slice(&std::fs::read(fixture(name)).unwrap()).unwrap()
}

pub fn encodings() -> impl Iterator<Item = Encoding> {
    Species::all().iter().flat_map(|species| species.encodings())
}

/// A style from `name=value` words.
pub fn style(settings: &str) -> Style {
    let pairs = settings.split_whitespace().map(|pair| pair.split_once('=').unwrap());
    pairs.fold(Style::new(), |style, (name, value)| style.with(name, value).unwrap())
}

pub fn json_of(genome: &Genome) -> Value {
    serde_json::from_str(&genome.to_json()).unwrap()
}

pub fn edited(genome: &Genome, edit: impl FnOnce(&mut Value)) -> evoforge::Result<Genome> {
    let mut json = json_of(genome);
    edit(&mut json);
    Genome::from_code(&json.to_string())
}

pub fn network_of(genome: &Genome) -> Network {
    serde_json::from_value(json_of(genome)["genes"]["network"].take()).unwrap()
}

/// A genome whose outputs are all linear, with only these links.
pub fn wired(encoding: Encoding, links: &[(&str, &str, f32)]) -> Genome {
    let rewire = |json: &mut Value| {
        let network = &mut json["genes"]["network"];
        let nodes = network["nodes"].as_array_mut().unwrap();
        nodes.retain(|node| node["id"].as_str().unwrap().starts_with(char::is_alphabetic));
        nodes.iter_mut().for_each(|node| node["function"] = "linear".into());
        let link = |(from, to, weight): &_| json!({"from": from, "to": to, "weight": weight});
        network["links"] = links.iter().map(link).collect();
    };
    edited(&Genome::random(encoding, 0), rewire).unwrap()
}

/// A node's value by the definition, in double precision. `known` starts with the inputs.
pub fn exact_value(network: &Network, id: NodeId, known: &mut BTreeMap<NodeId, f64>) -> f64 {
    if id == NodeId::BIAS {
        return 1.0;
    }
    if let Some(&value) = known.get(&id) {
        return value;
    }
    let links = network.links().iter().filter(|link| link.to == id);
    let x: f64 = links.map(|l| f64::from(l.weight) * exact_value(network, l.from, known)).sum();
    let value = match network.nodes().iter().find(|node| node.id == id).unwrap().function {
        Function::Linear => x,
        Function::Sigmoid => 2.0 / (1.0 + libm::exp(-x)) - 1.0,
        Function::Gaussian => 2.0 * libm::exp(-x * x) - 1.0,
        Function::Sine => libm::sin(x),
        Function::Cosine => libm::cos(x),
        Function::Sawtooth => x - 2.0 * (x / 2.0).round_ties_even(),
        Function::Triangle => 1.0 - 2.0 * (x - 2.0 * (x / 2.0).round()).abs(),
        Function::Bell => libm::exp(-x * x),
        other => panic!("no definition of {other:?}"),
    };
    known.insert(id, value);
    value
}

/// The mean difference of a channel, out of 255.
pub fn mean_difference(a: &[u8], b: &[u8]) -> f32 {
    assert_eq!(a.len(), b.len());
    let colors = a.iter().zip(b).enumerate().filter(|(index, _)| index % 4 != 3);
    colors.map(|(_, (a, b))| u64::from(a.abs_diff(*b))).sum::<u64>() as f32
        / (a.len() * 3 / 4) as f32
}

pub fn coverage(image: &Image) -> f32 {
    image.pixels().iter().filter(|pixel| pixel.a > 127).count() as f32 / image.pixels().len() as f32
}

pub fn extent(mesh: &Mesh) -> Vec3 {
    let [low, high] = mesh.bounds().map(Vec3::from);
    high - low
}

/// Closed, wound consistently and outwards, with sound attributes. Vertices are matched by position,
/// as a physics engine or a 3D printer would.
#[track_caller]
pub fn assert_solid(mesh: &Mesh, what: impl std::fmt::Debug) {
    assert!(mesh.indices.len() >= 12 && mesh.volume() > 0.0, "{what:?} is empty or inside out");
    assert_eq!([mesh.normals.len(), mesh.colors.len()], [mesh.positions.len(); 2]);
    assert_eq!(mesh.parts.iter().map(|part| part.indices.len()).sum::<usize>(), mesh.indices.len());
    assert!(mesh.normals.iter().all(|&n| (Vec3::from(n).length() - 1.0).abs() < 1e-4), "{what:?}");

    let key = |position: &[f32; 3]| position.map(|value| (value + 0.0).to_bits());
    let mut places: Vec<_> = mesh.positions.iter().map(key).collect();
    places.sort_unstable();
    places.dedup();
    let welded: Vec<u64> =
        mesh.positions.iter().map(|p| places.binary_search(&key(p)).unwrap() as u64).collect();
    let mut forwards = Vec::new();
    for triangle in mesh.indices.as_chunks::<3>().0 {
        let [a, b, c] = triangle.map(|vertex| welded[vertex as usize]);
        assert!(a != b && b != c && c != a, "{what:?} has a collapsed triangle");
        forwards.extend([a << 32 | b, b << 32 | c, c << 32 | a]);
    }
    let mut backwards: Vec<u64> = forwards.iter().map(|side| side.rotate_left(32)).collect();
    forwards.sort_unstable();
    backwards.sort_unstable();
    assert!(forwards == backwards, "{what:?} has a hole or a flipped triangle");
}

/// How many separate pieces share no vertex.
pub fn piece_count(mesh: &Mesh) -> usize {
    fn root(parents: &mut [u32], mut vertex: u32) -> u32 {
        while parents[vertex as usize] != vertex {
            parents[vertex as usize] = parents[parents[vertex as usize] as usize];
            vertex = parents[vertex as usize];
        }
        vertex
    }
    let mut parents: Vec<u32> = (0..mesh.positions.len() as u32).collect();
    for triangle in mesh.indices.as_chunks::<3>().0 {
        let [a, b, c] = triangle.map(|vertex| root(&mut parents, vertex));
        (parents[b as usize], parents[c as usize]) = (a, a);
    }
    (0..).zip(&parents).filter(|&(vertex, &parent)| vertex == parent).count()
}

/// A state as a game's own save system may give it back: keys sorted, and every number a float.
pub fn resaved(state: &str) -> String {
    fn to_floats(value: &mut Value) {
        match value {
            Value::Number(number) => *value = number.as_f64().into(),
            Value::Array(items) => items.iter_mut().for_each(to_floats),
            Value::Object(fields) => fields.values_mut().for_each(to_floats),
            _ => {}
        }
    }
    let mut value = serde_json::from_str(state).unwrap();
    to_floats(&mut value);
    value.to_string()
}

/// `action` must fail with this cause and leave `subject` as it was.
#[track_caller]
pub fn assert_refused_unchanged<S: Clone + PartialEq, T>(
    subject: &mut S,
    says: &str,
    action: impl FnOnce(&mut S) -> evoforge::Result<T>,
) {
    let before = subject.clone();
    let error = action(subject).err().expect("an error");
    assert!(error.to_string().contains(says), "{error} should say {says}");
    assert!(*subject == before, "it changed despite: {error}");
}
