//! The gallery of widgets.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ui_gallery::{ALL, Exhibit};

use crate::Failure;

const ELSEWHERE: &str =
    "The same pictures, code and figures are in the manual, in docs/widgets.md.";

pub fn parser() -> impl TypedValueParser<Value = &'static Exhibit> {
    PossibleValuesParser::new(ALL.iter().map(Exhibit::name))
        .try_map(|name| Exhibit::named(&name).ok_or("no widget has this name"))
}

#[cfg(feature = "window")]
pub fn show(first: &'static Exhibit) -> Result<(), Failure> {
    match ui_window::gallery::open_gallery(first) {
        Err(reason @ ui_sim::WindowError::Unavailable(_)) => {
            Err(format!("{reason}\n{ELSEWHERE}").into())
        }
        outcome => Ok(outcome?),
    }
}

#[cfg(not(feature = "window"))]
pub fn show(_: &'static Exhibit) -> Result<(), Failure> {
    Err(format!("cannot open a window: built without the `window` feature\n{ELSEWHERE}").into())
}
