//! What the scripts of a screen file run on. `ui-build` writes the calls, and none of it is for users.
//!
//! The simulator runs a script through the same functions as the code that is compiled from it.
#![allow(missing_docs, missing_debug_implementations)]

mod arithmetic;
mod context;

pub use arithmetic::{Precise, clamp, divide, remainder, rescale};
pub use context::{Context, rehearse};

use super::Storyboard;
use crate::Error;
use crate::format::{TextPart, TextWriter};

/// The variables and the functions of a screen file. `()` is those of a file that has none.
pub trait Scripts<B: Storyboard> {
    /// Whether the player has scripts at all. Without any, it links nothing for them.
    const EXIST: bool = true;

    /// Whether the scripts read or set the model, so that every call needs the store.
    const NEED_STORE: bool = false;

    /// What the app may read and change.
    type Variables;

    fn variables(&self) -> &Self::Variables;

    fn variables_mut(&mut self) -> &mut Self::Variables;

    /// Runs the handler that an [`Action::run`](super::Action::run) names.
    fn run(&mut self, handler: u16, cx: &mut Context<'_, B>) -> Result<(), Error>;

    /// Copies what the user has changed in bound controls into their variables.
    fn take(&mut self, cx: &mut Context<'_, B>) -> Result<(), Error>;

    /// Gives each key that is an expression its value.
    fn follow(&mut self, cx: &mut Context<'_, B>, built: Built) -> Result<(), Error>;
}

impl<B: Storyboard> Scripts<B> for () {
    const EXIST: bool = false;

    type Variables = ();

    fn variables(&self) -> &() {
        self
    }

    fn variables_mut(&mut self) -> &mut () {
        self
    }

    fn run(&mut self, _: u16, _: &mut Context<'_, B>) -> Result<(), Error> {
        Ok(())
    }

    fn take(&mut self, _: &mut Context<'_, B>) -> Result<(), Error> {
        Ok(())
    }

    fn follow(&mut self, _: &mut Context<'_, B>, _: Built) -> Result<(), Error> {
        Ok(())
    }
}

/// Which elements are new. Those get their values at once, without a tween.
#[derive(Clone, Copy, PartialEq, Eq)]
#[expect(clippy::exhaustive_enums, reason = "it is no part of the API")]
pub enum Built {
    Nothing,
    Screen,
    ScreenAndShared,
}

/// The text of an `if`, whose branches have different types.
#[derive(Clone, Copy)]
#[expect(clippy::exhaustive_enums, reason = "it is no part of the API")]
pub enum Branch<T, E> {
    Then(T),
    Else(E),
}

impl<T: TextPart, E: TextPart> TextPart for Branch<T, E> {
    fn write_to(&self, writer: &mut TextWriter<'_>) {
        match self {
            Self::Then(text) => text.write_to(writer),
            Self::Else(text) => text.write_to(writer),
        }
    }
}
