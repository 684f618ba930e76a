//! Painting the bitmaps of glyphs, in each of their encodings.

use super::setter::{Placed, Setter};
use crate::base::{Color, Point, Rect};
use crate::graphics::{Canvas, Mask};

/// A glyph's bitmap on the screen.
struct Bitmap {
    /// The part that is inside the clip. It is not empty.
    shown: Rect,
    corner: Point,
    width: usize,
    height: usize,
    /// From its first byte on.
    bytes: &'static [u8],
}

impl Setter<'_, '_> {
    /// Goes on to the next glyph that reaches into `clip`.
    fn next_shown(&mut self, clip: Rect) -> Option<Bitmap> {
        loop {
            let Placed { glyph, x } = self.next()?;
            let (rows, columns) = (glyph.rows().moved(self.top), glyph.columns().moved(x));
            if let Some(y) = rows.common(clip.y())
                && let Some(x) = columns.common(clip.x())
            {
                return Some(Bitmap {
                    shown: Rect::from_spans(x, y),
                    corner: Point::new(columns.start, rows.start),
                    width: columns.len() as usize,
                    height: rows.len() as usize,
                    bytes: self.font.bitmaps.get(glyph.offset()..).unwrap_or_default(),
                });
            }
        }
    }
}

pub(super) fn stencils(setter: &mut Setter<'_, '_>, color: Color, canvas: &mut Canvas<'_>) {
    while let Some(Bitmap {
        shown,
        mut corner,
        height,
        mut bytes,
        ..
    }) = setter.next_shown(canvas.clip())
    {
        while corner.x < shown.right()
            && let Some((rows, rest)) = bytes.split_at_checked(height)
        {
            canvas.stencil(corner, (shown.right() - corner.x).min(8) as u8, rows, color);
            (corner.x, bytes) = (corner.x + 8, rest);
        }
    }
}

pub(super) fn levels(setter: &mut Setter<'_, '_>, color: Color, canvas: &mut Canvas<'_>) {
    let clip = canvas.clip();
    let (Some(pen), mut ramp) = (&mut canvas.pen(color), None) else {
        return setter.measure();
    };
    while let Some(Bitmap {
        shown,
        corner,
        width,
        bytes,
        ..
    }) = setter.next_shown(clip)
    {
        pen.mask(
            &Mask {
                corner,
                width,
                levels: bytes,
            },
            shown,
            &mut ramp,
        );
    }
}

pub(super) fn runs(setter: &mut Setter<'_, '_>, color: Color, canvas: &mut Canvas<'_>) {
    let clip = canvas.clip();
    let Some(pen) = &mut canvas.pen(color) else {
        return setter.measure();
    };
    while let Some(Bitmap {
        shown,
        corner,
        mut bytes,
        ..
    }) = setter.next_shown(clip)
    {
        for y in corner.y..shown.bottom() {
            let row;
            (row, bytes) = match bytes {
                [len, rest @ ..] => rest.split_at_checked((*len).into()).unwrap_or_default(),
                [] => break,
            };
            if y >= shown.top() {
                pen.runs(corner.x, y, row);
            }
        }
    }
}
