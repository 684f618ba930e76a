mod breaks;
mod cut;
mod paragraph;

pub use cut::CutLine;
pub use paragraph::Paragraph;

use core::fmt;

use embedded_graphics::geometry::{Point, Size};

use super::Font;
use crate::base::format::TextBuf;
use crate::base::{Anchor, Axis, Color, Rect, Side, Span};
use crate::graphics::Canvas;

/// Further than any rectangle reaches. A longer line stops growing there.
pub(super) const FAR: i32 = 1 << 20;

/// One line of text, placed on the screen.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// UTF-8.
    pub(super) text: &'a [u8],
    font: &'a dyn Font,
    /// The left edge of the first cell of `text`, or until it is needed, of the room for the line.
    pub(super) x: i32,
    room: u16,
    side: Side,
    height: u8,
    top: i32,
}

/// What a line is painted with.
#[derive(Debug)]
pub struct Ink<'a, 'c> {
    pub(super) canvas: &'a mut Canvas<'c>,
    pub(super) color: Color,
    /// The first row of the cells.
    pub(super) top: i32,
}

impl<'a> Line<'a> {
    /// Places `text` at `anchor` of `within`. It may stick out.
    pub fn new(text: &'a str, font: &'a dyn Font, within: Rect, anchor: Anchor) -> Self {
        Self::from_utf8(text.as_bytes(), font, font.height(), within, anchor)
    }

    /// `height` is that of the font, which a chain is slow to work out.
    pub(crate) fn from_utf8(
        text: &'a [u8],
        font: &'a dyn Font,
        height: u8,
        within: Rect,
        anchor: Anchor,
    ) -> Self {
        let top = anchor.side(Axis::Y).start(within.y(), height.into());
        Self {
            text,
            font,
            x: within.left(),
            room: within.width() as u16,
            side: anchor.side(Axis::X),
            height,
            top,
        }
    }

    /// The same text at `anchor` of another area.
    #[must_use]
    pub fn placed(self, within: Rect, anchor: Anchor) -> Self {
        Self::from_utf8(self.text, self.font, self.height, within, anchor)
    }

    /// The same, moved to the right by `pixels`, which may be more than a [`Rect`] can hold.
    #[must_use]
    pub fn shifted(mut self, pixels: i32) -> Self {
        self.x = self.x.saturating_add(pixels).clamp(-FAR, FAR);
        self
    }

    /// Its characters. Unlike [`Context::text`](crate::widget::Context::text), this links no UTF-8
    /// validation.
    pub fn characters(self) -> impl Iterator<Item = char> {
        characters(self.text)
    }

    /// Its width and the height of its font.
    pub fn size(mut self) -> Size {
        Size::new(self.settle() as u32, self.height.into())
    }

    /// The area of its cells together.
    pub fn bounds(mut self) -> Rect {
        let width = self.settle();
        Rect::with_edges(self.x, self.top, self.x + width, self.rows().end)
    }

    /// Paints the glyphs that reach into the canvas.
    #[inline]
    pub fn paint(mut self, color: Color, canvas: &mut Canvas<'_>) {
        self.paint_rest(color, canvas);
    }

    /// The same in place, which uses its text up.
    fn paint_rest(&mut self, color: Color, canvas: &mut Canvas<'_>) {
        let clip = canvas.clip();
        // This runs for every strip of the element, so it measures only where it must.
        if self.top >= clip.bottom() || self.rows().end <= clip.top() {
            return;
        }

        if self.side != Side::START {
            self.settle();
        }
        let (font, top) = (self.font, self.top);
        loop {
            font.take_run(self, Some(&mut Ink { canvas, color, top }));
            let at = Point::new(self.x, top);
            if at.x >= clip.right() {
                return;
            }
            let Some(character) = self.next_character() else {
                return;
            };
            if self.x > clip.left() {
                font.paint(plain(character), at, color, canvas);
            }
        }
    }

    /// Hands `mark` the cells in which this line differs from `before`, which has the same font.
    /// Neighbours come as one.
    pub fn for_each_change(mut self, mut before: Line<'_>, mut mark: impl FnMut(Rect)) {
        self.compare(&mut before, &mut mark);
    }

    pub(crate) fn compare(&mut self, before: &mut Line<'_>, mark: &mut dyn FnMut(Rect)) {
        self.settle();
        before.settle();
        let (has_moved, rows) = (self.top != before.top, self.rows().envelope(before.rows()));
        let mut start = self.x.min(before.x);
        // From each edge of a cell in either line to the next, so that neighbours are marked as one.
        loop {
            let x = self.x.min(before.x);
            let (new, old) = (self.pass(x), before.pass(x));
            let next = self.x.min(before.x);
            if new == old && !has_moved || next >= FAR {
                if start < x {
                    mark(Rect::with_edges(start, rows.start, x, rows.end));
                }
                start = next;
            }
            if next >= FAR {
                return;
            }
        }
    }

    fn rows(&self) -> Span {
        Span::new(self.top, self.top + i32::from(self.height))
    }

    /// Moves `x` to the first cell, and returns the width of them all.
    fn settle(&mut self) -> i32 {
        let (font, text, start) = (self.font, self.text, self.x);
        loop {
            font.take_run(self, None);
            if self.x >= FAR || self.next_character().is_none() {
                break;
            }
        }
        let width = self.x - start;
        self.x = self
            .side
            .start(Span::new(start, start + i32::from(self.room)), width);
        self.text = text;
        width
    }

    /// Leaves the last `len` bytes of the text, which start at `x`.
    pub(super) fn skip_to(&mut self, len: usize, x: i32) {
        (self.text, self.x) = (
            self.text
                .get(self.text.len().wrapping_sub(len)..)
                .unwrap_or_default(),
            x,
        );
    }

    /// Steps over what begins at `x`, and returns a code for it: a character, the end, or nothing.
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
    fn next_character(&mut self) -> Option<char> {
        let (&lead, rest) = self.text.split_first()?;
        let character;
        (character, self.text) = decode(lead, rest);
        self.x += i32::from(self.font.advance(plain(character)));
        Some(character)
    }
}

/// What comes before `rest`, which is an end of `text`.
fn before_rest<'a>(text: &'a [u8], rest: &[u8]) -> &'a [u8] {
    let len = text.len().wrapping_sub(rest.len());
    text.get(..len).unwrap_or_default()
}

pub(crate) fn characters(mut utf8: &[u8]) -> impl Iterator<Item = char> {
    core::iter::from_fn(move || {
        let (&lead, rest) = utf8.split_first()?;
        let character;
        (character, utf8) = decode(lead, rest);
        Some(character)
    })
}

/// The character that starts with `lead`, and what follows it in `rest`. `str::chars` would need the
/// text pool validated, which links more than all of this file.
pub(super) fn decode(lead: u8, mut rest: &[u8]) -> (char, &[u8]) {
    if lead.is_ascii() {
        return (lead.into(), rest);
    }
    // Each further byte uses up one of the lead byte's leading ones.
    let (mut code, mut marker) = (u32::from(lead), 0x40);
    while let [byte @ 0x80..0xC0, after @ ..] = rest {
        (code, marker, rest) = (code << 6 | u32::from(byte & 0x3F), marker << 5, after);
    }
    (
        char::from_u32(code & (marker - 1)).unwrap_or(char::REPLACEMENT_CHARACTER),
        rest,
    )
}

/// Every kind of space is shown as the plain one, since small fonts lack the others.
pub(super) fn plain(character: char) -> char {
    match character {
        '\t' | '\r' | '\u{A0}' | '\u{202F}' => ' ',
        _ => character,
    }
}

impl fmt::Debug for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Line({:?})", self.bounds())
    }
}

impl<const N: usize> TextBuf<N> {
    /// The text, placed at `anchor` of `within`.
    pub fn line<'a>(&'a self, font: &'a dyn Font, within: Rect, anchor: Anchor) -> Line<'a> {
        Line::from_utf8(self.bytes(), font, font.height(), within, anchor)
    }
}
