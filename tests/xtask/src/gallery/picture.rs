//! An exhibit in its pose, through the real display drivers.

use anyhow::{Context, Result, ensure};
use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use ui_gallery::{ALL, Exhibit, GalleryUi, Look, Showing};
use ui_sim::{Harness, Panel, Picture};

/// From left to right, each with its zoom.
const VIEWS: [(Look, Panel, u32); 3] = [
    (Look::DARK, Panel::ST7789_240X135, 1),
    (Look::LIGHT, Panel::ST7789_240X135, 1),
    (Look::MONO, Panel::SSD1306_128X64, 2),
];
const MARGIN: u32 = 8;
const FRAME_COLOR: Rgb888 = Rgb888::new(0x3A, 0x40, 0x48);

/// Its file, from the folder of the manual.
pub fn link(exhibit: &Exhibit) -> String {
    format!("pictures/widgets/{}.png", exhibit.name().to_lowercase())
}

pub fn of(exhibit: &Exhibit) -> Result<Picture> {
    let (mut screens, mut size) = (Vec::new(), Size::new(MARGIN, 0));
    for (look, panel, zoom) in VIEWS {
        let screen = posed(exhibit, look, panel)?.picture().zoomed(zoom);
        let Size { width, height } = screen.size();
        screens.push((size.width, screen));
        size = Size::new(
            size.width + width + MARGIN,
            size.height.max(height + 2 * MARGIN),
        );
    }
    Ok(Picture::from_fn(size, |point| {
        let color = screens.iter().find_map(|(left, screen)| {
            screen.pixel(point - Size::new(*left, (size.height - screen.size().height) / 2))
        });
        color.unwrap_or(FRAME_COLOR)
    }))
}

/// The names of the widgets that it has constructed by then.
pub fn widgets_in(exhibit: &Exhibit) -> Result<Vec<&'static str>> {
    let harness = posed(exhibit, Look::MONO, Panel::SSD1306_128X64)?;
    let widgets = ALL.iter().filter(|it| it.is_in(harness.ui()));
    Ok(widgets.map(Exhibit::name).collect())
}

fn posed(exhibit: &Exhibit, look: Look, panel: Panel) -> Result<Harness<Showing>> {
    let name = exhibit.name();
    let harness = Harness::new(panel, GalleryUi::new(), exhibit.app(look));
    let harness = harness.and_then(|mut it| it.play(exhibit.pose()).map(|()| it));
    let harness = harness.with_context(|| format!("in the exhibit of {name}"))?;
    ensure!(
        exhibit.is_in(harness.ui()),
        "the exhibit of {name} shows none"
    );
    Ok(harness)
}
