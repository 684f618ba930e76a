//! Models of the display controllers: bytes in, light out.

mod epaper;
pub(crate) mod generic;
mod paged;
mod sharp;
mod ssd1322;
mod tft;

use std::{iter, time::Duration};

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

    /// Acts on that pin. Returns whether the controller is now held in reset.
    fn drive_reset(&mut self, is_high: bool) -> bool {
        if !is_high {
            self.reset();
        }
        !is_high
    }

    /// Acts on the SCS pin, which only a memory LCD has.
    fn drive_select(&mut self, _is_high: bool) {}

    /// The level of the BUSY pin, which only e-paper has.
    fn is_busy(&self) -> bool {
        false
    }

    /// Lets time pass.
    fn wait(&mut self, _time: Duration) {}

    /// Whether it is off, or asleep.
    fn is_asleep(&self) -> bool;

    /// The colour of the glass at `point`, which must be on it.
    fn shown(&self, point: Point) -> Rgb888;
}

/// The controller of `panel`, just after power-up.
pub(crate) fn power_up(panel: Panel) -> Box<dyn Controller> {
    let size = panel.native_size();
    match panel.wiring() {
        Wiring::Tft(wiring) => Box::new(tft::Tft::new(wiring, size)),
        Wiring::Paged(glass) => Box::new(paged::Paged::new(glass, size)),
        Wiring::Ssd1322 => Box::new(ssd1322::Ssd1322::new(size)),
        Wiring::EPaper { has_red } => Box::new(epaper::Ssd1680::new(size, has_red)),
        Wiring::Sharp => Box::new(sharp::Sharp::new(size)),
        Wiring::Generic(depth) => Box::new(generic::Generic::new(size, depth)),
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

/// A grey of 16.
fn gray(level: u8) -> Rgb888 {
    let level = (level & 15) * 0x11;
    Rgb888::new(level, level, level)
}

fn black_or_white(is_white: bool) -> Rgb888 {
    gray(if is_white { 15 } else { 0 })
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
