//! The parameters of templates and of the app's widgets.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::Reader;
use super::substitute::{Bindings, is_parameter_name};
use crate::screens::table::{INSTANCE, Kind, PARAMETER, PARAMETER_TYPES};
use crate::screens::text::{At, Entry, Json, ScopeId, Value, nearest};

#[derive(Clone)]
pub struct Parameter {
    pub name: Rc<str>,
    pub at: At,
    pub kind: Kind,
    default: Option<Json>,
}

type WrittenProperty = HashMap<Rc<str>, Json>;

impl Reader {
    pub(super) fn parameters(&mut self, json: Option<&Json>) -> Option<Rc<[Parameter]>> {
        let Some(json) = json else {
            return Some(Rc::default());
        };
        let declared: Vec<_> = match &json.value {
            Value::Array(names) => names.iter().map(|it| self.parameter(it, None)).collect(),
            Value::Object(entries) => (entries.iter())
                .map(|it| self.parameter(&it.key_json(), Some(&it.value)))
                .collect(),
            _ => return self.mismatch(json, "a list of names, or an object"),
        };
        let mut seen = HashSet::new();
        for again in declared
            .iter()
            .flatten()
            .filter(|it| !seen.insert(&it.name))
        {
            self.fail::<()>(again.at, format!("duplicate parameter {:?}", again.name));
        }
        declared.into_iter().collect()
    }

    fn parameter(&mut self, name: &Json, details: Option<&Json>) -> Option<Parameter> {
        let Some(valid) = name.as_str().filter(|it| is_parameter_name(it)) else {
            return self.mismatch(
                name,
                "a name of letters, digits, _ and -, starting with a letter",
            );
        };
        let mut parameter = Parameter {
            name: valid.into(),
            at: name.at,
            kind: Kind::Any,
            default: None,
        };
        if let Some(details) = details {
            if !matches!(details.value, Value::Object(_) | Value::Unknown) {
                return self.mismatch(
                    details,
                    r#"an object such as { "type": "text", "default": "" }"#,
                );
            }
            let word = self.record(&PARAMETER, details)?.word("type");
            parameter.kind = PARAMETER_TYPES.iter().find(|it| it.0 == word)?.1;
            // A default of `null` counts here.
            let default = self
                .object(details)?
                .iter()
                .find(|it| &*it.key == "default");
            parameter.default = default.map(|it| it.value.clone());
        }
        Some(parameter)
    }

    /// A value for each parameter, in their order: [`Value::Unknown`] for one that has an error.
    /// `prepare` is applied to defaults.
    pub(super) fn arguments(
        &mut self,
        parameters: &[Parameter],
        with: Option<&Json>,
        user: &Json,
        prepare: impl Fn(&mut Self, &Json) -> Json,
    ) -> Vec<Json> {
        let given = self.given(parameters, with, user);
        let value = |it| self.argument_for(it, given.as_ref(), user, &prepare);
        parameters.iter().map(value).collect()
    }

    /// The values of one use of a template. A default may name the parameters before its own.
    pub(super) fn bind(
        &mut self,
        parameters: &[Parameter],
        with: Option<&Json>,
        user: &Json,
        scope: ScopeId,
    ) -> Bindings {
        let given = self.given(parameters, with, user);
        let mut bindings = Bindings {
            scope,
            ..Bindings::default()
        };
        for parameter in parameters {
            let prepare = |reader: &mut Self, it: &Json| reader.substitute(it, &bindings);
            let value = self.argument_for(parameter, given.as_ref(), user, prepare);
            bindings.values.insert(parameter.name.clone(), value);
        }
        bindings
    }

    pub(super) fn check_defaults(&mut self, parameters: &[Parameter], bindings: &Bindings) {
        for parameter in parameters {
            let default = parameter
                .default
                .as_ref()
                .map(|it| self.substitute(it, bindings));
            if let Some(default) = default.filter(|it| !it.is_null() && !it.is_expression()) {
                self.value(parameter.kind, &default);
            }
        }
    }

    /// Reports arguments that are needed, but are written beside `with`, and puts them into it.
    pub(super) fn stray_arguments(
        &mut self,
        parameters: &[Parameter],
        instance: &[Entry],
        with: &mut Option<Json>,
    ) -> HashSet<Rc<str>> {
        let mut given = match with.as_ref().map(|it| &it.value) {
            Some(Value::Object(entries)) => entries.to_vec(),
            Some(_) => return HashSet::new(),
            None => Vec::new(),
        };
        let mut stray = HashSet::new();
        for entry in instance
            .iter()
            .filter(|it| INSTANCE.property(&it.key).is_none())
        {
            if self
                .charge((parameters.len() + given.len()) / 16, entry.at)
                .is_some()
                && parameters
                    .iter()
                    .any(|it| it.name == entry.key && it.default.is_none())
                && Entry::find(&given, &entry.key).is_none()
            {
                self.fail::<()>(
                    entry.at,
                    format!("{:?} is a parameter: put it in \"with\"", entry.key),
                );
                stray.insert(entry.key.clone());
                given.push(entry.clone());
            }
        }
        if let Some(last) = given.last().filter(|_| !stray.is_empty()) {
            let at = last.at;
            *with = Some(Json {
                at,
                value: Value::Object(given.into()),
            });
        }
        stray
    }

    /// The entries of `with`, by their names. A misspelt one is unknown, rather than missing.
    fn given(
        &mut self,
        parameters: &[Parameter],
        with: Option<&Json>,
        user: &Json,
    ) -> Option<WrittenProperty> {
        let entries = with.map_or(Some(&[][..]), |it| self.object(it))?;
        self.charge((entries.len() / 16 + 1) * parameters.len(), user.at)?;
        let known = || parameters.iter().map(|it| &*it.name);
        let mut given = WrittenProperty::new();
        for entry in entries {
            if !known().any(|it| *it == *entry.key) {
                self.charge(parameters.len(), entry.at)?;
                self.unknown::<()>("parameter", &entry.key_json(), known());
                if let Some(meant) = nearest(&entry.key, known()) {
                    given.insert(meant.into(), entry.value.with(Value::Unknown));
                }
            } else if !entry.value.is_null() {
                given.insert(entry.key.clone(), entry.value.clone());
            }
        }
        Some(given)
    }

    fn argument_for(
        &mut self,
        parameter: &Parameter,
        given: Option<&WrittenProperty>,
        user: &Json,
        prepare: impl Fn(&mut Self, &Json) -> Json,
    ) -> Json {
        let json = given.and_then(
            |given| match (given.get(&parameter.name), &parameter.default) {
                (Some(json), _) => Some(json.clone()),
                (None, Some(default)) => Some(prepare(self, default)),
                (None, None) => {
                    let (user_name, name) = (user.describe(), &parameter.name);
                    self.fail(user.at, format!("{user_name} needs {name:?} in \"with\""))
                }
            },
        );
        let valid = json.filter(|it| {
            it.is_null() || it.is_expression() || self.value(parameter.kind, it).is_some()
        });
        valid.unwrap_or_else(|| user.with(Value::Unknown))
    }
}
