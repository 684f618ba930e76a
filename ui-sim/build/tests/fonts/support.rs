//! Text as the library paints it, in levels of grey.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use ui_build::{FontBuilder, Typeface};
use ui_core::font::{Font, GlyphFont};
use ui_core::{Strip, Text, Ui, UiBuf, theme};

use crate::raster::Raster;

pub const SCREEN: Size = Size::new(520, 96);
/// Where a text begins, so that nothing of it is off the screen.
pub const MARGIN: i32 = 12;

pub fn shipped(name: &str) -> String {
    format!("{}/fonts/{name}.ttf", env!("CARGO_MANIFEST_DIR"))
}

pub fn typeface(name: &str) -> Typeface {
    Typeface::open(shipped(name)).unwrap()
}

pub fn converted(font: &FontBuilder<'_>) -> &'static GlyphFont {
    crate::load(&font.pack().unwrap())
}

pub fn screen(font: &'static dyn Font) -> UiBuf<4> {
    let mut ui = UiBuf::new();
    ui.set_screen(SCREEN, Box::leak(Box::new(theme::MONO.font(font))));
    ui
}

/// Sends what has changed.
pub fn show(ui: &mut Ui, display: &mut Raster) {
    let mut buffer = vec![Rgb888::BLACK; 8 * SCREEN.width as usize];
    ui.draw(display, &mut Strip::pixels(&mut buffer)).unwrap();
}

/// How much of each pixel of the screen is covered, from 0 to 255.
#[derive(Clone, PartialEq, Eq)]
pub struct Coverage(Vec<u8>);

impl Coverage {
    pub fn blank() -> Self {
        Self(vec![0; (SCREEN.width * SCREEN.height) as usize])
    }

    /// It panics if a character is missing.
    #[track_caller]
    pub fn of(font: &'static dyn Font, text: &str) -> Self {
        let (mut ui, mut display) = (screen(font), Raster::new(SCREEN));
        let label = Text::new(&*text.to_owned().leak());
        ui.add(label.offset(MARGIN, MARGIN)).unwrap();
        show(&mut ui, &mut display);
        assert_eq!(ui.take_missing_glyph(), None, "in {text:?}");
        Self(display.pixels.iter().map(|it| it[1]).collect())
    }

    fn index(at: Point) -> Option<usize> {
        let is_inside =
            (0..SCREEN.width as i32).contains(&at.x) && (0..SCREEN.height as i32).contains(&at.y);
        is_inside.then(|| (at.y * SCREEN.width as i32 + at.x) as usize)
    }

    pub fn at(&self, at: Point) -> u8 {
        Self::index(at).map_or(0, |index| self.0[index])
    }

    pub fn add(&mut self, at: Point, level: u8) {
        let pixel = &mut self.0[Self::index(at).expect("it is on the screen")];
        *pixel = pixel.saturating_add(level);
    }

    /// The pixels that are covered more than `level`.
    pub fn above(&self, level: u8) -> impl Iterator<Item = Point> {
        let all = embedded_graphics::primitives::Rectangle::new(Point::zero(), SCREEN).points();
        all.filter(move |&it| self.at(it) > level)
    }
}

impl std::fmt::Debug for Coverage {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let right = self.above(0).map(|it| it.x).max().unwrap_or(0) as usize;
        for row in self
            .0
            .chunks(SCREEN.width as usize)
            .filter(|row| row.iter().any(|&it| it > 0))
        {
            let row: String = row[..=right]
                .iter()
                .map(|&it| [' ', '.', '+', '#'][usize::from(it / 64)])
                .collect();
            write!(f, "\n{row}")?;
        }
        Ok(())
    }
}
