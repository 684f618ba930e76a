//! The demo on any chip. A board hands over its pins, its SPI bus and its flash through the
//! embedded-hal traits, and calls [`tft::run`] or [`oled::run`]. This crate also links the logger.

#![no_std]

mod backlight;
mod controls;
mod device;
pub mod oled;
mod saver;
pub mod tft;

pub use controls::{Buttons, Controls, Knob};
pub use saver::Saver;

use core::convert::Infallible;

use defmt_rtt as _;
use embedded_hal::digital::OutputPin;
use ui_core::Instant;

/// The display's pins beside the clock and the data.
pub struct DisplayPins<P> {
    /// Low selects the display. It must start high.
    pub cs: P,
    /// Low for a command, high for data.
    pub dc: P,
    /// Low resets the display.
    pub reset: P,
}

/// An output of the chip itself, which cannot fail.
pub trait Output: OutputPin<Error = Infallible> {}

impl<P: OutputPin<Error = Infallible>> Output for P {}

fn now() -> Instant {
    Instant::from_millis(embassy_time::Instant::now().as_millis() as u32)
}
