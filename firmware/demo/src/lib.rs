//! A thermostat built with `ui-core`, shared by the simulator and every board.
//!
//! ```
//! use ui_core::{App, Key, Size, theme};
//! use ui_demo::{DemoUi, Thermostat, look};
//!
//! let (mut ui, mut app) = (DemoUi::new(), Thermostat::new(&look::OLED));
//! ui.set_screen(Size::new(128, 64), &theme::MONO);
//! app.start(&mut ui)?;
//!
//! if let Some(event) = ui.input(Key::Right) {
//!     app.event(&mut ui, event)?;
//! }
//! assert_eq!(ui.get(ui_core::Id::new("target"))?.text(), Some("22.0°"));
//! # Ok::<(), ui_core::Error>(())
//! ```
//!
//! Each screen has a `build`, which adds its elements, and a `show`, which writes the whole state
//! into them. `show` runs after every event, and the library sends only the pixels that came out
//! different.

#![no_std]
#![forbid(unsafe_code)]
#![warn(
    clippy::expect_used,
    clippy::float_arithmetic,
    clippy::indexing_slicing,
    clippy::panic,
    clippy::unreachable,
    clippy::unwrap_used
)]

mod dialog;
mod home;
mod icon;
pub mod look;
mod menu;
mod room;
mod settings;
mod temperature;
mod thermostat;

pub use look::Look;
pub use thermostat::Thermostat;

/// A `Ui` with the capacities that the thermostat needs: elements, bytes of text and links.
pub type DemoUi = ui_core::UiBuf<28, 32, 3>;

/// A key script that shows every screen, on any panel.
pub const TOUR: &str = "ok down hold:ok down ok \
    ok down ok up up up up ok back wait:500 \
    ok up up ok back ok right ok back right";
