//! A controller for a mono or grey glass of any size. No chip is like it.
//!
//! Its one command opens a window, by four edges of 16 bits. The bytes of a mono or a grey strip follow.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};

use super::{Controller, garbage, gray};
use crate::{
    panel::Depth,
    traffic::{Meter, index_of},
};

pub const WRITE: u8 = 0x2C;

pub(super) struct Generic {
    size: Size,
    depth: Depth,
    levels: Vec<u8>,
    edges: Vec<u8>,
    /// How many bytes the window has taken.
    taken: i32,
}

impl Generic {
    pub fn new(size: Size, depth: Depth) -> Self {
        let level = |byte: u8| {
            if depth == Depth::Mono {
                byte % 2 * 15
            } else {
                byte
            }
        };
        Self {
            size,
            depth,
            levels: garbage()
                .flatten()
                .map(level)
                .take((size.width * size.height) as usize)
                .collect(),
            edges: Vec::new(),
            taken: 0,
        }
    }

    fn write(&mut self, byte: u8, meter: &mut Meter) {
        let edge = |index: usize| {
            i32::from(u16::from_be_bytes([
                self.edges[2 * index],
                self.edges[2 * index + 1],
            ]))
        };
        let (corner, end) = (Point::new(edge(0), edge(1)), Point::new(edge(2), edge(3)));
        let (width, taken) = ((end.x - corner.x).max(1), self.taken);
        let pixel = |index: i32| match self.depth {
            Depth::Mono => (
                Point::new(taken % width, taken / width * 8 + index),
                (byte >> index & 1) * 15,
            ),
            Depth::Gray4 => {
                let stride = (width + 1) / 2;
                (
                    Point::new(taken % stride * 2 + index, taken / stride),
                    byte >> (4 - 4 * index),
                )
            }
        };
        for (at, level) in (0..if self.depth == Depth::Mono { 8 } else { 2 }).map(pixel) {
            if let Some(cell) = index_of(corner + at, self.size) {
                self.levels[cell] = level;
                meter.count_pixel(corner + at);
            }
        }
        self.taken += 1;
    }
}

impl Controller for Generic {
    fn command(&mut self, _: u8, meter: &mut Meter) {
        self.reset();
        meter.open_window();
    }

    fn data(&mut self, bytes: &[u8], meter: &mut Meter) {
        for &byte in bytes {
            match self.edges.len() {
                ..8 => self.edges.push(byte),
                _ => self.write(byte, meter),
            }
        }
    }

    fn reset(&mut self) {
        (self.edges, self.taken) = (Vec::new(), 0);
    }

    fn is_asleep(&self) -> bool {
        false
    }

    fn shown(&self, point: Point) -> Rgb888 {
        gray(self.levels[index_of(point, self.size).expect("the point is on the glass")])
    }
}
