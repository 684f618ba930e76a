//! The TFT controllers, which share the MIPI display command set.
//!
//! Commands for voltages, gamma, frame rate and the direction of the scan are accepted and change
//! nothing. Partial and idle modes, 12-bit colour and the waits after a reset are not modelled.

use embedded_graphics::{
    pixelcolor::{Rgb565, Rgb666, Rgb888, raw::RawU16},
    prelude::*,
};

use super::{Controller, Counter, garbage};
use crate::{
    panel::{TftChip, TftWiring},
    traffic::{Meter, index_of},
};

const NOP: u8 = 0x00;
const SWRESET: u8 = 0x01;
const SLPIN: u8 = 0x10;
const SLPOUT: u8 = 0x11;
const INVOFF: u8 = 0x20;
const INVON: u8 = 0x21;
const DISPOFF: u8 = 0x28;
const DISPON: u8 = 0x29;
const CASET: u8 = 0x2A;
const RASET: u8 = 0x2B;
const RAMWR: u8 = 0x2C;
const VSCRDEF: u8 = 0x33;
const MADCTL: u8 = 0x36;
const VSCSAD: u8 = 0x37;
const COLMOD: u8 = 0x3A;
const RAMWRC: u8 = 0x3C;

/// The MADCTL register. Its mirrors act on the axes of RAM, after any exchange.
#[derive(Clone, Copy, Default)]
struct AddressMode {
    mirror_rows: bool,
    mirror_columns: bool,
    exchange: bool,
    bgr: bool,
}

impl AddressMode {
    fn decode(byte: u8) -> Self {
        Self {
            mirror_rows: byte & 0x80 != 0,
            mirror_columns: byte & 0x40 != 0,
            exchange: byte & 0x20 != 0,
            bgr: byte & 0x08 != 0,
        }
    }
}

/// The COLMOD register.
#[derive(Clone, Copy)]
enum Format {
    Bits16,
    Bits18,
    /// Pixels are dropped, so the picture is wrong rather than right by luck.
    Unsupported,
}

impl Format {
    fn decode(byte: u8, chip: TftChip) -> Self {
        match byte & 0b111 {
            0b101 if chip.takes_565() => Self::Bits16,
            0b110 => Self::Bits18,
            _ => Self::Unsupported,
        }
    }

    /// The pixel that `bytes` make, once there are enough of them.
    fn pixel(self, bytes: &[u8]) -> Option<Rgb888> {
        match (self, bytes) {
            (Self::Bits16, &[high, low]) => {
                Some(Rgb565::from(RawU16::new(u16::from_be_bytes([high, low]))).into())
            }
            (Self::Bits18, &[r, g, b]) => Some(Rgb666::new(r >> 2, g >> 2, b >> 2).into()),
            _ => None,
        }
    }
}

/// The rows of RAM that are shown as a ring. They are counted along the glass, whatever MADCTL says.
#[derive(Clone, Copy)]
struct Ring {
    top: i32,
    rows: i32,
    /// The row of RAM that its first line shows.
    start: i32,
}

impl Ring {
    /// The row of RAM on a line of the glass.
    fn row_on(self, line: i32) -> i32 {
        self.turned(line, self.start - self.top)
    }

    /// The line on which a row of RAM is.
    fn line_of(self, row: i32) -> i32 {
        self.turned(row, self.top - self.start)
    }

    fn turned(self, at: i32, way: i32) -> i32 {
        match (0..self.rows).contains(&(at - self.top)) {
            true => self.top + (at - self.top + way).rem_euclid(self.rows),
            false => at,
        }
    }
}

struct Registers {
    ring: Ring,
    awake: bool,
    on: bool,
    inverted: bool,
    mode: AddressMode,
    format: Format,
    column: Counter,
    row: Counter,
}

impl Registers {
    fn after_reset(ram: Size) -> Self {
        Self {
            ring: Ring {
                top: 0,
                rows: ram.height as i32,
                start: 0,
            },
            awake: false,
            on: false,
            inverted: false,
            mode: AddressMode::default(),
            format: Format::Bits18,
            column: Counter::new(0, ram.width as u16 - 1),
            row: Counter::new(0, ram.height as u16 - 1),
        }
    }
}

pub(super) struct Tft {
    wiring: TftWiring,
    glass: Size,
    ram: Vec<Rgb888>,
    registers: Registers,
    /// The command that data belongs to. It outlasts the SPI transaction.
    command: u8,
    /// The arguments, or the part of a pixel, received so far.
    pending: Vec<u8>,
}

impl Tft {
    pub fn new(wiring: TftWiring, glass: Size) -> Self {
        let ram = wiring.chip.ram_size();
        Self {
            wiring,
            glass,
            ram: garbage()
                .map(|[r, g, b, _]| Rgb888::new(r, g, b))
                .take((ram.width * ram.height) as usize)
                .collect(),
            registers: Registers::after_reset(ram),
            command: NOP,
            pending: Vec::new(),
        }
    }

    fn take_argument(&mut self, byte: u8) {
        let range =
            |a, b, c, d| Counter::new(u16::from_be_bytes([a, b]), u16::from_be_bytes([c, d]));
        self.pending.push(byte);
        match (self.command, self.pending.as_slice()) {
            (CASET, &[a, b, c, d]) => self.registers.column = range(a, b, c, d),
            (RASET, &[a, b, c, d]) => self.registers.row = range(a, b, c, d),
            (VSCRDEF, &[a, b, c, d, e, f]) => {
                let [top, rows, bottom] =
                    [[a, b], [c, d], [e, f]].map(|it| i32::from(u16::from_be_bytes(it)));
                // With any other sum the picture is undefined.
                if top + rows + bottom == self.wiring.chip.ram_size().height as i32 {
                    (self.registers.ring.top, self.registers.ring.rows) = (top, rows);
                }
            }
            (VSCSAD, &[a, b]) => self.registers.ring.start = u16::from_be_bytes([a, b]).into(),
            (MADCTL, &[byte]) => self.registers.mode = AddressMode::decode(byte),
            (COLMOD, &[byte]) => self.registers.format = Format::decode(byte, self.wiring.chip),
            _ => {}
        }
    }

    fn take_pixel_byte(&mut self, byte: u8, meter: &mut Meter) {
        self.pending.push(byte);
        let Some(color) = self.registers.format.pixel(&self.pending) else {
            return;
        };
        self.pending.clear();
        let cell = self.addressed_cell();
        if let Some(index) = index_of(cell, self.wiring.chip.ram_size()) {
            self.ram[index] = color;
            let place = Point::new(cell.x, self.registers.ring.line_of(cell.y));
            meter.count_pixel(self.mirror_for_glass(place - self.wiring.offset));
        }
        if self.registers.column.step() {
            self.registers.row.step();
        }
    }

    /// Where in RAM the address counters point. It may be outside.
    fn addressed_cell(&self) -> Point {
        let Registers {
            mode, column, row, ..
        } = &self.registers;
        let last = Point::new(-1, -1) + self.wiring.chip.ram_size();
        let (x, y) = (i32::from(column.at), i32::from(row.at));
        let (x, y) = if mode.exchange { (y, x) } else { (x, y) };
        Point::new(
            if mode.mirror_columns { last.x - x } else { x },
            if mode.mirror_rows { last.y - y } else { y },
        )
    }

    fn mirror_for_glass(&self, point: Point) -> Point {
        if self.wiring.mirrored {
            Point::new(self.glass.width as i32 - 1 - point.x, point.y)
        } else {
            point
        }
    }
}

impl Controller for Tft {
    fn command(&mut self, byte: u8, meter: &mut Meter) {
        self.command = byte;
        self.pending.clear();
        let registers = &mut self.registers;
        match byte {
            // Unlike the pin, a software reset spares these two registers.
            SWRESET => {
                *registers = Registers {
                    mode: registers.mode,
                    format: registers.format,
                    ..Registers::after_reset(self.wiring.chip.ram_size())
                };
            }
            SLPIN | SLPOUT => registers.awake = byte == SLPOUT,
            INVOFF | INVON => registers.inverted = byte == INVON,
            DISPOFF | DISPON => registers.on = byte == DISPON,
            RAMWR => {
                registers.column.rewind();
                registers.row.rewind();
                meter.open_window();
            }
            _ => {}
        }
    }

    fn data(&mut self, bytes: &[u8], meter: &mut Meter) {
        for &byte in bytes {
            match self.command {
                RAMWR | RAMWRC => self.take_pixel_byte(byte, meter),
                _ => self.take_argument(byte),
            }
        }
    }

    fn reset(&mut self) {
        self.registers = Registers::after_reset(self.wiring.chip.ram_size());
        self.command = NOP;
        self.pending.clear();
    }

    fn is_asleep(&self) -> bool {
        !(self.registers.awake && self.registers.on)
    }

    fn shown(&self, point: Point) -> Rgb888 {
        let (registers, wiring) = (&self.registers, &self.wiring);
        if self.is_asleep() {
            // Undriven IPS glass blocks the backlight, and TN glass lets it through.
            return if wiring.inverted {
                Rgb888::BLACK
            } else {
                Rgb888::WHITE
            };
        }
        let place = self.mirror_for_glass(point) + wiring.offset;
        let cell = Point::new(place.x, registers.ring.row_on(place.y));
        let index = index_of(cell, wiring.chip.ram_size()).expect("the glass lies within RAM");
        let mut color = self.ram[index];
        if registers.mode.bgr != wiring.bgr {
            color = Rgb888::new(color.b(), color.g(), color.r());
        }
        if registers.inverted != wiring.inverted {
            color = Rgb888::new(!color.r(), !color.g(), !color.b());
        }
        color
    }
}
