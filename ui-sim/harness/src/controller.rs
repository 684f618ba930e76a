//! Models of the display controllers: bytes in, light out.

mod ssd1306;
mod tft;

use std::iter;

use embedded_graphics::{pixelcolor::Rgb888, prelude::Point};

use crate::{Panel, panel::Wiring, traffic::Meter};

/// A controller with its glass. Points are in the native coordinates of the glass.
pub(crate) trait Controller: Send {
    /// Takes a byte that was sent with DC low.
    fn command(&mut self, byte: u8, meter: &mut Meter);

    /// Takes bytes that were sent with DC high.
    fn data(&mut self, bytes: &[u8], meter: &mut Meter);

    /// Acts on the reset pin: the registers return to their defaults, and RAM is kept.
    fn reset(&mut self);

    /// The colour of the glass at `point`, which must be on it.
    fn shown(&self, point: Point) -> Rgb888;
}

/// The controller of `panel`, just after power-up.
pub(crate) fn power_up(panel: Panel) -> Box<dyn Controller> {
    let size = panel.native_size();
    match panel.wiring() {
        Wiring::Tft(wiring) => Box::new(tft::Tft::new(wiring, size)),
        Wiring::Oled(glass) => Box::new(ssd1306::Ssd1306::new(glass, size)),
    }
}

/// What RAM holds after power-up. It is the same on every run, so that tests repeat.
fn garbage() -> impl Iterator<Item = [u8; 4]> {
    let xorshift = |&state: &u32| {
        let state = state ^ (state << 13);
        let state = state ^ (state >> 17);
        Some(state ^ (state << 5))
    };
    iter::successors(Some(0x9E37_79B9), xorshift).map(u32::to_le_bytes)
}

/// An address counter that runs from `first` to `last` and starts again.
#[derive(Clone, Copy)]
struct Counter {
    first: u16,
    last: u16,
    at: u16,
}

impl Counter {
    fn new(first: u16, last: u16) -> Self {
        let at = first;
        Self { first, last, at }
    }

    fn rewind(&mut self) {
        self.at = self.first;
    }

    /// Moves on by one, and says whether it started again.
    fn step(&mut self) -> bool {
        let wraps = self.at >= self.last;
        self.at = if wraps { self.first } else { self.at + 1 };
        wraps
    }
}
