//! Ending a line in an ellipsis.

use embedded_graphics::geometry::Point;

use super::{Font, Line, before_rest};
use crate::base::{Color, Rect, Side, Span};
use crate::graphics::Canvas;
use crate::widget::Changes;

/// A [`Line`] that is no wider than its area, from [`Line::ellipsis`].
#[derive(Clone, Copy, Debug)]
pub struct CutLine<'a> {
    kept: Line<'a>,
    /// Where the ellipsis is, if there is one.
    ending: Option<Rect>,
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
        while rest.x <= self.room && rest.next_character().is_some() {}
        match rest.x <= self.room {
            true => self.uncut(),
            false => self.cut(),
        }
    }

    pub(super) fn uncut(self) -> CutLine<'a> {
        CutLine {
            kept: self,
            ending: None,
        }
    }

    /// Ends it in an ellipsis even if it fits.
    pub(super) fn cut(mut self) -> CutLine<'a> {
        let ending = Ellipsis::of(self.font).width();
        if ending > self.room {
            self.side = Side::START;
            return self.uncut();
        }
        let (mut rest, mut dropped, mut width) = (Self { x: 0, ..self }, self.text, 0);
        while let Some(character) = rest.next_character()
            && rest.x + ending <= self.room
        {
            if character != ' ' {
                (dropped, width) = (rest.text, rest.x);
            }
        }
        let room = Span::new(self.x, self.x + self.room);
        self.x = self.side.start(room, width + ending);
        self.side = Side::START;
        self.text = before_rest(self.text, dropped);
        let x = Span::saturating(self.x + width, self.x + width + ending);
        CutLine {
            kept: self,
            ending: Some(Rect { x, y: self.rows }),
        }
    }
}

impl CutLine<'_> {
    /// Whether it ends in an ellipsis.
    pub const fn is_cut(&self) -> bool {
        self.ending.is_some()
    }

    /// The area of its cells together.
    pub fn bounds(&self) -> Rect {
        let kept = self.kept.bounds();
        self.ending.map_or(kept, |ending| kept.envelope(ending))
    }

    /// Paints the glyphs that reach into the canvas.
    pub fn paint(&self, color: Color, canvas: &mut Canvas<'_>) {
        self.kept.paint(color, canvas);
        if let Some(ending) = self.ending.filter(|it| it.overlaps(canvas.clip())) {
            let Ellipsis { dot, count, pitch } = Ellipsis::of(self.kept.font);
            let margin = (i32::from(self.kept.font.advance(dot)) - pitch) >> 1;
            for index in 0..count {
                let at = Point::new(ending.left() + index * pitch - margin, ending.top());
                let canvas = &mut canvas.clipped_to(ending);
                self.kept.font.paint(dot, at, color, canvas);
            }
        }
    }

    /// Marks the cells in which this line differs from `before`, which has the same font.
    pub fn mark_changes(&self, before: &CutLine<'_>, changes: &mut Changes<'_>) {
        if self.ending != before.ending {
            changes.mark(before.ending.unwrap_or(Rect::EMPTY));
            changes.mark(self.ending.unwrap_or(Rect::EMPTY));
        }
        self.kept.mark_changes(before.kept, changes);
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
