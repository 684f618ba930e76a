//! The run-length forms.

use super::Source;
use crate::base::{Color, Rect, Span};
use crate::graphics::{Argb, Canvas, Texel};

const REPEATED: u8 = 0x80;

pub(super) fn palette(source: &Source, area: &Rect, _: Color, canvas: &mut Canvas<'_>) {
    let packed = source.packed();
    paint(packed.data, area, canvas, |[index]| {
        Argb::of(packed.palette, index)
    });
}

pub(super) fn direct<const N: usize>(
    source: &Source,
    area: &Rect,
    _: Color,
    canvas: &mut Canvas<'_>,
) where
    [u8; N]: Texel,
{
    paint(source.packed().data, area, canvas, |pixel: [u8; N]| pixel);
}

fn row(data: &[u8], index: usize) -> Option<&[u8]> {
    let &[low, middle, high] = data.as_chunks().0.get(index)?;
    data.get(u32::from_le_bytes([low, middle, high, 0]) as usize..)
}

fn paint<const N: usize, T: Texel>(
    data: &[u8],
    area: &Rect,
    canvas: &mut Canvas<'_>,
    decode: impl Fn([u8; N]) -> T,
) {
    let clip = canvas.clip();
    for y in clip.top()..clip.bottom() {
        let mut packets = row(data, (y - area.top()) as usize).unwrap_or_default();
        let mut x = area.left();
        while x < clip.right()
            && let Some((&head, rest)) = packets.split_first()
            && let count = usize::from(head & !REPEATED) + 1
            && let stored = if head < REPEATED { count } else { 1 }
            && let Some((pixels, rest)) = rest.split_at_checked(stored * N)
        {
            let shown = Span::new(x, x + count as i32).intersection(clip.x());
            match pixels.as_chunks().0 {
                _ if shown.len() == 0 => {}
                &[pixel] => canvas.paint_run(shown, y, decode(pixel)),
                pixels => {
                    let pixels = pixels.get((shown.start - x) as usize..).unwrap_or_default();
                    canvas.paint_row(shown, y, pixels.iter().copied().map(&decode));
                }
            }
            (x, packets) = (x + count as i32, rest);
        }
    }
}
