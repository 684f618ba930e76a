//! How a widget says what it paints differently.

use core::fmt;

use super::Context;
use crate::base::{Point, Rect, Size};
use crate::graphics::font::{CutLine, Line, Paragraph, Whole};
use crate::graphics::shape::Shape;
use crate::widget::ShortPoint;

/// Takes the areas that a widget paints differently after a change.
pub struct Changes<'a> {
    pub(crate) before: &'a Context<'a>,
    pub(crate) sink: &'a mut dyn DamageSink,
}

/// The damage stage, as a widget's changes reach it. It drops what is outside the shown part of the element.
pub(crate) trait DamageSink {
    fn add(&mut self, area: Rect);

    /// Adds the cells in which a line differs from an earlier one. Both are settled.
    fn text(
        &mut self,
        line: &mut Line<'_>,
        before: &mut Line<'_>,
        wholes: Option<&[Whole<'_>; 2]>,
    ) {
        line.compare(before, |area| self.add(area), wholes);
    }

    /// Returns whether it will work out what looks different.
    fn scroll(&mut self, scrolled: &Scrolled) -> bool;
}

/// What is shown in `area` has moved by `way`.
#[derive(Clone, Copy)]
pub(crate) struct Scrolled {
    pub area: Rect,
    pub way: ShortPoint,
    /// All of the element's children have moved, whatever `area` is, and not what it paints itself.
    pub moves_children: bool,
}

/// The most rectangles that follow the outline of a shape, which leaves room in the list of damage.
const PIECES: u32 = 8;

/// A piece is about this many pixels across, since a finer one would save little.
const PIECE_SIZE: u32 = 8;

impl<'a> Changes<'a> {
    /// Has `area`, in screen coordinates, repainted as far as it is inside the element.
    pub fn mark(&mut self, area: Rect) {
        self.sink.add(area);
    }

    /// The element before the change. Only its text can differ, and the area of a
    /// [movable](super::Widget::MOVABLE) widget.
    pub const fn before(&self) -> &'a Context<'a> {
        self.before
    }

    /// Says that all that the widget paints in `area` has moved by `way`, along one axis. Mark what else
    /// has changed after this, where it is now.
    pub fn scrolled(&mut self, area: Rect, way: Point) {
        if !self.scroll(area, way, false) {
            self.mark(area);
        }
    }

    /// Says that its [flow](super::Flow::scrolled) has moved its children by `way`.
    pub fn children_scrolled(&mut self, way: Point) {
        self.scroll(Rect::EMPTY, way, true);
    }

    fn scroll(&mut self, area: Rect, way: Point, moves_children: bool) -> bool {
        self.sink.scroll(&Scrolled {
            area,
            way: ShortPoint::of(way),
            moves_children,
        })
    }

    /// Marks all that these shapes paint, in a few rectangles that follow their outlines.
    pub fn mark_shapes(&mut self, shapes: &[&dyn Shape]) {
        for shape in shapes {
            let Size { width, height } = shape.bounds().size();
            let count = (width.min(height) / PIECE_SIZE).clamp(1, PIECES);
            (0..count).for_each(|index| self.mark(shape.piece(index, count)));
        }
    }
}

impl fmt::Debug for Changes<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Changes({:?})", self.before.area())
    }
}

impl Line<'_> {
    /// Marks the cells in which this line differs from `before`, which has the same font.
    #[inline]
    pub fn mark_changes(self, before: Line<'_>, changes: &mut Changes<'_>) {
        self.mark_cut_changes(before, Self::UNCUT, changes);
    }

    /// The same for two lines that are [painted with an ellipsis](Self::paint_cut).
    #[inline]
    pub fn mark_cut_changes(
        mut self,
        mut before: Line<'_>,
        margin: i32,
        changes: &mut Changes<'_>,
    ) {
        self.mark_in_place(&mut before, margin, changes);
    }

    pub(crate) fn mark_in_place(
        &mut self,
        before: &mut Line<'_>,
        margin: i32,
        changes: &mut Changes<'_>,
    ) {
        self.fit(margin);
        before.fit(margin);
        changes.sink.text(self, before, None);
    }
}

impl CutLine<'_> {
    /// Marks the cells in which this line differs from `before`, which has the same font.
    pub fn mark_changes(&self, before: &CutLine<'_>, changes: &mut Changes<'_>) {
        self.0.mark_changes(before.0, changes);
    }
}

impl Paragraph<'_> {
    /// Marks, line by line, the cells in which it differs from `before`, which has the same font.
    pub fn mark_changes(&self, before: &Paragraph<'_>, changes: &mut Changes<'_>) {
        self.zip(before, |line, before, wholes| {
            changes.sink.text(line, before, Some(wholes))
        });
    }
}
