use super::schema::{Access, Form};
use super::short_text::word_of;
use super::{Property, Store};
use crate::Error;

/// The value of a [`Property`] of any [kind](super::Kind) but a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value<'a> {
    /// A `bool`.
    Switch(bool),
    /// An integer, or a [`Fixed`](super::Fixed) without its point.
    Number(i32),
    /// The index of an enum's variant.
    Choice(usize),
    /// A [`ShortText`](super::ShortText).
    Text(&'a str),
    /// What a [`Ref`](super::Ref) refers to.
    Reference(Option<Property>),
}

impl<'a> Value<'a> {
    /// That of `leaf`, which is `property` of `store`.
    pub(super) fn read(leaf: &'a dyn Access, property: Property, store: &Store) -> Option<Self> {
        let word = leaf.word(0);
        Some(match property.shape.form {
            Form::Switch => Self::Switch(word != 0),
            Form::Number(_) => Self::Number(word),
            Form::Choice(..) => Self::Choice(word as usize),
            Form::Text(_) => Self::Text(leaf.text()),
            Form::Reference(_) => Self::Reference(store.find(word as u32)),
            Form::Object { .. } | Form::Array(..) => return None,
        })
    }

    pub(super) fn check(self, property: Property, store: &Store) -> Result<(), Error> {
        let fits = match (self, &property.shape.form) {
            (Self::Switch(_), Form::Switch) => true,
            (Self::Number(number), Form::Number(quantity)) => quantity.range().contains(&number),
            (Self::Choice(index), Form::Choice(names, _)) => index < names.len(),
            (Self::Text(text), &Form::Text(bytes)) => {
                text.len() <= bytes.into() && text.bytes().all(|byte| byte != 0)
            }
            (Self::Reference(_), Form::Reference(_)) => store.can_hold(property, self.word(0)),
            _ => return Err(Error::WrongType(property.id())),
        };
        fits.then_some(()).ok_or(Error::OutOfRange(property.id()))
    }

    pub(super) fn word(self, index: u8) -> i32 {
        match self {
            Self::Switch(is_on) => is_on.into(),
            Self::Number(number) => number,
            Self::Choice(index) => index as i32,
            Self::Text(text) => word_of(text.as_bytes(), index),
            Self::Reference(target) => target.map_or(0, |it| it.id().to_hash() as i32),
        }
    }
}
