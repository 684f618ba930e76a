//! Runs any `ui-core` app on any chip that has Embassy's clock and the embedded-hal traits.
//!
//! Set up the pins and the clocks, put them into a [`Board`], and call [`Board::run`]. That starts the
//! display, reads the controls, saves the settings, dims the backlight, logs by defmt, and sleeps whenever
//! nothing is due.

#![no_std]

mod backlight;
mod board;
mod controls;
mod link;
mod log;
mod memory;
mod saver;

pub use backlight::{Brightness, Switched};
pub use board::Board;
pub use controls::{Buttons, Controls, Knob, TouchPanel};
pub use link::{Link, SerialLink};
pub use memory::Memory;
pub use saver::Saver;
pub use ui_display::{COLOR_STRIP, MONO_STRIP, NoPin, bus, module, touch};

use ui_core::Instant;

fn now() -> Instant {
    Instant::from_millis(embassy_time::Instant::now().as_millis() as u32)
}
