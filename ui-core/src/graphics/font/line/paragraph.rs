//! Text in several lines.

use core::fmt;

use embedded_graphics::geometry::Size;

use super::breaks::Spaced;
use super::{CutLine, FAR, Font, Line};
use crate::base::{Anchor, Axis, Color, Rect, Side, Span};
use crate::graphics::Canvas;
use crate::widget::Changes;

/// A text that is broken into lines to fit an area, by the rules of
/// [`WrappedText`](crate::WrappedText). It keeps no list of them: each call breaks it afresh.
#[derive(Clone, Copy)]
pub struct Paragraph<'a> {
    /// UTF-8.
    text: &'a [u8],
    font: Spaced<'a>,
    within: Rect,
    across: Side,
    down: Side,
}

impl<'a> Paragraph<'a> {
    /// Places the lines at `anchor` of `within`.
    pub fn new(text: &'a str, font: &'a dyn Font, within: Rect, anchor: Anchor) -> Self {
        Self::from_utf8(text.as_bytes(), font, within, anchor)
    }

    pub(crate) fn from_utf8(
        text: &'a [u8],
        font: &'a dyn Font,
        within: Rect,
        anchor: Anchor,
    ) -> Self {
        Self {
            text,
            font: Spaced(font),
            within,
            across: anchor.side(Axis::X),
            down: anchor.side(Axis::Y),
        }
    }

    /// The same text at `anchor` of another area.
    #[must_use]
    pub fn placed(self, within: Rect, anchor: Anchor) -> Self {
        Self::from_utf8(self.text, self.font.0, within, anchor)
    }

    pub(crate) fn at_top(mut self) -> Self {
        self.down = Side::START;
        self
    }

    /// The width at which it would break only at `\n`, and the height of all its lines at the width
    /// that it has.
    pub fn size(&self) -> Size {
        let (mut rest, mut width) = (self.whole(), 0);
        rest.room = FAR;
        while !rest.text.is_empty() {
            let text = rest.take_line();
            width = width.max(
                Line {
                    text,
                    ..self.whole()
                }
                .size()
                .width,
            );
        }
        Size::new(width, self.height_within(FAR) as u32)
    }

    /// Paints the lines that reach into the canvas.
    pub fn paint(&self, color: Color, canvas: &mut Canvas<'_>) {
        let mut lines = self.lines();
        while lines.has_more() && lines.rest.rows.start < canvas.clip().bottom() {
            lines.take().paint(color, canvas);
        }
    }

    /// Marks, line by line, the cells in which it differs from `before`, which has the same font.
    pub fn mark_changes(&self, before: &Paragraph<'_>, changes: &mut Changes<'_>) {
        let (mut new, mut old) = (self.lines(), before.lines());
        while new.has_more() || old.has_more() {
            new.take().mark_changes(&old.take(), changes);
        }
    }

    /// All of the text as one line at the top.
    fn whole(&self) -> Line<'_> {
        let within = |axis| self.within.span(axis);
        let mut line = Line::from_utf8(self.text, &self.font, within, Anchor::TopLeft);
        line.side = self.across;
        line
    }

    /// The height of the lines that fit into `limit`, or of the first.
    fn height_within(&self, limit: i32) -> i32 {
        let mut rest = self.whole();
        let (line, mut height) = (rest.rows.len(), 0);
        loop {
            rest.take_line();
            height += line;
            if rest.text.is_empty() || height + line > limit {
                return height;
            }
        }
    }

    fn lines(&self) -> Lines<'_> {
        let mut rest = self.whole();
        if self.down != Side::START {
            let height = self.height_within(self.within.height());
            let top = self.down.start(self.within.y, height);
            rest.rows = Span::new(top, top + rest.rows.len());
        }
        let bottom = self.within.bottom();
        Lines { rest, bottom }
    }
}

impl fmt::Debug for Paragraph<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Paragraph({:?})", self.within)
    }
}

/// The lines that are shown, from the top.
struct Lines<'a> {
    /// What is left, in the place of the next line.
    rest: Line<'a>,
    bottom: i32,
}

impl<'a> Lines<'a> {
    fn has_more(&self) -> bool {
        !self.rest.text.is_empty()
    }

    /// The next line. After the last they are empty.
    fn take(&mut self) -> CutLine<'a> {
        let text = self.rest.take_line();
        let line = Line { text, ..self.rest };
        self.rest.rows = Span::new(line.rows.end, line.rows.end + line.rows.len());
        if self.has_more() && self.rest.rows.end > self.bottom {
            self.rest.text = &[];
            return line.cut();
        }
        line.uncut()
    }
}
