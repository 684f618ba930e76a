use super::schema::{Checked, Form, Literal};
use super::{Property, Store, Value};
use crate::{Error, Id};

/// A value for a property, which a screen file's `set` action sends to the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assignment {
    property: Property,
    value: Value<'static>,
}

impl Assignment {
    /// Sets the property and commits, as one step of undo.
    pub fn apply(&self, store: &mut Store) -> Result<(), Error> {
        store.set(self.property, self.value)?;
        store.commit();
        Ok(())
    }
}

/// What `ui-build` writes. It runs in the compiler, so a value that does not fit fails the build.
#[doc(hidden)]
impl Assignment {
    pub const fn flag(property: Property, is_on: bool) -> Checked<Self> {
        let value = Value::Switch(is_on);
        match property.shape.form {
            Form::Switch => Ok(Self { property, value }),
            _ => Err("the property is not a `bool`"),
        }
    }

    pub const fn number(property: Property, digits: i64, decimals: u8) -> Checked<Self> {
        match property.shape.default_number(Literal(digits, decimals)) {
            Ok(number) => Ok(Self {
                property,
                value: Value::of_number(number),
            }),
            Err(_) => Err("the property is not a number with this in its range"),
        }
    }

    /// A text, or the name of an enum's variant or of what a reference is to refer to.
    pub const fn text(property: Property, root: Property, text: &'static str) -> Checked<Self> {
        let value = match property.shape.form {
            Form::Text(bytes) if text.len() <= bytes as usize => Value::Text(text),
            Form::Text(_) => return Err("the text has more bytes than the property holds"),
            Form::Reference(_) if text.is_empty() => Value::Reference(None),
            Form::Reference(_) => match root.find(Id::new(text)) {
                None => return Err("the model has nothing of this name to refer to"),
                target => Value::Reference(target),
            },
            Form::Choice(names, _) => match position(names, Id::new(text)) {
                Some(index) => Value::Choice(index),
                None => return Err("the property has no such variant"),
            },
            _ => return Err("the property is not a text, an enum or a reference"),
        };
        Ok(Self { property, value })
    }
}

pub(super) const fn position(mut names: &[Id], wanted: Id) -> Option<usize> {
    while let [earlier @ .., name] = names {
        if name.to_hash() == wanted.to_hash() {
            return Some(earlier.len());
        }
        names = earlier;
    }
    None
}
