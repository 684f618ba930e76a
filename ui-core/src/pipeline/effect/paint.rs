//! Painting a tree in which some elements have effects.

use crate::base::{Depth, Rect};
use crate::graphics::Canvas;
use crate::tree::{Flags, Node, Tree};

/// How many elements with effects are painted inside one another. Each takes its own stack and time.
const MOST_NESTED: u8 = 3;

/// Paints all that `owner` is the owner of, one depth after another.
pub fn members<'a>(tree: &Tree<'a>, owner: &'a Node, nesting: u8, canvas: &mut Canvas<'_>) {
    let (area, mut next) = (canvas.clip(), Some(0));
    while let Some(depth) = next.take() {
        for element in tree
            .descendants(owner)
            .filter_map(|it| due_at(tree, it, area))
        {
            let own: Depth = element.depth.get();
            if own > depth {
                next = Some(next.map_or(own, |it| own.min(it)));
            } else if own == depth && element != owner && tree.owner(element) == owner {
                paint(
                    tree,
                    element,
                    nesting,
                    &mut canvas.clipped_to(tree.outer_clip(element)),
                );
            }
        }
    }
}

/// What is painted when a walk comes to `node`. An element with effects may show anywhere, so it has its
/// turn at the first of those.
fn due_at<'a>(tree: &Tree<'a>, node: &'a Node, area: Rect) -> Option<&'a Node> {
    if node.as_effect().is_some() {
        let element = tree.parent(node);
        return (tree.effects(element).next()?.0 == node).then_some(element);
    }
    let is_due = node.has(Flags::PAINTED) && node.rect().overlaps(area);
    (is_due && tree.effects(node).next().is_none()).then_some(node)
}

fn paint<'a>(tree: &Tree<'a>, element: &'a Node, nesting: u8, canvas: &mut Canvas<'_>) {
    let through = |turns, canvas: &mut Canvas<'_>, content: &dyn Fn(&mut Canvas<'_>)| match tree
        .effect(element, turns)
    {
        _ if canvas.clip().is_empty() => {}
        Some((_, effect)) => (effect.apply)(tree, element, canvas, content),
        None => content(canvas),
    };
    through(true, canvas, &|canvas| {
        let canvas = &mut canvas.clipped_to(element.rect());
        if element.has(Flags::PAINTED)
            && !canvas.clip().is_empty()
            && let Some(cx) = &tree.context(element)
        {
            cx.look.paint(cx.typeface.style, canvas);
            (cx.vtable.paint)(cx, canvas);
        }
        if nesting < MOST_NESTED && tree.effects(element).next().is_some() {
            through(false, canvas, &|canvas| {
                members(tree, element, nesting + 1, canvas)
            });
        }
    });
}
