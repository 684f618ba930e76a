//! Painting many small runs of one colour, as the edges of smooth shapes are.

use super::Canvas;

use crate::base::{Color, Opacity, Point, Rect, Rgb, Span};
use crate::graphics::strip::{Blending, Ramp, Tint};

/// A colour and the surface that it goes on, looked up once for a whole shape.
pub(crate) struct Pen<'a> {
    target: Blending<'a>,
    color: Rgb,
    tint: Tint,
    /// Those of the canvas's clip.
    columns: Span,
}

/// A picture for [`Canvas::blend`] on the screen.
pub(crate) struct Mask<'a> {
    pub corner: Point,
    pub width: usize,
    pub levels: &'a [u8],
}

impl Canvas<'_> {
    /// `None` for a colour that paints nothing.
    pub(crate) fn pen(&mut self, color: Color) -> Option<Pen<'_>> {
        let color = self.theme.rgb(color)?;
        Some(Pen {
            target: self.surface.blending(),
            color,
            tint: Tint::new(color.to_565()),
            columns: self.clip.x(),
        })
    }
}

impl Pen<'_> {
    /// Paints what the clip shows of `columns`, in a row that is inside it.
    pub fn run(&mut self, columns: Span, y: i32, coverage: Opacity) {
        let columns = Span::new(
            columns.start.max(self.columns.start),
            columns.end.min(self.columns.end),
        );
        if columns.len() <= 0 || coverage == Opacity::CLEAR {
            return;
        }
        match &mut self.target {
            Blending::Rgb565(sheet) => match sheet.row(columns, y) {
                Some(pixels) if coverage == Opacity::OPAQUE => self.tint.fill(pixels),
                Some(pixels) => self.tint.paint(pixels, coverage),
                None => {}
            },
            Blending::Other(other) => other.mix(
                Rect::from_spans(columns, Span::new(y, y + 1)),
                self.color,
                coverage,
            ),
        }
    }

    /// The same for one pixel.
    pub fn dot(&mut self, x: i32, y: i32, coverage: Opacity) {
        match &mut self.target {
            _ if x < self.columns.start || x >= self.columns.end => {}
            Blending::Rgb565(sheet) => {
                if let Some(pixel) = sheet.word(x, y) {
                    *pixel = self.tint.over(*pixel, coverage.thirty_seconds());
                }
            }
            Blending::Other(_) => self.run(Span::new(x, x + 1), y, coverage),
        }
    }

    /// The same for two pixels of one row.
    pub fn dots(&mut self, left: i32, right: i32, y: i32, coverage: Opacity) {
        if left >= self.columns.start {
            self.dot(left, y, coverage);
        }
        if right < self.columns.end {
            self.dot(right, y, coverage);
        }
    }

    /// Paints an area that is inside the clip and is not empty.
    pub fn shade(&mut self, area: Rect, opacity: Opacity) {
        match &mut self.target {
            Blending::Other(other) if opacity != Opacity::CLEAR => {
                other.shade(area, self.color, opacity)
            }
            _ => self.cover(area, opacity),
        }
    }

    /// The same, but a surface that cannot blend paints all or nothing.
    pub fn cover(&mut self, area: Rect, coverage: Opacity) {
        for y in area.top()..area.bottom() {
            self.run(area.x(), y, coverage);
        }
    }

    /// Paints a row of levels from `x` on, in which a blank or a full one is followed by how many more there are.
    pub fn runs(&mut self, mut x: i32, y: i32, bytes: &[u8]) {
        let mut nibbles = (0..2 * bytes.len())
            .map_while(|index| Some(bytes.get(index / 2)? >> (4 - index % 2 * 4) & 15));
        while let Some(level) = nibbles.next() {
            let left = x;
            x += 1;
            match level {
                0 | 15 => {
                    x += i32::from(nibbles.next().unwrap_or(0));
                    if level != 0 {
                        self.run(Span::new(left, x), y, Opacity::OPAQUE);
                    }
                }
                _ => self.dot(left, y, Opacity::from_nibble(level)),
            }
        }
    }

    /// Paints `shown`, which is inside the clip and is not empty, of a mask. `ramp` serves from one mask to the next.
    pub fn mask(&mut self, mask: &Mask<'_>, shown: Rect, ramp: &mut Option<Ramp>) {
        let (stride, rows) = (mask.width.div_ceil(2), shown.y());
        let row = |y: i32| (y - mask.corner.y) as usize * stride;
        if let Blending::Rgb565(sheet) = &mut self.target
            && shown.width() as usize == mask.width
            && let Some(levels) = mask.levels.get(row(rows.start)..row(rows.end))
            && let Some(&mut under) = sheet.word(shown.left(), rows.start)
        {
            let ramp = ramp.get_or_insert_with(|| Ramp::new(self.tint, under));
            return ramp.paint(sheet, shown, levels);
        }
        for y in rows.start..rows.end {
            for x in shown.left()..shown.right() {
                let column = (x - mask.corner.x) as usize;
                let pair = mask.levels.get(row(y) + column / 2).copied().unwrap_or(0);
                let level = pair >> (4 - column % 2 * 4) & 15;
                match &mut self.target {
                    _ if level == 0 => {}
                    Blending::Rgb565(sheet) => {
                        if let Some(pixel) = sheet.word(x, y) {
                            self.tint.paint_level(pixel, level);
                        }
                    }
                    Blending::Other(_) => self.dot(x, y, Opacity::from_nibble(level)),
                }
            }
        }
    }
}
