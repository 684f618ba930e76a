//! Writing templates out, into a tree of elements whose keys are not yet read.

mod overrides;

use std::collections::BTreeSet;
use std::rc::Rc;

use ui_core::MAX_NESTING;

use super::Reader;
use super::definitions::{DefinitionKind, too_long_a_chain};
use super::parameters::Parameter;
use super::substitute::Bindings;
use crate::screens::limits;
use crate::screens::scope::{ANONYMOUS, Scope};
use crate::screens::table::{TEMPLATE, WIDGETS};
use crate::screens::text::{At, Entry, Json, ScopeId, Value};

#[derive(Clone)]
pub struct Template {
    parameters: Rc<[Parameter]>,
    body: Json,
}

#[derive(Default)]
pub struct Draft {
    /// The object that made it, or the outermost `use` of which it is the root.
    pub at: At,
    /// Its whole names, the outermost instance's first.
    pub names: Vec<(String, At)>,
    /// Without `id` and `children`.
    pub entries: Vec<Entry>,
    pub children: Vec<Draft>,
    /// It stands for an element that had an error, so that its name causes no more.
    pub is_broken: bool,
    pub is_instance: bool,
}

/// How far in an element is.
#[derive(Clone, Copy, Default)]
struct Depth {
    elements: usize,
    templates: usize,
    /// The use of a template whose body it is.
    body_of: Option<ScopeId>,
}

/// The expansion of one screen.
struct Expander<'a> {
    reader: &'a mut Reader,
    elements: usize,
    arguments: overrides::Arguments,
}

impl Reader {
    pub(super) fn template(&mut self, json: &Json) -> Option<Template> {
        let props = self.record(&TEMPLATE, json)?;
        Some(Template {
            parameters: self.parameters(props.json("params"))?,
            body: props.get("body")?,
        })
    }

    pub(super) fn expand(&mut self, root: &Json) -> Draft {
        let root = self.with_constants(root);
        Expander::run(self, &root)
    }

    /// A template with nothing known of its parameters, for the errors of one that no screen uses.
    pub(super) fn expand_unused(&mut self, name: &Json) -> Option<Draft> {
        let template: Template = self.defined(DefinitionKind::Template, name)?;
        let unknown = |it: &Parameter| (it.name.clone(), name.with(Value::Unknown));
        let bindings = Bindings {
            scope: self.scopes.add(Scope {
                template: name.as_str()?.into(),
                used_at: None,
                prefix: ANONYMOUS.into(),
            }),
            values: template.parameters.iter().map(unknown).collect(),
        };
        self.arguments
            .insert(bindings.scope, bindings.values.clone());
        self.check_defaults(&template.parameters, &bindings);
        let body = self.substitute(&template.body, &bindings);
        Some(Expander::run(self, &body))
    }
}

impl Expander<'_> {
    fn run(reader: &mut Reader, root: &Json) -> Draft {
        let mut expander = Expander {
            reader,
            elements: 0,
            arguments: Default::default(),
        };
        expander.element(root, Depth::default())
    }

    fn element(&mut self, json: &Json, depth: Depth) -> Draft {
        let entries = match &json.value {
            Value::Object(entries) => Some(self.reader.respell_element(entries)),
            _ => self.reader.mismatch(json, "an element, which is an object"),
        };
        let entries = entries.as_deref();
        let id = entries.and_then(|it| Entry::find(it, "id"));
        let name = id.and_then(|it| self.whole_name(it));
        let draft = entries.and_then(|entries| {
            self.reader.charge(entries.len(), json.at)?;
            match Entry::find(entries, "use") {
                Some(used) => self.instance(used, entries, name.as_ref(), depth),
                None => self.widget(json.at, entries, depth),
            }
        });
        let mut draft = draft.unwrap_or(Draft {
            is_broken: true,
            ..Draft::default()
        });
        draft.at = json.at;
        if let Some(name) = name {
            draft.names.retain(|it| it.0 != name.0);
            draft.names.insert(0, name);
        }
        draft
    }

    fn widget(&mut self, at: At, entries: &[Entry], depth: Depth) -> Option<Draft> {
        self.elements += 1;
        if self.elements > limits::SCREEN_ELEMENTS {
            let most = limits::SCREEN_ELEMENTS;
            let cause = format!("a screen has more elements than the limit of {most}");
            return self.reader.give_up(at, cause);
        }
        if depth.elements >= MAX_NESTING {
            return self.reader.fail(at, too_deep());
        }
        let mut draft = Draft::default();
        draft.entries.reserve_exact(entries.len());
        let own = entries.iter().filter(|it| &*it.key != "id");
        self.merge(&mut draft, own, depth);
        Some(draft)
    }

    /// Puts keys into a draft, in place of those that it has.
    fn merge<'e>(
        &mut self,
        draft: &mut Draft,
        entries: impl Iterator<Item = &'e Entry>,
        depth: Depth,
    ) {
        let (older, mut dropped) = (draft.entries.len(), BTreeSet::new());
        for entry in entries {
            if &*entry.key == "children" && !entry.is_left_out {
                let inside = Depth {
                    elements: depth.elements + 1,
                    body_of: None,
                    ..depth
                };
                let children = self.reader.spliced(&entry.value);
                draft.children = children.iter().map(|it| self.element(it, inside)).collect();
            } else if self.reader.charge(older / 16, entry.at).is_some() {
                match draft.entries[..older]
                    .iter_mut()
                    .find(|it| it.key == entry.key)
                {
                    Some(_) if entry.is_left_out => {}
                    // The key is gone, so it need not suit another `type`.
                    Some(_) if entry.value.is_null() => drop(dropped.insert(entry.key.clone())),
                    Some(older) => *older = entry.clone(),
                    None => draft.entries.push(entry.clone()),
                }
            }
        }
        draft.entries.retain(|it| !dropped.contains(&it.key));
    }

    fn instance(
        &mut self,
        used: &Entry,
        entries: &[Entry],
        name: Option<&(String, At)>,
        depth: Depth,
    ) -> Option<Draft> {
        let template = self.template(&used.value)?;
        let scope = self.enter(used, name, depth)?;
        let with = Entry::find(entries, "with").map(|it| it.value.clone());
        let mut with = self.overridden_arguments(with, name);
        let stray = self
            .reader
            .stray_arguments(&template.parameters, entries, &mut with);
        let bindings = self
            .reader
            .bind(&template.parameters, with.as_ref(), &used.value, scope);
        self.reader.arguments.insert(scope, bindings.values.clone());
        let overrides = Entry::find(entries, "override");
        let overrides = overrides
            .and_then(|it| self.reader.object(&it.value))
            .unwrap_or_default();
        self.announce_arguments(overrides, scope);

        let body = self.reader.substitute(&template.body, &bindings);
        let inside = Depth {
            templates: depth.templates + 1,
            body_of: Some(scope),
            ..depth
        };
        let mut root = self.element(&body, inside);
        if !root.is_broken {
            let is_own = |it: &&Entry| {
                !matches!(&*it.key, "use" | "with" | "id" | "override") && !stray.contains(&it.key)
            };
            self.merge(&mut root, entries.iter().filter(is_own), depth);
            for change in overrides {
                self.apply_override(&mut root, change, scope, depth);
            }
        }
        root.is_instance = true;
        Some(root)
    }

    fn template(&mut self, name: &Json) -> Option<Template> {
        let (word, definitions) = (self.reader.name(name)?, &self.reader.definitions);
        if !definitions.has(DefinitionKind::Template, word)
            && (definitions.has(DefinitionKind::Widget, word)
                || WIDGETS.iter().any(|it| it.name == word))
        {
            let cause = format!("{word:?} is a widget: write \"type\" for \"use\"");
            return self.reader.fail(name.at, cause);
        }
        self.reader.defined(DefinitionKind::Template, name)
    }

    fn enter(
        &mut self,
        used: &Entry,
        name: Option<&(String, At)>,
        depth: Depth,
    ) -> Option<ScopeId> {
        let (template, scopes) = (used.value.as_str()?, &self.reader.scopes);
        let used_at = At {
            span: used.value.at.span,
            ..used.at
        };
        if scopes
            .outwards(used_at.scope)
            .any(|it| *it.template == *template)
        {
            return (self.reader).fail(used_at, format!("template {template:?} uses itself"));
        }
        if depth.templates >= limits::CHAIN {
            return self.reader.give_up(used_at, too_long_a_chain());
        }
        let prefix = match name {
            Some((name, _)) => format!("{name}."),
            None if depth.body_of == Some(used_at.scope) => scopes.prefix(used_at.scope).to_owned(),
            None => format!("{ANONYMOUS}{}.", scopes.count()),
        };
        Some(self.reader.scopes.add(Scope {
            template: template.into(),
            used_at: Some(used_at),
            prefix,
        }))
    }

    /// In an instance without an id, one that was given as an argument is the caller's to use.
    fn whole_name(&mut self, id: &Entry) -> Option<(String, At)> {
        let (name, at) = (self.reader.name(&id.value)?, id.value.at);
        if name.is_empty() || name.contains('.') || name.starts_with(ANONYMOUS) {
            let expected = "an id that is not empty, has no dot and does not start with #";
            // It goes on with that id, which links may well use.
            self.reader.mismatch::<()>(&id.value, expected);
        }
        let prefix = match self.reader.scopes.prefix(id.at.scope) {
            prefix if prefix.starts_with(ANONYMOUS) => self.reader.scopes.prefix(at.scope),
            prefix => prefix,
        };
        let whole = format!("{prefix}{name}");
        self.reader.charge(whole.len() / 16, at)?;
        Some((whole, at))
    }
}

pub fn too_deep() -> String {
    format!("elements are nested deeper than the limit of {MAX_NESTING} levels")
}
