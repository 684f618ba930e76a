use core::fmt;
use core::str::Chars;

use embedded_graphics::geometry::{Point, Size};

use super::Font;
use crate::geometry::{Axis, Side, Span};
use crate::widget::{Canvas, Changes};
use crate::{Anchor, Color, Rect};

/// One line of text, placed in a rectangle.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    text: &'a str,
    font: &'a dyn Font,
    within: Rect,
    anchor: Anchor,
}

impl<'a> Line<'a> {
    /// Places `text` at `anchor` of `within`. It may stick out.
    pub const fn new(text: &'a str, font: &'a dyn Font, within: Rect, anchor: Anchor) -> Self {
        Self {
            text,
            font,
            within,
            anchor,
        }
    }

    /// The size of its cells together.
    pub fn size(&self) -> Size {
        Size::new(self.width() as u32, self.font.height().into())
    }

    /// The area of its cells together.
    pub fn bounds(&self) -> Rect {
        let left = self.left();
        Rect {
            x: Span::new(left, left.saturating_add(self.width())),
            y: self.rows(),
        }
    }

    /// Paints the glyphs that reach into the canvas.
    pub fn paint(&self, color: Color, canvas: &mut Canvas<'_>) {
        let (clip, rows) = (canvas.clip(), self.rows());
        if !rows.overlaps(clip.y) {
            return;
        }
        for cell in self.cells() {
            if cell.left >= clip.right() {
                break;
            }
            if cell.right > clip.left() {
                let at = Point::new(cell.left, rows.start());
                self.font.paint(cell.character, at, color, canvas);
            }
        }
    }

    /// Marks the cells in which this line differs from `before`, which has the same font.
    pub fn mark_changes(&self, before: &Line<'_>, changes: &mut Changes<'_>) {
        let rows = self.rows();
        if rows != before.rows() {
            changes.mark(before.bounds());
            changes.mark(self.bounds());
            return;
        }
        let (mut old_cells, mut new_cells) = (before.cells(), self.cells());
        let (mut old, mut new) = (old_cells.next(), new_cells.next());
        loop {
            // Both lines are walked from the left, so the marks come in order and join up.
            let differs = match (old, new) {
                (None, None) => return,
                _ if old == new => {
                    (old, new) = (old_cells.next(), new_cells.next());
                    continue;
                }
                (Some(cell), _) if new.is_none_or(|new| cell.left <= new.left) => {
                    old = old_cells.next();
                    cell
                }
                (_, Some(cell)) => {
                    new = new_cells.next();
                    cell
                }
                (Some(_), None) => return,
            };
            let x = Span::new(differs.left, differs.right);
            changes.mark(Rect { x, y: rows });
        }
    }

    fn width(&self) -> i32 {
        let mut cells = self.cells_from(0);
        while cells.next().is_some() {}
        cells.x
    }

    fn left(&self) -> i32 {
        match self.anchor.side(Axis::X) {
            // Painting asks once a strip, so spare it the measuring.
            Side::Start => self.within.left(),
            side => side.start(self.within.x, self.width()),
        }
    }

    fn rows(&self) -> Span {
        let height = i32::from(self.font.height());
        let top = self.anchor.side(Axis::Y).start(self.within.y, height);
        Span::new(top, top + height)
    }

    fn cells(&self) -> Cells<'a> {
        self.cells_from(self.left())
    }

    fn cells_from(&self, x: i32) -> Cells<'a> {
        Cells {
            characters: self.text.chars(),
            font: self.font,
            x,
        }
    }
}

impl fmt::Debug for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Line({:?}, {:?})", self.text, self.bounds())
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Cell {
    character: char,
    left: i32,
    right: i32,
}

struct Cells<'a> {
    characters: Chars<'a>,
    font: &'a dyn Font,
    x: i32,
}

impl Iterator for Cells<'_> {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let character = self.characters.next()?;
        let left = self.x;
        self.x = left.saturating_add(self.font.advance(character).into());
        Some(Cell {
            character,
            left,
            right: self.x,
        })
    }
}
