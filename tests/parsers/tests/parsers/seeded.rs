//! A short, repeatable run of each fuzzer's check.

use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::{env, fs};

use evoforge_parser_checks::{TARGETS, Target};

/// `EVOFORGE_CASES=20` runs twenty times as many.
fn run(name: &str, cases: usize) {
    let target = Target::named(name);
    let samples = (target.samples)();
    for (index, sample) in samples.iter().enumerate() {
        assert!(target.accepts(sample), "sample {index} is refused");
    }
    let cases = cases * env::var("EVOFORGE_CASES").map_or(1, |factor| factor.parse().unwrap());
    let mut accepted = 0;
    for (seed, sample) in (0..).zip(samples.iter().cycle().take(cases)) {
        let input = target.damaged(sample, seed);
        let Ok(is_accepted) = panic::catch_unwind(AssertUnwindSafe(|| target.accepts(&input)))
        else {
            let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}-{seed}"));
            fs::write(&kept, input).unwrap();
            panic!("the input is kept as {}", kept.display());
        };
        accepted += usize::from(is_accepted);
    }
    println!("{name}: {accepted} of {cases} accepted");
    assert!((cases / 50..cases).contains(&accepted), "{accepted} of {cases} were accepted");
}

macro_rules! targets {
    ($($name:ident: $cases:literal,)*) => {
        $(#[test]
        fn $name() {
            run(stringify!($name), $cases);
        })*

        #[test]
        fn every_target_has_a_test_and_a_fuzzer() {
            let fuzz = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fuzz");
            let manifest = fs::read_to_string(fuzz.join("Cargo.toml")).unwrap();
            for Target { name, .. } in TARGETS {
                assert!([$(stringify!($name)),*].contains(name), "{name}");
                assert!(manifest.contains(&format!("targets/{name}.rs")), "{name}");
            }
        }
    };
}

targets! {
    genome: 260,
    code: 200,
    picbreeder: 500,
    picture: 1500,
    state: 300,
    manifest: 150,
    ac3d: 150,
    track_xml: 150,
    bsp: 200,
    shader_script: 100,
    world_server: 120,
    world_client: 600,
    game: 300,
    lexicon: 300,
    tags: 200,
    media: 3000,
    gltf: 1500,
}
