//! Cuts the fonts, and links every image with cortex-m-rt's script.

mod fonts;

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rustc-link-arg-bins=-Tlink.x");
    let [text, digits] = fonts::fonts(Path::new("."))?;
    let source = text.to_rust("TEXT")? + &digits.to_rust("DIGITS")?;
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("fonts.rs"),
        source,
    )?)
}
