//! What the actions of a file can do to each node.

use std::ops::Range;

use crate::screens::effect::Effect;
use crate::screens::plan::Plan;
use crate::screens::read::{LocalizedText, Props};
use crate::screens::text::At;

const PLACING: [&str; 5] = ["x", "y", "width", "height", "anchor"];
const LETTERING: [&str; 3] = ["style", "font", "text_padding"];

pub struct Roles<'a> {
    plan: &'a Plan,
    roles: Vec<Role<'a>>,
    /// The file sends events or uses a model.
    has_app: bool,
}

#[derive(Clone, Default)]
struct Role<'a> {
    /// The node after its last descendant.
    end: usize,
    /// The first list of actions that shows it.
    shown_by: Option<&'a [Effect]>,
    gets_hidden: bool,
    gets_focus: bool,
    /// It, or something around it, is moved or resized.
    gets_placed: bool,
    texts: Vec<(LocalizedText, At)>,
}

impl<'a> Roles<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        let mut roles = vec![Role::default(); plan.nodes.len()];
        let trees = [&plan.common].into_iter().chain(&plan.screens);
        for list in trees.flat_map(|it| &it.effects) {
            for effect in list {
                match *effect {
                    Effect::Show(it) => roles[it].shown_by = roles[it].shown_by.or(Some(list)),
                    Effect::Hide(it) => roles[it].gets_hidden = true,
                    Effect::Toggle(it) => {
                        roles[it].shown_by = roles[it].shown_by.or(Some(list));
                        roles[it].gets_hidden = true;
                    }
                    Effect::Focus(it) => roles[it].gets_focus = true,
                    Effect::Set(it, ref keys) => roles[it].note(keys),
                }
            }
        }
        for (index, node) in plan.nodes.iter().enumerate() {
            let follows = |key| node.props.as_ref().is_some_and(|it| it.is_followed(key));
            // It may share its place with another that is shown in its stead.
            roles[index].gets_focus |= follows("visible");
            roles[index].gets_placed |= PLACING.into_iter().any(follows);
            roles[index].gets_placed |= node.parent.is_some_and(|it| roles[it].gets_placed);
        }
        for (index, node) in plan.nodes.iter().enumerate().rev() {
            roles[index].end = roles[index].end.max(index + 1);
            if let Some(parent) = node.parent {
                roles[parent].end = roles[parent].end.max(roles[index].end);
            }
        }
        let is_bound = |it: &Props| {
            it.has("bind") || it.record.traits.children == crate::screens::table::Children::Rows
        };
        let binds = plan
            .nodes
            .iter()
            .filter_map(|it| it.props.as_ref())
            .any(is_bound);
        let has_app =
            binds || plan.assigns || !plan.program.supplied.is_empty() || !plan.events.is_empty();
        Self {
            plan,
            roles,
            has_app,
        }
    }

    pub fn subtree(&self, index: usize) -> Range<usize> {
        index..self.roles[index].end
    }

    pub fn shown_by(&self, index: usize) -> &'a [Effect] {
        self.roles[index].shown_by.unwrap_or_default()
    }

    /// Where it is written says little of where it is when it matters.
    pub fn gets_placed(&self, index: usize) -> bool {
        self.roles[index].gets_placed
    }

    pub fn gets_focus(&self, index: usize) -> bool {
        self.roles[index].gets_focus
    }

    /// The texts that actions give it, with all else as it is.
    pub fn texts(&self, index: usize) -> &[(LocalizedText, At)] {
        &self.roles[index].texts
    }

    /// Even if it is shown at first, what is behind it gets its turn.
    pub fn is_open_for_a_while(&self, index: usize) -> bool {
        let node = &self.plan.nodes[index];
        let is_modal = node.props.as_ref().is_some_and(|it| it.flag("modal"));
        node.is_floating() || is_modal && self.roles[index].gets_hidden
    }

    /// An app can show whatever has an id.
    pub fn is_ever_shown(&self, index: usize) -> bool {
        let node = &self.plan.nodes[index];
        let written = node.props.as_ref().and_then(|it| it.get::<bool>("visible"));
        written.unwrap_or(!node.is_floating())
            || node
                .props
                .as_ref()
                .is_some_and(|it| it.is_followed("visible"))
            || self.roles[index].shown_by.is_some()
            || self.has_app && node.constant.is_some()
    }
}

impl Role<'_> {
    fn note(&mut self, keys: &Props) {
        self.gets_placed |= PLACING.iter().any(|it| keys.has(it));
        let text = keys.get::<LocalizedText>("text");
        if let Some(text) = text.filter(|_| !LETTERING.iter().any(|it| keys.has(it))) {
            self.texts.push((text, keys.at("text")));
        }
    }
}
