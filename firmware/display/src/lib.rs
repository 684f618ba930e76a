//! Puts a [`Ui`](ui_core::Ui) on a display, with no framebuffer and on any chip.
//!
//! Choose a [module], put it on its [`Wires`], and let the [`Display`] draw each frame. It starts the
//! controller, and starts it again after a fault. Nothing here needs an executor: a bare loop calls
//! [`block_on`].
//!
//! ```
//! use embedded_hal::{delay::DelayNs, digital::OutputPin, spi::SpiDevice};
//! use ui_core::{Instant, Ui};
//! use ui_display::{Blocking, Display, MONO_STRIP, Wires, block_on, bus, module};
//!
//! fn show(ui: &mut Ui, spi: impl SpiDevice, [dc, reset]: [impl OutputPin; 2], delay: impl DelayNs) {
//!     let wires = Wires::new(bus::spi(spi, dc), reset, Blocking(delay));
//!     let mut display = Display::new(module::SH1106_128X64, wires);
//!     display.prepare(ui);
//!     let mut strip = [0; MONO_STRIP];
//!     let outcome = block_on(display.draw((ui, &()), &mut strip, Instant::from_millis(0), || false));
//! }
//! ```

#![no_std]
#![forbid(unsafe_code)]
#![warn(
    clippy::expect_used,
    clippy::indexing_slicing,
    clippy::panic,
    clippy::unwrap_used
)]
#![warn(clippy::exhaustive_enums, clippy::exhaustive_structs)]
#![allow(async_fn_in_trait, reason = "a display stays in one task")]

mod blocking;
pub mod bus;
mod display;
mod error;
pub mod module;
mod spec;
pub mod touch;
mod wires;

pub use blocking::{Blocking, block_on};
pub use bus::Bus;
pub use display::Display;
pub use error::Error;
pub use module::{Job, Module};
pub use spec::Spec;
pub use wires::{NoPin, Wires};

/// A good length for the strip of a TFT: two halves of 8 rows of 320 pixels.
pub const COLOR_STRIP: usize = 2 * 8 * 320;

/// The same for every other module.
pub const MONO_STRIP: usize = 256;
