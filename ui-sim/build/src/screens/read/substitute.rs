//! Filling in `$name`, `${name}` and `$$`.

use std::collections::HashMap;
use std::rc::Rc;

use ui_core::font::icon;

use super::Reader;
use super::definitions::DefinitionKind;
use super::files::named_icon;
use crate::screens::limits;
use crate::screens::problem::Finding;
use crate::screens::text::{
    At, Entry, Json, Phrase, ScopeId, ScriptText, Value, too_many_brackets,
};

/// The values of a template's parameters, in one use of it.
#[derive(Default)]
pub struct Bindings {
    pub scope: ScopeId,
    pub values: HashMap<Rc<str>, Json>,
}

impl Bindings {
    fn place(&self, at: At) -> At {
        let (span, scope) = (at.span, self.scope);
        At {
            span,
            scope,
            trail: scope,
        }
    }
}

pub fn is_parameter_name(name: &str) -> bool {
    name.starts_with(|first: char| first.is_alphabetic() || first == '_')
        && name
            .chars()
            .all(|it| it.is_alphanumeric() || it == '_' || it == '-')
}

fn is_plain_text(text: &str) -> bool {
    text.len() <= limits::TEXT_BYTES && !text.contains('$')
}

/// There is nothing in it to fill in or to refuse.
fn is_plain(json: &Json) -> bool {
    match &json.value {
        Value::String(text) => is_plain_text(text),
        Value::Array(items) => items.iter().all(is_plain),
        Value::Object(entries) => entries
            .iter()
            .all(|it| is_plain_text(&it.key) && is_plain(&it.value)),
        _ => true,
    }
}

impl Reader {
    pub(super) fn with_constants(&mut self, json: &Json) -> Json {
        self.substitute(json, &Bindings::default())
    }

    /// What is filled in is not searched again, so an argument stays as it was given.
    pub(super) fn substitute(&mut self, json: &Json, bindings: &Bindings) -> Json {
        if bindings.scope == json.at.scope && is_plain(json) {
            return json.clone();
        }
        let at = bindings.place(json.at);
        self.one_level_in(at, |reader| {
            let value = match &json.value {
                Value::String(text) => return reader.fill(text, at, bindings),
                Value::Array(items) => Value::Array(
                    items
                        .iter()
                        .map(|it| reader.substitute(it, bindings))
                        .collect(),
                ),
                Value::Object(entries) => Value::Object(reader.fill_entries(entries, bindings)?),
                other => other.clone(),
            };
            Some(Json { at, value })
        })
    }

    /// Makes one value, within the limits.
    fn one_level_in(&mut self, at: At, make: impl FnOnce(&mut Self) -> Option<Json>) -> Json {
        self.brackets += 1;
        let json = match self.brackets > limits::BRACKETS {
            true => self.give_up(at, too_many_brackets()),
            false => self.charge(1, at).and_then(|()| make(self)),
        };
        self.brackets -= 1;
        json.unwrap_or(Json {
            at,
            value: Value::Unknown,
        })
    }

    /// Keys are filled in too, since those of `set` and `override` are ids.
    fn fill_entries(&mut self, entries: &[Entry], bindings: &Bindings) -> Option<Rc<[Entry]>> {
        let (mut filled, mut is_whole) = (Vec::with_capacity(entries.len()), true);
        let mut keys = entries
            .iter()
            .any(|it| it.key.contains('$'))
            .then(HashMap::new);
        for written in entries {
            let value = self.substitute(&written.value, bindings);
            let mut entry = Entry {
                is_left_out: value.is_null() && !written.value.is_null(),
                ..Entry::new(written.key.clone(), bindings.place(written.at), value)
            };
            if let Some(keys) = &mut keys {
                let key = self.substitute(&written.key_json(), bindings);
                if key.is_null() {
                    continue;
                }
                let Some(name) = self.name(&key) else {
                    is_whole = false;
                    continue;
                };
                (entry.key, entry.at) = (name.into(), key.at);
                if let Some(first) = keys.insert(entry.key.clone(), entry.at) {
                    let finding = Finding::error(entry.at, format!("duplicate key {name:?}"));
                    self.report(finding.first_at(first));
                }
            }
            filled.push(entry);
        }
        is_whole.then(|| filled.into())
    }

    /// A copy of an argument or a constant, with `place` applied to all that is in it.
    fn moved(&mut self, json: &Json, place: &impl Fn(At) -> At) -> Json {
        let at = place(json.at);
        self.one_level_in(at, |reader| {
            let value = match &json.value {
                Value::String(text) => {
                    reader.charge(text.len() / 16, at)?;
                    json.value.clone()
                }
                Value::Formatted(phrases) => {
                    reader.charge(phrases.iter().map(|it| it.bytes() / 16).sum(), at)?;
                    json.value.clone()
                }
                Value::Array(items) => {
                    Value::Array(items.iter().map(|it| reader.moved(it, place)).collect())
                }
                Value::Object(entries) => {
                    let entry = |it: &Entry| Entry {
                        key: it.key.clone(),
                        at: place(it.at),
                        value: reader.moved(&it.value, place),
                        is_left_out: it.is_left_out,
                    };
                    Value::Object(entries.iter().map(entry).collect())
                }
                other => other.clone(),
            };
            Some(Json { at, value })
        })
    }

    fn fill(&mut self, text: &Rc<str>, at: At, bindings: &Bindings) -> Option<Json> {
        if is_plain_text(text) {
            self.charge(text.len() / 16, at)?;
            let value = Value::String(text.clone());
            return Some(Json { at, value });
        }
        if let Some(name) = text.strip_prefix('$').filter(|it| is_parameter_name(it)) {
            let json = self.look_up(name, at, bindings)?;
            // A name in a constant means what it does where the constant is used.
            let is_constant = !bindings.values.contains_key(name);
            let place = |it: At| At {
                span: it.span,
                scope: if is_constant { at.scope } else { it.scope },
                trail: at.trail,
            };
            return Some(self.moved(&json, &place));
        }
        let (mut filled, mut rest, mut placed) = (Filled(vec![Phrase::default()]), &**text, None);
        while let Some((before, after)) = rest.split_once('$') {
            filled.push(before);
            rest = if let Some(after) = after.strip_prefix('$') {
                filled.push("$");
                after
            } else if let Some(inside) = after.strip_prefix('{') {
                let name = inside
                    .split_once('}')
                    .map(|it| it.0)
                    .filter(|it| self.is_filled_in(it, bindings));
                let Some(length) = name.map(str::len).or_else(|| expression_length(inside)) else {
                    return self.fail(at, "\"${\" has no \"}\"; a dollar sign is written $$");
                };
                if let Some(name) = name {
                    let piece = self.look_up(name, at, bindings)?;
                    self.push_value(&mut filled, &piece, at)?;
                } else {
                    let whole = placed.get_or_insert_with(|| self.placed(text, at));
                    let start = text.len() - inside.len();
                    let expression = Rc::new(whole.part(start..start + length));
                    filled
                        .0
                        .iter_mut()
                        .for_each(|it| it.push_hole(expression.clone()));
                }
                &inside[length + 1..]
            } else {
                self.refuse_bare_name(after, at, bindings)?;
                filled.push("$");
                after
            };
            self.check_length(&filled, at)?;
        }
        filled.push(rest);
        self.check_length(&filled, at)?;
        self.charge(
            filled
                .0
                .iter()
                .map(|it| it.bytes() / 16 + it.holes.len())
                .sum(),
            at,
        )?;
        let is_translated = filled.0.len() > 1;
        Some(Json {
            at,
            value: Value::of_phrases(filled.0, is_translated),
        })
    }

    /// Whether `${name}` is known now. Anything else is an expression, and is checked where it is used.
    fn is_filled_in(&self, name: &str, bindings: &Bindings) -> bool {
        name.starts_with("text:")
            || name.starts_with("icon:")
            || bindings.values.contains_key(name)
            || self.definitions.has(DefinitionKind::Constant, name)
    }

    fn placed(&self, text: &str, at: At) -> ScriptText {
        let written = ScriptText::written_at(at, &self.sources).filter(|it| it.text == text);
        written.unwrap_or_else(|| ScriptText::somewhere_in(at, text))
    }

    /// Where no expression can go, a `${name}` that is no variable is more likely a slip in a parameter's name.
    pub(super) fn check_holes(&mut self, json: &Json) -> Option<()> {
        let Value::Formatted(phrases) = &json.value else {
            return Some(());
        };
        let mut holes = phrases.iter().flat_map(|it| &it.holes).map(|it| &it.1);
        match holes.find(|it| {
            is_parameter_name(&it.text) && !self.definitions.has(DefinitionKind::Variable, &it.text)
        }) {
            Some(hole) => self.unknown_value(&hole.text, hole.at(0..hole.text.len()), &[]),
            None => Some(()),
        }
    }

    fn check_length(&mut self, filled: &Filled, at: At) -> Option<()> {
        let most = limits::TEXT_BYTES;
        match filled.0.iter().any(|it| it.bytes() > most) {
            true => self.fail(
                at,
                format!("a text is longer than the limit of {most} bytes"),
            ),
            false => self.charge(
                filled.0.len() - 1 + filled.0.iter().map(|it| it.holes.len() / 16).sum::<usize>(),
                at,
            ),
        }
    }

    /// "Hello $name" could be meant either way, if there is such a parameter.
    fn refuse_bare_name(&mut self, after: &str, at: At, bindings: &Bindings) -> Option<()> {
        let word = |text: &str| {
            text.find(|it: char| !it.is_alphanumeric() && it != '_')
                .unwrap_or(text.len())
        };
        let sort = ["text:", "icon:"]
            .into_iter()
            .find(|it| after.starts_with(it));
        let start = sort.map_or(0, str::len);
        let name = &after[..start + word(&after[start..])];
        let is_known = bindings.values.contains_key(name)
            || [DefinitionKind::Constant, DefinitionKind::Variable]
                .iter()
                .any(|&it| self.definitions.has(it, name));
        if is_known || sort.is_some() {
            let cause = format!("inside a string, write ${{{name}}}, or $$ for a dollar sign");
            return self.fail(at, cause);
        }
        Some(())
    }

    fn push_value(&mut self, filled: &mut Filled, piece: &Json, at: At) -> Option<()> {
        match &piece.value {
            Value::String(text) => filled.push(text),
            Value::Number(_) | Value::Flag(_) => filled.push(&piece.describe()),
            Value::Translated(_) | Value::Formatted(_) => filled.push_each(&piece.value.phrases()?),
            Value::Unknown => return None,
            _ => {
                let found = piece.describe();
                return self.fail(
                    at,
                    format!("only a text or a number goes into a string, not {found}"),
                );
            }
        }
        Some(())
    }

    pub(super) fn look_up(&mut self, name: &str, at: At, bindings: &Bindings) -> Option<Json> {
        let string = |text: &str| Json {
            at,
            value: Value::String(text.into()),
        };
        if let Some(key) = name.strip_prefix("text:") {
            let texts: Json = self.defined(DefinitionKind::Text, &string(key))?;
            return Some(Json { at, ..texts });
        }
        if let Some(key) = name.strip_prefix("icon:") {
            return named_icon(key).map(string).or_else(|| {
                let names: Vec<_> = icon::ALL.iter().map(|it| it.0.to_lowercase()).collect();
                self.unknown("icon", &string(key), names.iter().map(String::as_str))
            });
        }
        if let Some(value) = bindings.values.get(name) {
            return Some(value.clone());
        }
        if self.definitions.has(DefinitionKind::Constant, name) {
            return self.defined(DefinitionKind::Constant, &string(name));
        }
        if self.definitions.has(DefinitionKind::Variable, name) {
            return self.fail(at, format!("{name:?} is a variable: write {{ \"expr\": {name:?} }}, or ${{{name}}} in a text"));
        }
        self.unknown_value(name, at, &[])
    }
}

/// How far it is to the brace that closes `${`, past those in the expression and its strings.
fn expression_length(inside: &str) -> Option<usize> {
    let (mut depth, mut quote, mut is_escaped) = (0_usize, None, false);
    for (at, character) in inside.char_indices() {
        match (quote, character) {
            _ if std::mem::take(&mut is_escaped) => {}
            (Some(_), '\\') => is_escaped = true,
            (Some(open), _) => quote = quote.filter(|_| character != open),
            (None, '\'' | '"') => quote = Some(character),
            (None, '{') => depth += 1,
            (None, '}') if depth == 0 => return Some(at),
            (None, '}') => depth -= 1,
            _ => {}
        }
    }
    inside.find('}')
}

/// One string, or from the first translated piece on, one for each language.
struct Filled(Vec<Phrase>);

impl Filled {
    fn push(&mut self, text: &str) {
        self.0.iter_mut().for_each(|it| it.end.push_str(text));
    }

    fn push_each(&mut self, phrases: &[Phrase]) {
        self.0
            .resize(phrases.len().max(self.0.len()), self.0[0].clone());
        for (whole, phrase) in self.0.iter_mut().zip(phrases.iter().cycle()) {
            whole.append(phrase);
        }
    }
}
