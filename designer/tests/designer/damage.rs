//! The check on each file of a stranger's game.

use std::io::Cursor;
use std::sync::LazyLock;

use evoforge::{ErrorKind, Format, Genome, Image, Species, Style};
use evoforge_designer::samples::{self, check};
use evoforge_designer::{Landscape, Media, Mood};
use serde_json::{Value, json};

use crate::audio::theme;

/// A small, whole file of each kind, by its extension. SoX and LAME encoded the two tones.
pub static WHOLE: LazyLock<[(&str, Vec<u8>); 6]> = LazyLock::new(|| {
    let style = Style::new().with("baked", true).unwrap();
    let font = samples::font(&theme(Mood::Intense, Landscape::Snow), 1, &Media::none());
    [
        ("png", picture(8, 8).to_png()),
        ("glb", Genome::random(Species::SWORD, 1).to_bytes(Format::Glb, &style).unwrap()),
        ("wav", wav(1, 16)),
        ("ogg", include_bytes!("../fixtures/tone.ogg").into()),
        ("mp3", include_bytes!("../fixtures/tone.mp3").into()),
        ("ttf", font.unwrap().remove("title.ttf").unwrap().0),
    ]
});

pub fn whole(extension: &str) -> &'static [u8] {
    &WHOLE.iter().find(|file| file.0 == extension).unwrap().1
}

pub fn picture(width: u32, height: u32) -> Image {
    let bytes: Vec<u8> = (0..width * height * 4).map(|index| (index * 7) as u8).collect();
    Image::from_rgba(width, height, &bytes).unwrap()
}

pub fn wav(channels: u16, bits_per_sample: u16) -> Vec<u8> {
    let sample_format = hound::SampleFormat::Int;
    let spec = hound::WavSpec { channels, sample_rate: 8000, bits_per_sample, sample_format };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, spec).unwrap();
    (0..120).for_each(|sample| writer.write_sample(sample).unwrap());
    writer.finalize().unwrap();
    bytes.into_inner()
}

#[track_caller]
fn refused(name: &str, bytes: &[u8], cause: &str) -> ErrorKind {
    let error = check(name, bytes).expect_err(&format!("{name}, {} bytes: {cause}", bytes.len()));
    assert!(error.to_string().starts_with(name) && error.to_string().contains(cause), "{error}");
    error.kind()
}

#[test]
fn a_whole_file_passes_and_no_cut_or_misnamed_one_does() {
    for (extension, bytes) in &*WHOLE {
        let name = format!("a.{}", extension.to_uppercase());
        check(&name, bytes).unwrap();
        // The MP3's last frame, of 26 bytes, and its closing tag are no part of its sound.
        let needed = bytes.len() - if *extension == "mp3" { 26 + 128 } else { 0 };
        for length in (0..needed).step_by(1 + needed / 2000) {
            refused(&name, &bytes[..length], "");
        }
        refused(&name, &bytes[..needed * 3 / 4], "truncated");
        for (_, other) in WHOLE.iter().filter(|other| other.0 != *extension) {
            refused(&name, other, "it is not");
        }
    }
    refused("script.gd", b"extends Node", "a game's files are");
}

#[test]
fn a_scrambled_file_is_refused_and_no_changed_byte_panics() {
    for (extension, bytes) in &*WHOLE {
        let name = format!("a.{extension}");
        let mut scrambled = bytes.clone();
        let start = if *extension == "wav" { 20 } else { bytes.len() / 3 };
        scrambled[start..].iter_mut().for_each(|byte| *byte ^= 0x5a);
        refused(&name, &scrambled, "");
        for (at, value) in (0..bytes.len().min(120)).flat_map(|at| [(at, 0), (at, 0xff)]) {
            let mut changed = bytes.clone();
            changed[at] = value;
            let has_checksums = ["png", "ogg"].contains(extension) && changed != *bytes;
            assert!(check(&name, &changed).is_err() || !has_checksums, "{name} at {at}");
        }
    }
}

#[test]
fn a_picture_is_measured_before_it_is_decoded() {
    let mut bytes = whole("png").to_vec();
    bytes[16..24].copy_from_slice(&[0, 0, 0x75, 0x30, 0, 0, 0x75, 0x30]);
    let checksum = crc32fast::hash(&bytes[12..29]);
    bytes[29..33].copy_from_slice(&checksum.to_be_bytes());
    assert_eq!(refused("a.png", &bytes, "30000×30000"), ErrorKind::TooLarge);
}

/// The model, with one key of one object in its JSON set.
fn model_with(object: &str, key: &str, value: Value) -> Vec<u8> {
    let model = gltf::Glb::from_slice(whole("glb")).unwrap();
    let mut document: Value = serde_json::from_slice(&model.json).unwrap();
    document.pointer_mut(object).unwrap()[key] = value;
    gltf::Glb { json: document.to_string().into_bytes().into(), ..model }.to_vec().unwrap()
}

#[test]
fn a_model_must_hold_all_that_it_refers_to() {
    check("a.glb", &model_with("", "extras", json!("harmless"))).unwrap();
    let huge = json!([{"componentType": 5126, "type": "VEC3", "count": 4_000_000_000_u32}]);
    for (object, key, value, cause) in [
        ("/buffers/0", "uri", json!("model.bin"), "refers to \"model.bin\""),
        ("/images/0", "uri", json!("skin.png"), "textures inside"),
        ("/images/0", "bufferView", json!(0), "image 0"),
        ("/buffers/0", "byteLength", json!(1 << 30), "not all there"),
        ("/bufferViews/0", "byteOffset", json!(u64::MAX), "runs past its buffer"),
        ("/accessors/0", "byteOffset", json!(1 << 24), "runs past buffer view"),
        ("/accessors/0", "count", json!(3), "differ in length"),
        ("/accessors/0", "count", json!(-1), "its JSON"),
        ("/meshes/0/primitives/0", "attributes", json!({"POSITION": 999}), "accessor 999"),
        ("/meshes/0/primitives/0", "indices", json!(0), "a vertex that it lacks"),
        ("/meshes/0/primitives/0", "material", json!(99), "material 99"),
        ("", "nodes", json!([{"mesh": 0, "children": [1]}, {"children": [0]}]), "a loop"),
        ("", "accessors", huge, "too detailed"),
        ("", "extensionsRequired", json!(["KHR_draco_mesh_compression"]), "draco"),
    ] {
        refused("a.glb", &model_with(object, key, value), cause);
    }
}
