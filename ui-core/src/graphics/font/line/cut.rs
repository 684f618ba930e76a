//! Ending a line in an ellipsis.

use embedded_graphics::geometry::Point;

use super::{Font, Line};
use crate::base::{Color, Rect, Side, Span};
use crate::graphics::Canvas;
use crate::graphics::font::utf8;

/// A [`Line`] that is no wider than its area, from [`Line::ellipsis`].
#[derive(Clone, Copy, Debug)]
pub struct CutLine<'a>(pub(crate) Line<'a>);

impl<'a> Line<'a> {
    /// A margin beyond which no line sticks out.
    pub const UNCUT: i32 = i32::MAX;
    /// If it is wider than its area, as much of it as fits before an ellipsis.
    ///
    /// That is a proportional font's `…`, or else three of the font's full stops, set close. An area
    /// that is too narrow even for those gets the start of the text.
    ///
    /// ```
    /// use ui_core::font::{FIXED_6X10, Line};
    /// use ui_core::{Anchor, Rect};
    ///
    /// let row = Rect::new(0, 0, 50, 10);
    /// let line = Line::new("Living room", &FIXED_6X10, row, Anchor::Left).ellipsis();
    /// assert!(line.is_cut() && row.covers(line.bounds()));
    /// ```
    pub fn ellipsis(self) -> CutLine<'a> {
        self.ellipsis_beyond(0)
    }

    /// The same, but it stays whole if it sticks out by no more than `margin` pixels at any side.
    pub fn ellipsis_beyond(mut self, margin: i32) -> CutLine<'a> {
        self.fit(margin);
        CutLine(self)
    }

    /// Paints it with an [ellipsis](Self::ellipsis_beyond), which is only worked out for a strip that it
    /// reaches into.
    #[inline]
    pub fn paint_cut(mut self, margin: i32, color: Color, canvas: &mut Canvas<'_>) {
        self.fit_and_paint(margin, color, canvas);
    }

    pub(crate) fn fit_and_paint(&mut self, margin: i32, color: Color, canvas: &mut Canvas<'_>) {
        if self.rows().overlaps(canvas.clip().y()) {
            if margin != Self::UNCUT {
                self.fit(margin);
            }
            self.paint_in_place(color, canvas, None);
        }
    }

    /// Settles it, and cuts it if it sticks out by more than `margin`.
    pub(crate) fn fit(&mut self, margin: i32) {
        let (start, room, side) = (self.x, self.room, self.side);
        let end = self.settle() + self.x;
        if (start - self.x).max(end - start - i32::from(room)) > margin {
            (self.x, self.room, self.side) = (start, room, side);
            self.shorten();
        }
    }

    #[inline(never)] // Its canvas would be on the stack under the glyphs of every line.
    pub(super) fn paint_ending(&self, left: i32, color: Color, canvas: &mut Canvas<'_>) {
        let ending = Rect::new(left, self.top, self.ending.into(), self.height.into());
        if canvas.needs(ending) {
            let canvas = &mut canvas.clipped_to(ending);
            let Ellipsis { dot, count, pitch } = Ellipsis::of(self.font);
            let margin = (i32::from(self.font.advance(dot)) - pitch) >> 1;
            for index in 0..count {
                self.font.paint(
                    dot,
                    Point::new(left + index * pitch - margin, self.top),
                    color,
                    canvas,
                );
            }
        }
    }

    /// Drops what has no room before an ellipsis, and settles it.
    pub(super) fn shorten(&mut self) {
        let (ending, room) = (Ellipsis::of(self.font).width(), i32::from(self.room));
        if ending <= room {
            let (text, x, is_shaped) = (self.text, self.x, self.font.needs().is_shaped);
            let (mut dropped, reach) = (text, &mut Span::new(x, x));
            while let cell @ [_, ..] = self.take_cell(is_shaped, reach)
                && reach.len() + ending <= room
            {
                // A space or a soft hyphen is not kept at the end.
                if !matches!(cell, [b' '] | [0xC2, 0xAD]) {
                    dropped = self.text;
                }
            }
            (self.text, self.x, self.ending) = (utf8::before(text, dropped), x, ending as u16);
        } else {
            self.side = Side::START;
        }
        self.settle();
    }
}

impl CutLine<'_> {
    /// Whether it ends in an ellipsis.
    pub const fn is_cut(&self) -> bool {
        self.0.ending > 0
    }

    /// The area of its cells together.
    pub fn bounds(&self) -> Rect {
        self.0.bounds()
    }

    /// Paints the glyphs that reach into the canvas.
    pub fn paint(&self, color: Color, canvas: &mut Canvas<'_>) {
        self.0.paint(color, canvas);
    }
}

/// How a font shows that text is left out.
struct Ellipsis {
    dot: char,
    count: i32,
    pitch: i32,
}

impl Ellipsis {
    fn of(font: &dyn Font) -> Self {
        // A `Font` does not say what it has, but all that it lacks is as wide as this non-character.
        let (own, stop) = (font.advance('…'), font.advance('.'));
        let (dot, count, pitch) = if own != font.advance('\u{FFFF}') {
            ('…', 1, own.into())
        } else if stop == font.advance('M') {
            // Monospaced: three in two cells.
            ('.', 3, (i32::from(stop) * 171) >> 8)
        } else {
            ('.', 3, stop.into())
        };
        Self { dot, count, pitch }
    }

    fn width(&self) -> i32 {
        self.count * self.pitch
    }
}
