//! The scene's font, colours and styles.

use embedded_graphics_core::pixelcolor::Rgb565;
use embedded_gui::{BitmapFont, FontId, Style, WidgetStyle};

pub static FONT: BitmapFont = BitmapFont {
    width: 8,
    height: 13,
    advance: 8,
    line_height: 13,
    first_char: b' ',
    bytes_per_row: 1,
    glyphs: include_bytes!(concat!(env!("OUT_DIR"), "/glyphs.bin")),
};

pub const BACKGROUND: Rgb565 = rgb(0x101820);
pub const SURFACE: Rgb565 = rgb(0x203040);
pub const DIALOG: Rgb565 = rgb(0x405060);
pub const CHARGE: Rgb565 = rgb(0x40C060);

pub const PLAIN: Style = Style::new().with_font_id(FontId::Bitmap(&FONT));

pub const fn square(color: Rgb565) -> Style {
    PLAIN.with_bg(color)
}

pub const fn rounded(color: Rgb565) -> Style {
    square(color).with_corner_radius(4)
}

pub const fn button() -> WidgetStyle {
    WidgetStyle::new(rounded(rgb(0x304860))).with_focused(rounded(rgb(0xE07020)))
}

const fn rgb(hex: u32) -> Rgb565 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Rgb565::new(red >> 3, green >> 2, blue >> 3)
}
