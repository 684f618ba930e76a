//! The fonts, colours and measures for each class of screen.

use ui_core::{Size, Theme, theme};

/// How the thermostat looks on one class of screen.
#[derive(Debug)]
pub struct Look {
    pub(crate) theme: &'static Theme,
}

/// For a colour panel of 320x240.
pub static TFT: Look = Look {
    theme: &theme::DARK,
};

/// For a mono panel of 128x64.
pub static OLED: Look = Look {
    theme: &theme::MONO,
};

impl Look {
    /// The look that suits a screen. This links the fonts of every look, so a board names its own.
    pub fn for_screen(_size: Size, is_mono: bool) -> &'static Self {
        if is_mono { &OLED } else { &TFT }
    }
}
