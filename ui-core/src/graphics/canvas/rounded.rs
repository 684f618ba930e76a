//! Rectangles with round corners, pixel for pixel as embedded-graphics fills them.

use core::num::NonZeroU8;

use super::Canvas;
use crate::base::{Color, Opacity, Rect, Rgb, Span};

/// A rectangle with round corners, or a line along the inside of one.
#[derive(Clone, Copy)]
pub(crate) struct Rounded {
    pub area: Rect,
    pub color: Color,
    pub radius: u8,
    /// The width of the line, or `None` for the whole rectangle.
    pub width: Option<NonZeroU8>,
    /// Smooth corners leave out the pixels that they cover by less than this.
    pub least: Opacity,
}

impl Rounded {
    pub const fn filled(area: Rect, radius: u8, color: Color) -> Self {
        Self {
            area,
            color,
            radius,
            width: None,
            least: Opacity::new(1),
        }
    }

    /// `None` for a line of no width.
    pub fn outlined(self, width: u8) -> Option<Self> {
        Some(Self {
            width: Some(NonZeroU8::new(width)?),
            ..self
        })
    }

    /// The columns that the rectangle, shrunk by `inset` all round, has in the first of `rows`. Cuts
    /// `rows` to those that are the same. Where nothing is left, the columns end before they start.
    fn columns(&self, inset: i32, rows: &mut Span) -> Span {
        let shrunk = |span: Span| Span::new(span.start + inset, span.end - inset);
        let (across, down, y) = (shrunk(self.area.x()), shrunk(self.area.y()), rows.start);
        if y >= down.end {
            return Span::EMPTY;
        }
        if y < down.start {
            rows.end = rows.end.min(down.start);
            return Span::EMPTY;
        }
        let radius = (i32::from(self.radius) - inset)
            .min(across.len().min(down.len()) >> 1)
            .max(0);
        let from_edge = (y - down.start).min(down.end - 1 - y);
        if from_edge >= radius {
            rows.end = rows.end.min(down.end - radius);
            return across;
        }
        rows.end = y + 1;
        // In half pixels, so that the centre of the circle is a whole number.
        let squared = |from_edge: i32| (2 * (radius - from_edge) - 1).pow(2);
        let mut limit = 4 * radius * radius - squared(from_edge);
        if radius <= 2 {
            limit -= radius;
        }
        let mut inset = 0;
        while inset < radius && squared(inset) >= limit {
            inset += 1;
        }
        Span::new(across.start + inset, across.end - inset)
    }
}

impl Canvas<'_> {
    /// Fills a rectangle with round corners. The radius is at most half the shorter side.
    #[inline(never)]
    pub fn fill_rounded(&mut self, area: Rect, radius: u8, color: Color) {
        self.paint_sharp(&Rounded::filled(area, radius, color));
    }

    /// Draws a line of `width` along the inside of a rectangle with round corners.
    pub fn outline(&mut self, area: Rect, radius: u8, width: u8, color: Color) {
        if let Some(line) = &Rounded::filled(area, radius, color).outlined(width) {
            self.paint_sharp(line);
        }
    }

    pub(crate) fn paint_sharp(&mut self, shape: &Rounded) {
        match self.is_recording {
            true => self.surface.record(shape, self.clip),
            false => self.paint_bands(shape, self.clip.y()),
        }
    }

    /// Paints `rows`, which are inside the clip, in bands of rows that are alike.
    pub(super) fn paint_bands(&mut self, shape: &Rounded, mut rows: Span) {
        let (Some(color), bottom) = (self.theme.rgb(shape.color), rows.end) else {
            return;
        };
        while rows.len() > 0 {
            let mut columns = shape.columns(0, &mut rows);
            if let Some(width) = shape.width {
                let hole = shape.columns(width.get().into(), &mut rows);
                if hole.len() > 0 {
                    self.fill_band(Span::new(columns.start, hole.start), &rows, color);
                    columns.start = hole.end;
                }
            }
            self.fill_band(columns, &rows, color);
            rows = Span::new(rows.end, bottom);
        }
    }

    /// `rows` are inside the clip, and are not empty.
    fn fill_band(&mut self, columns: Span, rows: &Span, color: Rgb) {
        let columns = columns.intersection(self.clip.x());
        if columns.len() > 0 {
            self.surface.fill(Rect::from_spans(columns, *rows), color);
        }
    }
}
