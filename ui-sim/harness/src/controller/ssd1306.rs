//! The SSD1306: its commands, and the way data lands in RAM.
//!
//! Contrast, timing and scrolling commands are accepted with their arguments and change nothing.

mod scan;

use std::{array, mem};

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};

use self::scan::{ComPins, Scan};
use super::{Controller, Counter, garbage};
use crate::{panel::OledGlass, traffic::Meter};

const SEGMENTS: usize = 128;
const PAGES: usize = 8;
const LAST_COLUMN: u16 = SEGMENTS as u16 - 1;

#[derive(Clone, Copy, PartialEq)]
enum Addressing {
    Horizontal,
    Vertical,
    Page,
}

struct Registers {
    on: bool,
    charge_pump: bool,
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
    fn after_reset() -> Self {
        Self {
            on: false,
            charge_pump: false,
            inverted: false,
            all_lit: false,
            segment_remap: false,
            scan: Scan::AFTER_RESET,
            addressing: Addressing::Page,
            column: Counter::new(0, LAST_COLUMN),
            page: Counter::new(0, PAGES as u16 - 1),
            page_mode_start: 0,
        }
    }

    fn execute(&mut self, command: &[u8]) {
        let paged = self.addressing == Addressing::Page;
        let range = |first: u8, last: u8, mask: u8| {
            Counter::new((first & mask).into(), (last & mask).into())
        };
        match *command {
            [low @ 0x00..=0x0F] if paged => {
                self.start_at(self.page_mode_start & 0x70 | u16::from(low))
            }
            [high @ 0x10..=0x1F] if paged => {
                self.start_at(self.page_mode_start & 0x0F | u16::from(high & 0x07) << 4);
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
            [0x8D, setting] => self.charge_pump = setting & 0x04 != 0,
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
            Addressing::Page if self.column.at == LAST_COLUMN => {
                self.column.at = self.page_mode_start
            }
            Addressing::Page => self.column.at += 1,
        }
    }
}

/// How many bytes follow the command `code`. They too are sent with DC low.
fn argument_count(code: u8) -> usize {
    match code {
        0x20 | 0x23 | 0x81 | 0x8D | 0xA8 | 0xAD | 0xD3 | 0xD5 | 0xD6 | 0xD9..=0xDB => 1,
        0x21 | 0x22 | 0xA3 => 2,
        0x29 | 0x2A => 5,
        0x26 | 0x27 => 6,
        _ => 0,
    }
}

pub(super) struct Ssd1306 {
    glass: Size,
    /// The COM pin order that the glass is bonded for.
    bonded: ComPins,
    /// By page, then segment. The lowest bit is the page's first row.
    ram: [[u8; SEGMENTS]; PAGES],
    registers: Registers,
    /// A command that still waits for arguments.
    pending: Vec<u8>,
    /// There is no command to begin a write, so a window opens with the first data after a move.
    moved: bool,
}

impl Ssd1306 {
    pub fn new(glass: OledGlass, size: Size) -> Self {
        let mut garbage = garbage().flatten();
        Self {
            glass: size,
            bonded: match glass {
                OledGlass::W128H64 => ComPins::ALTERNATING,
                OledGlass::W128H32 | OledGlass::W96H16 => ComPins::SEQUENTIAL,
            },
            ram: array::from_fn(|_| array::from_fn(|_| garbage.next().unwrap_or_default())),
            registers: Registers::after_reset(),
            pending: Vec::new(),
            moved: true,
        }
    }

    /// The row of RAM that row `y` of the glass shows, if it is driven at all.
    fn ram_row(&self, y: i32) -> Option<usize> {
        let from_bottom = (self.glass.height as i32 - 1 - y) as u8;
        let row = self.registers.scan.ram_row(self.bonded.pin(from_bottom))?;
        Some(row.into())
    }
}

impl Controller for Ssd1306 {
    fn command(&mut self, byte: u8, _: &mut Meter) {
        self.pending.push(byte);
        let code = self.pending[0];
        if self.pending.len() > argument_count(code) {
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
            let registers = &mut self.registers;
            let (column, page) = (registers.column.at, usize::from(registers.page.at));
            let segment = if registers.segment_remap {
                LAST_COLUMN - column
            } else {
                column
            };
            self.ram[page][usize::from(segment)] = byte;
            for &y in glass_rows[page * 8..][..8].iter().flatten() {
                meter.count_pixel(Point::new((LAST_COLUMN - segment).into(), y));
            }
            registers.advance();
        }
    }

    fn reset(&mut self) {
        self.registers = Registers::after_reset();
        self.pending.clear();
        self.moved = true;
    }

    fn shown(&self, point: Point) -> Rgb888 {
        let registers = &self.registers;
        let segment = SEGMENTS - 1 - point.x as usize;
        // These modules have no supply for the glass but the charge pump.
        let lit = registers.on
            && registers.charge_pump
            && self.ram_row(point.y).is_some_and(|row| {
                let set = self.ram[row / 8][segment] >> (row % 8) & 1 != 0;
                registers.all_lit || set != registers.inverted
            });
        if lit { Rgb888::WHITE } else { Rgb888::BLACK }
    }
}
