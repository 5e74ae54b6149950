//! The libFuzzer entry point. `PINO_FUZZ_TARGET` names the target.
#![no_main]

use std::sync::LazyLock;

static TARGET: LazyLock<pino_fuzz::Target> = LazyLock::new(|| {
    let name = std::env::var("PINO_FUZZ_TARGET").expect("PINO_FUZZ_TARGET is set");
    pino_fuzz::TARGETS.iter().find(|(known, _)| *known == name).expect("the target exists").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(bytes));
