//! The fonts of `ui_core::font`, to be cut to an app's text.
//!
//! Each text font has what the library's has in all of its parts, with the same glyphs and the same line. It
//! also has Hebrew, Arabic, Thai and Devanagari, for which its line grows as far as it must.

mod pixel_icons;
mod tones;

use std::sync::LazyLock;

use super::{BdfFont, FontBuilder, Kerning, Typeface};

macro_rules! fonts {
    ($($name:ident: $type:ty = $file:literal $(, $change:expr)?;)*) => {$(
        static $name: LazyLock<$type> = LazyLock::new(|| {
            let font = <$type>::from_bytes(include_bytes!(concat!("../../fonts/", $file)));
            let font = font.expect("the shipped fonts are whole");
            $(let font = $change(font);)?
            font
        });
    )*};
}

fonts! {
    FIXED_6X10: BdfFont = "6x10.bdf", |font| tones::complete(font, 8);
    FIXED_6X12: BdfFont = "6x12.bdf", |font| tones::complete(font, 10);
    FIXED_8X13: BdfFont = "8x13.bdf";
    INTER: Typeface = "Inter-Medium.ttf";
    ICONS: Typeface = "MaterialDesignIcons.ttf";
    ARABIC: Typeface = "NotoSansArabicUI-Regular.ttf";
    DEVANAGARI: Typeface = "NotoSansDevanagariUI-Regular.ttf";
    HEBREW: Typeface = "NotoSansHebrew-Regular.ttf";
    THAI: Typeface = "NotoSansThaiUI-Regular.ttf";
}

static PIXEL_ICONS: LazyLock<BdfFont> = LazyLock::new(pixel_icons::font);

/// The characters of the fonts for big numbers.
#[doc(hidden)]
pub const NUMBERS: &str = "0123456789 .,:-+%°ACFHVWhkmsz";

/// Keeps each glyph in its cell, and in a line that has these rows above and below its baseline.
fn confined(font: FontBuilder<'static>, rows: (i32, i32)) -> FontBuilder<'static> {
    let mut font = font.each(|face| face.confined = Some(rows));
    (font.line.least, font.kerning) = (Some(rows), Kerning::OfText);
    font
}

fn with_scripts(
    font: FontBuilder<'static>,
    script: impl Fn(&'static Typeface) -> FontBuilder<'static>,
) -> FontBuilder<'static> {
    [&HEBREW, &ARABIC, &THAI, &DEVANAGARI]
        .into_iter()
        .fold(font, |font, it| font.or(script(it)))
}

fn pixels(text: FontBuilder<'static>, rows: (i32, i32), size: u16) -> FontBuilder<'static> {
    let font = confined(text.tabular_digits().or(PIXEL_ICONS.font()), rows);
    with_scripts(font, |script| script.font(size).sharp())
}

fn sans(size: u16, icon_size: u16, rows: (i32, i32)) -> FontBuilder<'static> {
    let font = INTER
        .font(size)
        .tabular_digits()
        .or(ICONS.font(icon_size).shift_down(1));
    with_scripts(confined(font, rows), |script| script.font(size))
}

fn digits(size: u16, rows: (i32, i32)) -> FontBuilder<'static> {
    let font = INTER
        .font(size)
        .tabular_digits()
        .each(|face| face.numbers = Some(NUMBERS));
    confined(font, rows).without_kerning()
}

/// The font of the themes for small mono panels.
pub fn fixed_6x10() -> FontBuilder<'static> {
    pixels(FIXED_6X10.font(), (8, 2), 13)
}

/// The font of the other themes.
pub fn fixed_8x13() -> FontBuilder<'static> {
    pixels(FIXED_8X13.font(), (11, 2), 14)
}

/// A sharp proportional font for mono panels.
pub fn pixel_12() -> FontBuilder<'static> {
    pixels(FIXED_6X12.font().proportional(1), (10, 2), 13)
}

/// Inter Medium at 12 pixels.
pub fn sans_12() -> FontBuilder<'static> {
    sans(12, 14, (13, 3))
}

/// Inter Medium at 16 pixels.
pub fn sans_16() -> FontBuilder<'static> {
    sans(16, 20, (16, 4))
}

/// Inter Medium at 22 pixels.
pub fn sans_22() -> FontBuilder<'static> {
    sans(22, 24, (22, 6))
}

/// Sharp numbers, 16 pixels high.
pub fn digits_sharp_22() -> FontBuilder<'static> {
    digits(22, (16, 0)).sharp()
}

/// Sharp numbers, 26 pixels high.
pub fn digits_sharp_36() -> FontBuilder<'static> {
    digits(36, (26, 0)).sharp()
}

/// Anti-aliased numbers, 30 pixels high.
pub fn digits_smooth_40() -> FontBuilder<'static> {
    digits(40, (30, 0))
}

/// Anti-aliased numbers, 48 pixels high.
pub fn digits_smooth_64() -> FontBuilder<'static> {
    digits(64, (47, 1))
}

/// A part of a text font in the library, which has no kerning.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(
    missing_docs,
    clippy::exhaustive_enums,
    reason = "it is no part of the API"
)]
pub enum Part {
    Basic,
    Latin,
    Vietnamese,
    Greek,
    Cyrillic,
    Icons,
}

#[doc(hidden)]
impl Part {
    pub const ALL: [Self; 6] = [
        Self::Basic,
        Self::Latin,
        Self::Vietnamese,
        Self::Greek,
        Self::Cyrillic,
        Self::Icons,
    ];

    /// In order.
    pub fn characters(self) -> String {
        const SYMBOLS: &str = "°µ±×·«»–—‘’“”„•…€←↑→↓−";
        // U+0149 is deprecated, the next two are blanks, and the others are not assigned.
        let is_wanted = |it: &char| {
            !SYMBOLS.contains(*it) && !"\u{149}\u{A0}\u{AD}\u{38B}\u{38D}\u{3A2}".contains(*it)
        };
        let mut all: Vec<_> = match self {
            Self::Basic => (' '..='~').chain(SYMBOLS.chars()).collect(),
            Self::Latin => ('\u{A0}'..='ſ')
                .chain("ȘșȚț‚‹›™≤≥".chars())
                .filter(is_wanted)
                .collect(),
            Self::Vietnamese => ('Ạ'..='ỹ').chain("ƠơƯư₫".chars()).collect(),
            Self::Greek => ('΄'..='ώ').chain(['\u{2126}']).filter(is_wanted).collect(),
            Self::Cyrillic => ('Ѐ'..='џ').chain(['Ґ', 'ґ']).collect(),
            Self::Icons => ui_core::font::icon::ALL
                .iter()
                .flat_map(|it| it.1.chars())
                .collect(),
        };
        all.sort_unstable();
        all.into_iter().collect()
    }
}
