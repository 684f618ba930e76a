//! The demo and the gallery on every panel.

use std::path::Path;

use anyhow::Result;
use embedded_graphics::prelude::*;
use image::{Rgba, RgbaImage, imageops};
use ui_demo::{DemoUi, Look, Thermostat};
use ui_gallery::{ALL, GalleryUi};
use ui_sim::{Harness, Panel};

use super::{GAP, RIM_COLOR};

const WIDTH: u32 = 1320;
const RIM: u32 = 4;

/// The demo on the panels that its own picture does not have the like of.
pub fn picture() -> Result<RgbaImage> {
    let panels = [
        Panel::GC9A01_240X240,
        Panel::SHARP_400X240,
        Panel::ST7565_128X64,
        Panel::SH1106_128X64,
        Panel::SSD1680_296X128,
        Panel::SSD1322_256X64,
    ];
    let shoot = |panel: Panel| {
        let app = Thermostat::new(Look::for_screen(panel.size(), panel.is_mono()));
        Ok(framed(&Harness::new(panel, DemoUi::new(), app)?))
    };
    Ok(flow(
        &panels.into_iter().map(shoot).collect::<Result<Vec<_>>>()?,
    ))
}

/// Writes a sheet for each panel, with the test card and every exhibit in the panel's own theme.
pub fn write_galleries(dir: &Path) -> Result<()> {
    std::fs::create_dir_all(dir)?;
    for &panel in Panel::ALL {
        let mut screens = Vec::new();
        for exhibit in ALL {
            let app = exhibit.app(ui_gallery::Look::in_theme(panel.theme()));
            let mut harness = Harness::new(panel, GalleryUi::new(), app)?;
            harness.play(exhibit.pose())?;
            screens.push(framed(&harness));
            if screens.len() == ALL.len() {
                harness.edit(|_, ui| ui.add_test_card())?;
                screens.push(framed(&harness));
            }
        }
        flow(&screens).save(dir.join(format!("{panel}.png")))?;
    }
    Ok(())
}

/// Small panels are zoomed, and a round one is cut out.
fn framed(harness: &Harness<impl ui_core::App>) -> RgbaImage {
    let panel = harness.panel();
    let zoom = if panel.size().height <= 64 { 2 } else { 1 };
    let picture = harness.picture().zoomed(zoom);
    let Size { width, height } = picture.size() + Size::new_equal(2 * RIM);
    RgbaImage::from_fn(width, height, |x, y| {
        let point = Point::new(x as i32, y as i32) - Size::new_equal(RIM);
        let from_middle = |at: u32| (2 * at + 1).abs_diff(width).pow(2);
        match picture.pixel(point).filter(|_| !panel.hides(point)) {
            Some(color) => Rgba([color.r(), color.g(), color.b(), 0xFF]),
            None if panel.is_round() && from_middle(x) + from_middle(y) > width.pow(2) => {
                Rgba([0; 4])
            }
            None => RIM_COLOR,
        }
    })
}

/// From left to right, in as many rows as it takes.
fn flow(screens: &[RgbaImage]) -> RgbaImage {
    let (mut places, mut left, mut top, mut right, mut bottom) = (Vec::new(), 0, 0, 0, 0);
    for screen in screens {
        if left + screen.width() > WIDTH {
            (left, top) = (0, bottom + GAP / 2);
        }
        places.push((left, top));
        (right, bottom) = (
            right.max(left + screen.width()),
            bottom.max(top + screen.height()),
        );
        left += screen.width() + GAP / 2;
    }
    let mut sheet = RgbaImage::new(right, bottom);
    for (screen, (left, top)) in screens.iter().zip(places) {
        imageops::replace(&mut sheet, screen, left.into(), top.into());
    }
    sheet
}
