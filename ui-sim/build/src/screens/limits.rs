//! The limits of a screen file. `docs/screen-files.md` states them.

/// The format that this reader knows.
pub const VERSION: i64 = 1;
/// The greatest size of one JSON file.
pub const FILE_BYTES: usize = 4 << 20;
/// The greatest size of one font or picture.
pub const ASSET_BYTES: usize = 64 << 20;
/// The file and all that it includes.
pub const FILES: usize = 64;
/// Brackets inside brackets, also with parameters and constants filled in.
pub const BRACKETS: usize = 128;
/// Templates inside templates, and definitions that are made from one another.
pub const CHAIN: usize = 32;
/// Values, with templates and constants written out. Sixteen bytes of a text count as one.
pub const VALUES: usize = 1_000_000;
/// The greatest size of one text, with its parameters filled in.
pub const TEXT_BYTES: usize = 16_384;
pub const SCREEN_ELEMENTS: usize = 4096;
pub const FILE_ELEMENTS: usize = 16_384;
pub const SCREENS: usize = 1024;
pub const EVENTS: usize = 4096;
/// A language is a byte.
pub const LANGUAGES: usize = 256;
/// Values that are kept while their screens are not shown.
pub const KEPT: usize = 8192;
/// The places that those take together with typed texts and what actions have set.
pub const KEPT_PLACES: usize = 2 * KEPT;
/// A player remembers as many screens as the file has, within this range.
pub const HISTORY: (usize, usize) = (8, 64);
/// After so many, the rest only repeat their causes.
pub const PROBLEMS: usize = 200;
/// The greatest value of each capacity of a `UiBuf`.
pub const CAPACITY: usize = i16::MAX as usize;
