//! The test harness of `ui-core`: real display drivers on models of their controllers.
//!
//! Apps use it through `ui-sim`, which re-exports its API.

// Public types must be able to grow without a breaking change.
#![warn(clippy::exhaustive_enums, clippy::exhaustive_structs)]

mod board;
mod controller;
mod driver;
mod files;
mod flash;
mod glass;
pub mod hal;
mod harness;
mod hertz;
#[cfg(feature = "screens")]
mod live;
mod panel;
mod picture;
mod recording;
mod rotation;
mod script;
mod settings;
mod snapshot;
mod traffic;

pub use board::Board;
pub use flash::{Flash, FlashError};
pub use glass::{BusError, Glass};
pub use harness::{Harness, HarnessError};
pub use hertz::Hertz;
#[cfg(feature = "screens")]
pub use live::LiveScreens;
pub use panel::{Panel, UnknownPanel};
pub use picture::{Picture, PictureError};
pub use recording::Recording;
pub use rotation::Rotation;
pub use script::{Action, Script, ScriptError, Step};
pub use traffic::{Refresh, RefreshKind, Traffic};
pub use ui_display::module::RefreshPolicy;

/// For `ui-window` and the `ui-sim` command, which are released with this crate. It is no part of the API.
#[doc(hidden)]
pub use self::{files::replace_file, script::KEYS, settings::properties};
