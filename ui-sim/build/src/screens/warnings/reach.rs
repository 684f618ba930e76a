//! Elements that the arrow keys do not lead to.

use std::collections::{HashMap, HashSet};

use ui_core::widget::Widget;
use ui_core::{Choice, Error, Event, Handle, Key, List, NumberField, RadioGroup, Slider, Tabs, Ui};

use super::sandbox::Sandbox;
use super::shortcuts::Shortcuts;
use super::{Fault, Linter, describe};

const KEYS: [Key; 4] = [Key::Down, Key::Right, Key::Up, Key::Left];

/// A key takes time for every element. So with more than this many to reach, only those keys are
/// pressed whose outcome is in doubt.
const PRESSED_IN_FULL: usize = 100;

/// How often a key is pressed that an element keeps for itself, as a scroll does over a long text.
const PRESSES: usize = 64;

impl Linter<'_> {
    /// Presses keys until all of `nodes` that take the focus have had it, or none leads further.
    pub(super) fn walk(&mut self, sandbox: &mut Sandbox<'_>, nodes: &[usize]) -> Result<(), Error> {
        let wanted = nodes.iter().filter_map(|&index| {
            let element = sandbox.element(index)?;
            let counts = element.is_focusable() && element.is_enabled();
            (counts && !self.roles.gets_placed(index)).then_some((element.handle(), index))
        });
        let mut wanted: HashMap<_, _> = wanted.collect();
        for &index in wanted.values() {
            self.is_reached.entry(index).or_insert(false);
        }
        let Some(&first) = nodes.first().filter(|_| !wanted.is_empty()) else {
            return Ok(());
        };
        let is_large = wanted.len() > PRESSED_IN_FULL;
        let shortcuts = is_large.then(|| Shortcuts::new(self.plan, sandbox, nodes));
        let mut arrivals = self.starts(sandbox, nodes);
        let (mut seen, mut untried) = (HashSet::new(), KEYS.map(|_| Vec::new()));
        let mut known = self.reached_nearest_first(first).into_iter();
        loop {
            while let Some(element) = arrivals.pop() {
                if !seen.insert(element) {
                    continue;
                }
                self.is_reached
                    .extend(wanted.remove(&element).map(|it| (it, true)));
                for (key, untried) in KEYS.into_iter().zip(&mut untried) {
                    match shortcuts.as_ref().and_then(|it| it.neighbour(element, key)) {
                        Some(neighbour) => arrivals.push(neighbour),
                        None => untried.push(element),
                    }
                }
            }
            if wanted.is_empty() {
                return Ok(());
            }
            // Most screens are columns, so Down is tried everywhere before any other key.
            let mut moves = KEYS.into_iter().zip(&mut untried);
            if let Some((from, key)) = moves.find_map(|(key, from)| Some((from.pop()?, key))) {
                let is_idle = |it: &Shortcuts| it.leads_away(sandbox.ui, from, key, wanted.keys());
                if !shortcuts.as_ref().is_some_and(is_idle) {
                    arrivals.extend(press(sandbox.ui, from, key));
                }
            } else if let Some(index) = known.next() {
                arrivals.extend(sandbox.element(index).map(|it| it.handle()));
            } else {
                return Ok(());
            }
        }
    }

    /// Where the focus is without a key: at first, and after a `focus` action.
    fn starts(&self, sandbox: &mut Sandbox<'_>, nodes: &[usize]) -> Vec<Handle> {
        let mut starts = Vec::from_iter(sandbox.ui.focused());
        for &index in nodes.iter().filter(|&&it| self.roles.gets_focus(it)) {
            if let Some(target) = sandbox.element(index).map(|it| it.handle())
                && sandbox.ui.focus_within(target).is_ok()
            {
                starts.extend(sandbox.ui.focused());
            }
        }
        starts
    }

    /// The nodes that had the focus before this one was shown, from which keys may lead into it.
    fn reached_nearest_first(&self, index: usize) -> Vec<usize> {
        let reached = self.is_reached.iter().filter(|it| *it.1);
        let mut reached: Vec<_> = reached.map(|it| *it.0).collect();
        reached.sort_unstable_by_key(|&it| (it.abs_diff(index), it));
        reached
    }

    pub(super) fn report_never_shown(&mut self, index: usize) {
        let nodes = &self.plan.nodes;
        // What is inside something that is never shown needs no warning of its own.
        let mut around = std::iter::successors(nodes[index].parent, |&it| nodes[it].parent);
        let has_warning = |it: usize| (it, Fault::Unreachable, nodes[it].at.span.start);
        if around.any(|it| self.reported.contains(&has_warning(it))) {
            return;
        }
        if let Some(inner) = self
            .roles
            .subtree(index)
            .find(|&it| nodes[it].is_focusable())
        {
            let (what, outer) = (describe(&nodes[inner]), describe(&nodes[index]));
            let outer = if inner == index { "it" } else { &outer };
            let cause = format!("{what} cannot be reached: nothing shows {outer}");
            self.warn(index, Fault::Unreachable, nodes[index].at, cause, None);
        }
    }

    pub(super) fn report_unreached(&mut self) {
        let unreached = self.is_reached.iter().filter(|it| !it.1);
        let mut unreached: Vec<_> = unreached.map(|it| *it.0).collect();
        unreached.sort_unstable();
        for index in unreached {
            let node = &self.plan.nodes[index];
            let cause = format!("{} cannot be reached with the arrow keys", describe(node));
            let help = r#"move it, or name it in the "links" of a neighbour"#;
            self.warn(index, Fault::Unreachable, node.at, cause, Some(help));
        }
    }
}

/// Where the focus ends up from `from` if `key` is pressed often enough.
fn press(ui: &mut Ui, from: Handle, key: Key) -> Option<Handle> {
    ui.focus(from).ok()?;
    let is_onwards = matches!(key, Key::Down | Key::Right);
    // These keep a key until their value is at its end.
    let end = if is_onwards { i32::MAX } else { i32::MIN };
    set_value::<Slider>(ui, from, end);
    set_value::<NumberField>(ui, from, end);
    set_value::<Choice>(ui, from, end);
    set_value::<List>(ui, from, end);
    let tabs = ui.find_as::<Tabs>(from).and_then(|it| ui.widget(it));
    if let Ok(tabs) = tabs {
        // Turning the page would change what is being walked.
        let last = if is_onwards {
            tabs.labels().len().saturating_sub(1)
        } else {
            0
        };
        if matches!(key, Key::Left | Key::Right) && tabs.selected() != last {
            return None;
        }
    }
    let group = ui.find_as::<RadioGroup>(from).and_then(|it| ui.widget(it));
    for _ in 0..PRESSES + group.map_or(0, |it| it.labels().len()) {
        let event = ui.input(key);
        if ui.focused() != Some(from) {
            return ui.focused();
        }
        if matches!(event, Some(Event::Unhandled(_))) {
            break;
        }
    }
    None
}

fn set_value<W: Widget>(ui: &mut Ui, element: Handle, value: i32) {
    if let Ok(mut widget) = ui.find_as::<W>(element).and_then(|it| ui.edit(it)) {
        W::set_value(&mut widget, value);
    }
}
