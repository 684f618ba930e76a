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
/// Timers and tweens at one time.
pub const MOTIONS: usize = 48;
pub const VARIABLES: usize = 1024;
/// The options of one choice.
pub const OPTIONS: usize = 256;
/// The parameters of one function.
pub const PARAMETERS: usize = 8;
/// Expressions inside expressions, counted through the functions that they call. It bounds the chip's stack.
pub const SCRIPT_NESTING: usize = 64;
/// The expressions of one script, with each call written out. It bounds the time of a handler.
pub const SCRIPT_STEPS: usize = 10_000;
pub const SCRIPT_DECIMALS: u8 = 6;
/// The greatest size of a text that a script keeps, passes or compares.
pub const SHORT_TEXT_BYTES: usize = size_of::<ui_core::model::script::AnyText>();

pub fn too_deep_a_script() -> String {
    format!(
        "with the functions that it calls, this script is nested deeper than the limit of {SCRIPT_NESTING} levels"
    )
}
