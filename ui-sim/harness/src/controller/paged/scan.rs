//! Which row of RAM each of the 64 COM pins shows.

const LINES: u8 = 64;
const HALF: u8 = LINES / 2;

/// How scan lines are dealt out to the two banks of COM pins.
#[derive(Clone, Copy)]
pub(super) struct ComPins {
    alternating: bool,
    banks_swapped: bool,
}

impl ComPins {
    pub const SEQUENTIAL: Self = Self::decode(0x02);
    pub const ALTERNATING: Self = Self::decode(0x12);

    pub const fn decode(setting: u8) -> Self {
        Self {
            alternating: setting & 0x10 != 0,
            banks_swapped: setting & 0x20 != 0,
        }
    }

    pub fn pin(self, line: u8) -> u8 {
        let pin = if self.alternating {
            line / 2 + line % 2 * HALF
        } else {
            line
        };
        self.swap_banks(pin)
    }

    fn line(self, pin: u8) -> u8 {
        let pin = self.swap_banks(pin);
        if self.alternating {
            pin % HALF * 2 + pin / HALF
        } else {
            pin
        }
    }

    fn swap_banks(self, pin: u8) -> u8 {
        if self.banks_swapped { pin ^ HALF } else { pin }
    }
}

/// The registers that steer the scan. A change shows at once.
pub(super) struct Scan {
    /// How many lines are driven.
    pub multiplex: u8,
    pub start_line: u8,
    pub offset: u8,
    pub reversed: bool,
    pub pins: ComPins,
}

impl Scan {
    pub const AFTER_RESET: Self = Self {
        multiplex: LINES,
        start_line: 0,
        offset: 0,
        reversed: false,
        pins: ComPins::ALTERNATING,
    };

    /// The row of RAM on `pin`, or `None` if the scan never reaches it.
    pub fn ram_row(&self, pin: u8) -> Option<u8> {
        let line = self.pins.line(pin);
        let line = if self.reversed {
            LINES + self.multiplex - 1 - line
        } else {
            line
        };
        let row = (line + self.offset) % LINES;
        (row < self.multiplex).then_some((row + self.start_line) % LINES)
    }
}
