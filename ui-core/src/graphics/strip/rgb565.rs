use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::pixelcolor::raw::RawU16;

use super::{Blending, Format, Raster, Sheet};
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
    fn fill(sheet: &mut Sheet<'_, u16>, area: &Rect, color: Rgb) {
        let (pixel, stride) = (color.to_565().to_be(), sheet.stride());
        let (mut run, mut rows) = (area.width() as usize, area.height() as usize);
        if run == stride {
            (run, rows) = (run * rows, 1);
        }
        let mut start = sheet.index_of(area.top_left());
        for _ in 0..rows {
            if let Some(pixels) = sheet.words.get_mut(start..start + run) {
                fill_run(pixels, pixel);
            }
            start += stride;
        }
    }

    fn stencil(sheet: &mut Sheet<'_, u16>, area: &Rect, rows: &[u8], skipped: u32, color: Rgb) {
        let (pixel, stride) = (color.to_565().to_be(), sheet.stride());
        let columns = !(u32::MAX >> (area.width() & 15));
        let mut start = sheet.index_of(area.top_left());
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

    fn blending<'a>(Sheet { words, area }: &'a mut Sheet<'_, u16>) -> Blending<'a> {
        Blending::Rgb565(Sheet { words, area })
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

/// Mixes `color` into `pixels` by the nibbles of `levels`, of which the first `skipped` are left out.
#[inline(never)]
pub(crate) fn blend(pixels: &mut [u16], levels: &[u8], skipped: usize, color: Rgb) {
    let over = color.to_565();
    let mut pairs = levels.get(skipped / 2..).unwrap_or_default().iter();
    let mut pixels = pixels.iter_mut();
    let put = |pixel: Option<&mut u16>, level: u8| match (pixel, level) {
        (Some(pixel), 15) => *pixel = over.to_be(),
        (Some(pixel), 1..) => mix_edge(pixel, over, (u32::from(level) * 35) >> 4),
        _ => {}
    };
    if skipped % 2 == 1 {
        put(pixels.next(), pairs.next().map_or(0, |pair| pair & 15));
    }
    let (twos, last) = pixels.into_slice().as_chunks_mut::<2>();
    for ([left, right], &pair) in twos.iter_mut().zip(pairs.as_slice()) {
        // Most of a glyph is empty.
        if pair != 0 {
            put(Some(left), pair >> 4);
            put(Some(right), pair & 15);
        }
    }
    put(
        last.first_mut(),
        pairs.nth(twos.len()).map_or(0, |pair| pair >> 4),
    );
}

/// The same by levels from 0 to 255.
pub(crate) fn shade(pixels: &mut [u16], levels: &[u8], color: Rgb) {
    let over = color.to_565();
    for (pixel, &level) in pixels.iter_mut().zip(levels) {
        match level {
            0 => {}
            u8::MAX => *pixel = over.to_be(),
            _ => mix_edge(pixel, over, Opacity::new(level).thirty_seconds()),
        }
    }
}

/// Out of line, which leaves the registers to the loops around it.
#[inline(never)]
fn mix_edge(pixel: &mut u16, over: u16, weight: u32) {
    mix_pixel(pixel, over, weight);
}

pub(super) fn mix(sheet: &mut Sheet<'_, u16>, area: &Rect, color: Rgb, opacity: Opacity) {
    let (over, weight) = (color.to_565(), opacity.thirty_seconds());
    for y in area.top()..area.bottom() {
        for pixel in sheet.row(area, y) {
            mix_pixel(pixel, over, weight);
        }
    }
}

/// Mixes `weight` 32nds of `over` into a pixel of the strip.
#[inline(always)]
pub(crate) fn mix_pixel(pixel: &mut u16, over: u16, weight: u32) {
    // With green moved to the top half, one multiplication mixes all three channels.
    const CHANNELS: u32 = 0x07E0_F81F;
    const HALVES: u32 = 0x0200_8010;
    let spread = |color: u16| (u32::from(color) * 0x0001_0001) & CHANNELS;
    let (over, under) = (spread(over), spread(u16::from_be(*pixel)));
    let mixed = (over * weight + under * (32 - weight) + HALVES) >> 5 & CHANNELS;
    *pixel = ((mixed | mixed >> 16) as u16).to_be();
}
