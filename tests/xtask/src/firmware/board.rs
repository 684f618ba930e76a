//! The boards, wired as docs/boards.md says. Nothing here is taken from the firmware's source.

use serde::Serialize;
use ui_core::Key;
use ui_demo::{Look, look};
use ui_sim::Panel;

pub struct Board {
    /// Its folder in `firmware`, and its binary.
    pub name: &'static str,
    pub panel: Panel,
    pub look: &'static Look,
    pub backlight: Option<Pin>,
    /// How many times its time on the wire a full frame may take.
    pub ratio_limit: Option<f64>,
}

pub static BOARDS: [Board; 2] = [
    Board {
        name: "pico-st7789",
        panel: Panel::ST7789_320X240,
        look: &look::TFT,
        backlight: Some(Pin::BACKLIGHT),
        ratio_limit: Some(1.15),
    },
    Board {
        name: "pico-ssd1306",
        panel: Panel::SSD1306_128X64,
        look: &look::OLED,
        backlight: None,
        ratio_limit: None,
    },
];

/// A GPIO, by its number.
#[derive(Clone, Copy, Serialize)]
pub struct Pin(u8);

impl Pin {
    pub const CS: Self = Self(17);
    pub const SCK: Self = Self(18);
    pub const MOSI: Self = Self(19);
    pub const DC: Self = Self(20);
    pub const RESET: Self = Self(21);
    pub const BACKLIGHT: Self = Self(22);
    pub const BUSY: Self = Self(22);
    pub const TOUCH_CS: Self = Self(9);
    pub const TOUCH_INTERRUPT: Self = Self(8);

    pub fn number(self) -> usize {
        self.0.into()
    }
}

/// A push button between a pin and ground.
#[derive(Clone, Copy)]
pub struct Button {
    /// What a key script calls it.
    pub name: &'static str,
    pub key: Key,
    pub pin: Pin,
}

impl Button {
    pub const DOWN: Self = Self::new("down", Key::Down, Pin(11));
    pub const RIGHT: Self = Self::new("right", Key::Right, Pin(13));
    pub const ALL: [Self; 6] = [
        Self::new("up", Key::Up, Pin(10)),
        Self::DOWN,
        Self::new("left", Key::Left, Pin(12)),
        Self::RIGHT,
        Self::new("ok", Key::Ok, Pin(14)),
        Self::new("back", Key::Back, Pin(15)),
    ];

    const fn new(name: &'static str, key: Key, pin: Pin) -> Self {
        Self { name, key, pin }
    }
}
