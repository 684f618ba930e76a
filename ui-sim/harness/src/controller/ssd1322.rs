//! The SSD1322, with its glass in the middle of the segments.
//!
//! Commands for currents, voltages, timing and the table of greys are accepted and change nothing.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};

use super::{Controller, Counter, garbage, gray};
use crate::traffic::{Meter, index_of};

const RAM: Size = Size::new(480, 128);
const WRITE_RAM: u8 = 0x5C;

struct Registers {
    is_on: bool,
    /// Without it, the four pixels of a column come from right to left.
    is_nibble_remapped: bool,
    is_column_remapped: bool,
    /// The glass is upright with it.
    is_scan_reversed: bool,
    start_line: i32,
    lines: i32,
    column: Counter,
    row: Counter,
}

impl Registers {
    fn after_reset() -> Self {
        Self {
            is_on: false,
            is_nibble_remapped: false,
            is_column_remapped: false,
            is_scan_reversed: false,
            start_line: 0,
            lines: RAM.height as i32,
            column: Counter::new(0, 119),
            row: Counter::new(0, 127),
        }
    }
}

pub(super) struct Ssd1322 {
    glass: Size,
    ram: Vec<u8>,
    registers: Registers,
    command: u8,
    /// The arguments, or the part of a column, received so far.
    pending: Vec<u8>,
}

impl Ssd1322 {
    pub fn new(glass: Size) -> Self {
        Self {
            glass,
            ram: garbage()
                .flatten()
                .take((RAM.width * RAM.height) as usize)
                .collect(),
            registers: Registers::after_reset(),
            command: 0,
            pending: Vec::new(),
        }
    }

    fn first_segment(&self) -> i32 {
        (RAM.width - self.glass.width) as i32 / 2
    }

    /// The row of RAM on row `y` of the glass, if the scan reaches that.
    fn ram_row(&self, y: i32) -> Option<i32> {
        let (registers, from_bottom) = (&self.registers, self.glass.height as i32 - 1 - y);
        let line = if registers.is_scan_reversed {
            registers.lines - 1 - from_bottom
        } else {
            from_bottom
        };
        (from_bottom < registers.lines).then_some((line + registers.start_line) % RAM.height as i32)
    }

    fn write_column(&mut self, bytes: [u8; 2], meter: &mut Meter) {
        let (column, y) = (
            i32::from(self.registers.column.at),
            i32::from(self.registers.row.at),
        );
        let on_glass = (0..self.glass.height as i32).find(|&it| self.ram_row(it) == Some(y));
        for (index, shift) in (0..).zip([12, 8, 4, 0]) {
            let x = 4 * column
                + if self.registers.is_nibble_remapped {
                    index
                } else {
                    3 - index
                };
            let x = if self.registers.is_column_remapped {
                RAM.width as i32 - 1 - x
            } else {
                x
            };
            if let Some(cell) = index_of(Point::new(x, y), RAM) {
                self.ram[cell] = (u16::from_be_bytes(bytes) >> shift) as u8;
            }
            if let Some(y) = on_glass {
                meter.count_pixel(Point::new(x - self.first_segment(), y));
            }
        }
        if self.registers.column.step() {
            self.registers.row.step();
        }
    }
}

impl Controller for Ssd1322 {
    fn command(&mut self, byte: u8, meter: &mut Meter) {
        self.command = byte;
        self.pending.clear();
        match byte {
            WRITE_RAM => meter.open_window(),
            0xAE | 0xAF => self.registers.is_on = byte == 0xAF,
            _ => {}
        }
    }

    fn data(&mut self, bytes: &[u8], meter: &mut Meter) {
        for &byte in bytes {
            self.pending.push(byte);
            let registers = &mut self.registers;
            match (self.command, &self.pending[..]) {
                (WRITE_RAM, &[first, second]) => {
                    self.pending.clear();
                    self.write_column([first, second], meter);
                }
                (0x15, &[first, last]) => {
                    registers.column = Counter::new(first.into(), last.into())
                }
                (0x75, &[first, last]) => registers.row = Counter::new(first.into(), last.into()),
                (0xA0, &[remap, _]) => {
                    registers.is_column_remapped = remap & 0x02 != 0;
                    registers.is_nibble_remapped = remap & 0x04 != 0;
                    registers.is_scan_reversed = remap & 0x10 != 0;
                }
                (0xA1, &[line]) => registers.start_line = (line & 0x7F).into(),
                (0xCA, &[ratio]) => registers.lines = i32::from(ratio & 0x7F) + 1,
                _ => {}
            }
        }
    }

    fn reset(&mut self) {
        (self.registers, self.command) = (Registers::after_reset(), 0);
        self.pending.clear();
    }

    fn is_asleep(&self) -> bool {
        !self.registers.is_on
    }

    fn shown(&self, point: Point) -> Rgb888 {
        let row = self.ram_row(point.y).filter(|_| self.registers.is_on);
        let cell = row.and_then(|y| index_of(Point::new(point.x + self.first_segment(), y), RAM));
        gray(cell.map_or(0, |cell| self.ram[cell]))
    }
}
