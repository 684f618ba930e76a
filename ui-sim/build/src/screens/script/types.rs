//! The types of scripts, and those that they have in Rust.

use std::fmt;
use std::rc::Rc;

use super::MODEL;
use crate::screens::dual::Dual;
use crate::screens::limits;
use crate::screens::plan::Named;
use crate::screens::read::LocalizedText;

#[derive(Clone, Default)]
pub enum Type {
    /// That of a statement.
    #[default]
    Nothing,
    Switch,
    /// An `i32` of which this many digits are after the point.
    Number(u8),
    Choice(Rc<Options>),
    Text(Room),
}

/// What a choice can be.
pub struct Options {
    /// The name of its enum in `choices`. Variables with the same options share one.
    pub rust: String,
    pub names: Vec<Named>,
    pub labels: Vec<LocalizedText>,
}

/// The most bytes of a text.
#[derive(Clone, Default)]
pub struct Room {
    pub bytes: usize,
    /// What properties of the model add, which only the compiler may know.
    pub of_model: Vec<Dual<usize>>,
}

impl Room {
    pub fn plus(&self, other: &Self) -> Self {
        Self {
            bytes: self.bytes + other.bytes,
            of_model: [&self.of_model[..], &other.of_model].concat(),
        }
    }

    pub fn either(&self, other: &Self) -> Self {
        Self {
            bytes: self.bytes.max(other.bytes),
            ..self.plus(other)
        }
    }
}

impl Type {
    pub const WHOLE: Self = Self::Number(0);

    pub fn text(bytes: usize) -> Self {
        Self::Text(Room {
            bytes,
            of_model: Vec::new(),
        })
    }

    /// That of a parameter.
    pub fn any_text() -> Self {
        Self::text(limits::SHORT_TEXT_BYTES)
    }

    pub fn decimals(&self) -> Option<u8> {
        match *self {
            Self::Number(decimals) => Some(decimals),
            _ => None,
        }
    }

    /// Whether values of the two can be compared.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Choice(one), Self::Choice(other)) => one.rust == other.rust,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }

    /// What a value of it is, for "found …".
    pub fn noun(&self) -> String {
        match self {
            Self::Switch => "a switch".into(),
            other => other.to_string(),
        }
    }

    /// Its type inside a script's Rust, once a text has been written out.
    pub fn rust(&self) -> String {
        match self {
            Self::Nothing => "()".into(),
            Self::Switch => "bool".into(),
            Self::Number(_) => "i32".into(),
            Self::Choice(options) => format!("choices::{}", options.rust),
            Self::Text(_) => format!("{MODEL}::AnyText"),
        }
    }

    /// Its type as the app sees it.
    pub fn app_rust(&self) -> String {
        match self {
            Self::Number(decimals @ 1..) => format!("::ui_core::model::Fixed<{decimals}>"),
            Self::Text(room) if room.of_model.is_empty() => {
                format!("::ui_core::model::ShortText<{}>", room.bytes.max(1))
            }
            Self::Text(_) => Self::any_text().app_rust(),
            _ => self.rust(),
        }
    }

    /// Turns a script's value into the app's.
    pub fn for_app(&self, source: &str) -> String {
        match self {
            Self::Number(1..) => format!("::ui_core::model::Fixed::from_scaled({source})"),
            Self::Text(_) => format!(
                "{{ let text = {source}; let short: {} = {MODEL}::short(cx.ui, &text); short }}",
                self.app_rust()
            ),
            _ => source.to_owned(),
        }
    }

    /// The other way.
    pub fn of_app(&self, source: &str) -> String {
        match self {
            Self::Number(1..) => format!("{source}.scaled()"),
            _ => source.to_owned(),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nothing => f.write_str("no value"),
            Self::Switch => f.write_str("true or false"),
            Self::Number(_) => f.write_str("a number"),
            Self::Text(_) => f.write_str("a text"),
            Self::Choice(options) => {
                const SHOWN: usize = 6;
                let names: Vec<_> = options.names.iter().take(SHOWN).map(|it| it.name).collect();
                write!(
                    f,
                    "one of {}{}",
                    names.join(", "),
                    if options.names.len() > SHOWN {
                        ", …"
                    } else {
                        ""
                    }
                )
            }
        }
    }
}
