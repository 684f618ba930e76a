//! The proportional fonts that come with the library. `cargo xtask fonts` writes their files.

/// The font in the file whose name is the `part`s.
macro_rules! load {
    ($($part:expr),+) => {{
        const FILE: &[u8] = include_bytes!(concat!("../../../fonts/", $($part),+, ".bin"));
        // A static has a name, by which tools can tell fonts from code.
        static GLYPHS: [u8; FILE.len()] = *FILE.first_chunk().unwrap();
        GlyphFont::from_bytes(&GLYPHS)
    }};
}

macro_rules! families {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        ///
        /// Its parts have one height and baseline, so a layout is the same in any chain of them.
        pub mod $name {
            use crate::font::{Chain, GlyphFont};

            /// ASCII, with digits of one width, and `° µ ± × · « » – — ‘ ’ “ ” „ • … € ← ↑ → ↓ −`.
            pub static BASIC: GlyphFont = load!(stringify!($name), "_basic");

            /// What [`BASIC`] lacks of Latin-1 and Latin Extended-A, and `Ș ș Ț ț ‚ ‹ › ™ ≤ ≥`.
            pub static LATIN: GlyphFont = load!(stringify!($name), "_latin");

            /// The letters of Vietnamese that [`LATIN`] lacks, and `₫`.
            pub static VIETNAMESE: GlyphFont = load!(stringify!($name), "_vietnamese");

            /// The letters of modern Greek, and the ohm sign.
            pub static GREEK: GlyphFont = load!(stringify!($name), "_greek");

            /// The Cyrillic letters of the Slavic languages.
            pub static CYRILLIC: GlyphFont = load!(stringify!($name), "_cyrillic");

            /// Every [icon](crate::font::icon).
            pub static ICONS: GlyphFont = load!(stringify!($name), "_icons");

            /// All six parts.
            pub static ALL: Chain = Chain::new(&[&BASIC, &LATIN, &VIETNAMESE, &GREEK, &CYRILLIC, &ICONS]);
        }
    )*};
}

families! {
    /// A sharp pixel font for mono panels, with capitals of 7 pixels in a line of 12.
    pixel_12;
    /// Inter Medium at 12 pixels, anti-aliased.
    sans_12;
    /// Inter Medium at 16 pixels, anti-aliased.
    sans_16;
    /// Inter Medium at 22 pixels, anti-aliased.
    sans_22;
}

/// Big numbers in Inter Medium: the digits and the space, all of one width, `. , : - + % °`, and the letters
/// of common units, `A C F H V W h k m s z`.
pub mod digits {
    use crate::font::GlyphFont;

    /// For mono panels, 16 pixels high.
    pub static SHARP_22: GlyphFont = load!("digits_sharp_22");

    /// For mono panels, 26 pixels high.
    pub static SHARP_36: GlyphFont = load!("digits_sharp_36");

    /// Anti-aliased, 30 pixels high.
    pub static SMOOTH_40: GlyphFont = load!("digits_smooth_40");

    /// Anti-aliased, 48 pixels high.
    pub static SMOOTH_64: GlyphFont = load!("digits_smooth_64");
}
