use core::fmt;

use embedded_graphics::geometry::{Point, Size};

use super::Font;
use crate::geometry::{Axis, Span};
use crate::widget::{Canvas, Changes};
use crate::{Anchor, Color, Rect};

/// One line of text, placed on the screen. It is cut off after 32,767 pixels.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// UTF-8.
    text: &'a [u8],
    font: &'a dyn Font,
    /// The top left corner of the first cell of `text`.
    at: Point,
    width: i32,
}

impl<'a> Line<'a> {
    /// Places `text` at `anchor` of `within`. It may stick out.
    pub fn new(text: &'a str, font: &'a dyn Font, within: Rect, anchor: Anchor) -> Self {
        Self::from_utf8(text.as_bytes(), font, &within, anchor)
    }

    pub(crate) fn from_utf8(
        text: &'a [u8],
        font: &'a dyn Font,
        within: &Rect,
        anchor: Anchor,
    ) -> Self {
        let mut line = Self {
            text,
            font,
            at: Point::zero(),
            width: 0,
        };
        while line.at.x < i16::MAX.into() && line.next_character().is_some() {}
        line.width = line.at.x;
        line.text = text.get(..text.len() - line.text.len()).unwrap_or(text);
        line.at = Point::new(
            anchor.side(Axis::X).start(within.x, line.width),
            anchor.side(Axis::Y).start(within.y, font.height().into()),
        );
        line
    }

    /// Its width and the height of its font.
    pub fn size(&self) -> Size {
        Size::new(self.width as u32, self.font.height().into())
    }

    /// The area of its cells together.
    #[inline(never)]
    pub fn bounds(&self) -> Rect {
        Rect::new(self.at.x, self.at.y, self.width, self.font.height().into())
    }

    /// Paints the glyphs that reach into the canvas.
    #[inline(never)]
    pub fn paint(mut self, color: Color, canvas: &mut Canvas<'_>) {
        let clip = canvas.clip();
        if !self.bounds().overlaps(clip) {
            return;
        }
        while self.at.x < clip.right() {
            let at = self.at;
            let Some(character) = self.next_character() else {
                return;
            };
            if self.at.x > clip.left() {
                self.font.paint(character, at, color, canvas);
            }
        }
    }

    /// Marks the cells in which this line differs from `before`, which has the same font.
    #[inline(never)]
    pub fn mark_changes(mut self, mut before: Line<'a>, changes: &mut Changes<'_>) {
        // The changed cells are found from left to right, and neighbours are marked as one.
        let mut run = self.bounds().envelope(before.bounds());
        run.x.end = run.left();
        let (mut first, mut other) = (&mut self, &mut before);
        loop {
            if first.text.is_empty() || !other.text.is_empty() && other.at.x < first.at.x {
                core::mem::swap(&mut first, &mut other);
            }
            let at = first.at;
            let Some(character) = first.next_character() else {
                break;
            };
            let mut past_twin = *other;
            if at == other.at && past_twin.next_character() == Some(character) {
                *other = past_twin;
                continue;
            }
            if at.x > run.right() {
                changes.mark(run);
                run.x = Span::new(at.x, at.x);
            }
            run.x.end = run.right().max(first.at.x);
        }
        changes.mark(run);
    }

    /// Takes the first character off, and moves on by its cell.
    #[inline(never)]
    fn next_character(&mut self) -> Option<char> {
        // `str::chars` would need the text pool validated, which links more than all of this file.
        let (&lead, mut rest) = self.text.split_first()?;
        let mut code = u32::from(lead);
        if lead >= 0x80 {
            // Each further byte uses up one of the lead byte's leading ones.
            let mut marker = 0x40;
            while let [byte @ 0x80..0xC0, after @ ..] = rest {
                (code, marker, rest) = (code << 6 | u32::from(byte & 0x3F), marker << 5, after);
            }
            code &= marker - 1;
        }
        let character = char::from_u32(code)?;
        self.text = rest;
        self.at.x += i32::from(self.font.advance(character));
        Some(character)
    }
}

impl fmt::Debug for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Line({:?})", self.bounds())
    }
}
