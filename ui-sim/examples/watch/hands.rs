//! The pictures of the hands, which point up. A product would have `ui-build` convert them from PNG or SVG files.

use ui_core::{Bitmap, Size};

pub struct Hand {
    pub picture: Bitmap,
    /// The rows of it that are beyond the pivot.
    pub tail: i32,
}

pub static HOUR: Hand = Hand {
    picture: Bitmap::smooth_mask(Size::new(10, 66), &tapered::<330>(10, 6)),
    tail: 8,
};
pub static MINUTE: Hand = Hand {
    picture: Bitmap::smooth_mask(Size::new(8, 96), &tapered::<384>(8, 4)),
    tail: 8,
};
pub static SECOND: Hand = Hand {
    picture: Bitmap::smooth_mask(Size::new(4, 118), &tapered::<236>(4, 1)),
    tail: 20,
};

/// A mask with round ends that is `width` pixels wide at the bottom and `tip` at the top.
const fn tapered<const BYTES: usize>(width: i32, tip: i32) -> [u8; BYTES] {
    // Lengths are in eighths of a pixel, and each pixel is sampled at sixteen of those.
    let (height, mut levels, mut pixel) = (2 * BYTES as i32 / width, [0; BYTES], 0);
    let (top, bottom) = (4 * tip, 8 * height - 4 * width);
    while pixel < width * height {
        let (mut inside, mut sample) = (0, 0);
        while sample < 16 {
            let x = 8 * (pixel % width) + 2 * (sample % 4) + 1 - 4 * width;
            let y = 8 * (pixel / width) + 2 * (sample / 4) + 1;
            let along = if y < top {
                top
            } else if y > bottom {
                bottom
            } else {
                y
            };
            let radius = 4 * tip + 4 * (width - tip) * (along - top) / (bottom - top);
            inside += (x * x + (y - along) * (y - along) <= radius * radius) as u8;
            sample += 1;
        }
        levels[pixel as usize / 2] |= (inside * 15 / 16) << (4 - 4 * (pixel % 2));
        pixel += 1;
    }
    levels
}
