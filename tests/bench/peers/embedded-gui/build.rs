//! Packs the scene's font as a `BitmapFont` expects. The `MonoFont` route clips text.

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let rows: Vec<u8> = glyphs::ascii().flatten().collect();
    fs::write(out.join("glyphs.bin"), rows)
}
