//! Runs the checks of `tests/parsers/` under libFuzzer.

/// Makes this program the fuzzer of the target that it is named after.
#[macro_export]
macro_rules! target {
    () => {
        use evoforge_parser_checks::fuzzing::{mutate, run, start};
        use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};

        const NAME: &str = env!("CARGO_BIN_NAME");

        fuzz_target!(init: start(NAME), |input: &[u8]| run(NAME, input));
        fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
            mutate(NAME, data, size, most, seed).unwrap_or_else(|| fuzzer_mutate(data, size, most))
        });
    };
}
