//! The modules that have a name, and how the glass of each is wired.

use embedded_graphics::prelude::{Point, Size};

use super::{Module, PagedGlass, Panel, TftChip, TftWiring, Wiring};
use crate::Rotation;

pub(super) const ST7789_IPS: TftWiring = TftWiring {
    chip: TftChip::St7789,
    offset: Point::zero(),
    inverted: true,
    is_round: false,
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
            is_round: false,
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
            is_round: false,
            bgr: false,
            mirrored: false,
        }),
    });

    /// The common monochrome OLED.
    pub const SSD1306_128X64: Self = Self(&Module {
        name: "ssd1306-128x64",
        native_size: Size::new(128, 64),
        mounting: Rotation::Deg0,
        wiring: Wiring::Paged(PagedGlass::Ssd1306H64),
    });

    /// A half-height monochrome OLED.
    pub const SSD1306_128X32: Self = Self(&Module {
        name: "ssd1306-128x32",
        native_size: Size::new(128, 32),
        mounting: Rotation::Deg0,
        wiring: Wiring::Paged(PagedGlass::Ssd1306H32),
    });

    /// A narrow monochrome OLED, which starts at column 32 when it is upside down.
    pub const SSD1306_96X16: Self = Self(&Module {
        name: "ssd1306-96x16",
        native_size: Size::new(96, 16),
        mounting: Rotation::Deg0,
        wiring: Wiring::Paged(PagedGlass::Ssd1306H16),
    });

    /// A round IPS module.
    pub const GC9A01_240X240: Self = Self(&Module {
        name: "gc9a01-240x240",
        native_size: Size::new(240, 240),
        mounting: Rotation::Deg0,
        wiring: Wiring::Tft(TftWiring {
            chip: TftChip::Gc9a01,
            bgr: true,
            is_round: true,
            ..ST7789_IPS
        }),
    });

    /// A 3.5-inch TN module in landscape, which takes three bytes a pixel.
    pub const ILI9488_480X320: Self = Self(&Module {
        name: "ili9488-480x320",
        native_size: Size::new(320, 480),
        mounting: Rotation::Deg90,
        wiring: Wiring::Tft(TftWiring {
            chip: TftChip::Ili9488,
            offset: Point::zero(),
            inverted: false,
            is_round: false,
            bgr: true,
            mirrored: true,
        }),
    });

    /// The common 1.3-inch OLED, which shows the middle 128 of 132 columns.
    pub const SH1106_128X64: Self = Self(&Module {
        name: "sh1106-128x64",
        native_size: Size::new(128, 64),
        mounting: Rotation::Deg0,
        wiring: Wiring::Paged(PagedGlass::Sh1106),
    });

    /// A dot-matrix LCD, on which a set bit is dark.
    pub const ST7565_128X64: Self = Self(&Module {
        name: "st7565-128x64",
        native_size: Size::new(128, 64),
        mounting: Rotation::Deg0,
        wiring: Wiring::Paged(PagedGlass::St7565),
    });

    /// An OLED of 16 greys.
    pub const SSD1322_256X64: Self = Self(&Module {
        name: "ssd1322-256x64",
        native_size: Size::new(256, 64),
        mounting: Rotation::Deg0,
        wiring: Wiring::Ssd1322,
    });

    /// E-paper in black and white, in landscape.
    pub const SSD1680_296X128: Self = Self(&Module {
        name: "ssd1680-296x128",
        native_size: Size::new(128, 296),
        mounting: Rotation::Deg90,
        wiring: Wiring::EPaper { has_red: false },
    });

    /// The same in black, white and red.
    pub const SSD1680_RED_296X128: Self = Self(&Module {
        name: "ssd1680-red-296x128",
        native_size: Size::new(128, 296),
        mounting: Rotation::Deg90,
        wiring: Wiring::EPaper { has_red: true },
    });

    /// A memory LCD.
    pub const SHARP_400X240: Self = Self(&Module {
        name: "sharp-400x240",
        native_size: Size::new(400, 240),
        mounting: Rotation::Deg0,
        wiring: Wiring::Sharp,
    });

    /// Every panel that has a name, the default first.
    pub const ALL: &[Self] = &[
        Self::ST7789_320X240,
        Self::ST7789_240X240,
        Self::ST7789_240X135,
        Self::ILI9341_320X240,
        Self::ST7735_160X128,
        Self::GC9A01_240X240,
        Self::ILI9488_480X320,
        Self::SSD1306_128X64,
        Self::SSD1306_128X32,
        Self::SSD1306_96X16,
        Self::SH1106_128X64,
        Self::ST7565_128X64,
        Self::SSD1322_256X64,
        Self::SSD1680_296X128,
        Self::SSD1680_RED_296X128,
        Self::SHARP_400X240,
    ];
}
