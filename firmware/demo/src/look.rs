//! The fonts, colours and measures for each class of screen.
//!
//! A board names the one look that it needs, and so links only the fonts of that look.

use fonts::{LARGE, MEDIUM, PIXEL, SHARP_22, SHARP_36, SMALL, SMOOTH_40, SMOOTH_64};
use ui_core::font::{Font, Scaled};
use ui_core::{Background, Button, Color, Element, Padding, Size, Style, Theme, Ui, theme};

/// How the thermostat looks on one class of screen. Measures are in pixels.
#[derive(Debug)]
pub struct Look {
    pub(crate) dark: Theme,
    pub(crate) light: Theme,
    pub(crate) is_mono: bool,
    /// Of a screen that is no higher than wide.
    shape: Shape,
    /// The height of a line of text.
    pub(crate) line: i32,
    /// Inside the edges of the screen.
    pub(crate) margin: u8,
    /// Between neighbours.
    pub(crate) gap: u8,
    pub(crate) title: Style,

    key: Style,
    pub(crate) key_width: i32,
    pub(crate) key_height: i32,

    pub(crate) target: Style,
    /// The room's temperature.
    pub(crate) reading: Style,
    pub(crate) dial: i32,
    /// Between the lines in the dial.
    pub(crate) dial_gap: u8,
    pub(crate) knob: i32,
    pub(crate) knob_style: Style,
}

/// What a screen has room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// A dial in the middle.
    Dial,
    /// A dial along the rim of a round glass.
    Disc,
    /// A dial at the left.
    Wide,
    TwoLines,
    OneLine,
    /// A dial at the top.
    Tall,
    /// One control below the other, and no dial.
    Column,
}

static SMOOTH: Background = Background::fill().smooth();
pub(crate) static QUIET: Style = Style::PLAIN.text(Color::MUTED);
/// A dial, a reading and an axis of time are the same in every language.
pub(crate) static UNMIRRORED: Style = Style::PLAIN.left_to_right();
pub(crate) static CONTROL: Style = Style::BUTTON.background(&SMOOTH);
pub(crate) static DANGER: Style = CONTROL.focused_fill(Color::hex(0xE8_4840));
pub(crate) static ROW: Style = (Style::PLAIN.fill(Color::SURFACE))
    .focused_fill(Color::ACCENT)
    .background(&SMOOTH);

mod fonts {
    include!(concat!(env!("OUT_DIR"), "/fonts.rs"));
}

static PIXEL_TWICE: Scaled = Scaled::new(&PIXEL, 2);

const DARK: Theme = theme::DARK
    .background(Color::hex(0x08_0C10))
    .surface(Color::hex(0x18_2028))
    .raised(Color::hex(0x18_2028))
    .control(Color::hex(0x28_3440))
    .track(Color::hex(0x28_3038));

const LIGHT: Theme = theme::LIGHT
    .background(Color::hex(0xE8_F0F0))
    .control(Color::WHITE)
    .track(Color::hex(0xD0_D8D8))
    .accent(Color::hex(0xD0_5000));

const MONO: Theme = theme::MONO.font(&PIXEL).padding(2, 1);

const INVERTED: Theme = theme::LCD.font(&PIXEL).padding(2, 1);

const fn text(font: &'static dyn Font) -> Style {
    Style::PLAIN.font(font)
}

const fn key(font: &'static dyn Font) -> Style {
    CONTROL.font(font).text_padding(Padding::NONE)
}

/// A dot that a ring of the background sets off from the arc.
const fn knob(ring: u8) -> Style {
    let dot = Style::PLAIN.fill(Color::TEXT).radius(u8::MAX);
    dot.border(ring, Color::BACKGROUND).background(&SMOOTH)
}

/// For a colour panel of 320x240 or 240x240.
pub static TFT: Look = Look {
    dark: DARK.font(&MEDIUM).radius(8).padding(10, 7),
    light: LIGHT.font(&MEDIUM).radius(8).padding(10, 7),
    is_mono: false,
    shape: Shape::Dial,
    line: 20,
    margin: 6,
    gap: 6,
    title: text(&LARGE),
    key: key(&LARGE),
    key_width: 44,
    key_height: 38,
    target: key(&LARGE).text_padding(Padding::xy(4, 4)),
    reading: text(&SMOOTH_64),
    dial: 224,
    dial_gap: 12,
    knob: 24,
    knob_style: knob(3),
};

/// For a colour panel of 160x128.
pub static TFT_SMALL: Look = Look {
    dark: DARK.font(&SMALL).radius(4).padding(4, 2),
    light: LIGHT.font(&SMALL).radius(4).padding(4, 2),
    line: 16,
    margin: 2,
    gap: 4,
    title: text(&MEDIUM),
    key: key(&MEDIUM),
    key_width: 28,
    key_height: 22,
    target: key(&MEDIUM).text_padding(Padding::xy(2, 2)),
    reading: text(&LARGE),
    dial: 118,
    dial_gap: 0,
    knob: 14,
    knob_style: knob(2),
    ..TFT
};

/// For a colour panel of 240x135.
pub static TFT_WIDE: Look = Look {
    shape: Shape::Wide,
    margin: 4,
    reading: text(&SMOOTH_40),
    dial: 144,
    dial_gap: 8,
    knob: 16,
    ..TFT_SMALL
};

/// For a mono panel of 128x64.
pub static OLED: Look = Look {
    dark: MONO,
    light: INVERTED,
    is_mono: true,
    shape: Shape::Wide,
    line: 12,
    margin: 0,
    gap: 1,
    title: text(&PIXEL),
    key: key(&PIXEL),
    key_width: 18,
    key_height: 14,
    target: ROW.text_padding(Padding::xy(2, 2)),
    reading: text(&SHARP_22),
    dial: 71,
    dial_gap: 2,
    knob: 9,
    knob_style: knob(1),
};

/// For a grey panel of 256x64.
pub static OLED_GRAY: Look = Look {
    dark: theme::GRAY.font(&PIXEL).padding(4, 1),
    light: LIGHT
        .font(&PIXEL)
        .radius(2)
        .padding(4, 1)
        .accent(Color::hex(0x22_2222)),
    is_mono: false,
    key_width: 24,
    reading: text(&LARGE),
    dial_gap: 0,
    ..OLED
};

/// For e-paper of 296x128.
pub static PAPER: Look = Look {
    dark: MONO.font(&PIXEL_TWICE).radius(4).padding(4, 2),
    light: INVERTED.font(&PIXEL_TWICE).radius(4).padding(4, 2),
    line: 24,
    margin: 2,
    gap: 3,
    title: text(&PIXEL_TWICE),
    key: key(&PIXEL_TWICE),
    key_width: 36,
    key_height: 28,
    reading: text(&SHARP_36),
    dial: 140,
    dial_gap: 2,
    knob: 16,
    knob_style: knob(2),
    ..OLED
};

/// For a memory LCD of 400x240.
pub static PAPER_LARGE: Look = Look {
    dark: MONO.font(&PIXEL_TWICE).radius(8).padding(10, 5),
    light: INVERTED.font(&PIXEL_TWICE).radius(8).padding(10, 5),
    shape: Shape::Dial,
    margin: 6,
    gap: 6,
    key_width: 44,
    key_height: 38,
    dial: 224,
    dial_gap: 12,
    knob: 24,
    knob_style: knob(3),
    ..PAPER
};

/// For a mono panel of 128x32.
pub static OLED_STRIP: Look = Look {
    shape: Shape::TwoLines,
    key_width: 31,
    ..OLED
};

/// For a mono panel of 96x16.
pub static OLED_LINE: Look = Look {
    dark: MONO.padding(1, 1),
    light: INVERTED.padding(1, 1),
    shape: Shape::OneLine,
    key: ROW.text_padding(Padding::NONE),
    key_width: 11,
    key_height: 16,
    reading: text(&PIXEL),
    ..OLED
};

impl Look {
    /// The look that suits a screen, either way up. Calling this links the fonts of every look.
    pub fn for_screen(size: Size, is_mono: bool) -> &'static Self {
        match (
            is_mono,
            size.width.max(size.height),
            size.width.min(size.height),
        ) {
            (false, 240.., 240..) => &TFT,
            (false, _, ..96) => &OLED_GRAY,
            (false, 240.., _) => &TFT_WIDE,
            (false, ..) => &TFT_SMALL,
            (true, _, 240..) => &PAPER_LARGE,
            (true, 240.., 120..) => &PAPER,
            (true, _, 64..) => &OLED,
            (true, 128.., 32..) => &OLED_STRIP,
            (true, ..) => &OLED_LINE,
        }
    }

    /// What the screen has room for, as it is turned now.
    pub(crate) fn shape_on(&self, ui: &Ui) -> Shape {
        match self.shape {
            Shape::Dial if ui.safe_area() != ui.viewport() => Shape::Disc,
            shape if shape == Shape::Dial || ui.screen().height() <= ui.screen().width() => shape,
            Shape::Wide => Shape::Tall,
            _ => Shape::Column,
        }
    }

    /// A button with an icon.
    pub(crate) fn key(&'static self, icon: &'static str) -> Element<Button> {
        let key = Button::new(icon).style(&self.key);
        key.size(self.key_width, self.key_height)
    }
}
