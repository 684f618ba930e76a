//! A thermostat built with `ui-core`, shared by the simulator and every board.
//!
//! It is a part of `ui-sim`, and has no stable API of its own.
//!
//! ```
//! use ui_core::{Id, Instant, Key, NumberField, Runner, Size, theme};
//! use ui_demo::{DemoUi, Thermostat, look};
//!
//! let mut runner = Runner::new(DemoUi::new(), Thermostat::new(&look::OLED));
//! runner.start(Size::new(128, 64), &theme::MONO)?;
//! runner.turn(Instant::from_millis(0), [Key::Right])?;
//! assert_eq!(runner.ui().widget::<NumberField>(Id::new("home.target"))?.value(), 220);
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```
//!
//! Read `settings.rs` first: the menu is generated from it, and the home page's controls are bound to
//! it. `thermostat.rs` has the state and the view, and `screens/` a function for each page. The About
//! screens come from a screen file, `about.json`, which `build.rs` compiles and `screens/about.rs` plays.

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

pub mod look;
mod room;
mod screens;
mod settings;
mod thermostat;
mod words;

pub use look::Look;
pub use thermostat::Thermostat;

/// The size of a buffer that holds all of its settings.
pub const SETTINGS_BYTES: usize = ui_core::model::buffer_size::<settings::Settings>();

/// A `Ui` with the capacities that the thermostat needs: elements, bytes of text, links and motions.
/// The most is needed in a transition, when two screens exist.
pub type DemoUi = ui_core::UiBuf<40, 68, 5, 2>;

/// A key script that shows every screen, on any panel.
pub const TOUR: &str = "right right up ok back down \
    down ok right down down back \
    down ok down down ok right ok down down down ok down ok back back \
    down down down ok right ok wait:2500 \
    down down ok down ok right ok down ok ok back back";
