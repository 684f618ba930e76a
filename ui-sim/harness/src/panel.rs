//! The display modules that can be simulated.
//!
//! "Native" coordinates are those of the glass before the module is mounted: portrait for most
//! colour modules and e-paper, landscape for the others.

mod catalog;
mod name;
mod wiring;

use std::fmt;

use embedded_graphics::prelude::{Point, Size};
use ui_core::{Theme, theme};

pub use self::name::UnknownPanel;
pub(crate) use self::wiring::{Depth, PagedGlass, TftChip, TftWiring, Wiring};
use crate::{Hertz, Rotation};

/// A display module: a controller, and the glass that is bonded to it.
///
/// The constants are common modules, and `ui_display::module` has each under the same name. Parse a
/// size and a format for any other:
///
/// ```
/// # use ui_harness as ui_sim;
/// let narrow: ui_sim::Panel = "172x320:rgb565".parse()?;
/// assert_eq!(narrow.size().width, 172);
/// # Ok::<(), ui_sim::UnknownPanel>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Panel(&'static Module);

#[derive(PartialEq, Eq, Hash)]
struct Module {
    name: &'static str,
    native_size: Size,
    mounting: Rotation,
    wiring: Wiring,
}

impl Panel {
    /// The name by which it is parsed and displayed, such as `st7789-320x240`.
    pub const fn name(self) -> &'static str {
        self.0.name
    }

    /// The size in pixels, as normally mounted.
    pub const fn size(self) -> Size {
        self.0.mounting.turn_size(self.0.native_size)
    }

    /// Whether it has no shades: a pixel is on or off, or on some e-paper red.
    pub const fn is_mono(self) -> bool {
        !matches!(
            self.0.wiring,
            Wiring::Tft(_) | Wiring::Ssd1322 | Wiring::Generic(Depth::Gray4)
        )
    }

    /// Whether it shows any colour.
    pub const fn is_tft(self) -> bool {
        matches!(self.0.wiring, Wiring::Tft(_))
    }

    /// Whether it is e-paper, which shows nothing until it is [refreshed](crate::Refresh).
    pub const fn is_epaper(self) -> bool {
        matches!(self.0.wiring, Wiring::EPaper { .. })
    }

    /// Whether only a disc of it can be seen. A [`Picture`](crate::Picture) still has the corners.
    pub const fn is_round(self) -> bool {
        matches!(self.0.wiring, Wiring::Tft(TftWiring { is_round: true, .. }))
    }

    /// Whether it is round, and the pixel at `point` is behind its rim.
    pub fn hides(self, point: Point) -> bool {
        let side = self.size().width as i32;
        let from_middle = |at: i32| i64::from(2 * at + 1 - side).pow(2);
        self.is_round() && from_middle(point.x) + from_middle(point.y) > i64::from(side).pow(2)
    }

    /// The theme that an app has on it until it sets its own.
    pub fn theme(self) -> &'static Theme {
        match self.0.wiring {
            Wiring::Tft(_) => &theme::DARK,
            Wiring::Paged(PagedGlass::St7565) => &theme::LCD,
            Wiring::Paged(_) | Wiring::Generic(Depth::Mono) => &theme::MONO,
            Wiring::Ssd1322 | Wiring::Generic(Depth::Gray4) => &theme::GRAY,
            Wiring::EPaper { has_red: false } | Wiring::Sharp => &theme::PAPER,
            Wiring::EPaper { has_red: true } => &theme::PAPER_RED,
        }
    }

    /// The fastest SPI clock at which the controller is rated to be written. It is 10 MHz for a panel
    /// that is only a size and a format.
    pub const fn spi_clock(self) -> Hertz {
        let hertz = match self.0.wiring {
            Wiring::Tft(wiring) => match wiring.chip {
                TftChip::St7789 | TftChip::Gc9a01 => 62_500_000,
                TftChip::Ili9488 => 20_000_000,
                TftChip::St7735 => 15_000_000,
                TftChip::Ili9341 | TftChip::Any565(_) | TftChip::Any666(_) => 10_000_000,
            },
            Wiring::Paged(PagedGlass::Sh1106 | PagedGlass::St7565) => 4_000_000,
            Wiring::Paged(_) | Wiring::Ssd1322 | Wiring::EPaper { .. } | Wiring::Generic(_) => {
                10_000_000
            }
            Wiring::Sharp => 2_000_000,
        };
        Hertz::new(hertz).expect("no rated clock is zero")
    }

    pub(crate) const fn native_size(self) -> Size {
        self.0.native_size
    }

    /// The whole turn from native coordinates, when the module is `rotation` from its mounting.
    pub(crate) const fn native_rotation(self, rotation: Rotation) -> Rotation {
        self.0.mounting.then(rotation)
    }

    pub(crate) const fn wiring(self) -> Wiring {
        self.0.wiring
    }
}

#[cfg(feature = "screens")]
impl From<Panel> for ui_build::ScreenShape {
    fn from(panel: Panel) -> Self {
        let side = panel.size().width as u16;
        let mut spec = ui_display::Spec::new(side, side, panel.theme());
        spec.is_round = true;
        match panel.is_round() {
            true => Self::round(side.into(), spec.safe_margin()),
            false => panel.size().into(),
        }
    }
}

impl Default for Panel {
    fn default() -> Self {
        Self::ST7789_320X240
    }
}

impl fmt::Display for Panel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name)
    }
}

impl fmt::Debug for Panel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Panel({self})")
    }
}
