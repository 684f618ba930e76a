//! The pictures of the test card under each fault.

#[path = "../../../../ui-sim/harness/tests/display/wrong_settings.rs"]
mod wrong_settings;

use std::fs;

use anyhow::{Result, ensure};
use image::RgbaImage;

use super::in_bezel;
use crate::paths::in_repo;

const PAGE: &str = "docs/bring-up.md";

/// Each with its path.
pub fn pictures() -> Result<Vec<(String, RgbaImage)>> {
    let page = fs::read_to_string(in_repo(PAGE))?;
    let color = wrong_settings::TFT.map(|(name, settings)| (name, settings.picture()));
    let mono = wrong_settings::OLED.map(|(name, picture)| (name, picture().zoomed(2)));
    let mut pictures = Vec::new();
    for (name, picture) in color.into_iter().chain(mono) {
        let link = format!("pictures/card-{name}.png");
        ensure!(page.contains(&link), "{PAGE} does not show {link}");
        pictures.push((format!("docs/{link}"), in_bezel(&picture)));
    }
    Ok(pictures)
}
