//! The SSD1306, SH1106 and ST7565: their commands, and the way data lands in RAM.
//!
//! Contrast, timing and scrolling commands are accepted with their arguments and change nothing.

mod scan;

use std::{array, mem};

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};

use self::scan::{ComPins, Scan};
use super::{Controller, Counter, black_or_white, garbage};
use crate::{panel::PagedGlass, traffic::Meter};

const MOST_SEGMENTS: usize = 132;
const PAGES: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Chip {
    Ssd1306,
    Sh1106,
    St7565,
}

impl Chip {
    fn last_column(self) -> u16 {
        if self == Self::Ssd1306 { 127 } else { 131 }
    }

    /// How many bytes follow the command `code`. They too are sent with DC low.
    fn argument_count(self, code: u8) -> usize {
        match (self, code) {
            (_, 0x81 | 0xAD) | (Self::St7565, 0xF8) => 1,
            (Self::St7565, _) => 0,
            (_, 0xA8 | 0xD3 | 0xD5 | 0xD9..=0xDB) => 1,
            (Self::Sh1106, _) => 0,
            (_, 0x20 | 0x23 | 0x8D | 0xD6) => 1,
            (_, 0x21 | 0x22 | 0xA3) => 2,
            (_, 0x29 | 0x2A) => 5,
            (_, 0x26 | 0x27) => 6,
            _ => 0,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Addressing {
    Horizontal,
    Vertical,
    Page,
}

struct Registers {
    chip: Chip,
    on: bool,
    /// The charge pump, or what the chip has in its place.
    is_powered: bool,
    inverted: bool,
    all_lit: bool,
    /// Acts as data is written, so changing it does not move what RAM already holds.
    segment_remap: bool,
    scan: Scan,
    addressing: Addressing,
    column: Counter,
    page: Counter,
    /// Where the column returns to in page addressing.
    page_mode_start: u16,
}

impl Registers {
    fn after_reset(chip: Chip) -> Self {
        Self {
            chip,
            on: false,
            is_powered: chip == Chip::Sh1106,
            inverted: false,
            all_lit: false,
            segment_remap: false,
            scan: Scan::AFTER_RESET,
            addressing: Addressing::Page,
            column: Counter::new(0, chip.last_column()),
            page: Counter::new(0, PAGES as u16 - 1),
            page_mode_start: 0,
        }
    }

    fn execute(&mut self, command: &[u8]) {
        let paged = self.addressing == Addressing::Page;
        let high_bits = if self.chip == Chip::Ssd1306 {
            0x07
        } else {
            0x0F
        };
        let range = |first: u8, last: u8, mask: u8| {
            Counter::new((first & mask).into(), (last & mask).into())
        };
        match *command {
            [low @ 0x00..=0x0F] if paged => {
                self.start_at(self.page_mode_start & 0xF0 | u16::from(low))
            }
            [high @ 0x10..=0x1F] if paged => {
                self.start_at(self.page_mode_start & 0x0F | u16::from(high & high_bits) << 4);
            }
            [page @ 0xB0..=0xB7] if paged => self.page.at = (page & 0x07).into(),
            [0x20, mode] => match mode & 0b11 {
                0 => self.addressing = Addressing::Horizontal,
                1 => self.addressing = Addressing::Vertical,
                2 => self.addressing = Addressing::Page,
                _ => {}
            },
            [0x21, first, last] => self.column = range(first, last, 0x7F),
            [0x22, first, last] => self.page = range(first, last, 0x07),
            [line @ 0x40..=0x7F] => self.scan.start_line = line & 0x3F,
            [0x8D, setting] => self.is_powered = setting & 0x04 != 0,
            [0xAD, setting] if self.chip == Chip::Sh1106 => self.is_powered = setting & 0x01 != 0,
            [code @ 0x28..=0x2F] if self.chip == Chip::St7565 => self.is_powered = code == 0x2F,
            [code @ (0xA0 | 0xA1)] => self.segment_remap = code == 0xA1,
            [code @ (0xA4 | 0xA5)] => self.all_lit = code == 0xA5,
            [code @ (0xA6 | 0xA7)] => self.inverted = code == 0xA7,
            // Fewer than 16 rows is not a valid ratio.
            [0xA8, ratio] if ratio & 0x3F >= 15 => self.scan.multiplex = (ratio & 0x3F) + 1,
            [code @ (0xAE | 0xAF)] => self.on = code == 0xAF,
            [code @ 0xC0..=0xCF] => self.scan.reversed = code & 0x08 != 0,
            [0xD3, offset] => self.scan.offset = offset & 0x3F,
            [0xDA, setting] => self.scan.pins = ComPins::decode(setting),
            _ => {}
        }
    }

    fn start_at(&mut self, column: u16) {
        self.page_mode_start = column;
        self.column.at = column;
    }

    fn advance(&mut self) {
        match self.addressing {
            Addressing::Horizontal => {
                if self.column.step() {
                    self.page.step();
                }
            }
            Addressing::Vertical => {
                if self.page.step() {
                    self.column.step();
                }
            }
            Addressing::Page
                if self.chip == Chip::Ssd1306 && self.column.at == self.chip.last_column() =>
            {
                self.column.at = self.page_mode_start
            }
            Addressing::Page => self.column.at = self.column.at.saturating_add(1),
        }
    }
}

pub(super) struct Paged {
    glass: Size,
    /// The COM pin order that the glass is bonded for.
    bonded: ComPins,
    /// By page, then segment. The lowest bit is the page's first row.
    ram: [[u8; MOST_SEGMENTS]; PAGES],
    registers: Registers,
    /// A command that still waits for arguments.
    pending: Vec<u8>,
    /// There is no command to begin a write, so a window opens with the first data after a move.
    moved: bool,
}

impl Paged {
    pub fn new(glass: PagedGlass, size: Size) -> Self {
        let mut garbage = garbage().flatten();
        Self {
            glass: size,
            bonded: match glass {
                PagedGlass::Ssd1306H32 | PagedGlass::Ssd1306H16 => ComPins::SEQUENTIAL,
                _ => ComPins::ALTERNATING,
            },
            ram: array::from_fn(|_| array::from_fn(|_| garbage.next().unwrap_or_default())),
            registers: Registers::after_reset(match glass {
                PagedGlass::Sh1106 => Chip::Sh1106,
                PagedGlass::St7565 => Chip::St7565,
                _ => Chip::Ssd1306,
            }),
            pending: Vec::new(),
            moved: true,
        }
    }

    /// The segment of a column of the glass, or the other way round.
    fn across(&self, at: i32) -> i32 {
        match self.registers.chip {
            Chip::Ssd1306 => 127 - at,
            Chip::Sh1106 => 129 - at,
            Chip::St7565 => at,
        }
    }

    /// The row of RAM that row `y` of the glass shows, if it is driven at all.
    fn ram_row(&self, y: i32) -> Option<usize> {
        let from_bottom = (self.glass.height as i32 - 1 - y) as u8;
        let row = self.registers.scan.ram_row(self.bonded.pin(from_bottom))?;
        Some(row.into())
    }
}

impl Controller for Paged {
    fn command(&mut self, byte: u8, _: &mut Meter) {
        self.pending.push(byte);
        let code = self.pending[0];
        if self.pending.len() > self.registers.chip.argument_count(code) {
            self.moved |= matches!(code, 0x00..=0x1F | 0x21 | 0x22 | 0xB0..=0xB7);
            self.registers.execute(&self.pending);
            self.pending.clear();
        }
    }

    fn data(&mut self, bytes: &[u8], meter: &mut Meter) {
        if !bytes.is_empty() && mem::take(&mut self.moved) {
            meter.open_window();
        }
        let mut glass_rows = [None; PAGES * 8];
        for y in 0..self.glass.height as i32 {
            if let Some(row) = self.ram_row(y) {
                glass_rows[row] = Some(y);
            }
        }
        for &byte in bytes {
            let registers = &self.registers;
            let (column, page) = (registers.column.at, usize::from(registers.page.at));
            // Past the last column, data is lost.
            if let Some(from_end) = registers.chip.last_column().checked_sub(column) {
                let segment = if registers.segment_remap {
                    from_end
                } else {
                    column
                };
                self.ram[page][usize::from(segment)] = byte;
                for &y in glass_rows[page * 8..][..8].iter().flatten() {
                    meter.count_pixel(Point::new(self.across(segment.into()), y));
                }
            }
            self.registers.advance();
        }
    }

    fn reset(&mut self) {
        self.registers = Registers::after_reset(self.registers.chip);
        self.pending.clear();
        self.moved = true;
    }

    fn is_asleep(&self) -> bool {
        // These modules have no supply for the glass but the controller's own.
        !(self.registers.on && self.registers.is_powered)
    }

    fn shown(&self, point: Point) -> Rgb888 {
        let (registers, segment) = (&self.registers, self.across(point.x) as usize);
        let is_driven = !self.is_asleep()
            && self.ram_row(point.y).is_some_and(|row| {
                let set = self.ram[row / 8][segment] >> (row % 8) & 1 != 0;
                registers.all_lit || set != registers.inverted
            });
        black_or_white(is_driven != (registers.chip == Chip::St7565))
    }
}
