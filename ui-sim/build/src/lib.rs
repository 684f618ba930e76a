//! Compiles assets into Rust source for `ui-core`, so that the chip only has to copy pixels.
//!
//! In `build.rs`:
//!
//! ```no_run
//! use ui_build::{Typeface, shipped};
//!
//! let serif = Typeface::open("fonts/DejaVuSerif.ttf")?;
//! ui_build::compile_fonts([("BODY", shipped::sans_16()), ("TITLE", serif.font(24))])?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The app includes that file with `include!(concat!(env!("OUT_DIR"), "/fonts.rs"))`, and gives
//! `&BODY` or `&TITLE` to `Theme::font` or `Style::font`. [`Png`] converts pictures, and
//! [`compile_screens`] screen files.

// Public types must be able to grow without a breaking change.
#![warn(clippy::exhaustive_enums, clippy::exhaustive_structs)]

mod font;
mod image;
mod screens;
mod source;
mod strings;
mod translations;

pub use font::{BdfFont, FontBuilder, FontError, PackedFont, Typeface};
pub use font::{compile_fonts, compile_fonts_for, shipped};
pub use image::{ImageError, Ink, PackedImage, Png};
pub use screens::json_schema;
pub use screens::{Arguments, CompileError, Host, Needs, ScriptValue};
pub use screens::{Problem, Problems, ScreenFile, ScreenShape, Severity, compile_screens};
pub use translations::{Imported, TranslationError, Translations};

/// For the tool that writes the fonts of `ui-core`. It is no part of the API.
#[doc(hidden)]
pub use font::PackedGlyph;

/// For `ui-sim`, which is released with this crate. It is no part of the API.
#[doc(hidden)]
pub use screens::{LivePlayer, LiveScripts, LiveUi, Message, NoModel, Screen, outline, table};
