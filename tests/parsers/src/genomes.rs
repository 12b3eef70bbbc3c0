//! Genomes as text, as share codes and from Picbreeder.

use std::io::{Read, Write};
use std::sync::LazyLock;

use data_encoding::BASE32_NOPAD;
use evoforge::internal::Random;
use evoforge::{
    Detail, Encoding, Format, Genome, Mesh, Morph, Scope, SettingKind, Species, Style, Trait,
};
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;

use crate::effort::hash;
use crate::mods::tiny::{pk3, wall};
use crate::{accepted, is_due, is_new};

const PICBREEDER: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<data><genome age="12"><nodes>
<node label="bias" type="in"><marking branch="1" id="0"/></node>
<node label="x" type="in" bias="0.0"><marking branch="1" id="1"/></node>
<node label="d" type="in"><marking branch="1" id="2"/></node>
<node label="ink" type="out"><marking branch="1" id="4"/><activation>sigmoid(x)</activation></node>
<node type="hidden"><marking branch="7" id="4"/><activation>sin(x)</activation></node>
<node type="hidden"><marking branch="7" id="5"/><activation>gaussian(x)</activation></node>
</nodes><links>
<link><source branch="1" id="1"/><target branch="7" id="4"/><weight>2.0</weight></link>
<link><source branch="1" id="2"/><target branch="7" id="5"/><weight>-1.5</weight></link>
<link><source branch="7" id="5"/><target branch="7" id="4"/><weight>3</weight></link>
<link><source branch="7" id="4"/><target branch="1" id="4"/><weight>0.5</weight></link>
<link><source branch="1" id="0"/><target branch="1" id="4"/><weight>0.25</weight></link>
</links></genome></data>"#;

/// Those of every species.
pub fn encodings() -> impl Iterator<Item = Encoding> {
    Species::all().iter().flat_map(|species| species.encodings())
}

/// A starter of this encoding, which is made only once.
pub fn starter(encoding: impl Into<Encoding>) -> &'static Genome {
    static ALL: LazyLock<Vec<Genome>> =
        LazyLock::new(|| encodings().map(|encoding| Genome::random(encoding, 1)).collect());
    let encoding = encoding.into();
    ALL.iter().find(|genome| genome.encoding() == encoding).unwrap()
}

fn samples() -> impl Iterator<Item = Genome> {
    encodings().flat_map(|encoding| {
        let other = Genome::random(encoding, 2);
        [starter(encoding).crossed(&other, 3).unwrap(), other]
    })
}

pub(crate) fn texts() -> Vec<Vec<u8>> {
    let genome = starter(Species::BUILDING);
    let picture = genome.to_bytes(Format::Png, &Style::new().with("size", 4).unwrap()).unwrap();
    let texts = samples().map(|genome| genome.to_json()).chain([genome.to_code()]);
    texts.map(String::into_bytes).chain([picture]).collect()
}

pub(crate) fn check_file(input: &[u8]) -> bool {
    accepted(Genome::from_bytes(input)).inspect(exercise).is_some()
}

pub(crate) fn packed() -> Vec<Vec<u8>> {
    let inflated = |genome: Genome| {
        let mut body = Vec::new();
        DeflateDecoder::new(&genome.to_compact()[5..]).read_to_end(&mut body).unwrap();
        body
    };
    samples().map(inflated).collect()
}

/// The input is what a share code unpacks to, or few would get past the checksum.
pub(crate) fn check_packed(body: &[u8]) -> bool {
    let start = [&[1][..], &crc32fast::hash(body).to_le_bytes()].concat();
    let mut deflater = DeflateEncoder::new(start, Compression::none());
    deflater.write_all(body).unwrap();
    let compact = deflater.finish().unwrap();
    let read = Genome::from_code(&format!("evo1:{}", BASE32_NOPAD.encode(&compact[1..])));
    assert_eq!(read, Genome::from_compact(&compact));
    accepted(Genome::from_compact(&[&[1], body].concat()));
    accepted(read).inspect(exercise).is_some()
}

pub(crate) fn picbreeder() -> Vec<Vec<u8>> {
    vec![PICBREEDER.into(), pk3(&[("genome.xml", PICBREEDER.as_bytes())])]
}

pub(crate) fn check_picbreeder(input: &[u8]) -> bool {
    accepted(Genome::from_picbreeder(input)).inspect(exercise).is_some()
}

type Use = fn(&Genome, &mut Random);

/// A fuzzer makes each use of one in so many genomes.
const USES: &[(u64, Use)] = &[
    (2, |genome, _| assert_read_back(genome)),
    (4, grow_mesh),
    (8, grow_file),
    (16, |genome, _| assert_finite_traits(genome)),
    (32, |genome, random| raise(&genome.mutated(random.seed()), random)),
    (64, morph),
    (128, cross),
];

/// Whatever is read must be written back unchanged, breed, and grow in any small style.
fn exercise(genome: &Genome) {
    if is_new(genome.id()) {
        for (index, &(one_in, make_use)) in USES.iter().enumerate() {
            let key = (index, genome.id());
            if is_due(one_in, key) {
                make_use(genome, &mut Random::new(hash(key)));
            }
        }
    }
}

fn assert_read_back(genome: &Genome) {
    assert_eq!(Genome::from_code(&genome.to_json()).as_ref(), Ok(genome));
    assert_eq!(Genome::from_compact(&genome.to_compact()).as_ref(), Ok(genome));
}

fn assert_finite_traits(genome: &Genome) {
    for (name, value) in genome.traits().iter() {
        assert!(!matches!(value, Trait::Number(number) if !number.is_finite()), "{name}");
    }
}

fn grow_mesh(genome: &Genome, random: &mut Random) {
    let detail = random.pick(&[Detail::Full, Detail::Full, Detail::Low, Detail::Collision]);
    assert_sound(&genome.to_mesh_at(&small_style(genome.species(), random), detail));
}

fn grow_file(genome: &Genome, random: &mut Random) {
    let style = small_style(genome.species(), random);
    assert!(!genome.to_image(&style).pixels().is_empty());
    accepted(genome.to_voxels(&style));
    accepted(genome.to_bytes(random.pick(Format::ALL), &style));
}

fn raise(child: &Genome, random: &mut Random) {
    assert_read_back(child);
    grow_mesh(child, random);
}

fn couple<'a>(genome: &'a Genome, random: &mut Random) -> [&'a Genome; 2] {
    let mate = starter(genome.encoding());
    random.pick(&[[genome, mate], [mate, genome], [genome, genome]])
}

fn cross(genome: &Genome, random: &mut Random) {
    let [first, second] = couple(genome, random);
    raise(&first.crossed(second, random.seed()).unwrap(), random);
}

fn morph(genome: &Genome, random: &mut Random) {
    let [first, second] = couple(genome, random);
    if let Ok(morph) = Morph::new(first, second) {
        let style = small_style(genome.species(), random);
        assert_sound(&morph.to_mesh(random.between(0.0, 1.0), &style));
    }
}

fn small_style(species: Species, random: &mut Random) -> Style {
    let mut style = Style::new();
    for setting in species.settings().filter(|setting| setting.scope == Scope::Style) {
        let name = setting.name;
        match setting.kind {
            SettingKind::Flag { .. } => style.set(name, random.chance(0.3)),
            SettingKind::Integer { .. } => style.set(name, random.pick(&[1, 2, 5, 8, 13, 16])),
            SettingKind::Number { min, max, default } => {
                style.set(name, random.pick(&[min, max, default, default]))
            }
            SettingKind::Choice { options } => style.set(name, random.pick(options)),
            SettingKind::Extent { .. } => style.set(name, random.pick(&["0", "0", "6", "9x30"])),
            // A texture's own material is drawn large, however small the picture.
            SettingKind::Image if random.chance(0.9) => style.set(name, wall(random.pick(&[1, 9]))),
            _ => Ok(()),
        }
        .unwrap();
    }
    style
}

fn assert_sound(mesh: &Mesh) {
    let vertices = mesh.positions.len();
    assert!(!mesh.indices.is_empty() && mesh.indices.iter().all(|&it| (it as usize) < vertices));
    assert_eq!([mesh.normals.len(), mesh.colors.len()], [vertices; 2]);
    assert!(mesh.uvs.is_empty() || mesh.uvs.len() == vertices);
    let numbers =
        [mesh.positions.as_flattened(), mesh.normals.as_flattened(), mesh.uvs.as_flattened()];
    assert!(numbers.concat().iter().all(|number| number.is_finite()));
}
