//! Small input that asks for much. Each is refused with its cause, in little memory.

use std::fmt::Display;
use std::io::Write;
use std::sync::LazyLock;

use evoforge::{Breeder, Genome, Image, Inventory, Lineage, Pot, SgiStorage, limits};
use evoforge_mods::Request;
use evoforge_parser_checks::mods::tiny::{bsp, pk3, wall};
use evoforge_parser_checks::{Target, games, media, mods, pictures};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use image::ImageFormat;
use serde_json::{Value, json};

use crate::memory::peak;

/// The most that a refusal takes, beside the input itself.
const MEBIBYTES: f64 = 48.0;
const UNPACKED_BYTES: usize = 64 << 20;

static ZLIB: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut deflater = ZlibEncoder::new(Vec::new(), Compression::fast());
    deflater.write_all(&vec![0; UNPACKED_BYTES]).unwrap();
    deflater.finish().unwrap()
});

#[track_caller]
fn assert_refused<T, E: Display>(says: &str, read: impl FnOnce() -> Result<T, E>) {
    let (result, mebibytes) = peak(read);
    let message = result.err().expect("an error").to_string();
    assert!(message.contains(says), "{message} should say {says}");
    assert!(mebibytes < MEBIBYTES, "it took {mebibytes:.0} MiB to say {message}");
}

/// As many of `piece` as fit in a genome's text.
fn filled(start: &str, piece: &str, end: &str) -> String {
    let count = (limits::GENOME_BYTES - 100) / piece.len();
    format!("{start}{}{end}", piece.repeat(count))
}

/// A zip of one file of zeros, which claims to unpack to `claimed` bytes.
fn zip_bomb(name: &str, claimed: usize) -> Vec<u8> {
    let (deflated, mut zip) = (&ZLIB[2..ZLIB.len() - 4], pk3(&[(name, b"")]));
    let find = |zip: &[u8], mark: &[u8]| zip.windows(4).rposition(|it| it == mark).unwrap();
    let start = 30 + name.len();
    zip.splice(start..find(&zip, b"PK\x01\x02"), deflated.iter().copied());
    let (entry, end) = (start + deflated.len(), find(&zip, b"PK\x05\x06"));
    let sizes =
        [18, entry + 20].into_iter().flat_map(|at| [(at, deflated.len()), (at + 4, claimed)]);
    for (at, number) in sizes.chain([(end + 16, entry)]) {
        zip[at..at + 4].copy_from_slice(&(number as u32).to_le_bytes());
    }
    zip
}

fn png_chunk(kind_and_data: &[u8]) -> Vec<u8> {
    let [length, sum] = [kind_and_data.len() as u32 - 4, crc32fast::hash(kind_and_data)];
    [&length.to_be_bytes(), kind_and_data, &sum.to_be_bytes()].concat()
}

/// A small PNG with a chunk that ends in the compressed zeros.
fn png_bomb(start: &[u8]) -> Vec<u8> {
    let png = wall(2).to_png();
    [&png[..33], &png_chunk(&[start, &ZLIB].concat()), &png[33..]].concat()
}

#[test]
fn a_genome_that_unpacks_without_end() {
    let compact = [&[1, 0, 0, 0, 0], &ZLIB[2..]].concat();
    let code = format!("evo1:{}", data_encoding::BASE32_NOPAD.encode(&compact[1..]));
    assert_refused("4 MiB", || Genome::from_compact(&compact));
    assert_refused("4 MiB", || Genome::from_code(&code));
    let state = json!({"format": 1, "kind": "lineage", "members": [{"genome": code}]}).to_string();
    assert_refused("4 MiB", || Lineage::new().set_state(&state));
    for start in [&b"zTXtevoforge\0\0"[..], b"iTXtevoforge\0\x01\0\0\0"] {
        let png = png_bomb(start);
        assert_refused("4 MiB", || Genome::from_bytes(&png));
    }
    let zip = zip_bomb("genome.xml", UNPACKED_BYTES);
    assert_refused("4 MiB", || Genome::from_picbreeder(&zip));
}

#[test]
fn json_of_countless_or_deep_parts() {
    let cases = [
        (filled("{\"format\":1,\"meshes\":[", "{\"\":0},", "0]}"), "too many values"),
        (filled("{\"format\":1,\"meshes\":[", "[0],", "0]}"), "too many values"),
        (format!("{{\"format\":1,\"a\":{}", "[".repeat(10_000)), "recursion limit"),
    ];
    for (text, says) in &cases {
        assert_refused(says, || Genome::from_code(text));
        assert_refused(says, || games::open(text.as_bytes()));
        assert_refused(says, || Breeder::from_state(text));
        assert_refused(says, || Inventory::new().set_state(text));
    }
    assert_refused("too many values", || media::model_with(cases[0].0.as_bytes()));
    let zeros = filled("{\"format\":1,\"genes\":[", "0,", "0]}");
    assert_refused("too many values", || Genome::from_code(&zeros));
    assert_refused("too many values", || games::open(zeros.as_bytes()));
}

#[test]
fn xml_of_entities_or_countless_parts() {
    let entity = |n: u32| format!("<!ENTITY e{n} \"{}\">", format!("&e{};", n + 1).repeat(10));
    let entities: String = (0..9).map(entity).collect();
    let numbered = |name: &str| (0..20_000).map(|n| format!(" {name}{n}='a'")).collect::<String>();
    let cases = [
        (format!("<!DOCTYPE a [{entities}<!ENTITY e9 \"ha\">]><a>&e0;</a>"), "DTD"),
        (filled("<a>", "<b/>", "</a>"), "too many tags"),
        (filled("", "<a>", ""), "too many tags"),
        (format!("<a{}/>", numbered("a")), "too many attributes"),
        ((0..20_000).map(|n| format!("<a xmlns:a{n}='a'>")).collect(), "too many namespaces"),
    ];
    for (text, says) in cases {
        assert_refused(says, || Genome::from_picbreeder(text.as_bytes()));
    }
}

#[test]
fn an_image_whose_header_claims_too_much() {
    let changed = |mut file: Vec<u8>, at: usize, sides: &[u8]| {
        file[at..at + sides.len()].copy_from_slice(sides);
        file
    };
    let [png, jpeg, bmp, tga, webp] = [
        ImageFormat::Png,
        ImageFormat::Jpeg,
        ImageFormat::Bmp,
        ImageFormat::Tga,
        ImageFormat::WebP,
    ]
    .map(pictures::encoded);
    let header = png_chunk(&changed(png[12..29].into(), 4, &[0, 0, 0x3f, 0, 0, 0, 0x3f, 0]));
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    let files = [
        changed(png, 8, &header),
        changed(jpeg, frame + 5, &[0x3f; 4]),
        changed(bmp, 18, &[0, 0x3f, 0, 0, 0, 0x3f, 0, 0]),
        changed(tga, 12, &[0x3f; 4]),
        changed(webp, 21, &[0xfe, 0xbf, 0xff, 0x0f]),
        changed(wall(2).to_sgi(SgiStorage::Rle), 6, &[0xff; 4]),
    ];
    for file in &files {
        assert_refused("8192×8192", || Image::from_bytes(file));
    }
    assert_refused("carries no genome", || Genome::from_bytes(&files[0]));
    let rows_missing = changed(wall(2).to_sgi(SgiStorage::Rle), 6, &[0x20, 0, 0x20, 0]);
    assert_refused("truncated", || Image::from_bytes(&rows_missing));
}

#[test]
fn a_png_is_read_without_its_endless_profile_or_text() {
    for start in [&b"iCCPsRGB\0\0"[..], b"zTXtComment\0\0"] {
        let png = png_bomb(start);
        let (image, mebibytes) = peak(|| Image::from_bytes(&png));
        assert_eq!(image, Ok(wall(2)));
        assert!(mebibytes < MEBIBYTES, "{mebibytes}");
    }
}

#[test]
fn a_state_with_more_than_could_have_been_saved() {
    let samples = (Target::named("state").samples)();
    let changed = |sample: usize, edit: &dyn Fn(&mut Value)| {
        let mut state = serde_json::from_slice(&samples[sample]).unwrap();
        edit(&mut state);
        state.to_string()
    };
    let state = changed(0, &|it| it["past"] = vec![it["population"].clone(); 51].into());
    assert_refused("the limit is 50", || Breeder::from_state(&state));
    let state = changed(2, &|it| it["members"][0]["earlier_breeders"] = json!(["a\nb"]));
    assert_refused("one line", || Lineage::new().set_state(&state));
    let state = changed(4, &|it| it["flower"]["liked_by"] = json!(["a".repeat(65)]));
    assert_refused("64 characters", || Pot::new(1).set_state(&state, None));
    let state = changed(4, &|it| it["seedlings"] = vec![it["flower"].clone(); 6].into());
    assert_refused("the limit is 5", || Pot::new(1).set_state(&state, None));
}

#[test]
fn a_pack_that_unpacks_without_end() {
    let cases = [
        ("maps/tiny.bsp", 1 << 30, "over 256 MiB"),
        ("maps/tiny.bsp", 1000, "cannot unpack maps/tiny.bsp"),
        ("scripts/b.shader", UNPACKED_BYTES, "over 16 MiB"),
    ];
    for (name, claimed, says) in cases {
        let pack = zip_bomb(name, claimed);
        assert_refused(says, || mods::openarena([mods::stock_pack(), &pack]));
    }
}

#[test]
fn a_map_whose_faces_share_their_triangles() {
    let mut map = bsp(&["textures/a/wall"; 5000], "");
    let (faces, indices) = (map.len() - 104 * 5000, map.len() as u32);
    map[96..104].copy_from_slice(&[indices, 4 * 3000].map(u32::to_le_bytes).concat());
    for face in map[faces..].chunks_mut(104) {
        face[24..28].copy_from_slice(&3000_u32.to_le_bytes());
    }
    map.extend([0; 4 * 3000]);
    let pack = pk3(&[("maps/tiny.bsp", &map)]);
    assert_refused("too many triangles", || mods::openarena([mods::stock_pack(), &pack]));
}

#[test]
fn a_track_of_vast_triangles_or_long_names() {
    let sheets = format!(
        "OBJECT poly\nnumvert 3\n0 0 0\n9000 0 0\n0 0 9000\nSURF 4\nrefs 30000\n{}kids 0\n",
        "0\n1\n2\n".repeat(10_000)
    );
    let model = mods::MODEL.to_owned() + &sheets;
    assert_refused("overlap", || mods::torcs(mods::TRACK_XML.as_bytes(), model.as_bytes()));
    let values = "<attstr name='a' val='b'/>".repeat(100_000);
    let xml = format!("<section name='{}'>{values}</section>", "a".repeat(100_000));
    assert_refused("XML is malformed", || mods::torcs(xml.as_bytes(), mods::MODEL.as_bytes()));
}

#[test]
fn a_track_of_countless_triangles() {
    // Triangles without area count, but are not kept. The model has four of its own.
    let with = |triangles: usize| {
        let strip = |count: usize| format!("refs {}\n{}", count + 2, "0\n".repeat(count + 2));
        let strips = strip(1000).repeat(triangles / 1000) + &strip(triangles % 1000);
        format!("{}OBJECT poly\nnumvert 1\n0 0 0\n{strips}kids 0\n", mods::MODEL)
    };
    let [most, more] = [4_000_000 - 4, 4_000_000 - 3].map(with);
    mods::torcs(mods::TRACK_XML.as_bytes(), most.as_bytes()).unwrap();
    assert_refused("too many triangles", || {
        mods::torcs(mods::TRACK_XML.as_bytes(), more.as_bytes())
    });
}

#[test]
fn a_track_whose_triangles_lie_in_one_place() {
    let heap = format!(
        "OBJECT poly\nname \"tkMn1\"\nnumvert 3\n1 0 3\n2 0 3\n1 0 4\nSURF 4\nrefs 30000\n{}kids 0\n",
        "0\n1\n2\n".repeat(10_000)
    );
    let model = mods::MODEL.to_owned() + &heap;
    assert_refused("close together", || mods::torcs(mods::TRACK_XML.as_bytes(), model.as_bytes()));
}

#[test]
fn a_template_that_is_vast_or_writes_without_end() {
    let manifest = filled("a = [", "{a=1},", "]");
    assert_refused("1 MiB", || mods::template(manifest.as_bytes()));
    let deep = format!("a = {}", "[".repeat(10_000));
    assert_refused("recurs", || mods::template(deep.as_bytes()));
    let endless = "{% for a in range(99999) %}{{ ('a' * 99999) | safe }}{% endfor %}";
    let manifest = format!("format = 1\ntitle = 'A'\nsummary = 'B'\nthen = \"{endless}\"");
    let template = mods::template(manifest.as_bytes()).unwrap();
    assert_refused("over 16 MiB", || template.build(&Request::default()));
}

#[test]
fn a_model_that_shows_one_image_again_and_again() {
    let mut model: Value = serde_json::from_slice(&media::models()[0]).unwrap();
    model["images"] = vec![model["images"][0].clone(); 1000].into();
    assert_refused("over 64 images", || media::model_with(model.to_string().as_bytes()));
}
