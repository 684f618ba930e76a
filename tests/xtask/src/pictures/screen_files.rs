//! The example screen files.

use anyhow::{Result, anyhow};
use image::RgbaImage;
use ui_sim::{Harness, Host, LiveScreens, Panel, Picture, ScreenFile};

use crate::paths::in_repo;

pub fn picture() -> Result<RgbaImage> {
    super::sheet(|panel, column| {
        let (name, keys) = match panel.is_mono() {
            false => ("coffee", ["", "left ok", "left ok ok wait:7400"]),
            true => (
                "soldering",
                ["", "down right right ok down", "down right right ok up ok"],
            ),
        };
        after(name, panel, keys[column])
    })
}

fn after(name: &str, panel: Panel, keys: &str) -> Result<Picture> {
    let path = in_repo(format!("ui-sim/examples/screens/{name}.json"));
    let file = ScreenFile::open(path, &Host::new()).map_err(|it| anyhow!("{it}"))?;
    let mut harness = Harness::live(panel, LiveScreens::new(file))?;
    harness.play(keys)?;
    Ok(harness.picture())
}
