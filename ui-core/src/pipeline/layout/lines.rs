//! A row or a column whose children are spread along it, and a row that wraps.

use super::Percents;
use super::rule::{LayoutHooks, padded};
use crate::base::{Axis, MAX_LENGTH, Shares, limit};
use crate::pipeline::TreeMut;
use crate::tree::{Node, Rule, Tree};
use crate::widget::{Flow, Justify, Layout};

impl Layout {
    /// Follows a row or column that is [justified](Flow::justified) or [wraps](Flow::wrapping).
    pub const LINES: Self = Self(Some(&LayoutHooks { arrange, measure }));
}

/// The children of one element, as lines.
struct Lines<'a> {
    tree: Tree<'a>,
    parent: &'a Node,
    flow: Flow,
    /// That along which the children follow each other.
    axis: Axis,
    /// The length of a line.
    room: i32,
    /// The first child of the next line.
    next: Option<&'a Node>,
}

struct Line<'a> {
    first: &'a Node,
    count: usize,
    /// What its children and the gaps between them take.
    pixels: i32,
    weights: u32,
}

impl<'a> Lines<'a> {
    fn of(tree: Tree<'a>, parent: &'a Node) -> Self {
        let flow = tree.flow(parent);
        let axis = if flow.runs_along(Axis::X) {
            Axis::X
        } else {
            Axis::Y
        };
        let room = flow.padding.inner(parent.span(axis), axis).len();
        Self {
            tree,
            parent,
            flow,
            axis,
            room,
            next: tree.in_flow(parent).next(),
        }
    }

    fn gap(&self) -> i32 {
        self.flow.spacing().into()
    }

    /// The children from `first` on.
    fn onwards(&self, first: &'a Node) -> impl Iterator<Item = &'a Node> + use<'a> {
        let (tree, parent) = (self.tree, self.parent);
        let all = core::iter::successors(Some(first), move |it| tree.child_after(it, parent));
        all.filter(|it| !it.has(super::OUT_OF_FLOW))
    }

    /// What a child takes of a line before what is left is shared out.
    fn length(&self, child: &'a Node) -> i32 {
        let extent = self.tree.extent(child, self.axis);
        let length = match extent.rule() == Rule::PERCENT {
            // Parts that add up to 100 % fit one line with their gaps.
            true => Percents::of(self.room + self.gap()).take(extent.value()) - self.gap(),
            false => self.tree.natural_length(child, self.axis),
        };
        self.tree.limited(child, self.axis, length)
    }

    fn take(&mut self) -> Option<Line<'a>> {
        let first = self.next.take()?;
        let mut line = Line {
            first,
            count: 0,
            pixels: -self.gap(),
            weights: 0,
        };
        for child in self.onwards(first) {
            let extent = self.tree.extent(child, self.axis);
            let pixels = line
                .pixels
                .saturating_add(self.gap() + extent.offset() + self.length(child));
            if self.flow.wraps() && line.count > 0 && pixels > self.room {
                self.next = Some(child);
                break;
            }
            (line.count, line.pixels, line.weights) =
                (line.count + 1, pixels, line.weights + extent.share().0);
        }
        Some(line)
    }

    /// What the neediest child of a line takes across it.
    fn thickness(&self, line: &Line<'a>) -> i32 {
        let needs = self
            .onwards(line.first)
            .take(line.count)
            .map(|it| self.tree.need(it, self.axis.across()));
        needs.fold(0, i32::max)
    }
}

fn measure<'a>(tree: &Tree<'a>, parent: &'a Node, axis: Axis) -> i32 {
    let lines = &mut Lines::of(*tree, parent);
    let (gap, mut total) = (lines.gap(), -lines.gap());
    if axis == lines.axis {
        total = tree.in_flow(parent).fold(total, |sum, it| {
            sum.saturating_add(tree.need(it, axis) + gap)
        });
    } else {
        while let Some(line) = lines.take() {
            total = total.saturating_add(lines.thickness(&line) + gap);
        }
    }
    padded(total, lines.flow, axis)
}

fn arrange<'a>(tree: &mut TreeMut<'a>, parent: &'a Node, axis: Axis) {
    let lines = &mut Lines::of(tree.tree, parent);
    let mut within = tree.place_others(parent, lines.flow, axis);
    while let Some(line) = lines.take() {
        if axis == lines.axis {
            spread(tree, lines, &line, within.start);
            continue;
        }
        if lines.flow.wraps() {
            within.end = within.start + lines.thickness(&line);
        }
        for child in lines.onwards(line.first).take(line.count) {
            tree.place_within(child, axis, within);
        }
        within.start = (within.end + lines.gap()).min(MAX_LENGTH);
    }
}

/// Places the children of a line along it. What they leave goes to those that fill, or else around them.
fn spread<'a>(tree: &mut TreeMut<'a>, lines: &Lines<'a>, line: &Line<'a>, start: i32) {
    let (before, between, after) = match lines.flow.justify() {
        _ if line.weights > 0 => (0, 0, 0),
        Justify::Start => (0, 0, 1),
        Justify::Center => (1, 0, 1),
        Justify::End => (1, 0, 0),
        Justify::Between => (0, 1, 0),
        Justify::Evenly => (1, 1, 1),
    };
    let mut spare = Shares {
        pixels: limit(lines.room.saturating_sub(line.pixels), MAX_LENGTH),
        weights: line.weights + before + between * (line.count as u32 - 1) + after,
    };
    let mut cursor = start + spare.take(before);
    for child in lines.onwards(line.first).take(line.count) {
        let extent = tree.extent(child, lines.axis);
        let (weight, less) = extent.share();
        let length = tree.limited(
            child,
            lines.axis,
            lines.length(child) + (spare.take(weight) - less).max(0),
        );
        cursor += extent.offset();
        tree.move_to(child, lines.axis, cursor, length);
        cursor =
            (cursor + length + lines.gap() + spare.take(between)).clamp(-MAX_LENGTH, MAX_LENGTH);
    }
}
