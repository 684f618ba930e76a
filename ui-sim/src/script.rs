//! Key scripts: what a user does, as text.

use std::{fmt, str::FromStr};

use shlex::Shlex;
use ui_core::{Key, Millis};

/// Every key, by its name in a script.
pub(crate) const KEYS: [(&str, Key); 8] = [
    ("up", Key::Up),
    ("down", Key::Down),
    ("left", Key::Left),
    ("right", Key::Right),
    ("ok", Key::Ok),
    ("back", Key::Back),
    ("next", Key::Next),
    ("prev", Key::Prev),
];

/// Keys to play on a [`Harness`](crate::Harness), separated by whitespace.
///
/// | key | does |
/// | --- | --- |
/// | `up` `down` `left` `right` `ok` `back` | presses that button |
/// | `next` `prev` | turns an encoder by one click |
/// | `hold:KEY` | holds the key for one second, then releases it |
/// | `wait:MS` | lets that many milliseconds pass |
///
/// Quotes and `#` comments work as in a shell.
///
/// ```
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
            match word.text.parse() {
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

    pub(crate) fn action(&self) -> Action {
        self.action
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Press(Key),
    Hold(Key),
    Wait(Millis),
}

impl FromStr for Action {
    type Err = Fault;

    fn from_str(word: &str) -> Result<Self, Fault> {
        match word.split_once(':').unwrap_or((word, "")) {
            ("hold", name) => key_named(name).map(Self::Hold).ok_or(Fault::Hold),
            ("wait", time) => match time.parse() {
                Ok(millis) => Ok(Self::Wait(Millis::new(millis))),
                Err(_) => Err(Fault::Wait),
            },
            ("tap", _) => Err(Fault::Touch),
            ("set" | "undo" | "redo", _) => Err(Fault::Settings),
            _ => key_named(word).map(Self::Press).ok_or(Fault::Unknown),
        }
    }
}

fn key_named(name: &str) -> Option<Key> {
    let (_, key) = KEYS.iter().find(|(known, _)| *known == name)?;
    Some(*key)
}

fn key_names() -> String {
    KEYS.map(|(name, _)| name).join(", ")
}

fn supported() -> String {
    format!("the keys are {}, hold:KEY and wait:MS", key_names())
}

/// A [`Script`] is not valid. The message has the key, its number and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ScriptError(Problem);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Problem {
    #[error("{0}: {1}")]
    Word(Word, Fault),
    #[error("key {0}: a quote is not closed, or the script ends in a backslash")]
    Unfinished(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("there is no such key; {}", supported())]
    Unknown,
    #[error("`hold:` takes one of {}", key_names())]
    Hold,
    #[error("`wait:` takes a whole number of milliseconds from 0 to {}", u32::MAX)]
    Wait,
    #[error("touch is not supported; {}", supported())]
    Touch,
    #[error("a settings model is not supported; {}", supported())]
    Settings,
}
