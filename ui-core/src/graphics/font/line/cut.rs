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
        self.ellipsis_beyond(0)
    }

    /// The same, but it stays whole if it sticks out by no more than `margin` pixels at any side.
    pub fn ellipsis_beyond(mut self, margin: i32) -> CutLine<'a> {
        let ending = self.fit(margin);
        CutLine { kept: self, ending }
    }

    /// Paints it with an [ellipsis](Self::ellipsis_beyond), which is only worked out for a strip that it
    /// reaches into.
    #[inline]
    pub fn paint_cut(mut self, margin: i32, color: Color, canvas: &mut Canvas<'_>) {
        self.fit_and_paint(margin, color, canvas);
    }

    fn fit_and_paint(&mut self, margin: i32, color: Color, canvas: &mut Canvas<'_>) {
        if self.rows().overlaps(canvas.clip().y()) {
            let ending = self.fit(margin);
            self.paint_with(ending, color, canvas);
        }
    }

    /// Hands `mark` the cells in which this line differs from `before`, once both are cut to fit.
    pub(crate) fn compare_cut(
        &mut self,
        before: &mut Line<'_>,
        margin: i32,
        mark: &mut dyn FnMut(Rect),
    ) {
        let endings = [before.fit(margin), self.fit(margin)];
        self.compare_with(before, endings, mark);
    }

    fn compare_with(
        &mut self,
        before: &mut Line<'_>,
        [old, new]: [Rect; 2],
        mark: &mut dyn FnMut(Rect),
    ) {
        if old != new {
            mark(old);
            mark(new);
        }
        self.compare(before, mark);
    }

    /// Cuts it if it sticks out by more than `margin`, and returns where its ellipsis is.
    fn fit(&mut self, margin: i32) -> Rect {
        let start = self.x;
        let end = self.settle() + self.x;
        if (start - self.x).max(end - start - i32::from(self.room)) > margin {
            self.x = start;
            return self.shorten();
        }
        self.side = Side::START;
        Rect::EMPTY
    }

    fn paint_with(&mut self, ending: Rect, color: Color, canvas: &mut Canvas<'_>) {
        self.paint_rest(color, canvas);
        if ending != Rect::EMPTY && canvas.needs(ending) {
            let canvas = &mut canvas.clipped_to(ending);
            let Ellipsis { dot, count, pitch } = Ellipsis::of(self.font);
            let margin = (i32::from(self.font.advance(dot)) - pitch) >> 1;
            for index in 0..count {
                let at = Point::new(ending.left() + index * pitch - margin, ending.top());
                self.font.paint(dot, at, color, canvas);
            }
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
        let ending = self.shorten();
        CutLine { kept: self, ending }
    }

    /// Drops what has no room before an ellipsis, and returns where that is.
    fn shorten(&mut self) -> Rect {
        let (ending, side) = (
            Ellipsis::of(self.font).width(),
            core::mem::replace(&mut self.side, Side::START),
        );
        let room = Span::new(self.x, self.x + i32::from(self.room));
        if ending > room.len() {
            return Rect::EMPTY;
        }
        let (text, mut dropped, mut width) = (self.text, self.text, 0);
        while let Some(character) = self.next_character()
            && self.x + ending <= room.end
        {
            if character != ' ' {
                (dropped, width) = (self.text, self.x - room.start);
            }
        }
        (self.x, self.text) = (side.start(room, width + ending), before_rest(text, dropped));
        Rect::new(self.x + width, self.top, ending, self.rows().len())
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
        { self.kept }.paint_with(self.ending, color, canvas);
    }

    /// Hands `mark` the cells in which this line differs from `before`, which has the same font.
    pub(crate) fn compare(&self, before: &CutLine<'_>, mark: &mut dyn FnMut(Rect)) {
        { self.kept }.compare_with(&mut { before.kept }, [before.ending, self.ending], mark);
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
