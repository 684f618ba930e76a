//! Ending a line in an ellipsis.

use embedded_graphics::geometry::Point;

use super::{Font, Line, before_rest};
use crate::base::{Color, Rect, Side, Span};
use crate::graphics::Canvas;

/// A [`Line`] that is no wider than its area, from [`Line::ellipsis`].
#[derive(Clone, Copy, Debug)]
pub struct CutLine<'a> {
    kept: Line<'a>,
    /// Where the ellipsis is. Without one, it is empty.
    ending: Rect,
}

impl<'a> Line<'a> {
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
        let mut rest = Self { x: 0, ..self };
        while rest.x <= i32::from(self.room) && rest.next_character().is_some() {}
        match rest.x <= i32::from(self.room) {
            true => self.uncut(),
            false => self.cut(),
        }
    }

    pub(super) fn uncut(self) -> CutLine<'a> {
        CutLine {
            kept: self,
            ending: Rect::EMPTY,
        }
    }

    /// Ends it in an ellipsis even if it fits.
    pub(super) fn cut(mut self) -> CutLine<'a> {
        let ending = Ellipsis::of(self.font).width();
        if ending > i32::from(self.room) {
            self.side = Side::START;
            return self.uncut();
        }
        let (mut rest, mut dropped, mut width) = (Self { x: 0, ..self }, self.text, 0);
        while let Some(character) = rest.next_character()
            && rest.x + ending <= i32::from(self.room)
        {
            if character != ' ' {
                (dropped, width) = (rest.text, rest.x);
            }
        }
        let room = Span::new(self.x, self.x + i32::from(self.room));
        self.x = self.side.start(room, width + ending);
        self.side = Side::START;
        self.text = before_rest(self.text, dropped);

        CutLine {
            kept: self,
            ending: Rect::new(self.x + width, self.rows.start, ending, self.rows.len()),
        }
    }
}

impl CutLine<'_> {
    /// Whether it ends in an ellipsis.
    pub const fn is_cut(&self) -> bool {
        !self.ending.is_empty()
    }

    /// The area of its cells together.
    pub fn bounds(&self) -> Rect {
        let kept = self.kept.bounds();
        if self.is_cut() {
            kept.envelope(self.ending)
        } else {
            kept
        }
    }

    /// Paints the glyphs that reach into the canvas.
    pub fn paint(&self, color: Color, canvas: &mut Canvas<'_>) {
        self.kept.paint(color, canvas);
        let (ending, canvas) = (self.ending, &mut canvas.clipped_to(self.ending));
        if canvas.needs(ending) {
            let Ellipsis { dot, count, pitch } = Ellipsis::of(self.kept.font);
            let margin = (i32::from(self.kept.font.advance(dot)) - pitch) >> 1;
            for index in 0..count {
                let at = Point::new(ending.left() + index * pitch - margin, ending.top());

                self.kept.font.paint(dot, at, color, canvas);
            }
        }
    }

    /// Hands `mark` the cells in which this line differs from `before`, which has the same font.
    pub(crate) fn compare(&self, before: &CutLine<'_>, mark: &mut dyn FnMut(Rect)) {
        if self.ending != before.ending {
            mark(before.ending);
            mark(self.ending);
        }
        { self.kept }.compare(&mut { before.kept }, mark);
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
