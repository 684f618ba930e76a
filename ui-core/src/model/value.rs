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
    /// A `u32` above `i32::MAX`. A smaller one is read as a [`Number`](Self::Number), and can be set
    /// as either.
    LargeNumber(u32),
    /// The index of an enum's variant.
    Choice(usize),
    /// A [`ShortText`](super::ShortText).
    Text(&'a str),
    /// What a [`Ref`](super::Ref) refers to.
    Reference(Option<Property>),
}

impl<'a> Value<'a> {
    /// A [`Number`](Self::Number) or a [`LargeNumber`](Self::LargeNumber), whichever it is.
    pub const fn as_number(self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(number as i64),
            Self::LargeNumber(number) => Some(number as i64),
            _ => None,
        }
    }

    /// `number` is that of an `i32` or a `u32`.
    pub(super) const fn of_number(number: i64) -> Self {
        match number > i32::MAX as i64 {
            true => Self::LargeNumber(number as u32),
            false => Self::Number(number as i32),
        }
    }

    /// That of `leaf`, which is `property` of `store`.
    pub(super) fn read(leaf: &'a dyn Access, property: Property, store: &Store) -> Option<Self> {
        let word = leaf.word(0);
        Some(match property.shape.form {
            Form::Switch => Self::Switch(word != 0),
            Form::Number(_) => Self::of_number(property.shape.number(word)),
            Form::Choice(..) => Self::Choice(word as usize),
            Form::Text(_) => Self::Text(leaf.text()),
            Form::Reference(_) => Self::Reference(store.find(word as u32)),
            Form::Object { .. } | Form::Array(..) => return None,
        })
    }

    pub(super) fn check(self, property: Property, store: &Store) -> Result<(), Error> {
        let fits = match (self, &property.shape.form) {
            (Self::Switch(_), Form::Switch) => true,
            (Self::Number(_) | Self::LargeNumber(_), Form::Number(quantity)) => {
                (self.as_number()).is_some_and(|it| quantity.whole_range().contains(&it))
            }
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
            Self::LargeNumber(number) => number.cast_signed(),
            Self::Choice(index) => index as i32,
            Self::Text(text) => word_of(text.as_bytes(), index),
            Self::Reference(target) => target.map_or(0, |it| it.id().to_hash() as i32),
        }
    }
}
