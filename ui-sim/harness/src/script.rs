//! Key scripts: what a user does, as text.

mod action;

pub use self::action::Action;
pub use self::action::KEYS;
pub(crate) use self::action::OffScreen;

use std::{fmt, str::FromStr};

use shlex::Shlex;

use self::action::Fault;

/// Keys to play on a [`Harness`](crate::Harness), separated by whitespace.
///
/// | key | does |
/// | --- | --- |
/// | `up` `down` `left` `right` `ok` `back` | presses that button |
/// | `next` `prev` | turns an encoder by one click; with a `wait` of 1 to 39 between them, clicks are a spin |
/// | `cycle` | clicks a lone button |
/// | `hold:KEY` | holds the key for one second, then releases it |
/// | `tap:X,Y` | taps that pixel |
/// | `hold:X,Y` | touches it for one second |
/// | `drag:X,Y,X,Y` | drags from one pixel to the other in 300 ms |
/// | `wait:MS` | lets that many milliseconds pass |
/// | `set:PROPERTY=VALUE` | changes a setting, as one step of undo |
/// | `undo` `redo` | takes back the last change of the settings, or makes it again |
///
/// Quotes and `#` comments work as in a shell.
///
/// ```
/// # use ui_harness as ui_sim;
/// let script: ui_sim::Script = "down hold:ok wait:250".parse()?;
/// assert_eq!(script.steps()[1].to_string(), "hold:ok");
/// # Ok::<(), ui_sim::ScriptError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script(Vec<Step>);

impl Script {
    /// Its keys, in order.
    pub fn steps(&self) -> &[Step] {
        &self.0
    }
}

impl FromStr for Script {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Self, ScriptError> {
        // A shell does not split at a carriage return or a no-break space. A line feed ends a comment.
        let text = text.replace(|c: char| c.is_whitespace() && c != '\n', " ");
        let mut words = Shlex::new(&text);
        let mut steps = Vec::new();
        for (number, text) in (1..).zip(&mut words) {
            let word = Word { number, text };
            match Action::parse(&word.text) {
                Ok(action) => steps.push(Step { word, action }),
                Err(fault) => return Err(ScriptError(Problem::Word(word, fault))),
            }
        }
        match words.had_error {
            true => Err(ScriptError(Problem::Unfinished(steps.len() + 1))),
            false => Ok(Self(steps)),
        }
    }
}

/// One key of a [`Script`]. It displays as it was written, without quotes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    word: Word,
    action: Action,
}

impl Step {
    pub(crate) fn word(&self) -> &Word {
        &self.word
    }

    /// What it does, for playing a script on something other than a harness.
    pub fn action(&self) -> &Action {
        &self.action
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.word.text)
    }
}

/// A key and its place in the script, as an error names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Word {
    number: usize,
    text: String,
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "key {}, `{}`", self.number, self.text)
    }
}

/// A [`Script`] is not valid. The message has the key, its number and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ScriptError(Problem);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Problem {
    #[error("{0}: {1}")]
    Word(Word, Fault),
    #[error(
        "key {0}: a quote is not closed, or the script ends in a backslash; \
         a text is quoted as in set:name=\"Ann's room\""
    )]
    Unfinished(usize),
}
