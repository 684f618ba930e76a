//! The fonts, colours and measures for each class of screen.
//!
//! A board names the one look that it needs, and so links only the fonts of that look.

use ui_core::Length::{Fill, Px};
use ui_core::font::Font;
use ui_core::{Color, Length, Padding, Size, Style, Theme, theme};

use crate::settings::Scheme;

mod font {
    include!("../fonts/text_12.rs");
    include!("../fonts/text_16.rs");
    include!("../fonts/text_22.rs");
    include!("../fonts/digits_40.rs");
    include!("../fonts/digits_60.rs");
    include!("../fonts/digits_80.rs");
    include!("../fonts/sharp_11.rs");
    include!("../fonts/sharp_12.rs");
    include!("../fonts/sharp_digits_20.rs");
    include!("../fonts/sharp_digits_32.rs");
}

/// How the thermostat looks on one class of screen. Measures are in pixels.
#[derive(Debug)]
pub struct Look {
    dark: Theme,
    light: Option<Theme>,
    pub(crate) height: Height,
    /// The room's temperature.
    pub(crate) reading: Style,
    /// The target, the symbols on keys, and the dialog's question.
    pub(crate) title: Style,
    /// The first row of the menu.
    pub(crate) heading: Style,
    /// Inside the edges of the screen.
    pub(crate) margin: u8,
    /// Between neighbours. Those that belong together have half of it.
    pub(crate) gap: u8,

    pub(crate) card_padding: u8,
    pub(crate) bar_height: i32,
    /// The width and height of the keys and the target together.
    pub(crate) controls: (Length, Length),
    pub(crate) target_caption: Option<&'static str>,
    pub(crate) target_padding: Padding,

    pub(crate) row_height: i32,
    pub(crate) value_width: i32,

    pub(crate) dialog_padding: u8,
    pub(crate) answer_height: i32,
}

/// How much a screen has room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Height {
    OneLine,
    TwoLines,
    Full,
}

const DARK: Theme = theme::DARK
    .background(Color::hex(0x08_0C10))
    .surface(Color::hex(0x18_2028))
    .raised(Color::hex(0x18_2028))
    .control(Color::hex(0x30_3C48))
    .track(Color::hex(0x30_3840))
    .disabled(Color::hex(0x60_6C78));

const LIGHT: Theme = theme::LIGHT
    .background(Color::hex(0xE8_F0F0))
    .control(Color::WHITE)
    .track(Color::hex(0xD0_D8D8))
    .accent(Color::hex(0xD0_5000));

const fn text(font: &'static dyn Font) -> Style {
    Style::PLAIN.font(font)
}

/// For a colour panel of 320x240.
pub static TFT: Look = Look {
    dark: DARK.font(&font::TEXT_16).radius(6).padding(6, 4),
    light: Some(LIGHT.font(&font::TEXT_16).radius(6).padding(6, 4)),
    height: Height::Full,
    reading: text(&font::DIGITS_80),
    title: text(&font::TEXT_22),
    heading: text(&font::TEXT_22).focused_text(Color::TEXT),
    margin: 8,
    gap: 8,
    card_padding: 12,
    bar_height: 6,
    controls: (Px(72), Fill),
    target_caption: Some("Target"),
    target_padding: Padding::xy(0, 6),
    row_height: 36,
    value_width: 80,
    dialog_padding: 14,
    answer_height: 36,
};

/// For a colour panel of 240x240.
pub static TFT_SQUARE: Look = Look {
    reading: text(&font::DIGITS_60),
    margin: 6,
    gap: 6,
    card_padding: 8,
    controls: (Px(64), Fill),
    ..TFT
};

/// For a colour panel of 160x128.
pub static TFT_SMALL: Look = Look {
    dark: DARK.font(&font::TEXT_12).radius(3).padding(3, 2),
    light: Some(LIGHT.font(&font::TEXT_12).radius(3).padding(3, 2)),
    reading: text(&font::DIGITS_40),
    title: text(&font::TEXT_16),
    heading: text(&font::TEXT_16).focused_text(Color::TEXT),
    margin: 2,
    gap: 3,
    card_padding: 3,
    bar_height: 4,
    controls: (Px(45), Fill),
    target_padding: Padding::xy(0, 2),
    row_height: 20,
    value_width: 48,
    dialog_padding: 7,
    answer_height: 21,
    ..TFT
};

/// For a colour panel of 240x135.
pub static TFT_WIDE: Look = Look {
    reading: text(&font::DIGITS_60),
    margin: 4,
    gap: 4,
    card_padding: 6,
    controls: (Px(60), Fill),
    row_height: 21,
    value_width: 60,
    ..TFT_SMALL
};

/// For a mono panel of 128x64.
pub static OLED: Look = Look {
    dark: theme::MONO.padding(0, 0),
    light: None,
    height: Height::Full,
    reading: text(&font::SHARP_DIGITS_32),
    title: text(&font::SHARP_12),
    heading: text(&font::SHARP_12).focused_text(Color::TEXT),
    margin: 0,
    gap: 3,
    card_padding: 0,
    bar_height: 5,
    controls: (Px(33), Fill),
    target_caption: None,
    target_padding: Padding::new(0, 3, 0, 1),
    row_height: 12,
    value_width: 41,
    dialog_padding: 4,
    answer_height: 14,
};

/// For a mono panel of 128x32.
pub static OLED_STRIP: Look = Look {
    height: Height::TwoLines,
    reading: text(&font::SHARP_DIGITS_20),
    title: text(&font::SHARP_11),
    gap: 2,
    controls: (Px(72), Px(15)),
    target_padding: Padding::new(1, 2, 1, 0),
    row_height: 15,
    dialog_padding: 3,
    answer_height: 12,
    ..OLED
};

/// For a mono panel of 96x16.
pub static OLED_LINE: Look = Look {
    height: Height::OneLine,
    reading: text(&font::SHARP_11),
    controls: (Px(65), Px(15)),
    target_padding: Padding::new(0, 2, 0, 0),
    row_height: 16,
    dialog_padding: 2,
    ..OLED_STRIP
};

impl Look {
    /// The look that suits a screen. Calling this links the fonts of every look.
    pub fn for_screen(size: Size, is_mono: bool) -> &'static Self {
        match (is_mono, size.width, size.height) {
            (false, 320.., 240..) => &TFT,
            (false, 240.., 240..) => &TFT_SQUARE,
            (false, 240.., _) => &TFT_WIDE,
            (false, ..) => &TFT_SMALL,
            (true, _, 64..) => &OLED,
            (true, 128.., 32..) => &OLED_STRIP,
            (true, ..) => &OLED_LINE,
        }
    }

    pub(crate) fn has_schemes(&self) -> bool {
        self.light.is_some()
    }

    pub(crate) fn theme(&self, scheme: Scheme) -> &Theme {
        match (scheme, &self.light) {
            (Scheme::Light, Some(light)) => light,
            _ => &self.dark,
        }
    }
}
