use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::pixelcolor::raw::RawU16;

use super::{Blending, Format, Formatted, Raster, Sheet};
use crate::base::{Opacity, Rect, Rgb};

/// RGB565 with the high byte first in memory, as SPI panels take it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Rgb565Be {}

impl Format for Rgb565Be {
    type Word = u16;
    type Color = Rgb565;
}

impl Raster<u16, Rgb565> for Rgb565Be {
    fn fill(sheet: &mut Sheet<'_, u16>, area: Rect, color: Rgb) {
        let (pixel, stride) = (color.to_565().to_be(), sheet.stride);
        let (mut run, mut rows) = (area.width() as usize, area.height() as usize);
        if run == stride {
            (run, rows) = (run * rows, 1);
        }
        let mut start = sheet.index_of(area.left(), area.top());
        for _ in 0..rows {
            if let Some(pixels) = sheet.words.get_mut(start..start + run) {
                fill_run(pixels, pixel);
            }
            start += stride;
        }
    }

    fn stencil(sheet: &mut Sheet<'_, u16>, area: Rect, rows: &[u8], skipped: u32, color: Rgb) {
        let (pixel, stride) = (color.to_565().to_be(), sheet.stride);
        let columns = !(u32::MAX >> (area.width() & 15));
        let mut start = sheet.index_of(area.left(), area.top());
        for &bits in rows.get(..area.height() as usize).unwrap_or_default() {
            let (mut bits, mut index) = (u32::from(bits) << (24 + (skipped & 7)) & columns, start);
            while bits != 0 {
                if bits >> 31 != 0
                    && let Some(word) = sheet.words.get_mut(index)
                {
                    *word = pixel;
                }
                bits <<= 1;
                index += 1;
            }
            start += stride;
        }
    }

    fn color(word: u16, _: usize) -> Rgb565 {
        RawU16::new(u16::from_be(word)).into()
    }

    fn blending<'a>(Formatted(sheet): &'a mut Formatted<'_, Self>) -> Blending<'a> {
        Blending::Rgb565(Sheet {
            words: sheet.words,
            ..*sheet
        })
    }
}

/// Most of a frame's instructions are spent here. It stores aligned words, which every Cortex-M
/// can, in blocks, since a build for size does not unroll.
#[inline(never)]
fn fill_run(pixels: &mut [u16], pixel: u16) {
    // Either end may lie outside the aligned words.
    let skipped = pixels.as_ptr().addr() / 2 % 2;
    let [.., last] = pixels else { return };
    *last = pixel;
    let [first, ..] = pixels else { return };
    *first = pixel;
    let (pairs, _) = pixels
        .get_mut(skipped..)
        .unwrap_or_default()
        .as_chunks_mut::<2>();
    let Ok(pairs) = bytemuck::try_cast_slice_mut::<_, u32>(pairs) else {
        return;
    };
    let pair = u32::from(pixel) * 0x0001_0001;
    let (rest, blocks) = pairs.as_rchunks_mut::<8>();
    rest.fill(pair);
    for block in blocks {
        // Assigning an array of equal words would be compiled into a loop.
        let [a, b, c, d, e, f, g, h] = block;
        (*a, *b, *c, *d, *e, *f, *g, *h) = (pair, pair, pair, pair, pair, pair, pair, pair);
    }
}

/// With green moved to the top half of a word, one multiplication mixes all three channels.
const CHANNELS: u32 = 0x07E0_F81F;

/// A colour that is ready to be mixed into the pixels of a strip.
#[derive(Clone, Copy)]
pub(crate) struct Tint {
    spread: u32,
}

impl Tint {
    pub fn new(color: u16) -> Self {
        Self {
            spread: (u32::from(color) * 0x0001_0001) & CHANNELS,
        }
    }

    fn pixel(self) -> u16 {
        ((self.spread | self.spread >> 16) as u16).to_be()
    }

    /// `pixel` with `weight` 32nds of this over it.
    #[inline]
    pub fn over(self, pixel: u16, weight: u32) -> u16 {
        const HALVES: u32 = 0x0200_8010;
        let under = Self::new(u16::from_be(pixel)).spread;
        let rise = self.spread.wrapping_sub(under).wrapping_mul(weight);
        let spread = rise.wrapping_add(under << 5 | HALVES) >> 5 & CHANNELS;
        Self { spread }.pixel()
    }

pub fn paint(self, pixels: &mut [u16], opacity: Opacity) {
        // Most pixels are like the one before, whose result then serves again.
        let weight = opacity.thirty_seconds();
        let mut rest = pixels;
        while let Some(&under) = rest.first() {
            let alike = count_alike(rest, under);
            let Some((run, after)) = rest.split_at_mut_checked(alike) else { return };
            fill_run(run, self.over(under, weight));
            rest = after;
        }
    }

    pub fn fill(self, pixels: &mut [u16]) {
        fill_run(pixels, self.pixel());
    }

    /// Paints one pixel of a mask.
    #[inline(never)]
    pub fn paint_level(self, pixel: &mut u16, level: u8) {
        *pixel = self.over(*pixel, weight_of(level));
    }
}

/// What a tint makes of one background at each of the 16 levels of a mask. Text mostly lies on one
/// flat colour, and looking a pixel up takes a third of the time that mixing it does.
pub(crate) struct Ramp {
    /// The first is the background itself.
    pixels: [u16; 16],
    tint: Tint,
}

impl Ramp {
    pub fn new(tint: Tint, under: u16) -> Self {
        let mut ramp = Self {
            pixels: [under; 16],
            tint,
        };
        for (level, pixel) in (0..).zip(&mut ramp.pixels) {
            tint.paint_level(pixel, level);
        }
        ramp
    }

    /// Paints `area` through whole rows of a mask that is as wide.
    ///
    /// Most of the instructions of smooth text are spent here. Out of line, it has all the registers.
pub fn paint(&self, sheet: &mut Sheet<'_, u16>, area: Rect, mut levels: &[u8]) {
        let [under, ..] = self.pixels;
        let mixed = |level: u8| {
            self.pixels
                .get(usize::from(level))
                .copied()
                .unwrap_or(under)
        };
        let (mut start, width) = (sheet.index_of(area.left(), area.top()), area.width() as usize);
        while let Some((row, rest)) = levels.split_at_checked(width.div_ceil(2).max(1))
            && let Some(pixels) = sheet.words.get_mut(start..start + width)
        {
            let (pairs, odd) = pixels.as_chunks_mut::<2>();
            for (pair, &levels) in pairs.iter_mut().zip(row) {
                if both(*pair) == both([under; 2]) {
                    *pair = [mixed(levels >> 4), mixed(levels & 15)];
                } else {
                    let [left, right] = pair;
                    self.tint.paint_level(left, levels >> 4);
                    self.tint.paint_level(right, levels & 15);
                }
            }
            if let ([pixel], [.., levels]) = (odd, row) {
                match *pixel == under {
                    true => *pixel = mixed(levels >> 4),
                    false => self.tint.paint_level(pixel, levels >> 4),
                }
            }
            (levels, start) = (rest, start + sheet.stride);
        }
    }
}

/// A level of a mask in 32nds.
fn weight_of(level: u8) -> u32 {
    (u32::from(level) * 35) >> 4
}

/// Two pixels as one word, which is compared in one step.
fn both(pair: [u16; 2]) -> u32 {
    bytemuck::must_cast(pair)
}

/// How many pixels at the start are `pixel`. It compares four at a time while it can.
fn count_alike(pixels: &[u16], pixel: u16) -> usize {
    let (pair, mut rest) = (both([pixel; 2]), pixels);
    while let [a, b, c, d, after @ ..] = rest
        && both([*a, *b]) == pair
        && both([*c, *d]) == pair
    {
        rest = after;
    }
    while let [first, after @ ..] = rest
        && *first == pixel
    {
        rest = after;
    }
    pixels.len() - rest.len()
}
