//! Which controller drives a glass, and how the two are connected.

use embedded_graphics::prelude::{Point, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Wiring {
    Tft(TftWiring),
    Paged(PagedGlass),
    Ssd1322,
    /// An SSD1680, with as much RAM as the glass needs.
    EPaper {
        has_red: bool,
    },
    Sharp,
    /// A controller that exists only here, for a glass of any size.
    Generic(Depth),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Depth {
    Mono,
    Gray4,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TftWiring {
    pub chip: TftChip,
    /// The first column and row of RAM that the glass shows.
    pub offset: Point,
    /// The glass is dark when undriven, so colours are only right with inversion on.
    pub inverted: bool,
    pub bgr: bool,
    /// RAM columns run from right to left.
    pub mirrored: bool,
    pub is_round: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TftChip {
    St7789,
    Ili9341,
    St7735,
    Gc9a01,
    Ili9488,
    /// One with the same commands, whose RAM is as large as its glass.
    Any565(Size),
    /// The same with three bytes a pixel.
    Any666(Size),
}

impl TftChip {
    pub const fn ram_size(self) -> Size {
        match self {
            Self::St7789 | Self::Ili9341 => Size::new(240, 320),
            Self::St7735 => Size::new(132, 162),
            Self::Gc9a01 => Size::new(240, 240),
            Self::Ili9488 => Size::new(320, 480),
            Self::Any565(size) | Self::Any666(size) => size,
        }
    }

    /// Whether it takes two bytes a pixel on SPI.
    pub const fn takes_565(self) -> bool {
        !matches!(self, Self::Ili9488 | Self::Any666(_))
    }
}

/// A glass on a controller whose RAM is in pages. Each has its bottom on COM0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PagedGlass {
    Ssd1306H64,
    Ssd1306H32,
    Ssd1306H16,
    Sh1106,
    St7565,
}
