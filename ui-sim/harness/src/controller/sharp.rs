//! A Sharp memory LCD. It has no DC pin, takes bytes only while SCS is high, and has DISP for a reset pin.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};

use super::{Controller, black_or_white, garbage};
use crate::traffic::Meter;

// As a bus sends them that begins with the high bit.
const WRITE: u8 = 0x80;
const VCOM: u8 = 0x40;
const CLEAR: u8 = 0x20;

pub(super) struct Sharp {
    glass: Size,
    lines: Vec<Vec<u8>>,
    is_on: bool,
    vcom: u8,
    /// The mode, and what has come of the present line. It is `None` while SCS is low.
    transfer: Option<Vec<u8>>,
    /// The line that would go on with the last window.
    next_line: Option<usize>,
}

impl Sharp {
    pub fn new(glass: Size) -> Self {
        let mut garbage = garbage().flatten();
        let line = |_| garbage.by_ref().take(glass.width as usize / 8).collect();
        Self {
            glass,
            lines: (0..glass.height).map(line).collect(),
            is_on: false,
            vcom: 0,
            transfer: None,
            next_line: None,
        }
    }
}

impl Controller for Sharp {
    fn command(&mut self, byte: u8, meter: &mut Meter) {
        self.data(&[byte], meter);
    }

    fn data(&mut self, bytes: &[u8], meter: &mut Meter) {
        let Some(transfer) = &mut self.transfer else {
            return;
        };
        for &byte in bytes {
            transfer.push(byte);
            match &transfer[..] {
                &[mode, _] if mode & VCOM != self.vcom || mode & CLEAR != 0 => {
                    if std::mem::replace(&mut self.vcom, mode & VCOM) != mode & VCOM {
                        meter.count_vcom_reversal();
                    }
                    if mode & CLEAR != 0 {
                        self.lines.iter_mut().for_each(|line| line.fill(0xFF));
                    }
                }
                // A line is taken only with the blank byte after it.
                [mode, address, pixels @ .., _]
                    if mode & WRITE != 0 && pixels.len() == self.lines[0].len() =>
                {
                    let y = usize::from(address.reverse_bits()).wrapping_sub(1);
                    if let Some(line) = self.lines.get_mut(y) {
                        line.copy_from_slice(pixels);
                        if self.next_line.replace(y + 1) != Some(y) {
                            meter.open_window();
                        }
                        (0..self.glass.width as i32)
                            .for_each(|x| meter.count_pixel(Point::new(x, y as i32)));
                    }
                    transfer.truncate(1);
                }
                _ => {}
            }
        }
    }

    fn reset(&mut self) {}

    fn drive_reset(&mut self, is_high: bool) -> bool {
        self.is_on = is_high;
        false
    }

    fn drive_select(&mut self, is_high: bool) {
        self.transfer = is_high.then(|| self.transfer.take().unwrap_or_default());
    }

    fn is_asleep(&self) -> bool {
        !self.is_on
    }

    fn shown(&self, point: Point) -> Rgb888 {
        let byte = self.lines[point.y as usize][point.x as usize / 8];
        black_or_white(!self.is_on || byte << (point.x % 8) & 0x80 != 0)
    }
}
