//! Fuzzes the reader of screen files. From the root of the repository:
//!
//! ```sh
//! mkdir -p target/corpus
//! cargo fuzz run --fuzz-dir tests/fuzz -s none screens target/corpus ui-sim/build/tests/fixtures \
//!     -- -dict=tests/fuzz/screens.dict -max_total_time=600 -timeout=10
//! ```
//!
//! `cargo run -p ui-fuzz -- FILE…` runs what it has found again, in an ordinary build.
#![cfg_attr(fuzzing, no_main)]

#[path = "../../../ui-sim/build/tests/screens/exercise.rs"]
mod exercise;
#[cfg(fuzzing)]
#[path = "../../../ui-sim/build/tests/screens/mutate.rs"]
mod mutate;

use ui_build::{Host, outline};
use ui_core::{Size, theme};

/// The input is read as if it were here, beside a font, a picture and a file to include.
const PATH: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../ui-sim/build/tests/fixtures/format-1/input.json"
);

fn run(bytes: &[u8]) {
    // No path is to lead out of that folder, so a slash may only start a comment, or divide.
    let has_path = |text: &str| {
        text.contains("u002") || text.replace("// ", " ").replace(" / ", " ").contains('/')
    };
    if let Some(text) = str::from_utf8(bytes).ok().filter(|it| !has_path(it)) {
        let is_accepted = exercise::exercise(PATH.as_ref(), text);
        // What the editor and `ui-sim check` do besides.
        let (_, file) = outline::read(PATH.as_ref(), text, &Host::new());
        assert_eq!(file.is_ok(), is_accepted);
        if let Ok(file) = file {
            file.warnings(Size::new(128, 64), &theme::MONO);
        }
    }
}

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| run(bytes));

// Most changes of bytes end in the parser, so every other change is one of words.
#[cfg(fuzzing)]
libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    let mut rng = fastrand::Rng::with_seed(seed.into());
    let text = str::from_utf8(&bytes[..size]).ok().filter(|_| rng.bool());
    match text.and_then(|it| mutate::mutate(it, &mut rng)) {
        Some(changed) if changed.len() <= most => {
            bytes[..changed.len()].copy_from_slice(changed.as_bytes());
            changed.len()
        }
        _ => libfuzzer_sys::fuzzer_mutate(bytes, size, most),
    }
});

#[cfg(not(fuzzing))]
fn main() -> std::io::Result<()> {
    for path in std::env::args_os().skip(1) {
        run(&std::fs::read(path)?);
    }
    Ok(())
}
