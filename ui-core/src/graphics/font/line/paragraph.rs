//! Text in several lines.

use core::fmt;

use embedded_graphics::geometry::Size;

use super::{CutLine, FAR, Font, Line};
use crate::base::{Anchor, Axis, Color, Rect, Side, Span};
use crate::graphics::Canvas;

/// A text that is broken into lines to fit an area, by the rules of
/// [`WrappedText`](crate::WrappedText). It keeps no list of them: each call breaks it afresh.
#[derive(Clone, Copy)]
pub struct Paragraph<'a> {
    /// All of the text as one line at the top.
    whole: Line<'a>,
    bottom: i32,
    down: Side,
}

impl<'a> Paragraph<'a> {
    /// Places the lines at `anchor` of `within`.
    pub fn new(text: &'a str, font: &'a dyn Font, within: Rect, anchor: Anchor) -> Self {
        Self::of(Line::new(text, font, within, anchor), within, anchor)
    }

    /// The text of a line that is placed at `anchor` of `within`.
    pub(crate) fn of(mut whole: Line<'a>, within: Rect, anchor: Anchor) -> Self {
        whole.top = within.top();
        Self {
            whole,
            bottom: within.bottom(),
            down: anchor.side(Axis::Y),
        }
    }

    /// The same text at `anchor` of another area.
    #[must_use]
    pub fn placed(self, within: Rect, anchor: Anchor) -> Self {
        Self::of(self.whole.placed(within, anchor), within, anchor)
    }

    pub(crate) fn at_top(mut self) -> Self {
        self.down = Side::START;
        self
    }

    /// The width at which it would break only at `\n`, and the height of all its lines at the width
    /// that it has.
    pub fn size(&self) -> Size {
        let (mut rest, mut width) = (
            Line {
                room: u16::MAX,
                ..self.whole
            },
            0,
        );
        while !rest.text.is_empty() {
            width = width.max(rest.first_line().size().width);
        }
        Size::new(width, self.height_within(FAR) as u32)
    }

    /// Paints the lines that reach into the canvas.
    pub fn paint(&self, color: Color, canvas: &mut Canvas<'_>) {
        let mut lines = self.lines();
        while lines.has_more() && lines.rest.top < canvas.clip().bottom() {
            lines.take().paint(color, canvas);
        }
    }

    /// Hands `mark`, line by line, the cells in which it differs from `before`, which has the same font.
    pub(crate) fn compare(&self, before: &Paragraph<'_>, mark: &mut dyn FnMut(Rect)) {
        let (mut new, mut old) = (self.lines(), before.lines());
        while new.has_more() || old.has_more() {
            new.take().compare(&old.take(), mark);
        }
    }

    /// The height of the lines that fit into `limit`, or of the first.
    fn height_within(&self, limit: i32) -> i32 {
        let mut rest = self.whole;
        let (line, mut height) = (rest.rows().len(), 0);
        loop {
            rest.take_line();
            height += line;
            if rest.text.is_empty() || height + line > limit {
                return height;
            }
        }
    }

    fn lines(&self) -> Lines<'_> {
        let mut rest = self.whole;
        if self.down != Side::START {
            let within = Span::new(rest.top, self.bottom);
            let top = self.down.start(within, self.height_within(within.len()));
            rest.top = top;
        }
        Lines {
            rest,
            bottom: self.bottom,
        }
    }
}

impl fmt::Debug for Paragraph<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Paragraph({:?})", self.whole)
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
        let line = self.rest.first_line();
        if self.has_more() && self.rest.rows().end > self.bottom {
            self.rest.text = &[];
            return line.cut();
        }
        line.uncut()
    }
}

impl Line<'_> {
    /// Takes off the first line, and moves down to the place of the next.
    #[inline(never)]
    fn first_line(&mut self) -> Self {
        let line = Self {
            text: self.take_line(),
            ..*self
        };
        self.top = line.rows().end.min(FAR);
        line
    }
}
