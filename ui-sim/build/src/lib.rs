//! Compiles assets into Rust source for `ui-core`, so that the chip only has to copy pixels.
//!
//! In `build.rs`:
//!
//! ```no_run
//! use std::{env, fs, path::Path};
//! use ui_build::Typeface;
//!
//! let inter = Typeface::open("fonts/Inter-Medium.ttf")?;
//! let body = inter.font(16).characters(' '..='~').characters("°µ".chars());
//! let digits = inter.font(48).characters("0123456789.".chars()).tabular_digits();
//!
//! let source = body.to_rust("BODY")? + &digits.to_rust("DIGITS")?;
//! fs::write(Path::new(&env::var("OUT_DIR")?).join("fonts.rs"), source)?;
//! println!("cargo::rerun-if-changed=fonts");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The app includes that file with `include!(concat!(env!("OUT_DIR"), "/fonts.rs"))`, and gives
//! `&BODY` or `&DIGITS` to `Theme::font` or `Style::font`. [`Png`] does the same for pictures.

// Public types must be able to grow without a breaking change.
#![warn(clippy::exhaustive_enums, clippy::exhaustive_structs)]

mod font;
mod image;
mod screens;
mod source;

pub use font::{BdfFont, FontBuilder, FontError, PackedFont, Typeface};
pub use image::{ImageError, Ink, PackedImage, Png};
pub use screens::json_schema;
pub use screens::{Arguments, CompileError, Host, Needs};
pub use screens::{Problem, Problems, ScreenFile, ScreenShape, Severity, compile_screens};

/// For the tool that writes the fonts of `ui-core`. It is no part of the API.
#[doc(hidden)]
pub use font::PackedGlyph;

/// For `ui-sim`, which is released with this crate. It is no part of the API.
#[doc(hidden)]
pub use screens::{LivePlayer, LiveUi, Message, NoModel, Screen, outline, table};
