mod breaks;
mod cut;
mod paragraph;

pub use cut::CutLine;
pub use paragraph::Paragraph;

use core::fmt;

use embedded_graphics::geometry::{Point, Size};

use super::Font;
use crate::base::{Anchor, Axis, Color, Rect, Side, Span};
use crate::graphics::Canvas;
use crate::widget::Changes;

/// Further than any rectangle reaches. A longer line stops growing there.
const FAR: i32 = 1 << 20;

/// One line of text, placed on the screen.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// UTF-8.
    text: &'a [u8],
    font: &'a dyn Font,
    /// The left edge of the first cell of `text`, or until it is needed, of the room for the line.
    x: i32,
    room: i32,
    side: Side,
    rows: Span,
}

impl<'a> Line<'a> {
    /// Places `text` at `anchor` of `within`. It may stick out.
    pub fn new(text: &'a str, font: &'a dyn Font, within: Rect, anchor: Anchor) -> Self {
        Self::within(text.as_bytes(), font, &within, anchor)
    }

    #[inline(never)]
    pub(crate) fn within(text: &'a [u8], font: &'a dyn Font, area: &Rect, anchor: Anchor) -> Self {
        Self::from_utf8(text, font, |axis| area.span(axis), anchor)
    }

    pub(crate) fn from_utf8(
        text: &'a [u8],
        font: &'a dyn Font,
        within: impl Fn(Axis) -> Span,
        anchor: Anchor,
    ) -> Self {
        let height = font.height().into();
        let top = anchor.side(Axis::Y).start(within(Axis::Y), height);
        let columns = within(Axis::X);
        Self {
            text,
            font,
            x: columns.start,
            room: columns.len(),
            side: anchor.side(Axis::X),
            rows: Span::new(top, top + height),
        }
    }

    /// The same text at `anchor` of another area.
    #[must_use]
    pub fn placed(self, within: Rect, anchor: Anchor) -> Self {
        Self::within(self.text, self.font, &within, anchor)
    }

    /// The same, moved to the right by `pixels`, which may be more than a [`Rect`] can hold.
    #[must_use]
    pub fn shifted(mut self, pixels: i32) -> Self {
        self.x = self.x.saturating_add(pixels).clamp(-FAR, FAR);
        self
    }

    /// Its characters. Unlike [`Context::text`](crate::widget::Context::text), this links no UTF-8
    /// validation.
    pub fn characters(mut self) -> impl Iterator<Item = char> {
        core::iter::from_fn(move || {
            self.x = 0;
            self.next_character()
        })
    }

    /// Its width and the height of its font.
    pub fn size(mut self) -> Size {
        Size::new(self.settle() as u32, self.rows.len() as u32)
    }

    /// The area of its cells together.
    pub fn bounds(mut self) -> Rect {
        let width = self.settle();
        Rect {
            x: Span::saturating(self.x, self.x + width),
            y: self.rows,
        }
    }

    /// Paints the glyphs that reach into the canvas.
    pub fn paint(mut self, color: Color, canvas: &mut Canvas<'_>) {
        let clip = canvas.clip();
        // This runs for every strip of the element, so it measures only where it must.
        if self.rows.start >= clip.bottom() || self.rows.end <= clip.top() {
            return;
        }
        if self.side != Side::START {
            self.settle();
        }
        while self.x < clip.right() {
            let at = Point::new(self.x, self.rows.start);
            let Some(character) = self.next_character() else {
                return;
            };
            if self.x > clip.left() {
                self.font.paint(character, at, color, canvas);
            }
        }
    }

    /// Marks the cells in which this line differs from `before`, which has the same font.
    pub fn mark_changes(self, before: Line<'_>, changes: &mut Changes<'_>) {
        self.compare(before, |run| changes.mark_rect(run));
    }

    /// Hands those cells to `mark`, neighbours as one, for a widget that paints them elsewhere.
    pub fn for_each_change(self, before: Line<'_>, mut mark: impl FnMut(Rect)) {
        self.compare(before, |run| {
            let x = Span::saturating(run.x.start, run.x.end);
            if x.len() > 0 {
                mark(Rect { x, y: run.y });
            }
        });
    }

    #[inline(always)]
    fn compare(mut self, mut before: Line<'_>, mut mark: impl FnMut(&Rect)) {
        self.settle();
        before.settle();
        let has_moved = self.rows.start != before.rows.start;
        let mut x = self.x.min(before.x);
        let mut run = Rect {
            x: Span::new(x, x),
            y: self.rows.envelope(before.rows),
        };
        // From each edge of a cell in either line to the next, so that neighbours are marked as one.
        while x < FAR {
            let is_same = self.pass(x) == before.pass(x) && !has_moved;
            run.x.end = x;
            x = self.x.min(before.x);
            if is_same {
                mark(&run);
                run.x = Span::new(x, x);
            }
        }
        mark(&run);
    }

    /// Moves `x` to the first cell, and returns the width of them all.
    #[inline(never)]
    fn settle(&mut self) -> i32 {
        let (text, start) = (self.text, self.x);
        while self.x < FAR && self.next_character().is_some() {}
        let width = self.x - start;
        self.x = self.side.start(Span::new(start, start + self.room), width);
        self.text = text;
        width
    }

    /// Steps over what begins at `x`, and returns a code for it: a character, the end, or nothing.
    #[inline(never)]
    fn pass(&mut self, x: i32) -> u32 {
        if self.x != x {
            return u32::MAX;
        }
        self.next_character().map_or_else(
            || {
                self.x = FAR;
                u32::MAX - 1
            },
            u32::from,
        )
    }

    /// Takes the first character off, and moves on by its cell.
    #[inline(never)]
    fn next_character(&mut self) -> Option<char> {
        // `str::chars` would need the text pool validated, which links more than all of this file.
        let (&lead, rest) = self.text.split_first()?;
        self.text = rest;
        let mut character = char::from(lead);
        if !lead.is_ascii() {
            // Each further byte uses up one of the lead byte's leading ones.
            let (mut code, mut marker) = (u32::from(lead), 0x40);
            while let [byte @ 0x80..0xC0, rest @ ..] = self.text {
                (code, marker) = (code << 6 | u32::from(byte & 0x3F), marker << 5);
                self.text = rest;
            }
            character = char::from_u32(code & (marker - 1))?;
        }
        self.x += i32::from(self.font.advance(character));
        Some(character)
    }
}

/// What comes before `rest`, which is an end of `text`.
fn before_rest<'a>(text: &'a [u8], rest: &[u8]) -> &'a [u8] {
    let len = text.len().wrapping_sub(rest.len());
    text.get(..len).unwrap_or_default()
}

impl fmt::Debug for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Line({:?})", self.bounds())
    }
}
