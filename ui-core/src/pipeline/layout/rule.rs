//! What the rules of layout that a widget can name have in common.

use super::{OUT_OF_FLOW, Percents};
use crate::base::{Axis, Declared, MAX_LENGTH, Span, limit};
use crate::pipeline::TreeMut;
use crate::tree::{Node, Rule, Tree};
use crate::widget::{Flow, LayoutRule};

pub(crate) struct LayoutHooks {
    /// Places the children on one axis.
    pub(super) arrange: for<'a> fn(&mut TreeMut<'a>, &'a Node, Axis),
    /// The length that the element needs for them.
    pub(super) measure: for<'a> fn(&Tree<'a>, &'a Node, Axis) -> i32,
}

impl Declared for LayoutRule {
    type Type<'a> = LayoutHooks;
}

impl Node {
    pub(super) fn layout_hooks(&self) -> Option<&'static LayoutHooks> {
        self.vtable.get()?.layout.0
    }
}

impl<'a> Tree<'a> {
    /// The children that are neither hidden nor overlays.
    pub(super) fn in_flow(self, parent: &'a Node) -> impl Iterator<Item = &'a Node> + Clone {
        self.children(parent).filter(|it| !it.has(OUT_OF_FLOW))
    }

    /// The room that a child needs, with its offset.
    pub(super) fn need(&self, child: &'a Node, axis: Axis) -> i32 {
        let extent = self.extent(child, axis);
        self.limited(child, axis, self.natural_length(child, axis))
            + extent.share().1
            + extent.offset().abs()
    }
}

/// The length of an element whose children need `content`.
pub(super) fn padded(content: i32, flow: Flow, axis: Axis) -> i32 {
    let (before, after) = flow.margins(axis);
    limit(before + limit(content, MAX_LENGTH) + after, MAX_LENGTH)
}

impl<'a> TreeMut<'a> {
    /// Places a child as a free flow would that had only `within`.
    pub(super) fn place_within(&mut self, child: &'a Node, axis: Axis, within: Span) {
        let extent = self.extent(child, axis);
        let length = match extent.share() {
            (0, _) if extent.rule() == Rule::PERCENT => {
                Percents::of(within.len()).take(extent.value())
            }
            (0, _) => self.natural_length(child, axis),
            (_, less) => within.len() - less,
        };
        let length = self.limited(child, axis, length);
        self.move_to(
            child,
            axis,
            extent.offset() + extent.side().start(within, length),
            length,
        );
    }

    /// Places the children that take no turn, and returns the room inside the padding.
    pub(super) fn place_others(&mut self, parent: &'a Node, flow: Flow, axis: Axis) -> Span {
        let inner = flow.padding.inner(parent.span(axis), axis);
        for child in self.tree.children(parent).filter(|it| it.has(OUT_OF_FLOW)) {
            self.place_within(child, axis, inner);
        }
        inner
    }
}
