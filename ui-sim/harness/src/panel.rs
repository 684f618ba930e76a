//! The display modules that can be simulated.
//!
//! "Native" coordinates are those of the glass before the module is mounted: portrait for most
//! colour modules, landscape for the OLEDs.

use std::{fmt, num::NonZeroU32, str::FromStr, time::Duration};

use embedded_graphics::prelude::{Point, Size};

use crate::Rotation;

/// A display module: a controller, and the glass that is bonded to it.
///
/// The controller cannot know how its glass is wired, so the firmware has to. These are the
/// `mipidsi` settings that each colour module needs; any others give a wrong picture.
///
/// | panel | `display_size` | `display_offset` | inverted | order | orientation |
/// | --- | --- | --- | --- | --- | --- |
/// | `st7789-320x240` | 240, 320 | 0, 0 | yes | RGB | `Deg90` |
/// | `st7789-240x240` | 240, 240 | 0, 0 | yes | RGB | `Deg0` |
/// | `st7789-240x135` | 135, 240 | 52, 40 | yes | RGB | `Deg90` |
/// | `ili9341-320x240` | 240, 320 | 0, 0 | no | BGR | `Deg90`, `mirrored` |
/// | `st7735-160x128` | 128, 160 | 2, 1 | no | RGB | `Deg90` |
///
/// The OLEDs are upright with the `ssd1306` size of the same name and `Rotate0`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Panel(&'static Module);

#[derive(PartialEq, Eq, Hash)]
struct Module {
    name: &'static str,
    native_size: Size,
    mounting: Rotation,
    wiring: Wiring,
}

/// Which controller drives the glass, and how the two are connected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Wiring {
    Tft(TftWiring),
    Oled(OledGlass),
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TftChip {
    St7789,
    Ili9341,
    St7735,
}

impl TftChip {
    pub const fn ram_size(self) -> Size {
        match self {
            Self::St7789 | Self::Ili9341 => Size::new(240, 320),
            Self::St7735 => Size::new(132, 162),
        }
    }
}

/// All of these have their left edge on the last segment output, and their bottom on COM0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum OledGlass {
    W128H64,
    W128H32,
    W96H16,
}

const ST7789_IPS: TftWiring = TftWiring {
    chip: TftChip::St7789,
    offset: Point::zero(),
    inverted: true,
    bgr: false,
    mirrored: false,
};

impl Panel {
    /// A 2-inch IPS module in landscape. The default.
    pub const ST7789_320X240: Self = Self(&Module {
        name: "st7789-320x240",
        native_size: Size::new(240, 320),
        mounting: Rotation::Deg90,
        wiring: Wiring::Tft(ST7789_IPS),
    });

    /// A square IPS module, which shows the first 240 of the controller's 320 rows.
    pub const ST7789_240X240: Self = Self(&Module {
        name: "st7789-240x240",
        native_size: Size::new(240, 240),
        mounting: Rotation::Deg0,
        wiring: Wiring::Tft(ST7789_IPS),
    });

    /// A 1.14-inch IPS module in landscape, which shows the middle of the controller's RAM.
    pub const ST7789_240X135: Self = Self(&Module {
        name: "st7789-240x135",
        native_size: Size::new(135, 240),
        mounting: Rotation::Deg90,
        wiring: Wiring::Tft(TftWiring {
            offset: Point::new(52, 40),
            ..ST7789_IPS
        }),
    });

    /// A TN module in landscape, with BGR order and mirrored columns.
    pub const ILI9341_320X240: Self = Self(&Module {
        name: "ili9341-320x240",
        native_size: Size::new(240, 320),
        mounting: Rotation::Deg90,
        wiring: Wiring::Tft(TftWiring {
            chip: TftChip::Ili9341,
            offset: Point::zero(),
            inverted: false,
            bgr: true,
            mirrored: true,
        }),
    });

    /// A 1.8-inch TN module in landscape.
    pub const ST7735_160X128: Self = Self(&Module {
        name: "st7735-160x128",
        native_size: Size::new(128, 160),
        mounting: Rotation::Deg90,
        wiring: Wiring::Tft(TftWiring {
            chip: TftChip::St7735,
            offset: Point::new(2, 1),
            inverted: false,
            bgr: false,
            mirrored: false,
        }),
    });

    /// The common monochrome OLED.
    pub const SSD1306_128X64: Self = Self(&Module {
        name: "ssd1306-128x64",
        native_size: Size::new(128, 64),
        mounting: Rotation::Deg0,
        wiring: Wiring::Oled(OledGlass::W128H64),
    });

    /// A half-height monochrome OLED.
    pub const SSD1306_128X32: Self = Self(&Module {
        name: "ssd1306-128x32",
        native_size: Size::new(128, 32),
        mounting: Rotation::Deg0,
        wiring: Wiring::Oled(OledGlass::W128H32),
    });

    /// A narrow monochrome OLED, which starts at column 32 when it is upside down.
    pub const SSD1306_96X16: Self = Self(&Module {
        name: "ssd1306-96x16",
        native_size: Size::new(96, 16),
        mounting: Rotation::Deg0,
        wiring: Wiring::Oled(OledGlass::W96H16),
    });

    /// Every panel, the default first.
    pub const ALL: &[Self] = &[
        Self::ST7789_320X240,
        Self::ST7789_240X240,
        Self::ST7789_240X135,
        Self::ILI9341_320X240,
        Self::ST7735_160X128,
        Self::SSD1306_128X64,
        Self::SSD1306_128X32,
        Self::SSD1306_96X16,
    ];

    /// The name by which it is parsed and displayed, such as `st7789-320x240`.
    pub const fn name(self) -> &'static str {
        self.0.name
    }

    /// The size in pixels, as normally mounted.
    pub const fn size(self) -> Size {
        self.0.mounting.turn_size(self.0.native_size)
    }

    /// Whether a pixel is only on or off.
    pub const fn is_mono(self) -> bool {
        matches!(self.0.wiring, Wiring::Oled(_))
    }

    /// The theme that an app has on it until it sets its own.
    pub fn theme(self) -> &'static ui_core::Theme {
        match self.is_mono() {
            true => &ui_core::theme::MONO,
            false => &ui_core::theme::DARK,
        }
    }

    /// The fastest SPI clock at which the controller is rated to be written.
    pub const fn spi_clock(self) -> Hertz {
        let hertz = match self.0.wiring {
            Wiring::Tft(wiring) => match wiring.chip {
                TftChip::St7789 => 62_500_000,
                TftChip::Ili9341 => 10_000_000,
                TftChip::St7735 => 15_000_000,
            },
            Wiring::Oled(_) => 10_000_000,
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

impl FromStr for Panel {
    type Err = UnknownPanel;

    fn from_str(name: &str) -> Result<Self, UnknownPanel> {
        Self::ALL
            .iter()
            .copied()
            .find(|panel| panel.0.name.eq_ignore_ascii_case(name))
            .ok_or_else(|| UnknownPanel(name.to_owned()))
    }
}

/// A name that no [`Panel`] has. The message lists the valid ones.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown panel `{0}`; choose one of {names}", names = names())]
pub struct UnknownPanel(String);

fn names() -> String {
    let names: Vec<_> = Panel::ALL.iter().map(|panel| panel.0.name).collect();
    names.join(", ")
}

/// The rate of an SPI clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hertz(NonZeroU32);

impl Hertz {
    /// A clock of `hertz` cycles a second, or `None` for zero.
    pub const fn new(hertz: u32) -> Option<Self> {
        match NonZeroU32::new(hertz) {
            Some(hertz) => Some(Self(hertz)),
            None => None,
        }
    }

    /// Cycles a second.
    pub const fn get(self) -> u32 {
        self.0.get()
    }

    /// How long `bytes` take on the wire, with no gaps between transfers.
    pub fn time_for(self, bytes: usize) -> Duration {
        Duration::from_secs((bytes as u64).saturating_mul(8)) / self.get()
    }
}
