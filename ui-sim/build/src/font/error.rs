use std::{io, ops::RangeInclusive, path::PathBuf};

/// Why a font could not be converted.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FontError {
    /// The file could not be read.
    #[error("cannot read {}: {cause}", path.display())]
    #[non_exhaustive]
    Read {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },

    /// The data is not a whole TTF or OTF font with outlines.
    #[error(
        "{} is not a whole TTF or OTF font with outlines",
        path.as_ref().map_or("the data".into(), |path| path.to_string_lossy())
    )]
    #[non_exhaustive]
    NotAFont {
        /// The file, if the data came from one.
        path: Option<PathBuf>,
    },

    /// The data does not follow the BDF format.
    #[error(
        "{}:{line}: {problem}",
        path.as_ref().map_or("the BDF data".into(), |path| path.to_string_lossy())
    )]
    #[non_exhaustive]
    Bdf {
        /// The file, if the data came from one.
        path: Option<PathBuf>,
        /// The line, counted from 1.
        line: usize,
        /// What is wrong there.
        problem: String,
    },

    /// The data is a font that this reader does not take.
    #[error("{} is {format}", path.as_ref().map_or("the data".into(), |path| path.to_string_lossy()))]
    #[non_exhaustive]
    Format {
        /// The file, if the data came from one.
        path: Option<PathBuf>,
        /// What it is, and what to do.
        format: &'static str,
    },

    /// More than ASCII was asked of a BDF font in this character set, which is not known.
    #[error("the font's character set is {0}; anything but ASCII needs its ISO10646 version")]
    Charset(String),

    /// The font does not have this weight.
    #[error("the font has no weight {asked}: {}", match range {
        Some(range) => format!("it has {} to {}", range.start(), range.end()),
        None => "it is not a variable font, so use the file of that weight".into(),
    })]
    #[non_exhaustive]
    Weight {
        /// The weight that was set.
        asked: u16,
        /// Those that it has, if it is a variable font.
        range: Option<RangeInclusive<u16>>,
    },

    /// The outline of this character cannot be decoded.
    #[error("the typeface has a damaged outline for {}", list(&[*.0]))]
    DamagedGlyph(char),

    /// No character was asked for.
    #[error("the font has no characters; name them with `characters`")]
    NoCharacters,

    /// The typeface lacks these characters.
    #[error("the typeface lacks {}", list(.0))]
    MissingCharacters(Vec<char>),

    /// This size is zero, or makes a glyph or the line larger than 255 pixels.
    #[error("a size of {0} does not fit: glyphs and lines measure from 1 to 255 pixels")]
    Size(u16),

    /// The line height would cut some character off.
    #[error("a line height of {asked} cuts characters off; they need {needed}")]
    #[non_exhaustive]
    LineHeight {
        /// The height that was set.
        asked: u8,
        /// The least that holds every character.
        needed: u8,
    },

    /// The baseline would cut the top of some character off.
    #[error("a baseline of {asked} cuts characters off; they need {needed}")]
    #[non_exhaustive]
    Baseline {
        /// The baseline that was set.
        asked: u8,
        /// The least that holds every character.
        needed: u8,
    },

    /// The glyphs exceed what a `GlyphFont` can address.
    #[error(
        "the font exceeds 16 MiB, 65,535 glyphs or 8,448 shaped syllables; keep fewer characters, or use a smaller size"
    )]
    TooManyBytes,

    /// This is not the name of a Rust static.
    #[error("{0:?} cannot name a static: use A-Z, 0-9 and _, and start with a letter")]
    InvalidName(String),
}

/// The first few characters with their code points, which tell look-alikes apart.
fn list(characters: &[char]) -> String {
    const SHOWN: usize = 8;
    let describe = |&character: &char| format!("{character:?} (U+{:04X})", u32::from(character));
    let shown: Vec<_> = characters.iter().take(SHOWN).map(describe).collect();
    match characters.len() - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}
