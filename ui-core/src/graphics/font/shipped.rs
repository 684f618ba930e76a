//! The proportional fonts that come with the library. `cargo xtask fonts` writes their files.

use super::Glyph;

/// A font's height, baseline and number of glyphs, then a record for each glyph, then the bitmaps.
struct File(&'static [u8]);

const HEADER: usize = 4;
const RECORD: usize = 12;

#[expect(
    clippy::indexing_slicing,
    clippy::unwrap_used,
    reason = "it runs in the compiler"
)]
impl File {
    const fn height(&self) -> u8 {
        self.0[0]
    }

    const fn baseline(&self) -> u8 {
        self.0[1]
    }

    const fn glyph_count(&self) -> usize {
        u16::from_le_bytes([self.0[2], self.0[3]]) as usize
    }

    const fn bitmap_bytes(&self) -> usize {
        self.0.len() - HEADER - RECORD * self.glyph_count()
    }

    const fn glyphs<const N: usize>(&self) -> [Glyph; N] {
        let (records, _) = self.0.split_at(HEADER).1.as_chunks::<RECORD>();
        let mut glyphs = [Glyph::new('\0', 0, [0; 4], 0); N];
        let mut index = 0;
        while index < N {
            let [code @ .., x, y, width, height, advance, low, middle, high] = records[index];
            let character = char::from_u32(u32::from_le_bytes(code)).unwrap();
            let offset = u32::from_le_bytes([low, middle, high, 0]);
            glyphs[index] = Glyph::new(character, advance, [x, y, width, height], offset);
            index += 1;
        }
        glyphs
    }

    /// A copy, since a slice would keep the whole file in flash.
    const fn bitmaps<const N: usize>(&self) -> [u8; N] {
        *self.0.last_chunk().unwrap()
    }
}

/// The font in the file whose name is the `part`s.
macro_rules! load {
    ($depth:ident, $($part:expr),+) => {{
        use super::{File, Glyph};
        const FILE: File = File(include_bytes!(concat!("../../../fonts/", $($part),+, ".bin")));
        static GLYPHS: [Glyph; FILE.glyph_count()] = FILE.glyphs();
        static BITMAPS: [u8; FILE.bitmap_bytes()] = FILE.bitmaps();
        GlyphFont::$depth(FILE.height(), &GLYPHS, &BITMAPS).with_baseline(FILE.baseline())
    }};
}

macro_rules! families {
    ($($(#[$doc:meta])* $name:ident: $depth:ident;)*) => {$(
        $(#[$doc])*
        ///
        /// Its parts have one height and baseline, so a layout is the same in any chain of them.
        pub mod $name {
            use crate::font::{Chain, GlyphFont};

            /// ASCII, with digits of one width, and `° µ ± × · « » – — ‘ ’ “ ” „ • … € ← ↑ → ↓ −`.
            pub static BASIC: GlyphFont = load!($depth, stringify!($name), "_basic");

            /// What [`BASIC`] lacks of Latin-1 and Latin Extended-A, and `Ș ș Ț ț ‚ ‹ › ™ ≤ ≥`.
            pub static LATIN: GlyphFont = load!($depth, stringify!($name), "_latin");

            /// The letters of modern Greek, and the ohm sign.
            pub static GREEK: GlyphFont = load!($depth, stringify!($name), "_greek");

            /// The Cyrillic letters of the Slavic languages.
            pub static CYRILLIC: GlyphFont = load!($depth, stringify!($name), "_cyrillic");

            /// Every [icon](crate::font::icon).
            pub static ICONS: GlyphFont = load!($depth, stringify!($name), "_icons");

            /// All five parts.
            pub static ALL: Chain = Chain::new(&[&BASIC, &LATIN, &GREEK, &CYRILLIC, &ICONS]);
        }
    )*};
}

families! {
    /// A sharp pixel font for mono panels, with capitals of 7 pixels in a line of 12.
    pixel_12: sharp;
    /// Inter Medium at 12 pixels, anti-aliased.
    sans_12: smooth;
    /// Inter Medium at 16 pixels, anti-aliased.
    sans_16: smooth;
    /// Inter Medium at 22 pixels, anti-aliased.
    sans_22: smooth;
}

/// Big numbers in Inter Medium: the digits and the space, all of one width, and `. : - + % ° C F`.
pub mod digits {
    use crate::font::GlyphFont;

    /// For mono panels, 16 pixels high.
    pub static SHARP_22: GlyphFont = load!(sharp, "digits_sharp_22");

    /// For mono panels, 26 pixels high.
    pub static SHARP_36: GlyphFont = load!(sharp, "digits_sharp_36");

    /// Anti-aliased, 30 pixels high.
    pub static SMOOTH_40: GlyphFont = load!(smooth, "digits_smooth_40");

    /// Anti-aliased, 48 pixels high.
    pub static SMOOTH_64: GlyphFont = load!(smooth, "digits_smooth_64");
}
