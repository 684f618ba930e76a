use ui_core::font::{digits, sans_12, sans_16, sans_22};
use ui_core::{Background, Color, Style, Theme, theme};

pub static THEME: Theme = theme::DARK
    .font(&sans_16::BASIC)
    .background(Color::BLACK)
    .accent(Color::hex(0xFF_7A45))
    .on_accent(Color::BLACK)
    .radius(8)
    .padding(8, 5);

static SMOOTH: Background = Background::fill().smooth();
pub static SMALL: Style = Style::PLAIN.font(&sans_12::BASIC).text(Color::MUTED);
pub static NUMERAL: Style = Style::PLAIN.font(&sans_22::BASIC);
pub static LARGE: Style = Style::PLAIN.font(&digits::SMOOTH_40);
/// It covers the dots of the pages.
pub static DIAL: Style = Style::PLAIN.fill(Color::BLACK);
pub static HUB: Style = Style::PLAIN
    .fill(Color::BLACK)
    .border(3, Color::ACCENT)
    .radius(u8::MAX)
    .background(&SMOOTH);
pub static RING: Style = Style::PLAIN.accent(Color::hex(0x4F_D8A0));
pub static FIELD: Style = Style::BUTTON.background(&SMOOTH).touch_margin(8);
