//! What one key of a script does, and why it may not be valid.

use ui_core::{Key, Millis, Point, Size};

/// Every key, by its name in a script.
pub const KEYS: [(&str, Key); 15] = [
    ("up", Key::Up),
    ("down", Key::Down),
    ("left", Key::Left),
    ("right", Key::Right),
    ("ok", Key::Ok),
    ("back", Key::Back),
    ("next", Key::Next),
    ("prev", Key::Prev),
    ("cycle", Key::Cycle),
    ("f1", Key::F1),
    ("f2", Key::F2),
    ("f3", Key::F3),
    ("f4", Key::F4),
    ("f5", Key::F5),
    ("f6", Key::F6),
];

/// What a [`Step`](crate::Step) does. Each is the method of that name on
/// [`Harness`](crate::Harness).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// `KEY`
    Press(Key),
    /// `hold:KEY`
    Hold(Key),
    /// `tap:X,Y`
    Tap(Point),
    /// `hold:X,Y`
    HoldAt(Point),
    /// `drag:X,Y,X,Y`
    Drag(Point, Point),
    /// `wait:MS`
    Wait(Millis),
    /// `set:PROPERTY=VALUE`, with both as they were written.
    Set(String, String),
    /// `undo`
    Undo,
    /// `redo`
    Redo,
}

impl Action {
    pub(super) fn parse(word: &str) -> Result<Self, Fault> {
        let (verb, rest) = word.split_once(':').unwrap_or((word, ""));
        let numbers: Result<Vec<i32>, _> = rest.split(',').map(str::parse).collect();
        match (verb, numbers.as_deref()) {
            ("tap", Ok(&[x, y])) => Ok(Self::Tap(Point::new(x, y))),
            ("tap", _) => Err(Fault::Tap),
            ("hold", Ok(&[x, y])) => Ok(Self::HoldAt(Point::new(x, y))),
            ("hold", _) => key_named(rest).map(Self::Hold).ok_or(Fault::Hold),
            ("drag", Ok(&[x, y, to_x, to_y])) => {
                Ok(Self::Drag(Point::new(x, y), Point::new(to_x, to_y)))
            }
            ("drag", _) => Err(Fault::Drag),
            ("wait", _) => match rest.parse() {
                Ok(millis) => Ok(Self::Wait(Millis::new(millis))),
                Err(_) => Err(Fault::Wait),
            },
            ("set", _) => match rest.split_once('=') {
                None | Some(("", _)) => Err(Fault::Set),
                Some((path, value)) => Ok(Self::Set(path.to_owned(), value.to_owned())),
            },
            _ if word == "undo" => Ok(Self::Undo),
            _ if word == "redo" => Ok(Self::Redo),
            _ => key_named(word).map(Self::Press).ok_or(Fault::Unknown),
        }
    }

    pub(crate) fn check(&self, screen: Size) -> Result<(), OffScreen> {
        match *self {
            Self::Tap(at) | Self::HoldAt(at) => OffScreen::check(at, screen),
            Self::Drag(from, to) => {
                OffScreen::check(from, screen).and(OffScreen::check(to, screen))
            }
            _ => Ok(()),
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
    let others =
        "hold:KEY, tap:X,Y, hold:X,Y, drag:X,Y,X,Y, wait:MS, set:PROPERTY=VALUE, undo and redo";
    let quotes = "a value with spaces is quoted";
    format!("the keys are {}, {others}; {quotes}", key_names())
}

/// A touch beside the glass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the point {},{} is outside the {}x{} screen, whose first pixel is 0,0",
    .point.x, .point.y, .screen.width, .screen.height
)]
pub(crate) struct OffScreen {
    point: Point,
    screen: Size,
}

impl OffScreen {
    pub fn check(point: Point, screen: Size) -> Result<(), Self> {
        let is_within = |at, length| u32::try_from(at).is_ok_and(|at| at < length);
        match is_within(point.x, screen.width) && is_within(point.y, screen.height) {
            true => Ok(()),
            false => Err(Self { point, screen }),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("there is no such key; {}", supported())]
    Unknown,
    #[error("`hold:` takes one of {}, or a point X,Y", key_names())]
    Hold,
    #[error("`tap:` takes a point X,Y in whole pixels, as in tap:40,25")]
    Tap,
    #[error("`drag:` takes two points X,Y,X,Y in whole pixels, as in drag:40,50,40,10")]
    Drag,
    #[error("`wait:` takes a whole number of milliseconds from 0 to {}", u32::MAX)]
    Wait,
    #[error("`set:` takes PROPERTY=VALUE, as in set:volume=3 or set:name='Back room'")]
    Set,
}
