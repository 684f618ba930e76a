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

    fn color(words: &[u16], index: usize, _: usize) -> Option<Rgb565> {
        Some(RawU16::new(u16::from_be(*words.get(index)?)).into())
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
    // The edges of shapes are mostly this short.
    if pixels.len() <= 4 {
        return pixels.fill(pixel);
    }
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
    // Assigning an array of equal words would be compiled into a loop.
    let set = |[a, b, c, d]: &mut [u32; 4]| (*a, *b, *c, *d) = (pair, pair, pair, pair);
    let (quads, rest) = pairs.as_chunks_mut::<4>();
    rest.fill(pair);
    let (blocks, rest) = quads.as_chunks_mut::<8>();
    rest.iter_mut().for_each(set);
    for [a, b, c, d, e, f, g, h] in blocks {
        set(a);
        set(b);
        set(c);
        set(d);
        set(e);
        set(f);
        set(g);
        set(h);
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
        let weight = opacity.thirty_seconds();
        let (quads, rest) = pixels.as_chunks_mut::<4>();
        self.paint_each(rest, weight);
        // Most pixels are like those before, whose result then serves again.
        let (mut under, mut mixed) = (None, [0; 2]);
        for quad in quads {
            let [left, right]: [u32; 2] = bytemuck::must_cast(*quad);
            if Some(left) == under && left == right {
                *quad = bytemuck::must_cast(mixed);
            } else {
                self.paint_each(quad, weight);
                let [.., c, d] = *quad;
                (under, mixed) = (Some(right), [both([c, d]); 2]);
            }
        }
    }

    fn paint_each(self, pixels: &mut [u16], weight: u32) {
        for pixel in pixels {
            *pixel = self.over(*pixel, weight);
        }
    }

    pub fn fill(self, pixels: &mut [u16]) {
        fill_run(pixels, self.pixel());
    }

    /// Paints the two pixels of one byte of a mask. Out of line, it leaves its caller's loop the registers.
    #[inline(never)]
    fn paint_pair(self, [left, right]: &mut [u16; 2], levels: u8) {
        self.paint_level(left, levels >> 4);
        self.paint_level(right, levels & 15);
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
        let mut pixels = [0; 16];
        for (level, pixel) in (0..).zip(&mut pixels) {
            *pixel = tint.over(under, weight_of(level));
        }
        Self { pixels, tint }
    }

    /// Paints `area` through whole rows of a mask that is as wide.
    ///
    /// Most of the instructions of smooth text are spent here. Out of line, it has all the registers.
    #[inline(never)]
    pub fn paint(&self, sheet: &mut Sheet<'_, u16>, area: Rect, mut levels: &[u8]) {
        let [under, ..] = self.pixels;
        let mixed = |level: u8| {
            self.pixels
                .get(usize::from(level))
                .copied()
                .unwrap_or(under)
        };
        let (width, start) = (
            area.width() as usize,
            sheet.index_of(area.left(), area.top()),
        );
        let mut words = sheet.words.get_mut(start..).unwrap_or_default();
        while let Some((row, rest)) = levels.split_at_checked(width.div_ceil(2))
            && let Some(pixels) = words.get_mut(..width)
        {
            let (pairs, odd) = pixels.as_chunks_mut::<2>();
            for (pair, &levels) in pairs.iter_mut().zip(row) {
                if levels == 0 {
                    continue;
                }
                if both(*pair) == both([under; 2]) {
                    *pair = [mixed(levels >> 4), mixed(levels & 15)];
                } else {
                    self.tint.paint_pair(pair, levels);
                }
            }
            if let ([pixel], [.., levels]) = (odd, row)
                && *levels != 0
            {
                match *pixel == under {
                    true => *pixel = mixed(levels >> 4),
                    false => self.tint.paint_level(pixel, levels >> 4),
                }
            }
            let Some(below) = words.get_mut(sheet.stride..) else {
                return;
            };
            (levels, words) = (rest, below);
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
