//! Which rows a page of a menu has. Nothing of it is stored: each is found when it is asked for.

use super::rules::{self, Reach};
use crate::model::property::Spot;
use crate::model::schema::{Form, Role};
use crate::model::{Kind, Property, Store, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    /// What is inside a struct or an array.
    Group(Property),
    /// Those of that which are overridden, to reset them.
    Overrides(Property),
    /// What a reference can refer to.
    Targets(Property),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    Property(Property),
    /// The way to [`Page::Overrides`].
    Reset,
    Override(Property),
    Target(Option<Property>),
}

/// A [`Page`] in 17 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PageKey {
    pub spot: Spot,
    pub is_overrides: bool,
}

impl Page {
    pub fn of(key: PageKey, root: Property) -> Option<Self> {
        let property = root.at(key.spot)?;
        Some(match property.kind() {
            Kind::Reference => Self::Targets(property),
            _ if key.is_overrides => Self::Overrides(property),
            _ => Self::Group(property),
        })
    }

    pub const fn key(self) -> PageKey {
        PageKey {
            spot: self.property().spot(),
            is_overrides: matches!(self, Self::Overrides(_)),
        }
    }

    pub const fn property(self) -> Property {
        let (Self::Group(it) | Self::Overrides(it) | Self::Targets(it)) = self;
        it
    }

    /// The page that leads here, and its entry that does. The top of the menu has none.
    pub fn origin(self, top: Property) -> Option<(Self, Entry)> {
        match self {
            Self::Overrides(group) => Some((Self::Group(group), Entry::Reset)),
            Self::Group(it) | Self::Targets(it) => {
                Some((Self::Group(top.around(it).last()?), Entry::Property(it)))
            }
        }
    }

    pub fn len(self, store: &Store) -> usize {
        self.search(store, &mut |_, _| false).err().unwrap_or(0)
    }

    pub fn index_of(self, wanted: Entry, store: &Store) -> Option<usize> {
        let found = self.search(store, &mut |_, entry| entry == wanted);
        Some(found.ok()?.0)
    }

    pub fn entry(self, wanted: usize, store: &Store) -> Option<Entry> {
        // The usual case is asked for every strip, so it skips the rows before.
        if let Self::Group(group) = self
            && !group.shape.has_rules
            && let Some(child) = shown_indices(group).nth(wanted)
        {
            return group.child(child).map(Entry::Property);
        }
        Some(self.search(store, &mut |index, _| index == wanted).ok()?.1)
    }

    /// The first entry that is wanted with its index, or else how many there are.
    fn search(
        self,
        store: &Store,
        is_wanted: &mut dyn FnMut(usize, Entry) -> bool,
    ) -> Result<(usize, Entry), usize> {
        let mut index = 0;
        let mut offer = |entry| {
            let found = is_wanted(index, entry).then_some((index, entry));
            index += 1;
            found
        };
        let found = match self {
            Self::Group(group) => (shown(group, store).find_map(|it| offer(Entry::Property(it))))
                .or_else(|| {
                    overrides(group, store)
                        .next()
                        .and_then(|_| offer(Entry::Reset))
                }),
            Self::Overrides(group) => {
                overrides(group, store).find_map(|it| offer(Entry::Override(it)))
            }
            Self::Targets(reference) => offer(Entry::Target(None)).or_else(|| {
                find_inside(store.root(), store, &mut |it| {
                    let suits = reference.can_refer_to(it) && !closes_ring(reference, it, store);
                    suits.then(|| offer(Entry::Target(Some(it))))?
                })
            }),
        };
        found.ok_or(index)
    }
}

pub fn shown_indices(group: Property) -> impl Iterator<Item = usize> {
    let (fields, count) = match group.shape.form {
        Form::Object { fields, .. } => (fields, fields.len()),
        Form::Array(_, count) => ([].as_slice(), count.into()),
        _ => ([].as_slice(), 0),
    };
    (0..count).filter(move |&index| fields.get(index).is_none_or(|it| !it.is_hidden))
}

fn shown(group: Property, store: &Store) -> impl Iterator<Item = Property> {
    let mut index = 0;
    core::iter::from_fn(move || next_shown(group, &mut index, store))
}

/// The first child from `index` on that has a row. `index` is left after it.
fn next_shown(group: Property, index: &mut usize, store: &Store) -> Option<Property> {
    loop {
        let child = group.child(*index)?;
        *index += 1;
        if (child.index().is_some() || !child.is_hidden()) && rules::is_shown(child, store) {
            return Some(child);
        }
    }
}

/// Whether what is inside `group` follows a prototype until it is overridden.
pub fn inherits(group: Property, store: &Store) -> bool {
    let step = |inherits, it: Property| match it.shape.form {
        Form::Object { prototype, .. } if prototype.is_some() => true,
        _ => inherits && it.field.role == Role::Inherited,
    };
    let root = store.root();
    root.shape.inherits && step(root.around(group).fold(false, step), group)
}

/// Whether a child of a group that [`inherits`] has a value of its own.
pub fn is_override(child: Property, store: &Store) -> bool {
    child.field.role == Role::Inherited && store.is_overridden(child) == Ok(true)
}

fn overrides(group: Property, store: &Store) -> impl Iterator<Item = Property> {
    let count = if inherits(group, store) {
        usize::MAX
    } else {
        0
    };
    (shown(group, store).take(count))
        .filter(move |&it| is_override(it, store) && rules::reach(it, store) == Reach::Editable)
}

/// It recurses as deep as the model's types are nested.
fn find_inside<T>(
    group: Property,
    store: &Store,
    find: &mut dyn FnMut(Property) -> Option<T>,
) -> Option<T> {
    let mut groups = shown(group, store).filter(|it| it.kind() == Kind::Group);
    groups.find_map(|it| find(it).or_else(|| find_inside(it, store, find)))
}

/// Whether `reference` names a prototype, and with `target` would lead back to its own object.
fn closes_ring(reference: Property, target: Property, store: &Store) -> bool {
    let link_of = |object: Property| object.children().find(|it| it.is_prototype());
    let line = core::iter::successors(link_of(target), |&link| match store.draft_value(link) {
        Ok(Value::Reference(prototype)) => link_of(prototype?),
        _ => None,
    });
    reference.is_prototype() && (line.take(store.root().shape.leaves())).any(|it| it == reference)
}
