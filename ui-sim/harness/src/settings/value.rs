//! What each kind of property takes.

use ui_core::model::{Kind, Property, Value};

use super::{
    decimal::{self, Fault},
    list,
};

const NO_TARGET: &str = "none";

/// The error says what is wrong with `text`. `all` has the properties of the model.
pub fn parse<'a>(
    property: Property,
    text: &'a str,
    all: &[(String, Property)],
) -> Result<Value<'a>, String> {
    let fault = |fault: &str| match text {
        "" => "the value is missing".to_owned(),
        _ => format!("`{text}` {fault}"),
    };
    let value = match property.kind() {
        Kind::Switch => match text.to_lowercase().as_str() {
            "true" | "on" => Some(Value::Switch(true)),
            "false" | "off" => Some(Value::Switch(false)),
            _ => None,
        },
        Kind::Number(quantity) => match decimal::parse(text, quantity.decimal_places()) {
            Ok(number) if quantity.whole_range().contains(&number) => {
                Some(match i32::try_from(number) {
                    Ok(number) => Value::Number(number),
                    Err(_) => Value::LargeNumber(number as u32),
                })
            }
            Ok(_) | Err(Fault::OutOfRange) => return Err(fault("is out of range")),
            Err(Fault::TooManyDecimals) => return Err(fault("has too many decimals")),
            Err(Fault::NotANumber) => return Err(fault("is not a number")),
        },
        Kind::Choice(_) => variant(property, text).map(Value::Choice),
        Kind::Text(bytes) if text.len() > bytes => {
            return Err(fault(&format!("has {} bytes", text.len())));
        }
        Kind::Text(_) if text.contains('\0') => return Err("the text has a NUL".to_owned()),
        Kind::Text(_) => Some(Value::Text(text)),
        Kind::Reference => match targets(property, all).find(|(path, _)| path == text) {
            Some(&(_, target)) => Some(Value::Reference(Some(target))),
            None => (text.eq_ignore_ascii_case(NO_TARGET)).then_some(Value::Reference(None)),
        },
        _ => None,
    };
    value.ok_or_else(|| fault("is not one of its values"))
}

pub fn allowed(property: Property, all: &[(String, Property)]) -> String {
    match property.kind() {
        Kind::Switch => "true, false, on or off".to_owned(),
        Kind::Number(quantity) => {
            let (places, (min, max)) = (
                quantity.decimal_places(),
                quantity.whole_range().into_inner(),
            );
            let [min, max, least] = [min, max, 1].map(|it| decimal::format(it, places));
            match places {
                0 => format!("a whole number from {min} to {max}"),
                _ => format!("a number from {min} to {max}, no finer than {least}"),
            }
        }
        Kind::Choice(_) => format!("one of {}", list(names(property))),
        Kind::Text(bytes) => format!("a text of up to {bytes} bytes"),
        Kind::Reference => {
            let paths = targets(property, all).map(|(path, _)| path.as_str());
            format!("one of {}", list([NO_TARGET].into_iter().chain(paths)))
        }
        _ => "no value".to_owned(),
    }
}

/// Names are in snake case, and `DryAir` or `dry air` is `dry_air` too.
fn variant(property: Property, text: &str) -> Option<usize> {
    let letters = |name: &str| name.to_lowercase().replace(['_', ' '], "");
    (names(property).position(|name| name == text))
        .or_else(|| names(property).position(|name| letters(name) == letters(text)))
}

fn names(property: Property) -> impl Iterator<Item = &'static str> {
    let variants = property.variants().iter();
    variants.map(|id| id.name().unwrap_or_default())
}

fn targets(
    reference: Property,
    all: &[(String, Property)],
) -> impl Iterator<Item = &(String, Property)> {
    all.iter()
        .filter(move |(_, it)| reference.can_refer_to(*it))
}
