//! The monitor's fonts, cut to its strings and digits. Its twin in LVGL includes this file too.

use std::path::Path;

use ui_build::{CompileError, FontBuilder, shipped};

/// The text's and the reading's. `folder` is that of the monitor.
pub fn fonts(folder: &Path) -> Result<[FontBuilder<'static>; 2], CompileError> {
    let sources = ["src/app.rs", "src/look.rs"].map(|it| folder.join(it));
    sources
        .iter()
        .for_each(|it| println!("cargo::rerun-if-changed={}", it.display()));
    Ok([
        shipped::sans_16().for_sources(sources)?,
        shipped::digits_smooth_40().only("0123456789"),
    ])
}
