//! Changing a setting by its path, to a value as a person types it.

mod decimal;
mod draft;
mod value;

use ui_core::{
    Error,
    model::{Kind, Property, Store, Value},
};

use self::draft::Draft;

/// A list in a message is cut after this many names.
const MOST_LISTED: usize = 24;

/// Why a setting was not changed.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum SettingError {
    #[error("the app has no settings: `App::settings` returns `None`")]
    NoSettings,
    #[error("there is no property `{path}`; the nearest is `{nearest}`, of {known}")]
    Unknown {
        path: String,
        nearest: String,
        known: String,
    },
    #[error("`{path}` is a group; set one of {members}")]
    Group { path: String, members: String },
    #[error("{fault}; `{path}` takes {allowed}")]
    Value {
        path: String,
        fault: String,
        allowed: String,
    },
    #[error("{0}")]
    Store(Error),
}

/// Every property inside `group` with its dotted path from there, a group before its members.
///
/// [`Id::path`](ui_core::Id::path) keeps only the last parts of a long one.
pub fn properties(group: Property) -> Vec<(String, Property)> {
    let mut all = Vec::new();
    for child in group.children() {
        let name = child.id().name().unwrap_or_default();
        all.push((name.to_owned(), child));
        let inner = properties(child).into_iter();
        all.extend(inner.map(|(path, property)| (format!("{name}.{path}"), property)));
    }
    all
}

pub(crate) fn check(store: &Store, path: &str, text: &str) -> Result<(), SettingError> {
    understand(store.root(), path, text).map(drop)
}

/// Commits that one change, and leaves the rest of the draft a draft.
pub(crate) fn set(store: &mut Store, path: &str, text: &str) -> Result<(), SettingError> {
    let (property, value) = understand(store.root(), path, text)?;
    let mut draft = Draft::take(store);
    let outcome = store.set(property, value);
    if outcome.is_ok() {
        store.commit();
        draft.forget(property);
    }
    draft.restore(store);
    outcome.map_err(SettingError::Store)
}

fn understand<'a>(
    root: Property,
    path: &str,
    text: &'a str,
) -> Result<(Property, Value<'a>), SettingError> {
    let all = properties(root);
    let leaves = all.iter().filter(|(_, it)| it.kind() != Kind::Group);
    let leaves = leaves.map(|(path, _)| path.as_str());
    let path = path.to_owned();
    match all.iter().find(|(known, _)| *known == path) {
        None => Err(SettingError::Unknown {
            nearest: nearest(&path, leaves.clone()).to_owned(),
            known: list(leaves),
            path,
        }),
        Some((_, property)) if property.kind() == Kind::Group => {
            let prefix = format!("{path}.");
            let members = list(leaves.filter(|leaf| leaf.starts_with(&prefix)));
            Err(SettingError::Group { path, members })
        }
        Some(&(_, property)) => match value::parse(property, text, &all) {
            Ok(value) => Ok((property, value)),
            Err(fault) => Err(SettingError::Value {
                path,
                fault,
                allowed: value::allowed(property, &all),
            }),
        },
    }
}

/// The last part counts most, since the group is easily left out or mistaken.
fn nearest<'a>(path: &str, known: impl Iterator<Item = &'a str>) -> &'a str {
    fn last(path: &str) -> &str {
        path.rsplit('.').next().unwrap_or(path)
    }
    let path = path.to_lowercase();
    let likeness = |known: &str| {
        strsim::jaro_winkler(&path, known) + 2.0 * strsim::jaro_winkler(last(&path), last(known))
    };
    let nearest = known.max_by(|one, other| likeness(one).total_cmp(&likeness(other)));
    nearest.unwrap_or_default()
}

fn list<'a>(mut names: impl Iterator<Item = &'a str>) -> String {
    let listed: Vec<_> = names.by_ref().take(MOST_LISTED).collect();
    match names.count() {
        0 => listed.join(", "),
        more => format!("{} and {more} more", listed.join(", ")),
    }
}
