//! Fonts, and lines of text set in them.
//!
//! The library comes with [`FIXED_6X10`] and [`FIXED_8X13`], the proportional [`pixel_12`] for mono
//! panels, [`sans_12`], [`sans_16`] and [`sans_22`] for colour, big [`digits`], and [icons](icon).
//! Only those that an app names take flash.
//!
//! Any embedded-graphics `MonoFont` is a [`Font`] as it is, [`U8g2Font`] reads the fonts of u8g2, and
//! `ui-build` makes a [`GlyphFont`] from a font file. A [`Chain`] joins fonts, and [`Scaled`]
//! magnifies one.

mod bidi;
mod blanks;
mod cell;
mod chain;
mod glyph;
pub mod icon;
mod line;
mod mark;
mod mono;
mod run;
mod scaled;
mod shipped;
mod u8g2;
mod utf8;

pub use bidi::Bidi;
pub use cell::CellFont;
pub use chain::Chain;
pub use glyph::GlyphFont;
#[doc(hidden)]
pub use glyph::packing;
pub(crate) use line::Whole;
pub use line::{CutLine, Line, Paragraph};
pub(crate) use run::{Ink, Needs, Run};
pub use scaled::Scaled;
pub use shipped::{digits, pixel_12, sans_12, sans_16, sans_22};
pub use u8g2::U8g2Font;
pub(crate) use utf8::characters;

use embedded_graphics::geometry::Point;

use crate::base::Color;
use crate::graphics::Canvas;
use cell::Trimmed;
use run::FAR;

/// A source of glyphs.
///
/// Through these methods, each character has a cell of its advance by the font's height, and paints only
/// inside it. A [`Line`] also knows the kerning and the shaping of a [`GlyphFont`].
pub trait Font: Sync {
    /// The height of a line.
    fn height(&self) -> u8;

    /// The width of the cell of `character`.
    fn advance(&self, character: char) -> u8;

    /// Paints `character` into the cell whose top left corner is `at`. For one that the font
    /// lacks, it paints a visible mark.
    fn paint(&self, character: char, at: Point, color: Color, canvas: &mut Canvas<'_>);

    /// Takes as many cells off the start of `run` as it can in one go, and paints them if there is `ink`.
    /// What it does not take goes through the methods above.
    #[doc(hidden)]
    fn take_run(&self, run: &mut Run<'_>, ink: Option<&mut Ink<'_, '_>>) {
        let _ = (run, ink);
    }

    /// What a line must allow for in it.
    #[doc(hidden)]
    fn needs(&self) -> Needs {
        Needs::NONE
    }

    /// Whether it is known to paint that mark for `character`. It is for the tools on a host.
    #[cfg(feature = "inspect")]
    #[doc(hidden)]
    fn lacks(&self, character: char) -> bool {
        let _ = character;
        false
    }
}

/// A font that can be part of a [`Chain`], as all of the library's can.
///
/// These methods are not in [`Font`], so that an app without a chain does not link them.
pub trait Chainable: Font {
    /// Whether it has a glyph for `character`.
    fn has(&self, character: char) -> bool;

    /// The number of rows from the top of the line to the foot of its capitals.
    fn baseline(&self) -> u8;
}

/// The X11 "fixed" font of 8x13 pixels.
pub static FIXED_8X13: CellFont = {
    static GLYPHS: Trimmed<745> = Trimmed::new(include_bytes!("../../fonts/fixed_8x13.bin"));
    GLYPHS.font(8, 13, 11)
};

/// The X11 "fixed" font of 6x10 pixels.
pub static FIXED_6X10: CellFont = {
    static GLYPHS: Trimmed<601> = Trimmed::new(include_bytes!("../../fonts/fixed_6x10.bin"));
    GLYPHS.font(6, 10, 8)
};
