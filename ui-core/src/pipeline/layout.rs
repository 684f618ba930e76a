//! Layout: from each element's [`Place`] to its rectangle on the screen.
//!
//! All widths are settled, then all heights, so that a height can depend on a width. Each pass goes
//! down the tree, and places the children of the elements that are marked for it.

mod grid;
mod lines;
mod measure;
mod pages;
mod percents;
mod rule;

use crate::base::{Axis, MAX_LENGTH, Shares, Size, Span, limit};
use crate::graphics::Limits;
use crate::pipeline::{TreeMut, Ui};
use crate::tree::{Extent, Flags, Node, Rule, Tree};
use crate::widget::Flow;

use percents::Percents;

/// Children that neither take a turn in a row or column nor count towards a parent that fits.
const OUT_OF_FLOW: Flags = Flags::HIDDEN.union(Flags::OVERLAY);

/// The walks over the children of a row or column.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    /// Finds what is left for those that fill.
    Count,
    /// Does so again without those whose share would be beyond their limits.
    Recount,
    Place,
}

impl Ui {
    /// Brings every element's rectangle up to date.
    ///
    /// Drawing and navigation do this themselves. Call it to read a rectangle between a change and
    /// the next frame.
    pub fn layout(&mut self) {
        self.tree_mut().layout();
    }
}

impl<'a> Tree<'a> {
    /// Where `node` asks to be, in screen pixels.
    fn extent(&self, node: &Node, axis: Axis) -> Extent {
        let (extent, scale) = (node.extent(axis), &self.root.environment.scale);
        scale.hooks.map_or(extent, |hooks| {
            Extent::from_word((hooks.extent)(scale, extent.to_word()))
        })
    }

    /// `length`, held to the least and the greatest of the style of `node`.
    fn limited(&self, node: &Node, axis: Axis, mut length: i32) -> i32 {
        if let Some(Limits { min, max }) = node
            .style
            .get()
            .map(|style| style.limits[axis])
            .filter(|&it| it != Limits::NONE)
        {
            let scale = &self.root.environment.scale;
            length = length
                .min(scale.length(max.into()))
                .max(scale.length(min.into()));
        }
        limit(length, MAX_LENGTH)
    }

    #[inline(never)] // Its context would be on the stack under all of layout.
    fn flow(&self, node: &'a Node) -> Flow {
        let cx = &self.context(node);
        cx.as_ref().map_or(Flow::FREE, |cx| (cx.vtable.flow)(cx))
    }

    /// The size of the widget's own content.
    #[inline(never)] // The same.
    pub(super) fn content_size(&self, node: &'a Node) -> Size {
        let cx = &self.context(node);
        cx.as_ref()
            .map_or(Size::zero(), |cx| (cx.vtable.measure)(cx))
    }

    /// Where an overlay's widget wants it, if layout would give it `span`.
    #[inline(never)] // The same.
    fn overlay_span(&self, node: &'a Node, axis: Axis, span: Span) -> Span {
        let Some(cx) = &mut self.context(node) else {
            return span;
        };
        cx.look.area = node.rect().with_span(axis, span);
        let parent = self.element(node.parent.get()).map(Node::rect);
        (cx.vtable.place_overlay)(cx, parent).span(axis)
    }
}

impl<'a> TreeMut<'a> {
    pub fn layout(&mut self) {
        let (mut node, mut axis) = (self.screen(), Axis::X);
        if !node.has(Flags::STALE) || self.root.theme.is_none() {
            return;
        }
        loop {
            if node.has(Flags::ARRANGE) && node.last != node.slot {
                match node.layout_hooks() {
                    Some(hooks) => (hooks.arrange)(self, node, axis),
                    None => self.arrange(node, axis),
                }
            }
            if axis == Axis::Y {
                node.lower(Flags::STALE | Flags::ARRANGE);
            }
            node = self.node(node.next.get());
            if node.is_screen() && core::mem::replace(&mut axis, Axis::Y) == Axis::Y {
                return;
            }
        }
    }

    /// Places the children of `parent` on one axis.
    fn arrange(&mut self, parent: &'a Node, axis: Axis) {
        let flow = self.flow(parent);
        let label = || self.natural_length(self.node(parent.next.get()), axis);
        let inner = flow.inner(parent.span(axis), axis, label);
        let (room, gap, is_along) = (
            inner.len(),
            i32::from(flow.spacing()),
            flow.runs_along(axis),
        );
        let mut pass = if is_along { Pass::Count } else { Pass::Place };
        let (mut estimate, mut shares) = (Shares::NONE, Shares::NONE);
        let mut percents = Percents::of(room);
        loop {
            let (mut child, mut cursor, mut has_limits) = (parent, inner.start, false);
            while let Some(next) = self.child_after(child, parent) {
                child = next;
                let extent = self.extent(child, axis);
                let takes_turn = is_along && !child.has(OUT_OF_FLOW);
                percents.gaps += if takes_turn { gap } else { 0 };
                let length = match extent.share() {
                    (0, _) if extent.rule() == Rule::PERCENT => match takes_turn {
                        true => percents.take(extent.value()),
                        false => Percents::of(room).take(extent.value()),
                    },
                    (0, _) => self.natural_length(child, axis),
                    (_, less) if !takes_turn => room - less,
                    (weight, less) => {
                        has_limits |= child
                            .style
                            .get()
                            .is_some_and(|it| it.limits[axis] != Limits::NONE);
                        let share = ({ estimate }.take(weight) - less).max(0);
                        if estimate.weights > 0 && self.limited(child, axis, share) != share {
                            share
                        } else if pass == Pass::Place {
                            shares.take(weight) - less
                        } else {
                            shares.weights += weight;
                            cursor += extent.offset() + gap;
                            continue;
                        }
                    }
                };
                let length = self.limited(child, axis, length);
                let mut start = extent.offset();
                if takes_turn {
                    start += cursor - flow.scroll();
                    cursor += extent.offset() + length + gap;
                } else {
                    start += extent.side().start(inner, length);
                }
                if pass == Pass::Place {
                    self.move_to(child, axis, start, length);
                }
            }
            shares.pixels = limit(inner.end + gap - cursor, MAX_LENGTH);
            percents = percents.fitted(room, gap);
            pass = match pass {
                Pass::Count if has_limits => {
                    estimate = core::mem::replace(&mut shares, Shares::NONE);
                    Pass::Recount
                }
                Pass::Count | Pass::Recount => Pass::Place,
                Pass::Place => return,
            };
        }
    }

    fn move_to(&mut self, node: &'a Node, axis: Axis, mut start: i32, length: i32) {
        if axis == Axis::X
            && let Some(mirror) = self.mirror(self.parent(node))
        {
            start = mirror.span(Span::new(start, start + length)).start;
        }
        let start = start.clamp(-MAX_LENGTH - 1, MAX_LENGTH);
        let mut span = Span::new(start, start + length);
        if node.has(Flags::OVERLAY) {
            span = self.overlay_span(node, axis, span);
        }
        if node.span(axis) == span {
            return;
        }
        // What is inside it and stays within both spans is clipped as before.
        let (kept, frame) = (span.intersection(node.span(axis)), self.frame_width(node));
        self.erase_outside(node, axis, Span::new(kept.start + frame, kept.end - frame));
        node.set_span(axis, span);
        node.raise(Flags::ARRANGE);
        if axis == Axis::X {
            // Its height may depend on its width.
            self.mark_for_layout(node);
            // A control makes way for its label.
            let parent = self.parent(node);
            if parent.has(Flags::LABELLED) {
                self.erase(parent);
            }
        }
    }
}
