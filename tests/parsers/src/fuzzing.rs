//! All that the fuzzers do besides calling libFuzzer. It is here to be built and linted with the rest.

use std::path::Path;
use std::{env, fs};

use crate::{Target, effort};

/// Starts an empty corpus with the target's samples, and hurries unless `EVOFORGE_THOROUGH` is set.
pub fn start(name: &str) {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fuzz/corpus").join(name);
    fs::create_dir_all(&corpus).expect("a folder for the corpus");
    if corpus.read_dir().is_ok_and(|mut files| files.next().is_none()) {
        for (index, sample) in (Target::named(name).samples)().iter().enumerate() {
            fs::write(corpus.join(format!("sample-{index}")), sample).expect("room for a sample");
        }
    }
    if env::var_os("EVOFORGE_THOROUGH").is_none() {
        effort::hurry();
    }
}

/// Checks one input.
pub fn run(name: &str, input: &[u8]) {
    Target::named(name).accepts(input);
}

/// Half of the time, changes the first `size` bytes by the target's knowledge of its format, and
/// gives their new count. The other half is left to libFuzzer.
pub fn mutate(name: &str, data: &mut [u8], size: usize, most: usize, seed: u32) -> Option<usize> {
    let damage = || Target::named(name).damaged(&data[..size], seed.into());
    let changed = seed.is_multiple_of(2).then(damage).filter(|it| it.len() <= most)?;
    data[..changed.len()].copy_from_slice(&changed);
    Some(changed.len())
}
