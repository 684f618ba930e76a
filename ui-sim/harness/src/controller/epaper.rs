//! The SSD1680 and its glass, which changes only in a refresh.
//!
//! Voltages, waveforms, ghosts, and any order of addresses but the one after a reset are not modelled.

use std::time::Duration;

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};

use super::{Controller, Counter, black_or_white, garbage};
use crate::traffic::{Meter, Refresh, RefreshKind, index_of};

const DEEP_SLEEP: u8 = 0x10;
const SOFTWARE_RESET: u8 = 0x12;
const ACTIVATE: u8 = 0x20;
const SEQUENCE: u8 = 0x22;
const WRITE_NEW: u8 = 0x24;
/// On glass with red, this RAM holds that.
const WRITE_OLD: u8 = 0x26;

// The bits of the sequence.
const DISPLAYS: u8 = 0x04;
const DIFFERENTIAL: u8 = 0x08;

const FULL: Duration = Duration::from_millis(4100);
const PARTIAL: Duration = Duration::from_millis(750);
const FULL_WITH_RED: Duration = Duration::from_secs(20);

struct Registers {
    is_asleep: bool,
    /// How long it takes no byte.
    busy: Duration,
    sequence: u8,
    column: Counter,
    row: Counter,
    /// What is written now is for the next refresh to compare with, and so is not overdrawn.
    has_refreshed: bool,
}

impl Registers {
    fn after_reset(ram: Size) -> Self {
        Self {
            is_asleep: false,
            busy: Duration::ZERO,
            sequence: 0xFF,
            column: Counter::new(0, ram.width as u16 - 1),
            row: Counter::new(0, ram.height as u16 - 1),
            has_refreshed: false,
        }
    }
}

pub(super) struct Ssd1680 {
    size: Size,
    has_red: bool,
    glass: Vec<Rgb888>,
    /// In bytes and rows.
    ram_size: Size,
    new: Vec<u8>,
    old: Vec<u8>,
    registers: Registers,
    command: u8,
    arguments: Vec<u8>,
}

impl Ssd1680 {
    pub fn new(size: Size, has_red: bool) -> Self {
        let ram_size = Size::new(size.width.div_ceil(8), size.height);
        let mut garbage = garbage().flatten();
        let mut take =
            |size: Size| Vec::from_iter(garbage.by_ref().take((size.width * size.height) as usize));
        Self {
            size,
            has_red,
            // It keeps what it showed before.
            glass: take(size)
                .into_iter()
                .map(|byte| black_or_white(byte & 1 != 0))
                .collect(),
            ram_size,
            new: take(ram_size),
            old: take(ram_size),
            registers: Registers::after_reset(ram_size),
            command: 0,
            arguments: Vec::new(),
        }
    }

    fn refresh(&mut self, meter: &mut Meter) {
        let is_partial = self.registers.sequence & DIFFERENTIAL != 0 && !self.has_red;
        let width = self.size.width as usize;
        for (index, pixel) in self.glass.iter_mut().enumerate() {
            let (x, y) = (index % width, index / width);
            let bit = |ram: &[u8]| ram[y * width.div_ceil(8) + x / 8] << (x % 8) & 0x80 != 0;
            let (new, old) = (bit(&self.new), bit(&self.old));
            if self.has_red && old {
                *pixel = Rgb888::RED;
            } else if !is_partial || new != old {
                *pixel = black_or_white(new);
            }
        }
        let (kind, time) = match is_partial {
            true => (RefreshKind::Partial, PARTIAL),
            false if self.has_red => (RefreshKind::Full, FULL_WITH_RED),
            false => (RefreshKind::Full, FULL),
        };
        (self.registers.busy, self.registers.has_refreshed) = (time, true);
        meter.count_refresh(Refresh { kind, time });
    }

    fn write(&mut self, byte: u8, meter: &mut Meter) {
        let Registers {
            column,
            row,
            has_refreshed,
            ..
        } = &mut self.registers;
        let at = Point::new(column.at.into(), row.at.into());
        let ram = if self.command == WRITE_NEW {
            &mut self.new
        } else {
            &mut self.old
        };
        if let Some(cell) = index_of(at, self.ram_size) {
            ram[cell] = byte;
        }
        if self.command == WRITE_NEW && !*has_refreshed {
            (0..8).for_each(|bit| meter.count_pixel(Point::new(8 * at.x + bit, at.y)));
        }
        if column.step() {
            row.step();
        }
    }

    fn take_argument(&mut self, byte: u8) {
        self.arguments.push(byte);
        let (registers, word) = (&mut self.registers, |low, high| {
            u16::from_le_bytes([low, high])
        });
        match (self.command, &self.arguments[..]) {
            (DEEP_SLEEP, &[mode]) => {
                registers.is_asleep = mode != 0;
                if mode == 3 {
                    self.new
                        .iter_mut()
                        .chain(&mut self.old)
                        .zip(garbage())
                        .for_each(|(cell, [byte, ..])| *cell = byte);
                }
            }
            (SEQUENCE, &[sequence]) => registers.sequence = sequence,
            (0x44, &[first, last]) => {
                (registers.column.first, registers.column.last) = (first.into(), last.into())
            }
            (0x45, &[a, b, c, d]) => {
                (registers.row.first, registers.row.last) = (word(a, b), word(c, d))
            }
            (0x4E, &[at]) => registers.column.at = at.into(),
            (0x4F, &[a, b]) => registers.row.at = word(a, b),
            _ => {}
        }
    }
}

impl Controller for Ssd1680 {
    fn command(&mut self, byte: u8, meter: &mut Meter) {
        self.command = if self.is_busy() { 0 } else { byte };
        self.arguments.clear();
        match self.command {
            SOFTWARE_RESET => self.reset(),
            ACTIVATE if self.registers.sequence & DISPLAYS != 0 => self.refresh(meter),
            WRITE_NEW | WRITE_OLD => meter.open_window(),
            _ => {}
        }
    }

    fn data(&mut self, bytes: &[u8], meter: &mut Meter) {
        for &byte in bytes {
            match self.command {
                WRITE_NEW | WRITE_OLD => self.write(byte, meter),
                _ => self.take_argument(byte),
            }
        }
    }

    fn reset(&mut self) {
        (self.registers, self.command) = (Registers::after_reset(self.ram_size), 0);
    }

    fn is_busy(&self) -> bool {
        self.registers.is_asleep || !self.registers.busy.is_zero()
    }

    fn wait(&mut self, time: Duration) {
        self.registers.busy = self.registers.busy.saturating_sub(time);
    }

    fn is_asleep(&self) -> bool {
        self.registers.is_asleep
    }

    fn shown(&self, point: Point) -> Rgb888 {
        self.glass[index_of(point, self.size).expect("the point is on the glass")]
    }
}
