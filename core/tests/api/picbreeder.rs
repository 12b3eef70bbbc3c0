use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::Path;

use evoforge::internal::cppn::NodeId;
use evoforge::{Color, ErrorKind, Genome, limits};

use crate::common::{exact_value, mean_difference, network_of, style};

/// A grey picture: ink = |sin(2x) · 0.5 + 0.25|.
const WAVE: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<data version="1.0"><genome age="12">
<nodes count="4">
<node label="bias" type="in"><marking branch="1" id="0"/><activation>identity(x)</activation></node>
<node label="x" type="in"><marking branch="1" id="2"/><activation>identity(x)</activation></node>
<node label="ink" type="out"><marking branch="1" id="4"/><activation>identity(x)</activation></node>
<node type="hidden"><marking branch="7" id="4"/><activation>sin(x)</activation></node>
</nodes><links count="3">
<link><source branch="1" id="2"/><target branch="7" id="4"/><weight>2.0</weight></link>
<link><source branch="7" id="4"/><target branch="1" id="4"/><weight>0.5</weight></link>
<link><source branch="1" id="0"/><target branch="1" id="4"/><weight>0.25</weight></link>
</links></genome></data>"#;

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn xml_is_imported_zipped_or_not() {
    let genome = Genome::from_picbreeder(WAVE.as_bytes()).unwrap();
    let greys = [52, 64, 180].map(|grey| Color::rgb(grey, grey, grey));
    assert_eq!(genome.to_image(&style("size=3")).pixels()[..3], greys);
    assert_eq!((genome.encoding().name(), genome.origin().generation), ("classic", 12));
    let archive = zipped(&[("a", WAVE.as_bytes()), ("__MACOSX/._a", b"junk")]);
    assert_eq!(Genome::from_picbreeder(&archive), Ok(genome));
    assert!(Genome::from_bytes(&archive).unwrap_err().to_string().contains("import it first"));
}

#[test]
fn faults_are_named() {
    let changed = |from, to| WAVE.replace(from, to).into_bytes();
    let cases = [
        (changed("sin(x)", "tan(x)"), "line 7: the activation \"tan(x)\""),
        (changed("2.0", "2,0"), "\"2,0\" is not a number"),
        (changed("2.0", "NaN"), "not a finite number"),
        (changed("source branch=\"1\" id=\"2\"", "source branch=\"1\" id=\"4\""), "cycle"),
        (changed("source branch=\"7\"", "source branch=\"8\""), "not among the nodes"),
        (WAVE.as_bytes()[..400].to_vec(), "truncated"),
        (b"<html/>".to_vec(), "one Picbreeder <genome>"),
        ("<a>".repeat(limits::XML_NODES - 1).into_bytes(), "truncated"),
        ("<a>".repeat(limits::XML_NODES).into_bytes(), "too many tags"),
        (zipped(&[("a", WAVE.as_bytes())])[..100].to_vec(), "zip is truncated"),
        (zipped(&[("a", b""), ("b", b"")]), "holds 2 files"),
    ];
    for (bytes, says) in cases {
        let error = Genome::from_picbreeder(&bytes).unwrap_err();
        assert!(error.to_string().contains(says), "{error} should say {says}");
    }
    let bomb = zipped(&[("a", &vec![b' '; 8 * limits::GENOME_BYTES])]);
    assert_eq!(Genome::from_picbreeder(&bomb).unwrap_err().kind(), ErrorKind::TooLarge);
}

/// Picbreeder's rule for a picture, in double precision.
fn exact_picture(genome: &Genome, size: u32) -> Vec<u8> {
    let network = network_of(genome);
    let id = |name| NodeId::new(name).unwrap();
    let pixel = |index: u32| {
        let [x, y] =
            [index % size, index / size].map(|i| f64::from(2 * i) / f64::from(size - 1) - 1.0);
        let mut known =
            BTreeMap::from([(id("x"), x), (id("y"), y), (id("d"), 1.4 * libm::hypot(x, y))]);
        let [hue, saturation, value] =
            ["hue", "sat", "value"].map(|name| exact_value(&network, id(name), &mut known));
        let channel = |sector: f64| {
            let k = (sector + 6.0 * hue).rem_euclid(6.0);
            let dimming = saturation.clamp(0.0, 1.0) * k.min(4.0 - k).clamp(0.0, 1.0);
            (255.0 * value.abs().min(1.0) * (1.0 - dimming)).round() as u8
        };
        [channel(5.0), channel(3.0), channel(1.0), 255]
    };
    (0..size * size).flat_map(pixel).collect()
}

#[test]
fn the_published_genomes_render_as_published() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared/data/picbreeder");
    if !folder.is_dir() {
        // Written directly, since the test runner hides what a passing test prints.
        return writeln!(std::io::stderr(), "skipped: the published Picbreeder genomes are absent")
            .unwrap();
    }
    for name in ["skull", "butterfly", "apple"] {
        let genome = Genome::load_picbreeder(folder.join(name).with_extension("zip")).unwrap();
        let published = image::open(folder.join(name).with_extension("png")).unwrap().into_rgba8();
        let difference =
            mean_difference(genome.to_image(&style("size=256")).as_bytes(), &published);
        println!("{name} is a mean of {difference}/255 from its published picture");
        assert!(difference < 1.0, "{name}");

        let (ours, exact) = (genome.to_image(&style("size=96")), exact_picture(&genome, 96));
        assert!(ours.as_bytes().iter().zip(&exact).all(|(a, b)| a.abs_diff(*b) <= 1), "{name}");
        assert_eq!(Genome::from_code(&genome.to_json()).as_ref(), Ok(&genome));
    }
}
