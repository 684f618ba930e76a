//! One screen: its nodes, and then its links and rules, which may name any of them.

use std::collections::{BTreeMap, BTreeSet};

use ui_core::storyboard::Trigger;
use ui_core::{Direction, Id};

use super::definitions::DefinitionKind;
use super::expand::Draft;
use super::nodes::{Names, ParentContext};
use super::scripts::{Functions, Timers};
use super::{Props, Reader};
use crate::screens::dual::{Dual, call, statement};
use crate::screens::plan::{Named, Node, Tree};
use crate::screens::play::Screen;
use crate::screens::rust::Namer;
use crate::screens::scope::ANONYMOUS;
use crate::screens::table::{Children, OWN_WIDGET, Shows, Words};
use crate::screens::text::{Entry, Json, ScopeId};

/// The state that a player saves for an element while its screen is not shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum SavedState {
    Value,
    Visible,
    Enabled,
    /// What actions have set. It comes before the text, since that may have been typed over it.
    Actions,
    Text,
}

/// The names that the rules of all screens refer to, and the state that they need.
#[derive(Default)]
pub struct RuleContext {
    pub screens: Vec<Named>,
    pub events: Vec<Named>,
    pub shared: Names,
    /// Those of the file, which every screen has too.
    pub functions: Functions,
    pub timers: Timers,
    /// The visibility or the enabled state of a shared element follows an expression.
    pub follows_state: bool,
    /// By element, with how many actions or keys asked for each.
    pub kept: BTreeMap<(usize, SavedState), u16>,
    pub assigns: bool,
}

pub struct Wiring<'a> {
    pub reader: &'a mut Reader,
    pub rule_context: &'a mut RuleContext,
    pub tree: Tree,
    pub names: Names,
    /// It is a template that no screen uses, so what it names may well be missing.
    pub is_unused: bool,
    /// Its rules hold on every screen.
    pub is_shared: bool,
    pub screen: Option<Screen>,
    pub functions: Functions,
    pub timers: Timers,
    /// The visibility or the enabled state of an element follows an expression.
    pub follows_state: bool,
    /// How many messages the scripts of the list of actions that is being read send at most.
    pub messages: usize,
}

/// Whose tree it is.
pub enum Owner {
    /// It is `shared`, if there is that, with the file's own functions and timers.
    File,
    /// With its name, and its module in `ids`.
    Screen(Screen, Named, String),
    UnusedTemplate,
}

impl Reader {
    pub(super) fn tree(
        &mut self,
        root: Option<Draft>,
        rule_context: &mut RuleContext,
        owner: Owner,
    ) -> (Tree, Names) {
        let (first, mut names, has_root) = (
            self.nodes.len(),
            rule_context.shared.clone(),
            root.is_some(),
        );
        let (is_unused, is_shared) = (
            matches!(owner, Owner::UnusedTemplate),
            matches!(owner, Owner::File),
        );
        if let Some(root) = root {
            self.charge(
                names.nodes.len() / 16 + self.definitions.count_of_scripts() / 4,
                root.at,
            );
            let mut within = ParentContext::default();
            within.is_unused = is_unused;
            self.add_nodes(root, within, &mut names, &mut Namer::default());
        }
        let (screen, named, module) = match owner {
            Owner::Screen(screen, named, module) => (Some(screen), named, module),
            _ => Default::default(),
        };
        let all = || {
            self.nodes[first..]
                .iter()
                .filter_map(|it| it.props.as_ref())
        };
        let follows_state = all().any(|it| it.is_followed("visible") || it.is_followed("enabled"));
        let [functions, timers] = [DefinitionKind::Function, DefinitionKind::Timer]
            .map(|sort| self.scripts_of(sort, (!is_shared).then_some(first)));
        let mut wiring = Wiring {
            tree: Tree {
                named,
                module,
                nodes: first..self.nodes.len(),
                ..Tree::default()
            },
            functions: rule_context.functions.clone(),
            timers: rule_context.timers.clone(),
            follows_state: follows_state || rule_context.follows_state,
            reader: self,
            rule_context,
            names,
            is_unused,
            is_shared,
            screen,
            messages: 0,
        };
        wiring.declare_timers(&timers);
        wiring.tree.effects.push(Vec::new());
        wiring.define_functions(&functions);
        wiring.wire_timers(&timers, (!is_shared).then_some(first));
        for index in wiring.tree.nodes.clone() {
            if let Some(props) = wiring.node(index).props.clone() {
                wiring.wire(index, &props);
            }
        }
        wiring.reader.index.tree += usize::from(has_root);
        if is_shared {
            let context = wiring.rule_context;
            (context.functions, context.timers, context.follows_state) =
                (wiring.functions, wiring.timers, wiring.follows_state);
        }
        (wiring.tree, wiring.names)
    }

    /// The functions or the timers of the screen with this root, or else of the file.
    fn scripts_of(&mut self, sort: DefinitionKind, root: Option<usize>) -> Vec<Entry> {
        let Some(root) = root else {
            let entries = self.definitions.entries(sort);
            let filled = |entry: Entry| Entry {
                value: self.with_constants(&entry.value),
                ..entry
            };
            return entries.into_iter().map(filled).collect();
        };
        let json = self
            .nodes
            .get(root)
            .and_then(|it| it.props.as_ref()?.get::<Json>(sort.section()));
        json.and_then(|it| Some(self.object(&it)?.to_vec()))
            .unwrap_or_default()
    }
}

impl Wiring<'_> {
    pub fn node(&self, index: usize) -> &Node {
        &self.reader.nodes[index]
    }

    /// The id of a node, which it then has in firmware too.
    pub fn id(&mut self, index: usize) -> Dual<Id> {
        let node = &mut self.reader.nodes[index];
        node.needs_id = true;
        node.id.clone()
    }

    /// A name is looked for where it was written and outwards from there; failing that, where it
    /// has ended up, so that an argument can name what is inside the template.
    pub fn find(&mut self, name: &Json) -> Option<usize> {
        let text = self.reader.name(name)?;
        let scopes = &self.reader.scopes;
        let prefixes = || {
            [name.at.scope, name.at.trail]
                .into_iter()
                .flat_map(|it: ScopeId| scopes.prefixes(it))
        };
        let named = |name: &str| {
            prefixes().find_map(|it| Some((self.names.nodes.get(&format!("{it}{name}"))?.0, it)))
        };
        if let Some((index, prefix)) = named(text) {
            self.reader.index.mention(name, prefix);
            return Some(index);
        }
        let mut outer = text
            .match_indices('.')
            .filter_map(|(at, _)| named(&text[..at]));
        if self.is_unused
            || self.reader.is_reported(name.at)
            || outer.any(|it| self.node(it.0).props.is_none())
        {
            return None;
        }
        let names = self.names.nodes.keys();
        let known = names.flat_map(|whole| prefixes().filter_map(|it| whole.strip_prefix(it)));
        let known: BTreeSet<_> = known.filter(|it| !it.starts_with(ANONYMOUS)).collect();
        self.reader.charge(known.len() / 16, name.at)?;
        match self.is_shared && self.tree.nodes.is_empty() {
            true => self.reader.fail(
                name.at,
                format!(
                    "only a screen's own functions and timers can name its element {}",
                    name.describe()
                ),
            ),
            false => self.reader.unknown(
                if self.is_shared {
                    "id in \"shared\":"
                } else {
                    "id on this screen:"
                },
                name,
                known,
            ),
        }
    }

    fn wire(&mut self, index: usize, props: &Props) {
        self.add_effects(index, props);
        self.follow_keys(index, props);
        if let Some(links) = props.get::<Props>("links") {
            for (property, entry) in links.entries() {
                self.link(index, property.name, &entry.value);
            }
        }
        for (key, trigger) in triggers() {
            if let Some(actions) = props.json(key) {
                self.rules(index, &trigger, actions);
            }
        }
        let node = self.node(index);
        let has_value = node.part.as_ref().is_some_and(|it| it.values.is_some());
        if node.traits().shows == Shows::Typing {
            self.keep(index, SavedState::Text);
        } else if has_value && node.is_focusable() {
            self.keep(index, SavedState::Value);
        }
        if props.record.traits.children == Children::Rows && !props.has("on_back") {
            self.rule(
                index,
                &call!(storyboard::Trigger::Back),
                call!(storyboard::Action::back()).map(Some),
            );
        }
        if self.node(index).is_floating() && props.flag("visible") {
            let id = self.id(index);
            self.tree.last_steps.push(statement!(ui.show(id)?));
        }
        // Back finds by their ids the element that had the focus, and those that may have a bookmark.
        let is_own = props.record.name == OWN_WIDGET.name;
        let scrolls = props.flag("scroll");
        let may_resume = is_own || scrolls || props.record.traits.children == Children::Rows;
        if self.rule_context.screens.len() > 1 && (may_resume || self.node(index).is_focusable()) {
            self.id(index);
        }
    }

    fn link(&mut self, index: usize, direction: &'static str, name: &Json) -> Option<()> {
        let target = self.find(name)?;
        if !self.node(target).part.as_ref()?.is_focusable {
            let cause = format!(
                "a link to {}, which does not take the focus",
                name.describe()
            );
            return self.reader.fail(name.at, cause);
        }
        self.reader.index.link(index, direction, target);
        let (from, to) = (self.id(index), self.id(target));
        let direction = Direction::from_name(direction)?;
        self.tree
            .last_steps
            .push(statement!(ui.link(from, direction, to)?));
        self.tree.links += 1;
        Some(())
    }

    /// What is shared stays in the `Ui`, what is bound or followed comes from the model or the variables, and what floats or is
    /// modal has closed when its screen is returned to.
    pub fn keep(&mut self, index: usize, what: SavedState) {
        let node = self.node(index);
        let decides = |it: &Props, key| it.is_written("bind") || it.is_followed(key);
        let is_decided = |key| node.props.as_ref().is_some_and(|it| decides(it, key));
        let is_modal = node.props.as_ref().is_some_and(|it| it.flag("modal"));
        let is_kept = match what {
            SavedState::Value => !is_decided("value"),
            SavedState::Text => !is_decided("text"),
            SavedState::Visible => !node.is_floating() && !is_modal,
            SavedState::Enabled | SavedState::Actions => true,
        };
        if is_kept && !self.is_unused {
            let count = self.rule_context.kept.entry((index, what)).or_default();
            *count = count.saturating_add(1);
        }
    }
}

fn triggers() -> [(&'static str, Dual<Trigger>); 12] {
    [
        ("on_press", call!(storyboard::Trigger::Press)),
        ("on_long_press", call!(storyboard::Trigger::LongPress)),
        ("on_change", call!(storyboard::Trigger::Change)),
        ("on_focus", call!(storyboard::Trigger::Focus)),
        ("on_blur", call!(storyboard::Trigger::Blur)),
        ("on_back", call!(storyboard::Trigger::Back)),
        ("on_open", call!(storyboard::Trigger::Open)),
        ("on_done", call!(storyboard::Trigger::Done)),
        ("on_swipe_left", call!(storyboard::Trigger::SwipeLeft)),
        ("on_swipe_right", call!(storyboard::Trigger::SwipeRight)),
        ("on_swipe_up", call!(storyboard::Trigger::SwipeUp)),
        ("on_swipe_down", call!(storyboard::Trigger::SwipeDown)),
    ]
}
