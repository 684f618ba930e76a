//! The forms of a `Bitmap`, whose constructors define them.

use std::collections::HashMap;

use super::packed::{Form, PackedImage};
use super::{Argb, Png, alpha};

const LONGEST_PACKET: usize = 128;
const REPEATED: u8 = 0x80;

/// `levels` run from 0 to 15.
pub fn mask(picture: &Png, mut levels: Vec<u8>) -> PackedImage {
    let (form, bits) = match levels.iter().all(|level| matches!(level, 0 | 15)) {
        true => (Form::SharpMask, 1),
        false => (Form::SmoothMask, 4),
    };
    levels.iter_mut().for_each(|level| *level >>= 4 - bits);
    PackedImage::new(picture, form, &[], pack_bits(&levels, picture.width, bits))
}

/// Tries every form that can hold the picture. Of two as small, it takes the quicker to paint.
pub fn colors(picture: &Png) -> PackedImage {
    let Png { width, pixels, .. } = picture;
    let (size, plain, in_runs) = match pixels.iter().all(|&pixel| alpha(pixel) == 255) {
        true => (2, Form::Rgb565, Form::Rgb565Runs),
        false => (3, Form::Rgb565Alpha, Form::Rgb565AlphaRuns),
    };
    let bytes = |&pixel: &Argb| rgb565_alpha(pixel).into_iter().take(size);
    let direct: Vec<_> = pixels.iter().flat_map(bytes).collect();
    let runs = pack_runs(&direct, *width, size);
    let mut best = PackedImage::new(picture, plain, &[], direct);
    let mut consider = |form, palette: &[Argb], data| {
        let other = PackedImage::new(picture, form, palette, data);
        if other.flash_bytes() < best.flash_bytes() {
            best = other;
        }
    };
    consider(in_runs, &[], runs);

    let Some((palette, indices)) = index(pixels) else {
        return best;
    };
    let bits = match palette.len() {
        ..=2 => 1,
        3..=4 => 2,
        5..=16 => 4,
        _ => 8,
    };
    consider(Form::Palette, &palette, pack_bits(&indices, *width, bits));
    consider(Form::PaletteRuns, &palette, pack_runs(&indices, *width, 1));
    best
}

fn rgb565_alpha(pixel: Argb) -> [u8; 3] {
    let [alpha, red, green, blue] = pixel.to_be_bytes();
    [red & 0xF8 | green >> 5, green >> 2 << 5 | blue >> 3, alpha]
}

/// A palette and an index for each pixel, if 256 colours do. Those that RGB565 does not tell apart
/// share the entry of the first.
fn index(pixels: &[Argb]) -> Option<(Vec<Argb>, Vec<u8>)> {
    let (mut palette, mut known) = (Vec::new(), HashMap::new());
    let index_of = |&pixel: &Argb| {
        let index = known.entry(rgb565_alpha(pixel)).or_insert_with(|| {
            palette.push(pixel);
            palette.len() - 1
        });
        u8::try_from(*index).ok()
    };
    let indices = pixels.iter().map(index_of).collect::<Option<_>>()?;
    Some((palette, indices))
}

fn pack_bits(values: &[u8], width: usize, bits: usize) -> Vec<u8> {
    let byte = |values: &[u8]| {
        let placed = values
            .iter()
            .zip(1..)
            .map(|(value, nth)| value << (8 - bits * nth));
        placed.sum::<u8>()
    };
    let rows = values.chunks(width);
    rows.flat_map(|row| row.chunks(8 / bits).map(byte))
        .collect()
}

/// Rows that are alike share their packets. `Png::MAX_SIDE` keeps an offset within three bytes.
fn pack_runs(pixels: &[u8], width: usize, size: usize) -> Vec<u8> {
    let rows = pixels.chunks(width * size);
    let (mut data, mut offsets) = (vec![0; 3 * rows.len()], HashMap::new());
    for (y, row) in rows.enumerate() {
        let offset = offsets.entry(row).or_insert_with(|| {
            let offset = data.len();
            push_packets(row, size, &mut data);
            offset
        });
        data[3 * y..][..3].copy_from_slice(&offset.to_le_bytes()[..3]);
    }
    data
}

fn push_packets(row: &[u8], size: usize, data: &mut Vec<u8>) {
    let pixels: Vec<_> = row.chunks(size).collect();
    // Where the head of the last packet is, while that can take more single pixels.
    let mut open = None;
    let runs = pixels.chunk_by(|one, next| one == next);
    for run in runs.flat_map(|run| run.chunks(LONGEST_PACKET)) {
        // A shorter run saves less than the heads that it would take.
        if (run.len() - 1) * size >= 2 {
            data.push(REPEATED | (run.len() - 1) as u8);
            data.extend(run[0]);
            open = None;
            continue;
        }
        for &pixel in run {
            match open.filter(|&head: &usize| data[head] < REPEATED - 1) {
                Some(head) => data[head] += 1,
                None => {
                    open = Some(data.len());
                    data.push(0);
                }
            }
            data.extend(pixel);
        }
    }
}
