//! Short texts and the model, as the scripts of a screen file use them. None of it is for users.
//!
//! A build script cannot see the model, so it says how a property is used and has the compiler check that.
#![allow(missing_docs)]

use super::schema::Form;
use super::short_text::MAX_BYTES;
use super::{Property, ShortText, Store, Value};
use crate::format::{TextBuf, TextPart};
use crate::storyboard::script::rescale;
use crate::{Error, Id, Ui};

/// A text that holds any property, and what a function takes or returns.
pub type AnyText = ShortText<MAX_BYTES>;

/// As many whole characters of `text` as fit.
pub fn short<const BYTES: usize>(ui: &Ui, text: &dyn TextPart) -> ShortText<BYTES> {
    ShortText::new(TextBuf::<BYTES>::new(text, ui.language()).as_str()).unwrap_or_default()
}

/// What an element says, as far as that fits.
pub fn text_of<const BYTES: usize>(ui: &Ui, element: Id) -> Result<ShortText<BYTES>, Error> {
    Ok(short(ui, &ui.get(element)?.text().unwrap_or_default()))
}

/// The digits after the point. Any kind but a number has none.
pub const fn decimals(property: Property) -> u8 {
    match &property.shape.form {
        Form::Number(quantity) => quantity.decimal_places(),
        _ => 0,
    }
}

/// The index of an enum's variant.
pub const fn variant(property: Property, name: &'static str) -> Option<i32> {
    match super::assignment::position(property.variants(), Id::new(name)) {
        Some(index) => Some(index as i32),
        None => None,
    }
}

/// The most bytes of a property as [`text`], in any language. The words of a switch are taken to be short.
pub const fn text_bytes(property: Property, root: Property) -> usize {
    const WORD_BYTES: usize = 32;
    let (mut most, mut labels) = (property.text_bytes(root), property.labels());
    while let [label, others @ ..] = labels {
        most = if label.longest() > most {
            label.longest()
        } else {
            most
        };
        labels = others;
    }
    match property.shape.form {
        Form::Switch | Form::Reference(_) => most + WORD_BYTES,
        _ => most,
    }
}

/// A number with that many decimals, the index of a variant, or 0 or 1. It is that of the draft, as a bound widget shows.
pub fn number(
    store: Option<&Store>,
    property: Property,
    wanted_decimals: u8,
) -> Result<i32, Error> {
    Ok(
        match store.ok_or(Error::OtherModel)?.draft_value(property)? {
            Value::Number(digits) => rescale(digits, decimals(property), wanted_decimals),
            Value::LargeNumber(_) => i32::MAX,
            other => other.word(0),
        },
    )
}

/// A property as a bound text shows it: with its unit, or by its label.
pub fn text(ui: &Ui, store: Option<&Store>, property: Property) -> Result<AnyText, Error> {
    let store = store.ok_or(Error::OtherModel)?;
    store.draft_value(property)?;
    Ok(short(ui, &store.usual_text(property)))
}

/// Sets a property to the nearest that it can have, and commits.
pub fn set_number(
    store: Option<&mut Store>,
    property: Property,
    digits: i32,
    own_decimals: u8,
) -> Result<(), Error> {
    let value = match property.shape.form {
        Form::Switch => Value::Switch(digits != 0),
        Form::Choice(names, _) => {
            Value::Choice((digits.max(0) as usize).min(names.len().saturating_sub(1)))
        }
        _ => {
            let nearest = property
                .shape
                .nearest(rescale(digits, own_decimals, decimals(property)).into());
            Value::of_number(property.shape.number(nearest))
        }
    };
    assign(store, property, value)
}

/// Sets a property to as many whole characters as it holds, and commits.
pub fn set_text(
    store: Option<&mut Store>,
    property: Property,
    text: &AnyText,
) -> Result<(), Error> {
    let (text, room) = match property.shape.form {
        Form::Text(bytes) => (text.as_str(), usize::from(bytes)),
        _ => return Err(Error::WrongType(property.id())),
    };
    let fitting = (0..=room).rev().find_map(|end| text.get(..end));
    assign(store, property, Value::Text(fitting.unwrap_or_default()))
}

fn assign(store: Option<&mut Store>, property: Property, value: Value<'_>) -> Result<(), Error> {
    let store = store.ok_or(Error::OtherModel)?;
    store.set(property, value)?;
    store.commit();
    Ok(())
}
