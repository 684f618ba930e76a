//! Keys that need not be pressed on a large screen.

use std::collections::{HashMap, HashSet};

use ui_core::Direction::{Down, Left, Right, Up};
use ui_core::{Handle, Info, Key, Rect, Ui};

use super::sandbox::Sandbox;
use crate::screens::plan::Plan;

pub struct Shortcuts {
    /// The elements at either end of a link. Nothing is assumed of these.
    linked: HashSet<Handle>,
    neighbours: HashMap<(Handle, Key), Handle>,
}

impl Shortcuts {
    pub fn new(plan: &Plan, sandbox: &Sandbox<'_>, nodes: &[usize]) -> Self {
        let props = |index: usize| plan.nodes[index].props.as_ref();
        let with_links = nodes
            .iter()
            .filter(|&&it| props(it).is_some_and(|it| it.has("links")));
        let with_links = with_links.filter_map(|&it| sandbox.element(it));
        let linked: HashSet<_> = with_links
            .flat_map(|it| ends_of_links(sandbox.ui, it.handle()))
            .collect();
        let mut neighbours = HashMap::new();
        let mut last_child: HashMap<usize, Info<'_>> = HashMap::new();
        for &index in nodes {
            let element = sandbox
                .element(index)
                .filter(|it| it.is_focusable() && it.is_enabled());
            let Some((element, parent)) = element.zip(plan.nodes[index].parent) else {
                continue;
            };
            let (on, back) = match props(parent).map(|it| it.word("layout")) {
                Some("column") => (Key::Down, Key::Up),
                Some("row") => (Key::Right, Key::Left),
                _ => continue,
            };
            let before = last_child.insert(parent, element);
            if let Some(before) = before.filter(|it| is_ahead(it.rect(), on, element.rect()))
                && let (one, other) = (before.handle(), element.handle())
                && !linked.contains(&one)
                && !linked.contains(&other)
            {
                neighbours.extend([((one, on), other), ((other, back), one)]);
            }
        }
        Self { linked, neighbours }
    }

    /// Neighbours in a row or a column are taken to lead to each other.
    pub fn neighbour(&self, from: Handle, key: Key) -> Option<Handle> {
        self.neighbours.get(&(from, key)).copied()
    }

    /// Whether none of `wanted` lies the way of `key`, nor can a link lead to one.
    pub fn leads_away<'a>(
        &self,
        ui: &Ui,
        from: Handle,
        key: Key,
        mut wanted: impl Iterator<Item = &'a Handle>,
    ) -> bool {
        let rect = |it: Handle| ui.get(it).map_or(Rect::EMPTY, Info::rect);
        let origin = rect(from);
        !self.linked.contains(&from) && !wanted.any(|&it| is_ahead(origin, key, rect(it)))
    }
}

/// Whether the middle of `to` is beyond `from`.
fn is_ahead(from: Rect, key: Key, to: Rect) -> bool {
    let (x, y) = (to.left() + to.right(), to.top() + to.bottom());
    match key {
        Key::Up => y <= 2 * from.top(),
        Key::Down => y >= 2 * from.bottom(),
        Key::Left => x <= 2 * from.left(),
        _ => x >= 2 * from.right(),
    }
}

/// An element, and all that it is linked to.
fn ends_of_links(ui: &Ui, from: Handle) -> impl Iterator<Item = Handle> {
    let target = move |way| Some(ui.get(ui.linked(from, way).ok()??).ok()?.handle());
    [Up, Down, Left, Right]
        .into_iter()
        .filter_map(target)
        .chain([from])
}
