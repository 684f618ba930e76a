use ui_core::font::{digits, sans_12, sans_16};
use ui_core::{Background, Color, Padding, Style, Theme, theme};

pub const VOLTS: Color = Color::hex(0x4F_D8A0);
pub const AMPS: Color = Color::hex(0xFF_B84D);
const LIVE: Color = Color::hex(0xD9_3F3F);

pub static THEME: Theme = theme::DARK.font(&sans_16::BASIC).padding(6, 3);

static SMOOTH: Background = Background::fill().smooth();
pub static CARD: Style = Style::CARD.background(&SMOOTH);
pub static SMALL: Style = Style::PLAIN.font(&sans_12::BASIC).text(Color::MUTED);
pub static GRAPH: Style = CARD.font(&sans_12::BASIC).text_padding(Padding::xy(5, 1));
pub static LIVE_KEY: Style = Style::PLAIN
    .fill(LIVE)
    .text(Color::WHITE)
    .text_padding(Padding::xy(2, 2));

/// The styles of one of the two readings.
pub struct Channel {
    pub digits: Style,
    /// That of the sign that says that it is being held.
    pub badge: Style,
}

impl Channel {
    pub const fn of(color: Color) -> Self {
        let badge = SMALL
            .fill(color)
            .text(Color::BLACK)
            .background(&SMOOTH)
            .text_padding(Padding::xy(5, 0));
        Self {
            digits: Style::PLAIN.font(&digits::SMOOTH_40).text(color),
            badge,
        }
    }
}
