//! Lines in which some text runs from right to left.
//!
//! The text stays in its own order. This gives each cell its place on the screen.

mod class;
mod levels;

pub use class::{is_right_to_left, mirror_image};

use super::{Line, Whole};
use crate::base::{Color, Mirror, Point, Rect, Span};
use crate::graphics::Canvas;
use crate::graphics::font::{FAR, Ink, Run, utf8};
use levels::{Level, Levels};

type Compare = fn(&mut Line<'_>, &mut Line<'_>, &mut dyn FnMut(Rect), Option<&[Whole<'_>; 2]>);

/// Reordering is reached through this, so that an app without such a font links none of it.
#[derive(Debug)]
pub struct Reordering {
    pub(super) paint: fn(&mut Line<'_>, Color, &mut Canvas<'_>, Whole<'_>),
    pub(super) compare: Compare,
    pub(super) runs_from_right: fn(&[u8], bool) -> bool,
}

pub(crate) static REORDERING: Reordering = Reordering {
    paint: |line, color, canvas, whole| paint(line, whole, false, color, canvas),
    compare: |line, before, mark, wholes| compare(line, before, wholes, false, mark),
    runs_from_right: |text, is_mirrored| Level::of_text(text, is_mirrored).is_odd(),
};

impl Line<'_> {
    /// Paints it on a canvas that is mirrored. An icon of an arrow that stands alone turns round too.
    pub(crate) fn paint_mirrored(
        &mut self,
        color: Color,
        canvas: &mut Canvas<'_>,
        whole: Whole<'_>,
    ) {
        let is_arrow = matches!(utf8::split_first(self.text), Some((icon @ '\u{F0000}'.., [])) if mirror_image(icon).is_some());
        match canvas.mirroring().filter(|_| !is_arrow) {
            Some(mirroring) => {
                self.move_through(mirroring.mirror);
                paint(self, whole, true, color, &mut canvas.upright());
            }
            None => self.paint_in_order(u8::MAX, color, canvas),
        }
    }

    /// Hands `mark` the cells in which it differs from `before`, where they are on the screen.
    pub(crate) fn compare_mirrored(
        &mut self,
        before: &mut Line<'_>,
        [old, new]: [Mirror; 2],
        mark: &mut dyn FnMut(Rect),
        wholes: Option<&[Whole<'_>; 2]>,
    ) {
        before.move_through(old);
        self.move_through(new);
        compare(self, before, wholes, true, mark);
    }

    fn move_through(&mut self, mirror: Mirror) {
        let width = self.settle() + i32::from(self.ending);
        self.x = mirror.span(Span::new(self.x, self.x + width)).start;
    }
}

fn paint(
    line: &mut Line<'_>,
    whole: Whole<'_>,
    is_mirrored: bool,
    color: Color,
    canvas: &mut Canvas<'_>,
) {
    let (font, top) = (line.font, line.top);
    let cells = &mut Cells::new(line, whole, is_mirrored);
    if !cells.is_reordered() {
        return line.paint_in_order(font.needs().overhang, color, canvas);
    }
    // Where directions meet, the ink at an edge is not that which was measured.
    let canvas = &mut canvas.clipped_to(cells.bounds);
    line.paint_ending(cells.ending.start, color, canvas);
    while let Some(cell) = cells.next() {
        match cell.image {
            _ if !cell.reach.overlaps(canvas.clip().x()) => {}
            Some(image) => {
                let canvas = &mut canvas.clipped_to(Rect::new(
                    cell.x,
                    top,
                    cell.reach.end - cell.x,
                    u8::MAX.into(),
                ));
                font.paint(image, Point::new(cell.x, top), color, canvas);
            }
            // A cell of no width would go on into the next.
            None if cell.width == 0 => {
                Run::new(cell.text, cell.x, FAR).paint(font, &mut Ink { canvas, color, top })
            }
            None => Run::new(cell.onwards, cell.x, cell.x + 1)
                .paint(font, &mut Ink { canvas, color, top }),
        }
    }
}

fn compare(
    line: &mut Line<'_>,
    before: &mut Line<'_>,
    wholes: Option<&[Whole<'_>; 2]>,
    is_mirrored: bool,
    mark: &mut dyn FnMut(Rect),
) {
    let [whole, old_whole] = wholes.copied().unwrap_or_default();
    let (new, old) = (
        &mut Cells::new(line, whole, is_mirrored),
        &mut Cells::new(before, old_whole, is_mirrored),
    );
    if !new.is_reordered() && !old.is_reordered() {
        return line.compare_in_order(before, line.font.needs().is_shaped, mark);
    }
    let bounds = new.bounds;
    if (bounds, new.ending) != (old.bounds, old.ending) {
        mark(old.bounds);
        return mark(bounds);
    }
    loop {
        match [new.next(), old.next()] {
            [None, None] => return,
            [Some(new), Some(old)] if new.looks_like(&old) => {}
            cells => {
                for Cell { reach, .. } in cells.into_iter().flatten() {
                    mark(Rect::with_edges(
                        reach.start,
                        bounds.top(),
                        reach.end,
                        bounds.bottom(),
                    ));
                }
            }
        }
    }
}

struct Cell<'a> {
    text: &'a [u8],
    /// Its text and all after it in the line.
    onwards: &'a [u8],
    x: i32,
    width: i32,
    /// All columns in which it may have ink.
    reach: Span,
    /// What is shown in its place.
    image: Option<char>,
}

impl Cell<'_> {
    fn looks_like(&self, other: &Cell<'_>) -> bool {
        (self.x, self.width, self.image) == (other.x, other.width, other.image)
            && utf8::are_equal(self.text, other.text)
    }
}

/// The cells of a line in the order of its text.
struct Cells<'a> {
    /// What is left of it.
    line: Line<'a>,
    whole: &'a [u8],
    bounds: Rect,
    /// Those of the next characters.
    levels: Levels,
    base: Level,
    /// That of the last cell.
    level: Level,
    /// For each level down to that one, the edge at which its next cell is put.
    edges: [i32; Level::COUNT],
    /// The columns of the ellipsis, which is at the left of a line that runs from the right.
    ending: Span,
}

impl<'a> Cells<'a> {
    /// It settles `line`.
    fn new<'l: 'a>(line: &mut Line<'l>, whole: Whole<'a>, is_mirrored: bool) -> Self {
        let (whole, width, ending) = (
            whole.copied().unwrap_or(line.text),
            line.settle(),
            i32::from(line.ending),
        );
        let (base, lead, right) = (
            Level::of_text(whole, is_mirrored),
            i32::from(line.lead),
            line.x + width + ending,
        );
        let (edge, ending) = match base.is_odd() {
            true => (right - lead, Span::new(line.x, line.x + ending)),
            false => (line.x + lead, Span::new(right - ending, right)),
        };
        let bounds = Rect::with_edges(line.x, line.top, right, line.rows().end);
        Self {
            line: *line,
            whole,
            bounds,
            levels: Levels::NONE,
            base,
            level: base,
            edges: [edge; _],
            ending,
        }
    }

    /// Whether any of it may be out of order. Signs between two lines of Hebrew run as those do.
    fn is_reordered(&self) -> bool {
        let (window, _) = levels::window(self.whole, self.line.text);
        let turns = |it| {
            is_right_to_left(it)
                || matches!(
                    it,
                    '\u{660}'..='\u{66C}' | '\u{200F}' | '\u{202B}' | '\u{202E}' | '\u{2067}'
                )
        };
        self.base.is_odd()
            || utf8::characters(window)
                .chain(utf8::characters(self.line.text))
                .any(turns)
    }

    fn next(&mut self) -> Option<Cell<'a>> {
        if self.levels.ahead().is_empty() {
            self.levels.resolve(self.whole, self.line.text, self.base);
            self.level = self.base;
        }
        let wanted = *self.levels.ahead().first()?;
        self.level = self.level.min(wanted);
        while self.level < wanted {
            // All that is deeper takes its room at once, and fills it from its own side.
            let deeper = self.level.next();
            let room = self.take_room(self.width_within(deeper))?;
            self.level = deeper;
            *self.edges.get_mut(deeper.index())? = if deeper.is_odd() {
                room.end
            } else {
                room.start
            };
        }
        self.line.x = 0;
        let (onwards, reach) = (self.line.text, &mut Span::new(0, 0));
        let (text, width) = (self.line.take_cell(true, reach), self.line.x);
        let x = self
            .take_room(width)
            .filter(|it| it.start.abs() < FAR)?
            .start;
        self.levels.skip(utf8::characters(text).count());
        let margin = (-reach.start).max(reach.end - width);
        Some(Cell {
            text,
            onwards,
            x,
            width,
            reach: Span::new(x - margin, x + width + margin),
            image: utf8::characters(text)
                .next()
                .filter(|_| wanted.is_odd())
                .and_then(mirror_image),
        })
    }

    /// Moves the edge of the present level on.
    fn take_room(&mut self, width: i32) -> Option<Span> {
        let edge = self.edges.get_mut(self.level.index())?;
        let start = if self.level.is_odd() {
            *edge - width
        } else {
            *edge
        };
        *edge = if self.level.is_odd() {
            start
        } else {
            start + width
        };
        Some(Span::new(start, start + width))
    }

    /// The width of the next cells that are at `level` or deeper.
    fn width_within(&self, level: Level) -> i32 {
        let (mut rest, mut ahead) = (Line { x: 0, ..self.line }, self.levels.ahead());
        while ahead.first().is_some_and(|&it| it >= level) {
            let count = utf8::characters(rest.take_cell(true, &mut Span::new(0, 0))).count();
            ahead = ahead.get(count.max(1)..).unwrap_or_default();
        }
        rest.x
    }
}
