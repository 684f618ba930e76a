//! Elements that are painted as a whole with all inside them: turned, or clipped to their corners.
//!
//! A node has no room for an angle, so an effect is a child of its element. It counts while it is drawn.
//! Rectangles inside a turned element stay upright, and are turned on their way to the screen.

mod damage;
mod paint;

use crate::base::{Anchor, Angle, Axis, Declared, Point, Pose, Rect, clamp};
use crate::graphics::Canvas;
use crate::pipeline::{TreeMut, Ui};
use crate::tree::{EffectSupport, Flags, Node, Tree};
use crate::widget::{Context, Gesture, ShortPoint};

type Content<'a> = &'a dyn Fn(&mut Canvas<'_>);

/// What the widget of an effect has in its state. Each kind is linked only where it is used.
#[derive(Debug)]
pub struct Effect {
    /// It takes in its element too, and the words of its state are an angle and a [`Pivot`].
    turns: bool,
    apply: for<'a> fn(&Tree<'a>, &'a Node, &mut Canvas<'_>, Content<'_>),
}

impl Effect {
    pub(crate) const ROTATION: &Self = &Self {
        turns: true,
        apply: |tree, element, canvas, content| {
            if let Some(pose) = tree.pose(element) {
                canvas.posed(element.rect(), pose, content);
            }
        },
    };

    pub(crate) const ROUND_CLIP: &Self = &Self {
        turns: false,
        apply: |tree, element, canvas, content| {
            if let Some(cx) = &tree.context(element) {
                canvas.clipped_round(
                    cx.inner_area(),
                    cx.radius().saturating_sub(cx.border_width()),
                    content,
                );
            }
        },
    };
}

/// A point of an element, and the way from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pivot(pub u32);

impl Pivot {
    const BITS: u32 = 14;
    const MOST: i32 = (1 << (Self::BITS - 1)) - 1;

    pub fn new(anchor: Anchor, x: i32, y: i32) -> Self {
        let bits = |way: i32| clamp(way, -Self::MOST, Self::MOST) as u32 & ((1 << Self::BITS) - 1);
        Self(anchor.to_word() | bits(x) << 4 | bits(y) << (4 + Self::BITS))
    }

    fn way(self, axis: Axis) -> i32 {
        ((self.0 << axis.pick(Self::BITS, 0)) as i32) >> (32 - Self::BITS)
    }
}

/// Effects are reached through these, so that an app without any links none of them.
pub(crate) struct EffectHooks {
    /// Paints all elements, in place of the usual walk.
    pub(super) paint: for<'a> fn(&Tree<'a>, &mut Canvas<'_>),
    /// Inside a turned element, only that and what is within it clip.
    pub(crate) visible_rect: for<'a> fn(&Tree<'a>, &'a Node) -> Rect,
    pub(super) mark: for<'a> fn(&mut TreeMut<'a>, &'a Node, Rect),
    /// Marks all of an element that has effects, when it or one of those comes or goes.
    pub(super) mark_whole: for<'a> fn(&mut TreeMut<'a>, &'a Node),
    pub(super) mark_changes: for<'a> fn(&mut TreeMut<'a>, &'a Node, &Context<'_>, &Rect),
    /// The place in an element that shows at a point of the screen, unless that is clipped.
    pub(super) source: for<'a> fn(&Tree<'a>, &'a Node, Point) -> Option<Point>,
    pub(super) gesture: for<'a> fn(&Tree<'a>, &'a Node, &mut Gesture),
}

impl Declared for EffectSupport {
    type Type<'a> = EffectHooks;
}

static HOOKS: EffectHooks = EffectHooks {
    paint: |tree, canvas| paint::members(tree, tree.screen(), 0, canvas),
    visible_rect: |tree, node| match tree.effect(node, true) {
        Some(_) => node.rect(),
        None => node.rect().intersection(tree.outer_clip(node)),
    },
    mark: damage::mark,
    mark_whole: damage::mark_whole,
    mark_changes: damage::mark_changes,
    source: |tree, node, at| match tree.upright(node, at) {
        (at, true) => Some(at),
        _ => None,
    },
    gesture: |tree, node, gesture| {
        let upright = |at: Point| tree.upright(node, at).0;
        gesture.momentum =
            ShortPoint::of(upright(gesture.momentum.point()) - upright(Point::zero()));
        for at in [&mut gesture.origin, &mut gesture.before, &mut gesture.at] {
            *at = ShortPoint::of(upright(at.point()));
        }
    },
};

impl Ui {
    pub(crate) fn support_effects(&mut self) {
        self.root.effects = Some(&HOOKS);
    }
}

impl Node {
    /// The effect that it is, if it is one that counts.
    fn as_effect(&self) -> Option<&'static Effect> {
        self.flags
            .get()
            .contains(Flags::OVERLAY | Flags::DRAWN)
            .then(|| self.state.get().data())?
    }
}

impl<'a> Tree<'a> {
    fn effects(
        &self,
        element: &'a Node,
    ) -> impl Iterator<Item = (&'a Node, &'static Effect)> + use<'a> {
        let children = (!element.is_screen()).then(|| self.children(element));
        children
            .into_iter()
            .flatten()
            .filter_map(|it| Some((it, it.as_effect()?)))
    }

    /// Its first effect that turns it, or its first that does not.
    fn effect(&self, element: &'a Node, turns: bool) -> Option<(&'a Node, &'static Effect)> {
        self.effects(element).find(|it| it.1.turns == turns)
    }

    fn pose(&self, element: &'a Node) -> Option<Pose> {
        Some(self.pose_by(element, self.effect(element, true)?.0.state.get().words))
    }

    fn pose_by(&self, element: &Node, [angle, pivot]: [u32; 2]) -> Pose {
        let halves = |axis| {
            let (span, side) = (element.span(axis), Anchor::from_word(pivot & 15).side(axis));
            let way = self
                .root
                .environment
                .scale
                .length(Pivot(pivot).way(axis))
                .clamp(i16::MIN.into(), i16::MAX.into());
            2 * (span.start + way) + span.len() * i32::from(side.to_bits())
        };
        Pose::new(
            Angle::from_word(angle),
            Point::new(halves(Axis::X), halves(Axis::Y)),
        )
    }

    /// The elements that clip it, from the inside out.
    fn clippers(self, node: &'a Node) -> impl Iterator<Item = &'a Node> {
        let outer = move |it: &&Node| {
            self.element(it.parent.get())
                .filter(|_| !it.has(Flags::OVERLAY))
        };
        core::iter::successors(outer(&node), outer)
    }

    /// The nearest of those that has effects, with which it is painted, or else the screen.
    fn owner(&self, node: &'a Node) -> &'a Node {
        self.clippers(node)
            .find(|it| self.effects(it).next().is_some())
            .unwrap_or(self.screen())
    }

    /// The nearest of those that is turned.
    fn turned_around(&self, node: &'a Node) -> Option<(&'a Node, Pose)> {
        self.clippers(node)
            .find_map(|it| Some((it, self.pose(it)?)))
    }

    /// What those leave of it, up to that one.
    fn outer_clip(&self, node: &'a Node) -> Rect {
        let mut clip = Rect::with_edges(i32::MIN, i32::MIN, i32::MAX, i32::MAX);
        for outer in self.clippers(node) {
            clip = clip.intersection(self.window(outer));
            if self.effect(outer, true).is_some() {
                return clip;
            }
        }
        clip.intersection(self.screen().rect())
    }

    /// A point of the screen among the rectangles of `node`, and whether what is around that shows it.
    fn upright(&self, node: &'a Node, at: Point) -> (Point, bool) {
        let (at, is_shown) = self
            .turned_around(node)
            .map_or((at, true), |it| self.upright(it.0, at));
        let is_shown = is_shown && self.outer_clip(node).contains(at);
        (
            self.pose(node).map_or(at, |pose| pose.inverse().pixel(at)),
            is_shown,
        )
    }
}
