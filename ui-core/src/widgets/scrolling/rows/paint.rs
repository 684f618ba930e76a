//! Painting rows, and marking those that change.

use super::{Axis, Grid, Rows, Scrollbar};
use crate::widget::{Canvas, Changes, Context};
use crate::widgets::control::Highlight;
use crate::{Color, Point, Rect, Row};

impl Rows {
    /// Has `fill` paint each row that reaches into the canvas. Unless `is_lit`, the selected one is
    /// marked more quietly.
    pub fn paint(
        &self,
        cx: &Context<'_>,
        canvas: &mut Canvas<'_>,
        is_lit: bool,
        fill: &dyn Fn(usize, &mut Row<'_>),
    ) {
        let grid = Grid::new(cx, self.count);
        self.scrollbar(cx, &grid).paint(cx, canvas);
        let canvas = &mut canvas.clipped_to(grid.area);
        let clip = canvas.clip();
        if clip.is_empty() {
            return;
        }
        let radius = (i32::from(cx.radius()) - cx.frame_width() / 2).max(0) as u8;
        let highlight = Highlight::of(cx);
        if self.count == 0 && is_lit {
            // The focus must show somewhere.
            canvas.outline(self.rect_of(0, &grid), radius, 1, highlight.fill);
        }
        let [left, top, right, bottom] = cx.text_padding().edges();
        let end = (self.index_at(clip.bottom() - 1, &grid) + 1).min(self.count);
        for index in self.index_at(clip.top(), &grid)..end {
            let (area, is_selected) = (self.rect_of(index, &grid), index == self.selected);
            let mut canvas = canvas.clipped_to(area);
            let (mut text_color, mut value_color) = (cx.text_color(), Color::MUTED);
            if !cx.is_enabled() {
                value_color = text_color;
            } else if is_selected && is_lit {
                canvas.fill_rounded(area, radius, highlight.fill);
                (text_color, value_color) = (highlight.text, highlight.text);
            } else if is_selected {
                canvas.fill_rounded(area, radius, Color::CONTROL);
                canvas.outline(area, radius, 1, Color::OUTLINE);
            }
            let room = Rect::with_edges(
                area.left() + i32::from(left),
                area.top() + i32::from(top),
                area.right() - i32::from(right),
                area.bottom() - i32::from(bottom),
            );
            let row = &mut Row {
                cx,
                canvas,
                area,
                room,
                text_color,
                value_color,
                is_selected,
                roll: None,
            };
            fill(index as usize, row);
        }
    }

    pub fn mark_changes(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        let (grid, old) = (Grid::new(cx, self.count), Grid::new(cx, before.count));
        (self.scrollbar(cx, &grid)).mark_changes(&before.scrollbar(cx, &old), changes);
        if grid.area != old.area {
            return changes.mark(grid.area.envelope(old.area));
        }
        let way = Axis::Vertical.way(before.scrolling.position(), self.scrolling.position());
        if way != Point::zero() {
            changes.scrolled(grid.area, way);
        }
        let mut mark = |first, last| {
            let rows = (self.rect_of(first, &grid)).envelope(self.rect_of(last, &grid));
            changes.mark(rows.intersection(grid.area));
        };
        if self.count != before.count {
            let (fewer, more) = (self.count.min(before.count), self.count.max(before.count));
            mark(fewer, more - 1);
        }
        if self.selected != before.selected {
            mark(before.selected, before.selected);
            mark(self.selected, self.selected);
        }
    }

    /// The same as [`mark_changes`](Self::mark_changes) where `dropped` rows have gone from the start, and none is selected.
    pub fn mark_shift(
        &self,
        before: &Self,
        dropped: u32,
        cx: &Context<'_>,
        changes: &mut Changes<'_>,
    ) {
        let (grid, old) = (Grid::new(cx, self.count), Grid::new(cx, before.count));
        let kept = before.count.saturating_sub(dropped);
        // Where the view was among the rows that are there now.
        let position = before.scrolling.position() - (before.count - kept) as i32 * grid.height;
        if grid.area != old.area || position < 0 || kept > self.count {
            return changes.mark(cx.area());
        }
        self.scrollbar(cx, &grid)
            .mark_changes(&before.scrollbar(cx, &old), changes);
        let way = Axis::Vertical.way(position, self.scrolling.position());
        if way != Point::zero() {
            changes.scrolled(grid.area, way);
        }
        if kept < self.count {
            let rows = self
                .rect_of(kept, &grid)
                .envelope(self.rect_of(self.count - 1, &grid));
            changes.mark(rows.intersection(grid.area));
        }
    }

    /// The part of an element that shows the row at `index`.
    pub fn shown_part(&self, index: u32, cx: &Context<'_>) -> Rect {
        let grid = Grid::new(cx, self.count);
        self.rect_of(index, &grid).intersection(grid.area)
    }

    fn scrollbar(&self, cx: &Context<'_>, grid: &Grid) -> Scrollbar {
        let position = self.scrolling.position();
        Scrollbar::new(cx, Axis::Vertical, grid.view, position, grid.reach)
    }
}
