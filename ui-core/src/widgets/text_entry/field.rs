//! The text of an entry, with its cursor.

use super::entry::Entry;
use crate::font::{Font, Line};
use crate::widget::{Canvas, Changes, Context};
use crate::widgets::control::{Pens, mark};
use crate::{Anchor, Color, Point, Rect};

/// A font in which every character is a dot.
struct Dots {
    height: u8,
    advance: u8,
}

impl Font for Dots {
    fn height(&self) -> u8 {
        self.height
    }

    fn advance(&self, _: char) -> u8 {
        self.advance
    }

    fn paint(&self, _: char, at: Point, color: Color, canvas: &mut Canvas<'_>) {
        let cell = Rect::new(at.x, at.y, self.advance.into(), self.height.into());
        let side = (cell.width().min(cell.height()) * 3) >> 2;
        canvas.fill_rounded(cell.place(Anchor::Center, side, side), u8::MAX, color);
    }
}

pub struct Field<'a> {
    cx: &'a Context<'a>,
    dots: Option<Dots>,
    /// The room of the text, which is a line high.
    area: Rect,
    /// Where the text starts, which is left of the area when it is scrolled.
    start: i32,
    /// It is empty outside edit mode.
    cursor: Rect,
    /// The text is too long, and does not scroll since it is not being edited.
    is_cut: bool,
}

impl<'a> Field<'a> {
    pub fn new(entry: &Entry, area: Rect, cx: &'a Context<'a>) -> Self {
        let (height, advance) = (cx.font().height(), cx.font().advance('0'));
        let area = area.place(Anchor::Left, area.width(), height.into());
        let mut field = Self {
            cx,
            dots: entry.is_masked.then_some(Dots { height, advance }),
            area,
            start: area.left(),
            cursor: Rect::EMPTY,
            is_cut: false,
        };
        let text = cx.text();
        let spare = area.width() - field.width_of(text);
        field.is_cut = spare < 0 && !entry.is_open;
        if entry.is_open {
            let stroke = mark::stroke(height.into());
            let (before, after) = entry.split(text);
            let before = field.width_of(if is_reversed(cx) { after } else { before });
            // Some of what follows the cursor stays in view.
            let wanted = before - ((area.width() * 3) >> 2);
            field.start -= wanted.min(stroke - spare).max(0);
            field.cursor = Rect::new(field.start + before, area.top(), stroke, height.into());
        } else if entry.has_label {
            field.start += spare.max(0);
        }
        field
    }

    pub fn paint(&self, pens: Pens, canvas: &mut Canvas<'_>) {
        let canvas = &mut canvas.clipped_to(self.area);
        match self.is_cut {
            true => self
                .line()
                .placed(self.area, Anchor::Left)
                .paint_cut(0, pens.ink, canvas),
            false => self.line().paint(pens.ink, canvas),
        }
        canvas.fill(self.cursor, pens.ink);
        canvas.fill(self.dash(), pens.soft());
    }

    pub fn mark_changes(&self, before: &Field<'_>, changes: &mut Changes<'_>) {
        if self.is_cut
            || before.is_cut
            || self.start != before.start
            || self.start < self.area.left()
        {
            return changes.mark(self.area);
        }
        self.line().mark_changes(before.line(), changes);
        for (old, new) in [(before.cursor, self.cursor), (before.dash(), self.dash())] {
            if old != new {
                changes.mark(old);
                changes.mark(new);
            }
        }
    }

    /// How many characters have their middle to the right of `x`.
    pub fn count_after(&self, x: i32) -> u8 {
        let (mut left, mut count) = (self.start, 0_u8);
        let mut characters = self.cx.text().chars();
        let is_reversed = is_reversed(self.cx);
        while let Some(character) = if is_reversed {
            characters.next_back()
        } else {
            characters.next()
        } {
            let advance = i32::from(self.font().advance(character));
            count = count
                .saturating_add(((left.saturating_add(advance >> 1) > x) != is_reversed).into());
            left = left.saturating_add(advance);
        }
        count
    }

    /// What stands for an empty text outside edit mode.
    fn dash(&self) -> Rect {
        let line = self.cx.line_height();
        if !self.cursor.is_empty() || !self.cx.text().is_empty() {
            return Rect::EMPTY;
        }
        let side = match self.start > self.area.left() {
            true => Anchor::Right,
            false => Anchor::Left,
        };
        self.area.place(side, line, mark::stroke(line))
    }

    fn font(&self) -> &dyn Font {
        self.dots.as_ref().map_or(self.cx.font(), |dots| dots)
    }

    fn line(&self) -> Line<'_> {
        let within = Rect::new(self.start, self.area.top(), 0, self.area.height());
        Line::new(self.cx.text(), self.font(), within, Anchor::Left)
    }

    fn width_of(&self, text: &str) -> i32 {
        let line = Line::new(text, self.font(), Rect::EMPTY, Anchor::Left);
        line.bounds().width()
    }
}

/// Whether the text runs against the direction of its element.
pub fn is_reversed(cx: &Context<'_>) -> bool {
    cx.line(Anchor::Left).runs_from_right(cx.is_mirrored()) != cx.is_mirrored()
}
