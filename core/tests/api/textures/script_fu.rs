use std::fs;

use evoforge::filters::Filter;
use evoforge::{Breeding, ErrorKind, Format, Genome, Image, Species, Style};

use super::{INVERT, chain, difference, drawn, over, users_image};
use crate::common::style;
use crate::gimp::runner;

/// What GIMP makes of an image with each genome's script, exported with these settings.
fn in_gimp(jobs: &[(Genome, &Image, &str)]) -> Vec<Image> {
    let folder = tempfile::tempdir().unwrap();
    let mut calls = String::new();
    for (index, (genome, source, settings)) in jobs.iter().enumerate() {
        fs::write(folder.path().join(format!("{index}.png")), source.to_png()).unwrap();
        genome.export_to(folder.path().join(format!("{index}.scm")), &style(settings)).unwrap();
        let function = format!("evoforge-{}", &genome.fingerprint().to_string()[..8]);
        calls +=
            &format!("(load \"{index}.scm\")\n({function} \"{index}.png\" \"{index}-out.png\")\n");
    }
    runner::evaluate(folder.path(), &calls);
    let load = |index| Image::load(folder.path().join(format!("{index}-out.png"))).unwrap();
    (0..jobs.len()).map(load).collect()
}

#[test]
fn every_filter_runs_in_gimp() {
    if !runner::is_present() {
        return;
    }
    let source = users_image(96, 64);
    let names = Filter::all().iter().map(|filter| filter.name).chain(["copy-layer", "loop"]);
    // The least and the greatest values. On so small a picture, the least lengths are under a pixel.
    let genes = [0, 255].map(|byte| Vec::from_iter(names.clone().map(|name| (name, [byte; 3]))));
    assert_eq!(genes[0].len(), 40);
    let chains = genes.iter().flat_map(|genes| genes.chunks(8));
    let jobs = Vec::from_iter(chains.map(|genes| (chain(genes), &source, "")));
    for (result, job) in in_gimp(&jobs).iter().zip(&jobs) {
        assert_eq!([result.width(), result.height()], [96, 64]);
        assert!(*result != source, "{:?}", job.0.traits().text("chain"));
    }
}

#[test]
fn gimp_agrees_on_chains_of_matching_filters() {
    if !runner::is_present() {
        return;
    }
    let (small, large) = (users_image(200, 120), users_image(640, 400));
    let leaf = drawn(64, 64, |x, y| [90, 2 * x + 60, y, (5 * x).min(255)].map(|c| c as u8));
    let (flip, levels) = (("flip", [0, 255, 0]), ("levels", [99, 0x84, 0x3f]));
    let (blur, repeat) = (("gblur", [255, 120, 0xf0]), ("loop", [127, 127, 0xa0]));
    let mut jobs = vec![
        (chain(&[blur, levels]), &small, ""),
        (chain(&[blur, levels]), &large, ""),
        (
            chain(&[("unsharp-mask", [200, 90, 0xb0]), ("color-balance", [250, 0x62, 0x7f])]),
            &small,
            "",
        ),
        (chain(&[INVERT, flip, ("copy-layer", [255, 200, 0x80])]), &small, ""),
        (chain(&[levels, ("copy-layer", [0, 255, 0x9c])]), &small, ""),
        (chain(&[flip, ("invert", [0, 30, 0x0b]), repeat, levels, repeat]), &small, ""),
        (chain(&[INVERT]), &leaf, ""),
        (chain(&[INVERT]), &leaf, "keep_alpha=false"),
    ];
    let blended = |mode: u8| chain(&[("invert", [0, 0, 0]), ("flip", [255, 200, mode << 4])]);
    jobs.extend((7..16).map(|mode| (blended(mode), &small, "")));
    for (theirs, (genome, source, settings)) in in_gimp(&jobs).iter().zip(&jobs) {
        let ours = genome.to_image(&over(source, settings));
        // Clear pixels have no colour to compare.
        let seen = |image: &Image| {
            drawn(image.width(), image.height(), |x, y| match image.pixel(x, y) {
                pixel if pixel.a == 0 => [0; 4],
                pixel => pixel.to_bytes(),
            })
        };
        let (miss, change) = (difference(&seen(&ours), &seen(theirs)), difference(&ours, source));
        let text = genome.traits().text("chain").unwrap();
        println!("{text} {settings}: differs by {miss:.2}, changes by {change:.1}");
        assert!(miss < 1.5 && change > 5.0, "{text}");
        assert!(ours.pixels().iter().zip(theirs.pixels()).all(|(a, b)| a.a.abs_diff(b.a) <= 1));
    }
}

#[test]
fn a_breeders_name_stays_out_of_the_script() {
    let script = |name| {
        let breeding = Breeding::new().with("breeder", name).unwrap();
        Genome::random_with(Species::TEXTURE, 1, &breeding)
            .to_bytes(Format::ScriptFu, &Style::new())
    };
    assert_eq!(script("Zoë \") (gimp-quit 0) {steps}").unwrap(), script("").unwrap());
}

#[test]
fn other_species_are_refused_and_write_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.scm");
    let error = Genome::random(Species::SWORD, 0).export_to(&path, &Style::new()).unwrap_err();
    assert!(
        error.kind() == ErrorKind::Unsupported && error.to_string().contains(".png"),
        "{error}"
    );
    assert!(!path.exists());
}
