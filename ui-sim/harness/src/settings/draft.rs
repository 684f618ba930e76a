//! A draft that is put aside, since a commit would take all of it along.

use ui_core::model::{Property, Store, Value};

use super::properties;

pub struct Draft(Vec<(Property, State)>);

#[derive(PartialEq)]
enum State {
    Inherited,
    Text(String),
    Other(Value<'static>),
}

impl Draft {
    /// Cancels the store's draft.
    pub fn take(store: &mut Store) -> Self {
        let all = properties(store.root()).into_iter();
        let states = all.filter_map(|(_, property)| Some((property, State::of(store, property)?)));
        let mut changes: Vec<_> = states.collect();
        store.cancel();
        changes.retain(|(property, state)| State::of(store, *property).as_ref() != Some(state));
        Self(changes)
    }

    pub fn forget(&mut self, property: Property) {
        self.0.retain(|&(it, _)| it != property);
    }

    pub fn restore(self, store: &mut Store) {
        for (property, state) in self.0 {
            // Only a prototype that would now close a ring is refused, and that one has to go.
            let _ = match state {
                State::Inherited => store.reset(property),
                State::Text(text) => store.set(property, Value::Text(&text)),
                State::Other(value) => store.set(property, value),
            };
        }
    }
}

impl State {
    fn of(store: &Store, property: Property) -> Option<Self> {
        Some(match store.draft_value(property).ok()? {
            _ if !store.is_overridden(property).ok()? => Self::Inherited,
            Value::Text(text) => Self::Text(text.to_owned()),
            Value::Switch(is_on) => Self::Other(Value::Switch(is_on)),
            Value::Number(number) => Self::Other(Value::Number(number)),
            Value::LargeNumber(number) => Self::Other(Value::LargeNumber(number)),
            Value::Choice(index) => Self::Other(Value::Choice(index)),
            Value::Reference(target) => Self::Other(Value::Reference(target)),
            _ => return None,
        })
    }
}
