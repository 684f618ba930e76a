//! Text in several lines.

use core::fmt;

use embedded_graphics::geometry::Size;

use super::{FAR, Font, Line, Whole};
use crate::base::{Anchor, Axis, Color, Rect, Side, Span};
use crate::graphics::Canvas;

/// A text that is broken into lines to fit an area, by the rules of
/// [`WrappedText`](crate::WrappedText). It keeps no list of them: each call breaks it afresh.
#[derive(Clone, Copy)]
pub struct Paragraph<'a> {
    /// All of the text as one line at the top.
    whole: Line<'a>,
    /// Its text, with the lines that are passed over.
    text: &'a [u8],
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
            text: whole.text,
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
        // If no line is too long, they have just been counted.
        let height = match (1..=self.whole.room.into()).contains(&width) {
            true => rest.top - self.whole.top,
            false => self.height_within(FAR),
        };
        Size::new(width, height as u32)
    }

    /// Paints the lines that reach into the canvas.
    pub fn paint(&self, color: Color, canvas: &mut Canvas<'_>) {
        let mut lines = self.lines();
        while lines.has_more() && lines.rest.top < canvas.clip().bottom() {
            lines.take().paint_in_place(color, canvas, Some(&self.text));
        }
    }

    /// Hands `each` its lines beside those of `before`, settled and with their whole texts.
    pub(crate) fn zip(
        &self,
        before: &Paragraph<'_>,
        mut each: impl FnMut(&mut Line<'_>, &mut Line<'_>, &[Whole<'_>; 2]),
    ) {
        let (mut new, mut old) = (self.lines(), before.lines());
        while new.has_more() || old.has_more() {
            let (line, old) = (&mut new.take(), &mut old.take());
            line.settle();
            old.settle();
            each(line, old, &[Some(&self.text), Some(&before.text)]);
        }
    }

    /// The same without the lines that end above row `top`, or without most of them.
    ///
    /// `memo` holds where an earlier call with the same text, font and width got to, or zero. So a long
    /// text is not broken from its start again for each strip.
    pub(crate) fn resumed(mut self, top: i32, memo: &mut u32) -> Self {
        /// A memo is at one of every so many lines, so that scrolling back seldom passes it.
        const STEP: u32 = 4;
        const OFFSET_BITS: u32 = 20;
        let (text, height) = (self.whole.text, u32::from(self.whole.height));
        // The last line that there is room for may have an ellipsis, and is never passed over.
        let above = top.min(self.bottom - height as i32) - self.whole.top;
        let wanted = (above.max(0) as u32)
            .checked_div(height * STEP)
            .unwrap_or(0)
            .min((1 << (32 - OFFSET_BITS)) - 1);
        if self.down != Side::START || text.len() >> OFFSET_BITS != 0 {
            return self;
        }
        let known = if *memo >> OFFSET_BITS <= wanted {
            *memo
        } else {
            0
        };
        self.whole.text = text
            .get((known & ((1 << OFFSET_BITS) - 1)) as usize..)
            .unwrap_or_default();
        for _ in (known >> OFFSET_BITS) * STEP..wanted * STEP {
            self.whole.take_line();
        }
        *memo = wanted << OFFSET_BITS | (text.len() - self.whole.text.len()) as u32;
        self.whole.top += (wanted * STEP * height) as i32;
        self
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

    fn lines(&self) -> Shown<'_> {
        let mut rest = self.whole;
        if self.down != Side::START {
            let within = Span::new(rest.top, self.bottom);
            let top = self.down.start(within, self.height_within(within.len()));
            rest.top = top;
        }
        Shown {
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
struct Shown<'a> {
    /// What is left, in the place of the next line.
    rest: Line<'a>,
    bottom: i32,
}

impl<'a> Shown<'a> {
    fn has_more(&self) -> bool {
        !self.rest.text.is_empty()
    }

    /// The next line. After the last they are empty.
    fn take(&mut self) -> Line<'a> {
        let mut line = self.rest.first_line();
        if self.has_more() && self.rest.rows().end > self.bottom {
            self.rest.text = &[];
            line.shorten();
        }
        line
    }
}

impl Line<'_> {
    /// Takes off the first line, and moves down to the place of the next.
    fn first_line(&mut self) -> Self {
        let line = Self {
            text: self.take_line(),
            ..*self
        };
        self.top = line.rows().end.min(FAR);
        line
    }
}
