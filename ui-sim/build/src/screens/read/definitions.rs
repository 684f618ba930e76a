//! Top-level definitions. Each is read when it is first used, so their order does not matter.

use std::any::Any;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::Reader;
use crate::screens::limits;
use crate::screens::problem::Finding;
use crate::screens::table::{BASE_STYLES, BASE_THEMES, LOOK, SHIPPED_FONTS, WIDGETS};
use crate::screens::text::{Entry, Json, Phrase, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DefinitionKind {
    Text,
    Constant,
    Image,
    Font,
    Style,
    Theme,
    Widget,
    Template,
    Variable,
    Function,
    Timer,
}

impl DefinitionKind {
    pub const ALL: [Self; 11] = [
        Self::Text,
        Self::Constant,
        Self::Image,
        Self::Font,
        Self::Style,
        Self::Theme,
        Self::Widget,
        Self::Template,
        Self::Variable,
        Self::Function,
        Self::Timer,
    ];

    /// Its key at the top level.
    pub fn section(self) -> &'static str {
        match self {
            Self::Text => "texts",
            Self::Constant => "constants",
            Self::Image => "images",
            Self::Font => "fonts",
            Self::Style => "styles",
            Self::Theme => "themes",
            Self::Widget => "widgets",
            Self::Template => "templates",
            Self::Variable => "variables",
            Self::Function => "functions",
            Self::Timer => "timers",
        }
    }

    fn noun(self) -> &'static str {
        self.section().trim_end_matches('s')
    }

    fn built_in(self) -> Vec<&'static str> {
        match self {
            Self::Font => SHIPPED_FONTS.to_vec(),
            Self::Style => BASE_STYLES.to_vec(),
            Self::Theme => BASE_THEMES.to_vec(),
            Self::Widget => WIDGETS.iter().map(|it| it.name).collect(),
            _ => Vec::new(),
        }
    }
}

#[derive(Default)]
pub struct Definitions {
    tables: BTreeMap<DefinitionKind, BTreeMap<Rc<str>, (Entry, State)>>,
    /// For each that is being read, for the one before: the most levels of any that it has used.
    chain: Vec<usize>,
}

#[derive(Clone)]
enum State {
    Unread,
    BeingRead,
    Read {
        value: Option<Rc<dyn Any>>,
        /// The longest chain of definitions that ends in it.
        levels: usize,
    },
}

impl Definitions {
    pub fn entries(&self, sort: DefinitionKind) -> Vec<Entry> {
        let table = self.tables.get(&sort).into_iter().flatten();
        table.map(|(_, (entry, _))| entry.clone()).collect()
    }

    pub fn entry(&self, sort: DefinitionKind, name: &str) -> Option<&Entry> {
        self.get(sort, name).map(|it| &it.0)
    }

    /// How many functions and timers the file has, which each screen gets a copy of.
    pub fn count_of_scripts(&self) -> usize {
        let count = |sort| self.tables.get(&sort).map_or(0, BTreeMap::len);
        count(DefinitionKind::Function) + count(DefinitionKind::Timer)
    }

    pub fn has(&self, sort: DefinitionKind, name: &str) -> bool {
        self.get(sort, name).is_some()
    }

    pub fn is_unused(&self, sort: DefinitionKind, name: &str) -> bool {
        matches!(self.get(sort, name), Some((_, State::Unread)))
    }

    fn get(&self, sort: DefinitionKind, name: &str) -> Option<&(Entry, State)> {
        self.tables.get(&sort)?.get(name)
    }

    fn set(&mut self, sort: DefinitionKind, entry: &Entry, state: State) {
        let table = self.tables.entry(sort).or_default();
        table.insert(entry.key.clone(), (entry.clone(), state));
    }
}

impl Reader {
    /// A font, style or theme may take the name of a built-in one, so that a later release can add
    /// names. So may a widget.
    pub(super) fn declare(&mut self, sort: DefinitionKind, entry: &Entry) {
        self.index.declared(sort.section(), entry);
        match self.definitions.get(sort, &entry.key) {
            Some((first, _)) => {
                let cause = format!("duplicate {} {:?}", sort.noun(), entry.key);
                self.report(Finding::error(entry.at, cause).first_at(first.at));
            }
            None => self.definitions.set(sort, entry, State::Unread),
        }
    }

    /// Whether `name` means a definition here. Inside the definition itself, it means what is built in.
    pub(super) fn is_defined(&self, sort: DefinitionKind, name: &str) -> bool {
        match self.definitions.get(sort, name) {
            Some((_, State::BeingRead)) => !sort.built_in().contains(&name),
            other => other.is_some(),
        }
    }

    /// What `name` stands for. `T` is what [`define`](Self::define) makes of its sort.
    pub(super) fn defined<T: Any + Clone>(
        &mut self,
        sort: DefinitionKind,
        name: &Json,
    ) -> Option<T> {
        let value = self.definition(sort, name)?;
        let typed = value.downcast_ref::<T>();
        Some(typed.expect("each sort of definition has one type").clone())
    }

    pub(super) fn definition(&mut self, sort: DefinitionKind, name: &Json) -> Option<Rc<dyn Any>> {
        let (key, noun) = (self.name(name)?, sort.noun());
        let Some((entry, state)) = self.definitions.get(sort, key).cloned() else {
            if self.is_reported(name.at) {
                return None;
            }
            let entries = self.definitions.entries(sort);
            let known = entries.iter().map(|it| &*it.key).chain(sort.built_in());
            self.charge(entries.len() / 16, name.at)?;
            return self.unknown(noun, name, known);
        };
        self.index.used(sort.section(), name);
        let (value, levels) = match state {
            State::Read { value, levels } => (value, levels),
            State::BeingRead => {
                return self.fail(name.at, format!("{noun} {key:?} is made from itself"));
            }
            State::Unread if self.definitions.chain.len() >= limits::CHAIN => {
                return self.give_up(name.at, too_long_a_chain());
            }
            State::Unread => {
                self.definitions.set(sort, &entry, State::BeingRead);
                self.definitions.chain.push(0);
                let value = self.define(sort, &entry);
                let levels = self.definitions.chain.pop()? + 1;
                self.definitions.set(
                    sort,
                    &entry,
                    State::Read {
                        value: value.clone(),
                        levels,
                    },
                );
                (value, levels)
            }
        };
        if levels > limits::CHAIN {
            return self.give_up(name.at, too_long_a_chain());
        }
        if let Some(most) = self.definitions.chain.last_mut() {
            *most = levels.max(*most);
        }
        value
    }

    fn define(&mut self, sort: DefinitionKind, entry: &Entry) -> Option<Rc<dyn Any>> {
        if sort == DefinitionKind::Template {
            return Some(Rc::new(self.template(&entry.value)?));
        }
        let json = self.with_constants(&entry.value);
        Some(match sort {
            DefinitionKind::Text => Rc::new(self.translations(&json)?),
            DefinitionKind::Image => Rc::new(self.own_image(&entry.key, &json)?),
            DefinitionKind::Font => Rc::new(self.own_font(&entry.key, &json)?),
            DefinitionKind::Style => Rc::new(self.record(&LOOK, &json)?.look()),
            DefinitionKind::Theme => Rc::new(self.theme(&json)?),
            DefinitionKind::Widget => Rc::new(self.own_widget(&json)?),
            _ => Rc::new(json),
        })
    }

    /// A language that has no text gets that of the first.
    fn translations(&mut self, json: &Json) -> Option<Json> {
        let languages = self.languages.clone();
        let names: Vec<_> = languages.iter().filter_map(Json::as_str).collect();
        self.charge(names.len(), json.at)?;
        let Some(first) = names.first() else {
            return self.fail_once(json.at, "\"texts\" needs \"languages\" at the top level");
        };
        let (entries, mut is_whole) = (self.object(json)?, true);
        for entry in entries {
            self.index.used("languages", &entry.key_json());
        }
        for entry in entries.iter().filter(|it| !names.contains(&&*it.key)) {
            self.unknown::<()>("language", &entry.key_json(), names.iter().copied());
            is_whole = false;
        }
        let fallback = match Entry::find(entries, first) {
            None if is_whole => {
                self.fail(json.at, format!("no text in the first language, {first:?}"))
            }
            found => found,
        }?;
        let text = |(number, name): (usize, &&str)| {
            let json = &Entry::find(entries, name).unwrap_or(fallback).value;
            let text = match &json.value {
                Value::Translated(texts) => Phrase::plain(&texts[number]),
                Value::Formatted(phrases) => phrases[number % phrases.len()].clone(),
                Value::Array(forms) if !forms.is_empty() => {
                    let forms = forms
                        .iter()
                        .map(|it| self.name(it))
                        .collect::<Option<Vec<_>>>()?;
                    Phrase::plain(&forms.join(ui_core::format::BETWEEN_FORMS))
                }
                _ => Phrase::plain(self.name(json)?),
            };
            self.charge(text.bytes() / 16, json.at)?;
            Some(text)
        };
        let texts: Vec<_> = names.iter().enumerate().map(text).collect();
        Some(json.with(Value::of_phrases(
            texts.into_iter().collect::<Option<_>>()?,
            true,
        )))
    }
}

pub fn too_long_a_chain() -> String {
    let most = limits::CHAIN;
    format!("templates or definitions are made from one another past the limit of {most} levels")
}
