//! Cells of one size, which are filled row by row.

use super::rule::{LayoutHooks, padded};
use crate::base::{Axis, MAX_LENGTH, PerAxis, Span, limit};
use crate::pipeline::TreeMut;
use crate::tree::{Node, Tree};
use crate::widget::{Flow, Layout};

impl Layout {
    /// Follows a [`Flow::grid`].
    pub const GRID: Self = Self(Some(&LayoutHooks { arrange, measure }));
}

/// Hands out the cells.
struct Cells {
    columns: i32,
    /// For each column, its first row that is free.
    free: [i32; Flow::MAX_COLUMNS as usize],
    column: i32,
    row: i32,
}

impl Cells {
    /// The next columns and rows that have room for a child. Its weights say how many it spans.
    fn take(&mut self, child: &Node) -> PerAxis<Span> {
        let [across, down] = [Axis::X, Axis::Y].map(|it| child.extent(it).share().0.max(1) as i32);
        let across = across.min(self.columns);
        loop {
            if self.column + across > self.columns {
                (self.column, self.row) = (0, self.row + 1);
            }
            let (columns, rows) = (
                Span::new(self.column, self.column + across),
                Span::new(self.row, self.row + down),
            );
            let under = self
                .free
                .get_mut(columns.start as usize..columns.end as usize)
                .unwrap_or_default();
            self.column += 1;
            if under.iter().all(|&it| it <= rows.start) {
                under.fill(rows.end);
                return PerAxis([columns, rows]);
            }
        }
    }
}

fn columns(flow: Flow) -> i32 {
    flow.scroll().clamp(1, Flow::MAX_COLUMNS.into())
}

/// Each child with the columns or the rows that it has.
fn placed<'a>(
    tree: Tree<'a>,
    grid: &'a Node,
    flow: Flow,
    axis: Axis,
) -> impl Iterator<Item = (&'a Node, Span)> {
    let mut cells = Cells {
        columns: columns(flow),
        free: [0; _],
        column: 0,
        row: 0,
    };
    tree.in_flow(grid)
        .map(move |child| (child, cells.take(child)[axis]))
}

/// How many columns or rows there are.
fn count<'a>(tree: Tree<'a>, grid: &'a Node, flow: Flow, axis: Axis) -> i32 {
    match axis {
        Axis::X => columns(flow),
        Axis::Y => limit(
            placed(tree, grid, flow, axis).fold(0, |most, it| it.1.end.max(most)),
            MAX_LENGTH,
        ),
    }
}

fn measure<'a>(tree: &Tree<'a>, grid: &'a Node, axis: Axis) -> i32 {
    let flow = tree.flow(grid);
    let gap = i32::from(flow.spacing());
    let pitch = placed(*tree, grid, flow, axis).fold(0, |most, (child, cells)| {
        let pitch = (tree.need(child, axis) + gap + cells.len() - 1).checked_div(cells.len());
        most.max(pitch.unwrap_or(0))
    });
    padded(
        pitch.saturating_mul(count(*tree, grid, flow, axis)) - gap,
        flow,
        axis,
    )
}

fn arrange<'a>(tree: &mut TreeMut<'a>, grid: &'a Node, axis: Axis) {
    let flow = tree.flow(grid);
    let (inner, gap) = (
        tree.place_others(grid, flow, axis),
        i32::from(flow.spacing()),
    );
    let count = count(tree.tree, grid, flow, axis);
    let edge = |index: i32| {
        inner.start
            + ((inner.len() + gap) * index.min(count))
                .checked_div(count)
                .unwrap_or(0)
    };
    for (child, cells) in placed(tree.tree, grid, flow, axis) {
        let start = edge(cells.start);
        tree.place_within(
            child,
            axis,
            Span::new(start, (edge(cells.end) - gap).max(start)),
        );
    }
}
