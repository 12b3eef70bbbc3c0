//! Runs the checks of `tests/parsers/` under libFuzzer.

use std::fs;
use std::path::Path;

pub use evoforge_parser_checks::Target;

/// Makes this program the fuzzer of the target that it is named after.
#[macro_export]
macro_rules! target {
    () => {
        const NAME: &str = env!("CARGO_BIN_NAME");

        libfuzzer_sys::fuzz_target!(init: $crate::sow(NAME), |input: &[u8]| {
            $crate::Target::named(NAME).accepts(input);
        });

        libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
            $crate::mutate(NAME, data, size, most, seed)
        });
    };
}

/// Starts an empty corpus with the target's samples.
pub fn sow(name: &str) {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(name);
    fs::create_dir_all(&corpus).expect("a folder for the corpus");
    if corpus.read_dir().is_ok_and(|mut files| files.next().is_none()) {
        for (index, sample) in (Target::named(name).samples)().iter().enumerate() {
            fs::write(corpus.join(format!("sample-{index}")), sample).expect("room for a sample");
        }
    }
}

/// Changes the first `size` bytes, as often by the target's knowledge of its format as by
/// libFuzzer's own means, and gives their new count.
pub fn mutate(name: &str, data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    if seed.is_multiple_of(2) {
        let changed = Target::named(name).damaged(&data[..size], seed.into());
        if changed.len() <= most {
            data[..changed.len()].copy_from_slice(&changed);
            return changed.len();
        }
    }
    libfuzzer_sys::fuzzer_mutate(data, size, most)
}
