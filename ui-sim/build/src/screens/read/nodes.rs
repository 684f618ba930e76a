//! From drafts to nodes: each gets its widget, its keys and its names.

use std::collections::HashMap;

use ui_core::{Id, MAX_NESTING};

use super::definitions::DefinitionKind;
use super::expand::{Draft, too_deep};
use super::widgets::OwnWidget;
use super::{Part, Props, Reader};
use crate::screens::dual::{Code, Dual, call, lend_str};
use crate::screens::limits;
use crate::screens::plan::Node;
use crate::screens::problem::Finding;
use crate::screens::rust::{Case, Namer};
use crate::screens::scope::ANONYMOUS;
use crate::screens::table::{Children, OWN_WIDGET, Traits, WIDGETS};
use crate::screens::text::{At, Entry, FileId, Json, Value};

/// The names of one screen, with the shared ones.
#[derive(Clone, Default)]
pub struct Names {
    pub nodes: HashMap<String, (usize, At)>,
    hashes: HashMap<u32, At>,
}

/// Where a draft goes.
#[derive(Clone, Copy, Default)]
pub struct ParentContext {
    parent: Option<usize>,
    level: usize,
    is_answer: bool,
    /// It is in an instance whose id has an error, which each id inside would repeat.
    is_misnamed: bool,
    /// It is the body of a template that is only being checked.
    pub is_unused: bool,
}

impl Reader {
    pub(super) fn add_nodes(
        &mut self,
        mut draft: Draft,
        within: ParentContext,
        names: &mut Names,
        constants: &mut Namer,
    ) -> Option<()> {
        let index = self.nodes.len();
        if index >= limits::FILE_ELEMENTS {
            let most = limits::FILE_ELEMENTS;
            let cause = format!("the file has more elements than the limit of {most}");
            return self.give_up(draft.at, cause);
        }
        fill_by_default(&mut draft, within);
        self.adopt_variable(&mut draft.entries);
        let (props, part) = (!draft.is_broken)
            .then(|| self.element(&draft))
            .flatten()
            .unzip();
        let (part, at) = (
            part.flatten()
                .zip(props.as_ref())
                .map(|(part, props)| part.with_effects(props)),
            draft.at,
        );
        let extra = part.as_ref().map(|it| it.extra).unwrap_or_default();
        if within.level + extra.levels >= MAX_NESTING {
            self.fail::<()>(at, too_deep());
        }
        let name = self.take_names(&draft, index, names, within);
        let id = match name {
            Some((name, at)) => self.named_id(name, *at, names),
            None => self.numbered_id(index),
        };
        let constant = (name.filter(|it| !within.is_misnamed && !self.is_reported(it.1)))
            .and_then(|(name, at)| self.rust_name(constants, Case::Constant, name, *at));
        let is_misnamed = draft.is_instance && draft.names.iter().any(|it| self.is_reported(it.1));
        let node = Node {
            at,
            parent: within.parent,
            constant,
            id,
            needs_id: name.is_some(),
            is_exposed: false,
            props,
            part,
        };
        self.check_keys_apply(&node, within);
        self.nodes.push(node);
        let inside = ParentContext {
            parent: Some(index),
            level: within.level + 1 + usize::from(extra.holds_answers),
            is_answer: extra.holds_answers,
            is_misnamed: within.is_misnamed || is_misnamed,
            ..within
        };
        (draft.children.into_iter()).try_for_each(|it| self.add_nodes(it, inside, names, constants))
    }

    fn element(&mut self, draft: &Draft) -> Option<(Props, Option<Part>)> {
        let Some(Entry { value: name, .. }) = Entry::find(&draft.entries, "type") else {
            return self.fail(draft.at, r#"an element needs "type" or "use""#);
        };
        let word = self.name(name)?;
        let built_in = WIDGETS.iter().find(|it| it.name == word);
        if let Some(record) = built_in.filter(|_| !self.is_defined(DefinitionKind::Widget, word)) {
            let props = self.props(record, draft.at, &draft.entries);
            let part = props.is_whole.then(|| self.built_in(&props)).flatten();
            return Some((props, part));
        }
        if self.definitions.has(DefinitionKind::Template, word)
            && !self.is_defined(DefinitionKind::Widget, word)
        {
            return self.fail(
                name.at,
                format!("{word:?} is a template: write \"use\" for \"type\""),
            );
        }
        let own: OwnWidget = self.defined(DefinitionKind::Widget, name)?;
        let props = self.props(&OWN_WIDGET, draft.at, &draft.entries);
        let part = props
            .is_whole
            .then(|| self.own_part(&own, &props))
            .flatten();
        Some((props, part))
    }

    /// Returns the name that the app knows it by.
    fn take_names<'a>(
        &mut self,
        draft: &'a Draft,
        index: usize,
        names: &mut Names,
        within: ParentContext,
    ) -> Option<&'a (String, At)> {
        for (name, at) in &draft.names {
            self.index.id(index, name, *at);
            if let Some(&(_, first)) = names.nodes.get(name) {
                if !within.is_misnamed && !self.is_reported(*at) {
                    let own = name.rsplit('.').next().unwrap_or(name);
                    let finding = Finding::error(*at, format!("duplicate id {own:?}"));
                    self.report(finding.first_at(first));
                }
                return None;
            }
            names.nodes.insert(name.clone(), (index, *at));
        }
        draft.names.iter().find(|it| !it.0.starts_with(ANONYMOUS))
    }

    fn named_id(&mut self, name: &str, at: At, names: &mut Names) -> Dual<Id> {
        let Dual { value, code } = call!(Id::new(lend_str(name)));
        if let Some(first) = names.hashes.insert(value.to_hash(), at) {
            let cause = format!("the id {name:?} has the same hash as another: rename one");
            self.report(Finding::error(at, cause).first_at(first));
        }
        let code = Code::list("const { ", [code], " }");
        Dual { value, code }
    }

    /// The file's name goes into it, so that two files can be in one `Ui`.
    fn numbered_id(&self, index: usize) -> Dual<Id> {
        let file = self
            .sources
            .path(FileId::MAIN)
            .file_stem()
            .unwrap_or_default();
        let seed = Id::new(lend_str(&file.to_string_lossy())).to_hash();
        call!(Id::unnamed(seed << 16 | (index as u32 + 1)))
    }

    /// Reports keys that every element may have, but that mean nothing on this one.
    fn check_keys_apply(&mut self, node: &Node, within: ParentContext) {
        let (Some(props), Some(part)) = (&node.props, &node.part) else {
            return;
        };
        if !part.is_focusable {
            self.refuse(
                props,
                &["links", "on_focus", "on_blur"],
                "an element that takes the focus",
            );
        }
        if props.has("span") {
            self.refuse(
                props,
                &["width", "height"],
                "no \"span\", which fills its cells",
            );
        }
        let holder = within.parent.map(|it| self.nodes[it].props.as_ref());
        // The parent of a template's root, or one that has an error, may be of any kind.
        let may_be =
            |is_it: fn(&Props) -> bool| holder.map_or(within.is_unused, |it| it.is_none_or(is_it));
        let (may_be_cell, may_be_row) = (
            may_be(|it| it.get("layout") == Some("grid")),
            may_be(|it| it.record.traits.children == Children::Rows),
        );
        if !may_be_cell {
            self.refuse(props, &["span"], "a parent whose \"layout\" is \"grid\"");
        }
        if within.parent.is_some() {
            self.refuse(
                props,
                &["on_open", "functions", "timers"],
                "the root of a screen",
            );
        }
        if node.widget() == "text" && !may_be_row {
            self.refuse(props, &["on_press"], "a button, or a text inside a menu");
        }
    }

    pub(super) fn rust_name(
        &mut self,
        namer: &mut Namer,
        case: Case,
        name: &str,
        at: At,
    ) -> Option<String> {
        namer
            .take(case, name, at)
            .map_err(|it| self.report(*it))
            .ok()
    }
}

/// A root panel that is not placed fills the screen, and the answers of a dialog share its width.
fn fill_by_default(draft: &mut Draft, within: ParentContext) {
    let get = |key| Entry::find(&draft.entries, key);
    let is_panel =
        Traits::named(get("type").and_then(|it| it.value.as_str())).children == Children::ByLayout;
    let is_placed = ["x", "y", "anchor"].into_iter().any(|it| get(it).is_some());
    let keys: &[&str] = match within.parent {
        None if is_panel && !is_placed => &["width", "height"],
        Some(_) if within.is_answer && get("label").is_none() => &["width"],
        _ => &[],
    };
    for &key in keys {
        if Entry::find(&draft.entries, key).is_none() {
            let (at, value) = (draft.at, Value::String("fill".into()));
            draft.entries.retain(|it| &*it.key != key);
            draft.entries.push(Entry::new(key, at, Json { at, value }));
        }
    }
}
