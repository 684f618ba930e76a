//! Generates the pictures that the docs show.

mod bring_up;
mod displays;
mod images;
mod languages;
mod menus;
mod screen_files;
mod windows;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use embedded_graphics::prelude::*;
use image::{Rgba, RgbaImage, imageops};
use ui_demo::{DemoUi, Look, Thermostat};
use ui_sim::{Harness, Panel, Picture};

use crate::paths::in_repo;

const DEMO: &str = "docs/pictures/demo.png";
const DISPLAYS: &str = "docs/pictures/displays.png";
const IMAGES: &str = "docs/pictures/images.png";
const LANGUAGES: &str = "docs/pictures/languages.png";
const MENUS: &str = "docs/pictures/menus.png";
const SCREEN_FILES: &str = "docs/pictures/screen-files.png";

/// The keys from power-on to the home screen, the history and the settings.
const SCREENS: [&str; COLUMNS] = ["", "down ok", "down down ok down down ok"];
/// A row for each. Zoomed to `SCREEN_WIDTH`, both have whole pixels.
const PANELS: [Panel; 2] = [Panel::ST7789_320X240, Panel::SSD1306_128X64];
const COLUMNS: usize = 3;
const SCREEN_WIDTH: u32 = 640;
const GAP: u32 = 28;
const BEZEL: u32 = 20;
/// The outer part of the bezel, which sets it off from a dark page. The rest is black glass.
const RIM: u32 = 6;
const GLASS_COLOR: Rgba<u8> = Rgba([0, 0, 0, 0xFF]);
const RIM_COLOR: Rgba<u8> = Rgba([0x3A, 0x40, 0x48, 0xFF]);

#[derive(clap::Args)]
pub struct Args {
    /// Write nothing, and fail if a picture is not as it would be written
    #[arg(long, conflicts_with = "window")]
    check: bool,
    /// Also retake the screenshots of the windows, which needs Xvfb, xdotool and ImageMagick
    #[arg(long)]
    window: bool,
    /// Only write a sheet of the whole gallery on each panel, into DIR
    #[arg(long, value_name = "DIR", conflicts_with_all = ["check", "window"])]
    galleries: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    if let Some(dir) = &args.galleries {
        return displays::write_galleries(dir);
    }
    let sheets = [
        (DEMO, demo()?),
        (DISPLAYS, displays::picture()?),
        (IMAGES, images::picture()?),
        (LANGUAGES, languages::picture()?),
        (MENUS, menus::picture()?),
        (SCREEN_FILES, screen_files::picture()?),
    ];
    let sheets = sheets.map(|(name, picture)| (name.to_owned(), picture));
    for (name, picture) in sheets.into_iter().chain(bring_up::pictures()?) {
        let path = in_repo(&name);
        if !holds(&path, &picture) {
            ensure!(
                !args.check,
                "out of date: {name}; run `cargo xtask pictures`"
            );
            let saved = picture.save(&path);
            saved.with_context(|| format!("cannot write {name}"))?;
            println!("wrote {name}");
        }
    }
    if args.window {
        windows::retake()?;
    }
    Ok(())
}

/// Compares pixels, since another version of the encoder may write other bytes.
fn holds(path: &Path, picture: &RgbaImage) -> bool {
    image::open(path).is_ok_and(|file| file.into_rgba8() == *picture)
}

fn demo() -> Result<RgbaImage> {
    sheet(|panel, column| {
        let app = Thermostat::new(Look::for_screen(panel.size(), panel.is_mono()));
        let mut harness = Harness::new(panel, DemoUi::new(), app)?;
        harness.play(SCREENS[column])?;
        Ok(harness.picture())
    })
}

/// What `shoot` gives for each panel and column, inside bezels with round corners.
fn sheet(shoot: impl Fn(Panel, usize) -> Result<Picture>) -> Result<RgbaImage> {
    let pitch = SCREEN_WIDTH + 2 * BEZEL + GAP;
    let row_height = |panel: Panel| panel.size().height * zoom(panel) + 2 * BEZEL + GAP;
    let height: u32 = PANELS.map(row_height).iter().sum();
    let mut sheet = RgbaImage::new(pitch * COLUMNS as u32 - GAP, height - GAP);
    let mut top = 0;
    for panel in PANELS {
        for column in 0..COLUMNS {
            let screen = in_bezel(&shoot(panel, column)?.zoomed(zoom(panel)));
            let left = column as u32 * pitch;
            imageops::replace(&mut sheet, &screen, left.into(), top.into());
        }
        top += row_height(panel);
    }
    Ok(sheet)
}

fn zoom(panel: Panel) -> u32 {
    SCREEN_WIDTH / panel.size().width
}

fn in_bezel(screen: &Picture) -> RgbaImage {
    let Size { width, height } = screen.size() + Size::new_equal(2 * BEZEL);
    let last = Point::zero() + screen.size() - Point::new_equal(1);
    RgbaImage::from_fn(width, height, |x, y| {
        let point = Point::new(x as i32, y as i32) - Size::new_equal(BEZEL);
        let outside = point - point.component_max(Point::zero()).component_min(last);
        let is_within = |it: u32| (outside.x.pow(2) + outside.y.pow(2)) as u32 <= it * (it + 1);
        match screen.pixel(point) {
            Some(color) => Rgba([color.r(), color.g(), color.b(), 0xFF]),
            None if is_within(BEZEL - RIM) => GLASS_COLOR,
            None if is_within(BEZEL) => RIM_COLOR,
            None => Rgba([0; 4]),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_file_or_one_other_pixel_is_drift() {
        let dir = tempfile::tempdir().unwrap();
        let path = dir.path().join("demo.png");
        let mut picture = RgbaImage::new(4, 4);
        assert!(!holds(&path, &picture));
        picture.save(&path).unwrap();
        assert!(holds(&path, &picture));
        picture.put_pixel(1, 2, RIM_COLOR);
        assert!(!holds(&path, &picture));
    }
}
