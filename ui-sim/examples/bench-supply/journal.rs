//! The last changes of the mode, for the log.

use core::ops::Range;

use ui_core::{Decimal, Row};

use crate::output::Mode;

const KEPT: u32 = 64;

#[derive(Debug)]
pub struct Journal {
    /// Each with the tenths of a second since power-up.
    ring: [(i32, Mode); KEPT as usize],
    count: u32,
}

impl Journal {
    pub const EMPTY: Self = Self {
        ring: [(0, Mode::Off); _],
        count: 0,
    };

    pub fn write(&mut self, tenths: i32, mode: Mode) {
        self.ring[(self.count % KEPT) as usize] = (tenths, mode);
        self.count += 1;
    }

    pub fn lines(&self) -> Range<u32> {
        self.count.saturating_sub(KEPT)..self.count
    }

    pub fn paint(&self, line: usize, row: &mut Row<'_>) {
        let (tenths, mode) = self.ring[line % KEPT as usize];
        let what = match mode {
            Mode::Off => "Output off",
            Mode::ConstantVoltage => "Holding the voltage",
            Mode::ConstantCurrent => "Limiting the current",
        };
        row.label_and_value(what, (Decimal::new(tenths).decimals(1), " s"));
    }
}
