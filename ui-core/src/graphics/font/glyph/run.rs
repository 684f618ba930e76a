//! Painting the glyphs of a text one after another, for as long as the font has them.

use super::{Glyph, GlyphFont};
use crate::base::{Color, Point, Rect, Span};
use crate::graphics::font::line::{FAR, decode, plain};
use crate::graphics::{Canvas, Mask};

pub(super) struct Run<'a> {
    pub font: &'a GlyphFont,
    /// A glyph that comes before the text.
    pub first: Option<&'a Glyph>,
    /// UTF-8.
    pub text: &'a [u8],
    /// The top left corner of the next cell.
    pub at: Point,
    pub clip: Rect,
}

/// A glyph's bitmap on the screen.
struct Placed<'a> {
    /// The part that is inside its cell and the clip. It is not empty.
    shown: Rect,
    corner: Point,
    glyph: &'a Glyph,
}

impl<'a> Run<'a> {
    /// Takes the characters that are where a font with all of ASCII has them, which is most of any text.
    pub fn skip_ascii(&mut self) {
        let (mut text, mut x) = (self.text, self.at.x);
        while let [byte @ b' '..0x80, ref rest @ ..] = *text
            && let Some(glyph) = self.font.glyphs.get(usize::from(byte - 0x1F))
            && glyph.character == byte.into()
            && x < FAR
        {
            (text, x) = (rest, x + i32::from(glyph.advance));
        }
        (self.text, self.at.x) = (text, x);
    }

    /// Takes all the glyphs, and returns the rows of the line that they have ink in.
    pub fn measure(&mut self) -> Span {
        let mut rows = Span::new(u8::MAX.into(), 0);
        while self.at.x < FAR
            && let Some(glyph) = self.take_glyph()
        {
            self.at.x += i32::from(glyph.advance);
            if let [_, top, _, height @ 1..=u8::MAX] = glyph.ink {
                let top = i32::from(top);
                rows = Span::new(rows.start.min(top), rows.end.max(top + i32::from(height)));
            }
        }
        rows
    }

    /// Takes the first character off the text, if the font has it.
    #[inline]
    fn take_glyph(&mut self) -> Option<&'a Glyph> {
        let (character, rest) = match *self.text {
            [lead @ b' '..0x80, ref rest @ ..] => (lead.into(), rest),
            [lead, ref rest @ ..] => {
                let (character, rest) = decode(lead, rest);
                (plain(character), rest)
            }
            [] => return None,
        };
        let glyph = self.font.find(character)?;
        self.text = rest;
        Some(glyph)
    }

    /// Goes on to the next glyph that reaches into the clip.
    fn next_shown(&mut self) -> Option<Placed<'a>> {
        let shown = |start: i32, length: u8, cell_end: i32, clip: Span| {
            let span = Span::new(
                start.max(clip.start),
                (start + i32::from(length)).min(cell_end).min(clip.end),
            );
            (span.len() > 0).then_some(span)
        };
        while self.at.x < self.clip.right() {
            let glyph = self.first.take().or_else(|| self.take_glyph())?;
            let [x, y, width, height] = glyph.ink;
            let corner = Point::new(self.at.x + i32::from(x), self.at.y + i32::from(y));
            self.at.x += i32::from(glyph.advance);
            if let Some(rows) = shown(
                corner.y,
                height,
                self.at.y + i32::from(self.font.height),
                self.clip.y(),
            ) && let Some(columns) = shown(corner.x, width, self.at.x, self.clip.x())
            {
                return Some(Placed {
                    shown: Rect::from_spans(columns, rows),
                    corner,
                    glyph,
                });
            }
        }
        None
    }

    fn bitmap(&self, glyph: &Glyph) -> &'static [u8] {
        let [low, middle, high] = glyph.offset;
        let offset = u32::from_le_bytes([low, middle, high, 0]) as usize;
        self.font.bitmaps.get(offset..).unwrap_or_default()
    }
}

pub(super) fn paint_sharp(run: &mut Run<'_>, color: Color, canvas: &mut Canvas<'_>) {
    while let Some(Placed {
        shown,
        mut corner,
        glyph,
    }) = run.next_shown()
    {
        let (canvas, mut bitmap, [.., height]) =
            (&mut canvas.clipped_to(shown), run.bitmap(glyph), glyph.ink);
        while corner.x < shown.right()
            && let Some((rows, rest)) = bitmap.split_at_checked(height.into())
        {
            canvas.stencil(corner, 8, rows, color);
            (corner.x, bitmap) = (corner.x + 8, rest);
        }
    }
}

pub(super) fn paint_smooth(run: &mut Run<'_>, color: Color, canvas: &mut Canvas<'_>) {
    let (Some(pen), mut ramp) = (&mut canvas.pen(color), None) else {
        return;
    };
    while let Some(Placed {
        shown,
        corner,
        glyph,
    }) = run.next_shown()
    {
        let [_, _, width, _] = glyph.ink;
        pen.mask(
            &Mask {
                corner,
                width: width.into(),
                levels: run.bitmap(glyph),
            },
            shown,
            &mut ramp,
        );
    }
}
