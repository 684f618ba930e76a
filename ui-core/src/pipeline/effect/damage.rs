//! Taking the damage inside a turned element to the screen.

use crate::base::{Pose, Rect};
use crate::pipeline::TreeMut;
use crate::tree::Node;
use crate::widget::{Changes, Context, DamageSink, Scrolled};

/// The most bands into which a turned rectangle is cut, which leave room in the list of damage.
const BANDS: i32 = 12;

/// The fewest rows of one, since each costs a window.
const LEAST_ROWS: i32 = 4;

pub fn mark<'a>(tree: &mut TreeMut<'a>, node: &'a Node, area: Rect) {
    if node.as_effect().is_some() {
        return;
    }
    match tree.pose(node) {
        Some(pose) => mark_turned(tree, node, area, [pose; 2]),
        None => mark_around(tree, node, area),
    }
}

/// The same for an area that the element's own pose does not bear on.
fn mark_around<'a>(tree: &mut TreeMut<'a>, node: &'a Node, area: Rect) {
    match tree.turned_around(node) {
        Some((outer, pose)) => mark_turned(tree, outer, area, [pose; 2]),
        None => tree.damage.add(area),
    }
}

pub fn mark_whole<'a>(tree: &mut TreeMut<'a>, node: &'a Node) {
    let element = match node.as_effect() {
        Some(_) => tree.parent(node),
        None => node,
    };
    if tree.effects(element).next().is_none() {
        return;
    }
    mark(tree, element, tree.visible_rect(element));
    if element != node {
        // It is upright before its effect comes, and after that has gone.
        mark_around(
            tree,
            element,
            element.rect().intersection(tree.outer_clip(element)),
        );
        mark_turned(
            tree,
            element,
            element.rect(),
            [tree.pose_by(element, node.state.get().words); 2],
        );
    }
}

pub fn mark_changes<'a>(tree: &mut TreeMut<'a>, node: &'a Node, before: &Context<'_>, clip: &Rect) {
    if node.as_effect().is_some() {
        let element = tree.parent(node);
        let poses = [before.state, node.state.get()].map(|it| tree.pose_by(element, it.words));
        if poses[0] != poses[1] {
            mark_turned(tree, element, element.rect(), poses);
        }
        return;
    }
    let is_plain = tree.owner(node).is_screen() && tree.effects(node).next().is_none();
    if is_plain {
        tree.mark_changes(node, before, clip);
    } else if let Some(cx) = &tree.context(node) {
        let sink = &mut Sink {
            tree,
            node,
            clip: *clip,
        };
        (cx.vtable.changed)(cx, &mut Changes { before, sink });
    }
}

/// Marks an area of a turned element in two poses, band by band.
fn mark_turned<'a>(tree: &mut TreeMut<'a>, element: &'a Node, area: Rect, poses: [Pose; 2]) {
    let [one, other] = poses.map(|it| it.bounds(area));
    let mut rest = one.envelope(other).intersection(tree.outer_clip(element));
    if area.is_empty() || rest.is_empty() {
        return;
    }
    if tree.turned_around(element).is_some() {
        return mark_around(tree, element, rest);
    }
    let height = ((rest.height() + BANDS - 1) / BANDS).max(LEAST_ROWS);
    while !rest.is_empty() {
        let rows;
        (rows, rest) = rest.split_top(height);
        match poses.map(|it| it.band(area, rows.y()).intersection(rows)) {
            [one, other] if one.overlaps(other) => tree.damage.add(one.envelope(other)),
            parts => parts.into_iter().for_each(|it| tree.damage.add(it)),
        }
    }
}

struct Sink<'a, 't> {
    tree: &'a mut TreeMut<'t>,
    node: &'t Node,
    clip: Rect,
}

impl DamageSink for Sink<'_, '_> {
    fn add(&mut self, area: Rect) {
        mark(self.tree, self.node, area.intersection(self.clip));
    }

    fn scroll(&mut self, _: &Scrolled) -> bool {
        false
    }
}
