mod bidi;
mod breaks;
mod compare;
mod cut;

mod paragraph;

pub(super) use bidi::{REORDERING, Reordering};
pub use bidi::{is_right_to_left, mirror_image};
pub use cut::CutLine;

pub use paragraph::Paragraph;

use core::fmt;

use embedded_graphics::geometry::Size;

use super::run::take_character;
use super::{FAR, Font, Ink, Run, characters, utf8};
use crate::base::format::TextBuf;
use crate::base::{Anchor, Axis, Color, Rect, Side, Span};
use crate::graphics::Canvas;

/// The text that a line was broken from, whose other lines bear on its direction.
pub(crate) type Whole<'a> = Option<&'a &'a [u8]>;

/// One line of text, placed on the screen.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// UTF-8.
    text: &'a [u8],

    font: &'a dyn Font,
    /// The left edge of the room for it, or once it is settled, its own.
    x: i32,
    top: i32,
    /// Its room, or once it is settled, the width of its text.
    room: u16,
    /// The width of the ellipsis after the text, if there is one.
    ending: u16,
    side: Side,
    height: u8,
    /// Once it is settled, how far its first cell is from its left edge.
    lead: u8,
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
        Self {
            text,

            font,
            x: within.left(),
            top: anchor.side(Axis::Y).start(within.y(), height.into()),
            room: within.width() as u16,
            ending: 0,
            side: anchor.side(Axis::X),
            height,
            lead: 0,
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

    /// The area of its cells together, which holds all of their ink.
    pub fn bounds(mut self) -> Rect {
        let width = self.settle() + i32::from(self.ending);
        Rect::with_edges(self.x, self.top, self.x + width, self.rows().end)
    }

    /// Whether its text begins at the right, on a canvas that `is_mirrored` or is not.
    pub fn runs_from_right(self, is_mirrored: bool) -> bool {
        let reordering = self.font.needs().reordering;
        reordering.is_some_and(|it| (it.runs_from_right)(self.text, is_mirrored))
    }

    /// Its characters that show as the mark for a missing one. It is for the tools on a host.
    #[cfg(feature = "inspect")]
    #[doc(hidden)]
    pub fn missing(mut self) -> impl Iterator<Item = char> {
        let cells = core::iter::from_fn(move || {
            self.x = 0;
            match self.take_shaped(&mut Span::new(0, 0)) {
                true => Some(None),
                false if self.text.is_empty() => None,
                false => Some(
                    take_character(self.font, &mut self.text, &mut self.x)
                        .filter(|&it| self.font.lacks(it)),
                ),
            }
        });
        cells.flatten()
    }

    /// Paints the glyphs that reach into the canvas.
    #[inline]
    pub fn paint(mut self, color: Color, canvas: &mut Canvas<'_>) {
        self.paint_in_place(color, canvas, None);
    }

    /// It uses the line up.
    fn paint_in_place(&mut self, color: Color, canvas: &mut Canvas<'_>, whole: Whole<'_>) {
        // This runs for every strip of the element, so it measures only where it must.
        if !self.rows().overlaps(canvas.clip().y()) {
            return;
        }
        if canvas.is_mirrored()
            && let Some(mirroring) = canvas.mirroring()
        {
            return (mirroring.paint_line)(self, color, canvas, whole);
        }
        let needs = self.font.needs();
        match needs.reordering {
            Some(reordering) => (reordering.paint)(self, color, canvas, whole),
            None => self.paint_in_order(needs.overhang, color, canvas),
        }
    }

    fn paint_in_order(&mut self, overhang: u8, color: Color, canvas: &mut Canvas<'_>) {
        if self.side != Side::START || overhang > 0 {
            self.settle();
        }
        if self.ending > 0 {
            self.paint_ending(self.x + i32::from(self.room), color, canvas);
        }
        let stop = canvas.clip().right() + i32::from(overhang);
        Run::new(self.text, self.x + i32::from(self.lead), stop).paint(
            self.font,
            &mut Ink {
                canvas,
                color,
                top: self.top,
            },
        );
    }

    fn rows(&self) -> Span {
        Span::new(self.top, self.top + i32::from(self.height))
    }

    /// Moves `x` to its left edge, and returns the width of its text.
    pub(crate) fn settle(&mut self) -> i32 {
        let run = &mut Run::new(self.text, 0, FAR);
        while run.is_open() {
            let len = run.text.len();
            self.font.take_run(run, None);
            if run.text.len() == len {
                take_character(self.font, &mut run.text, &mut run.x);
            }
        }
        let width = run.x.max(run.reach.end) - run.reach.start;
        let side = core::mem::replace(&mut self.side, Side::START);
        self.x += side.start(
            Span::new(0, self.room.into()),
            width + i32::from(self.ending),
        );
        (self.room, self.lead) = (width as u16, -run.reach.start as u8);
        width
    }

    /// Takes one cell off, moves `x` on, and widens `reach` to hold it. Returns its text, which is empty at the end.
    #[inline(never)]
    fn take_cell(&mut self, is_shaped: bool, reach: &mut Span) -> &'a [u8] {
        let text = self.text;
        if !(is_shaped && self.take_shaped(reach)) {
            reach.start = reach.start.min(self.x);
            take_character(self.font, &mut self.text, &mut self.x);
        }
        self.x = self.x.min(FAR);
        reach.end = reach.end.max(self.x);
        utf8::before(text, self.text)
    }

    /// The same if the font takes the cell, and returns whether it has.
    #[inline(never)] // Its run would be on the stack for every font.
    fn take_shaped(&mut self, reach: &mut Span) -> bool {
        let run = &mut Run::new(self.text, self.x, self.x + 1);
        self.font.take_run(run, None);
        (self.x, *reach) = (run.x, reach.envelope(run.reach));
        core::mem::replace(&mut self.text, run.text).len() != run.text.len()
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
