//! Filling in `$name`, `${name}` and `$$`.

use std::collections::HashMap;
use std::rc::Rc;

use ui_core::font::icon;

use super::Reader;
use super::definitions::DefinitionKind;
use super::files::named_icon;
use crate::screens::limits;
use crate::screens::problem::Finding;
use crate::screens::text::{At, Entry, Json, ScopeId, Value, nearest, too_many_brackets};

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
        let (mut filled, mut rest) = (Filled(vec![String::new()]), &**text);
        while let Some((before, after)) = rest.split_once('$') {
            filled.push(before);
            rest = if let Some(after) = after.strip_prefix('$') {
                filled.push("$");
                after
            } else if let Some(inside) = after.strip_prefix('{') {
                let Some((name, after)) = inside.split_once('}') else {
                    return self.fail(at, "\"${\" has no \"}\"; a dollar sign is written $$");
                };
                let piece = self.look_up(name, at, bindings)?;
                self.push_value(&mut filled, &piece, at)?;
                after
            } else {
                self.refuse_bare_name(after, at, bindings)?;
                filled.push("$");
                after
            };
            self.check_length(&filled, at)?;
        }
        filled.push(rest);
        self.check_length(&filled, at)?;
        self.charge(filled.0.iter().map(|it| it.len() / 16).sum(), at)?;
        let value = match filled.0.as_slice() {
            [only] => Value::String(only.as_str().into()),
            _ => Value::Translated(filled.0.into()),
        };
        Some(Json { at, value })
    }

    fn check_length(&mut self, filled: &Filled, at: At) -> Option<()> {
        let most = limits::TEXT_BYTES;
        match filled.0.iter().any(|it| it.len() > most) {
            true => self.fail(
                at,
                format!("a text is longer than the limit of {most} bytes"),
            ),
            false => self.charge(filled.0.len() - 1, at),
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
            || self.definitions.has(DefinitionKind::Constant, name);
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
            Value::Translated(texts) => filled.push_each(texts),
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

    fn look_up(&mut self, name: &str, at: At, bindings: &Bindings) -> Option<Json> {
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
        if self.is_reported(at) {
            return None;
        }
        let constants = self.definitions.entries(DefinitionKind::Constant);
        self.charge(constants.len() / 16, at)?;
        let known = bindings
            .values
            .keys()
            .chain(constants.iter().map(|it| &it.key));
        let help = match nearest(name, known.map(|it| &**it)) {
            Some(meant) => format!("did you mean {meant:?}?"),
            None => "a dollar sign is written $$".into(),
        };
        let cause = format!("unknown parameter or constant {}", string(name).describe());
        self.report(Finding::error(at, cause).help(help));
        None
    }
}

/// One string, or from the first translated piece on, one for each language.
struct Filled(Vec<String>);

impl Filled {
    fn push(&mut self, text: &str) {
        self.0.iter_mut().for_each(|it| it.push_str(text));
    }

    fn push_each(&mut self, texts: &[String]) {
        self.0.resize(texts.len(), self.0[0].clone());
        for (whole, text) in self.0.iter_mut().zip(texts) {
            whole.push_str(text);
        }
    }
}
