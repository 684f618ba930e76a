//! The keys of one object, each read as the table says.

use std::any::Any;
use std::rc::Rc;

use super::definitions::DefinitionKind;
use super::{LocalizedText, Reader};
use crate::screens::dual::Dual;
use crate::screens::problem::{Finding, advice};
use crate::screens::table::{Kind, Property, Record, Words};
use crate::screens::text::{At, Entry, Json, nearest};

#[derive(Clone)]
pub struct Props {
    pub record: &'static Record,
    /// Where the object is written.
    pub at: At,
    given: Rc<[WrittenProperty]>,
    /// Every key is known, every value could be read, and none that is required is missing.
    pub is_whole: bool,
}

struct WrittenProperty {
    property: &'static Property,
    entry: Entry,
    value: Option<Rc<dyn Any>>,
    /// It is an expression or names a variable. The element is built as if it were not written, or were an empty text.
    is_followed: bool,
}

impl Props {
    fn given(&self, name: &str) -> Option<&WrittenProperty> {
        (self.given.iter())
            .find(|it| it.property.name == name && (!it.is_followed || it.value.is_some()))
    }

    /// Whether the key is there, as a value or as an expression.
    pub fn is_written(&self, name: &str) -> bool {
        self.entries().any(|it| it.0.name == name)
    }

    pub fn is_followed(&self, name: &str) -> bool {
        self.followed().any(|it| it.0 == name)
    }

    /// The keys that are expressions or name a variable.
    pub fn followed(&self) -> impl Iterator<Item = (&'static str, &Json)> {
        let followed = self.given.iter().filter(|it| it.is_followed);
        followed.map(|it| (it.property.name, &it.entry.value))
    }

    pub fn has(&self, name: &str) -> bool {
        self.given(name).is_some()
    }

    pub fn entries(&self) -> impl Iterator<Item = (&'static Property, &Entry)> {
        self.given.iter().map(|it| (it.property, &it.entry))
    }

    pub fn json(&self, name: &str) -> Option<&Json> {
        self.given(name).map(|it| &it.entry.value)
    }

    /// Where a value is, or else the object.
    pub fn at(&self, name: &str) -> At {
        self.json(name).map_or(self.at, |it| it.at)
    }

    /// A value that was written. `T` is what [`Reader::value`] makes of its kind.
    pub fn get<T: Any + Clone>(&self, name: &str) -> Option<T> {
        let typed = self.given(name)?.value.as_ref()?.downcast_ref::<T>();
        Some(typed.expect("each kind of value has one type").clone())
    }

    fn default(&self, name: &str) -> Option<&'static str> {
        self.record.property(name)?.default
    }

    /// As written, or else the table's default.
    pub fn flag(&self, name: &str) -> bool {
        (self.get(name)).unwrap_or_else(|| self.default(name) == Some("true"))
    }

    /// As written, or else the table's default.
    pub fn word(&self, name: &str) -> &'static str {
        let default = || Some(self.default(name)?.trim_matches('"'));
        self.get(name).or_else(default).unwrap_or_default()
    }

    /// As written, or else the table's default. The table's range is within that of `T`.
    pub fn number<T: TryFrom<i64> + Default>(&self, name: &str) -> T {
        let default = || T::try_from(self.default(name)?.parse().ok()?).ok();
        self.integer(name).or_else(default).unwrap_or_default()
    }

    /// As written. The table's range is within that of `T`.
    pub fn integer<T: TryFrom<i64>>(&self, name: &str) -> Option<T> {
        T::try_from(self.get::<i64>(name)?).ok()
    }

    /// As written.
    pub fn variant<T: Words>(&self, name: &str) -> Option<Dual<T>> {
        T::from_name(self.get(name)?)
    }
}

impl Reader {
    /// An object, or the string that is its first key's value.
    pub(super) fn record(&mut self, record: &'static Record, json: &Json) -> Option<Props> {
        let first = record
            .own
            .first()
            .filter(|it| matches!(it.kind, Kind::Name));
        let short = first
            .filter(|_| json.as_str().is_some())
            .map(|it| Entry::new(it.name, json.at, json.clone()));
        let entries = match &short {
            Some(entry) => std::slice::from_ref(entry),
            None => self.object(json)?,
        };
        let props = self.props(record, json.at, entries);
        props.is_whole.then_some(props)
    }

    pub(super) fn props(&mut self, record: &'static Record, at: At, entries: &[Entry]) -> Props {
        let mut props = self.some_props(record, at, entries);
        for property in record.properties().filter(|it| it.is_required) {
            if !props.has(property.name) {
                props.is_whole = false;
                let is_misspelt = |it| meant(record, it) == Some(property.name);
                if !self.has_given_up && !entries.iter().any(is_misspelt) {
                    self.fail::<()>(
                        at,
                        format!("this {} needs {:?}", record.name, property.name),
                    );
                }
            }
        }
        props
    }

    /// The same where no key is required.
    pub(super) fn some_props(
        &mut self,
        record: &'static Record,
        at: At,
        entries: &[Entry],
    ) -> Props {
        let mut given = Vec::with_capacity(entries.len());
        let mut is_whole = self.charge(entries.len(), at).is_some();
        for entry in entries {
            match record.property(&entry.key) {
                Some(_) if entry.value.is_null() => {}
                Some(property) if self.is_followed(property, &entry.value) => {
                    let empty = matches!(property.kind, Kind::Text)
                        .then(|| Rc::new(LocalizedText(vec![""])) as _);
                    given.push(WrittenProperty {
                        property,
                        entry: entry.clone(),
                        value: empty,
                        is_followed: true,
                    });
                }
                Some(property) => {
                    let (value, entry) = (self.value(property.kind, &entry.value), entry.clone());
                    is_whole &= value.is_some();
                    given.push(WrittenProperty {
                        property,
                        entry,
                        value,
                        is_followed: false,
                    });
                }
                // The intended key is now missing, which would cause more errors.
                None => {
                    is_whole = false;
                    self.unknown_key(record, entry);
                }
            }
        }
        Props {
            record,
            at,
            given: given.into(),
            is_whole,
        }
    }

    fn is_followed(&self, property: &Property, json: &Json) -> bool {
        match json.as_str() {
            Some(name) => {
                property.name == "bind" && self.definitions.has(DefinitionKind::Variable, name)
            }
            None => property.can_follow && json.is_expression(),
        }
    }

    pub(super) fn check_keys(&mut self, record: &Record, entries: &[Entry]) {
        for entry in entries
            .iter()
            .filter(|it| record.property(&it.key).is_none())
        {
            self.unknown_key(record, entry);
        }
    }

    fn unknown_key(&mut self, record: &Record, entry: &Entry) {
        if !self.is_reported(entry.at) {
            let help = advice(&entry.key, record.properties().map(|it| it.name));
            let cause = format!(
                "unknown key {} in this {}",
                entry.key_json().describe(),
                record.name
            );
            self.report(Finding::error(entry.at, cause).help(help));
        }
    }

    /// The one of `names` that is written, if any is. Two are an error.
    pub(super) fn one_of(
        &mut self,
        props: &Props,
        names: &[&'static str],
    ) -> Option<Option<&'static str>> {
        let mut written = names.iter().copied().filter(|it| props.has(it));
        match (written.next(), written.next()) {
            (Some(one), Some(other)) => {
                self.fail(props.at(other), format!("{other:?} cannot go with {one:?}"))
            }
            (one, _) => Some(one),
        }
    }

    /// Reports those of `names` that are written, though they would have no effect.
    pub(super) fn refuse(&mut self, props: &Props, names: &[&str], needed: &str) {
        for entry in (props.entries())
            .filter(|it| names.contains(&it.0.name))
            .map(|it| it.1)
        {
            self.fail::<()>(entry.value.at, format!("{:?} needs {needed}", entry.key));
        }
    }
}

/// The key of which that of `entry` is a typo.
fn meant(record: &Record, entry: &Entry) -> Option<&'static str> {
    let meant = nearest(&entry.key, record.properties().map(|it| it.name));
    meant.filter(|it| **it != *entry.key)
}
