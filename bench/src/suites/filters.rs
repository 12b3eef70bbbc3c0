//! Each image filter against its namesake in GIMP.

use std::hint::black_box;

use anyhow::{Context, Result, ensure};
use evoforge::filters::Filter;
use evoforge::{Genome, Image, Species, Style};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::Conditions;
use crate::peers::gimp;
use crate::report::{Row, Times};
use crate::timing::{self, Contender};
use crate::{agreement, machine};

const SIZE: u32 = 512;
const TARGET: f64 = 1.0;
const MEAN_TARGET: f64 = 10.0;

/// A filter, its values, and GIMP's procedure with its own. An exported script wraps some calls in
/// further steps, which would count against GIMP.
const CASES: &[(&str, &[f32], &str, &str)] = &[
    ("gblur", &[10.0, 10.0], "plug-in-gauss", "10 10 0"),
    ("mblur", &[10.0, 45.0], "plug-in-mblur", "0 10 45 256 256"),
    ("pixelize", &[8.0], "plug-in-pixelize", "8"),
    ("antialias", &[], "plug-in-antialias", ""),
    ("deinterlace", &[0.0], "plug-in-deinterlace", "0"),
    ("destripe", &[36.0], "plug-in-destripe", "36"),
    ("nlfilter", &[0.0, 0.3, 0.7], "plug-in-nlfilt", "0.3 0.7 0"),
    ("red-eye-removal", &[50.0], "plug-in-red-eye-removal", "50"),
    ("sharpen", &[50.0], "plug-in-sharpen", "50"),
    ("unsharp-mask", &[5.0, 0.5], "plug-in-unsharp-mask", "5 0.5 0"),
    ("dog", &[4.0, 2.0, 1.0], "plug-in-dog", "3 1 1 1"),
    ("edge", &[2.0, 0.0], "plug-in-edge", "2 1 0"),
    ("laplace", &[], "plug-in-laplace", ""),
    ("neon", &[6.0, 9.9], "plug-in-neon", "5 0.5"),
    ("sobel", &[0.0, 1.0], "plug-in-sobel", "1 1 1"),
    ("dilate", &[1.0], "plug-in-dilate", "0 7 1.0 15 0 255"),
    ("erode", &[1.0], "plug-in-erode", "1 7 1.0 15 0 255"),
    ("apply-canvas", &[4.0, 0.0], "plug-in-apply-canvas", "0 4"),
    ("cartoon", &[7.0, 0.2], "plug-in-cartoon", "7 0.2"),
    ("cubism", &[10.0, 2.5], "plug-in-cubism", "10 2.5 0"),
    ("oilify", &[8.0, 0.0], "plug-in-oilify", "8 0"),
    ("photocopy", &[8.0, 2.0, 0.2, 0.2], "plug-in-photocopy", "8 0.8 0.2 0.2"),
    ("soft-glow", &[10.0, 0.75, 0.85], "plug-in-softglow", "10 0.75 0.85"),
    ("blinds", &[3.0, 30.0, 0.0, 255.0], "plug-in-blinds", "30 3 0 0"),
    ("emboss", &[20.0, 30.0, 45.0, 1.0], "plug-in-emboss", "30 45 20 1"),
    ("lens-distortion", &[30.0, 10.0, 0.0, 0.0], "plug-in-lens-distortion", "0 0 30 10 26.3 0"),
    ("polar-coords", &[1.0, 100.0, 0.0, 1.0], "plug-in-polar-coords", "100 0 0 1 1"),
    ("ripple", &[20.0, 5.0, 0.0, 1.0], "plug-in-ripple", "20 5 0 0 1 1 0"),
    ("shift", &[5.0, 0.0], "plug-in-shift", "5 0"),
    ("vpropagate", &[2.0, 15.0, 1.0], "plug-in-vpropagate", "2 7 1.0 15 0 255"),
    ("video", &[2.0, 0.0], "plug-in-video", "2 1 0"),
    ("waves", &[10.0, 10.0, 0.0], "plug-in-waves", "10 0 10 0 0"),
    ("whirl-pinch", &[90.0, 0.3, 1.0], "plug-in-whirl-pinch", "90 0.3 1"),
    ("wind", &[10.0, 0.0, 10.0, 1.0], "plug-in-wind", "10 0 10 0 1"),
    ("color-balance", &[30.0, -20.0, 10.0, 1.0], "gimp-drawable-color-balance", "1 1 30 -20 10"),
    ("levels", &[0.1, 0.9, 1.2, 0.0], "gimp-drawable-levels", "0 0.1 0.9 1 1.2 0 1 1"),
    ("invert", &[0.0], "gimp-drawable-invert", "0"),
    ("flip", &[0.0], "gimp-item-transform-flip-simple", "0 1 0"),
];

pub fn run(conditions: &Conditions) -> Result<Vec<Row>> {
    let filters = Filter::all();
    let names = filters.iter().map(|filter| filter.name);
    ensure!(names.eq(CASES.iter().map(|case| case.0)), "the cases are not those of Filter::all");
    eprintln!("Running {} filters in GIMP", filters.len());
    let picture = &picture()?;
    let calls = CASES.iter().map(|(.., procedure, arguments)| {
        let subject = if procedure.starts_with("plug-in-") { "1 image layer" } else { "layer" };
        format!("{procedure} {subject} {arguments}")
    });
    let outcomes = gimp::time(picture, &Vec::from_iter(calls))?;

    let level = conditions.machine.main;
    let compute = machine::one_thread(level);
    let mut contenders: Vec<Contender> = Vec::new();
    for ((filter, case), outcome) in filters.iter().zip(CASES).zip(&outcomes) {
        let apply = move || compute.run(|| filter.apply(picture, case.1));
        agreement::check_change(picture.as_bytes(), apply()?.as_bytes(), outcome.result.as_bytes())
            .with_context(|| format!("GIMP disagrees on {}", filter.name))?;
        contenders.push(Box::new(move |_| drop(black_box(apply()))));
    }
    let ours = timing::race(&mut contenders, 1, conditions.duration);
    let pairs = || ours.iter().zip(&outcomes);
    let times = |(&ours, outcome): (&f64, &gimp::Outcome)| Times { ours, peer: outcome.seconds };
    let all: Vec<Times> = pairs().map(times).collect();
    let built_in: Vec<Times> = pairs().filter(|pair| !pair.1.is_plug_in).map(times).collect();

    let row = |name: &str, times, target| {
        let name = format!("{name}, {SIZE}², {} vs GIMP", level.name());
        Row::new(name, times, "picture", machine::target_on(level, target))
    };
    let mut rows = Vec::from_iter(filters.iter().zip(&all).map(|(f, &t)| row(f.name, t, TARGET)));
    for (times, kind) in [(all, "filters"), (built_in, "that start no process")] {
        let name = format!("geometric mean of {} {kind}", times.len());
        rows.push(row(&name, Times::geometric_mean(&times), MEAN_TARGET));
    }
    Ok(rows)
}

/// An opaque pattern with grain, so that no filter finds flat areas to skip.
fn picture() -> Result<Image> {
    let style = Style::new().with("size", i64::from(SIZE))?;
    let (pattern, mut random) = (Genome::random(Species::PATTERN, 1), Pcg64::seed_from_u64(1));
    let mut bytes = Vec::new();
    for pixel in pattern.to_image(&style).pixels() {
        let grainy = |byte: u8| byte.saturating_add_signed(random.random_range(-12..=12));
        bytes.extend([pixel.r, pixel.g, pixel.b].map(grainy));
        bytes.push(u8::MAX);
    }
    Ok(Image::from_rgba(SIZE, SIZE, &bytes)?)
}
