//! The one description of the format. The reader, the JSON Schema, the reference page and the
//! editor's controls all follow from it.
#![allow(missing_docs, reason = "it is no part of the API")]

mod definitions;
mod elements;
mod scripts;
mod traits;
mod widgets;
mod words;

pub use definitions::*;
pub use elements::*;
pub use scripts::*;
pub use traits::{Children, Order, Shows, Traits};
pub use widgets::{AXIS, CURVE, OWN_WIDGET, WIDGETS};
pub use words::{COLORS, SHIPPED_FONTS, color_of};
pub(super) use words::{Words, named_color};

/// The type of a value.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// Anything.
    Any,
    Flag,
    /// A whole number from the first to the second.
    Integer(i64, i64),
    /// A number that may have decimals.
    Decimal,
    /// Two such integers.
    Pair(i64, i64),
    Length,
    Padding,
    Color,
    /// Two colours.
    Gradient,
    /// A text that is shown, and so can be translated.
    Text,
    Texts,
    /// A string that is not shown.
    Name,
    Names,
    /// A string, or a list of the plural forms of one.
    Forms,
    /// One of these strings.
    Word(&'static [&'static str]),
    /// The name of a font, shipped or in `fonts`.
    Font,
    Fonts,
    /// A name in `images`.
    Image,
    /// The name of a style, built in or in `styles`.
    Style,
    /// The name of a theme, built in or in `themes`, or a [`THEME`].
    Theme,
    /// A [`BACKGROUND`].
    Background,
    /// The dotted path of a property of the model.
    Property,
    /// The path of an item in the app's Rust.
    RustPath,
    /// A [`LINKS`].
    Links,
    /// One action, or a list: `"back"`, or an [`ACTION`] with one key.
    Actions,
    /// A script: a string, or a list of lines.
    Script,
    /// The first value of a variable, or a [`VARIABLE`].
    Variable,
    /// A widget, or the use of a template.
    Element,
    Elements,
    /// A list of names, or a [`PARAMETER`] for each name.
    Parameters,
    /// Such a value for each of any names.
    Map(&'static Kind),
    /// An object with these keys. If the first is a name, that alone will do in its place.
    Record(&'static Record),
}

/// One key of an object.
#[derive(Clone, Copy, Debug)]
pub struct Property {
    pub name: &'static str,
    pub kind: Kind,
    /// A sentence, in Markdown.
    pub doc: &'static str,
    /// In JSON: the value that is the same as none, where there is one.
    pub default: Option<&'static str>,
    pub is_required: bool,
    /// Whether a `set` action can change it.
    pub is_settable: bool,
    /// Whether it can be an expression, which it then follows.
    pub can_follow: bool,
}

impl Property {
    const fn new(name: &'static str, kind: Kind, doc: &'static str) -> Self {
        Self {
            name,
            kind,
            doc,
            default: None,
            is_required: false,
            is_settable: false,
            can_follow: false,
        }
    }

    const fn or(mut self, default: &'static str) -> Self {
        self.default = Some(default);
        self
    }

    const fn required(mut self) -> Self {
        self.is_required = true;
        self
    }

    const fn settable(mut self) -> Self {
        self.is_settable = true;
        self
    }

    const fn following(mut self) -> Self {
        self.can_follow = true;
        self
    }

    const fn flag(name: &'static str, doc: &'static str) -> Self {
        Self::new(name, Kind::Flag, doc).or("false")
    }
}

/// The keys of one sort of object.
#[derive(Clone, Copy, Debug)]
pub struct Record {
    /// For a widget, its `type`.
    pub name: &'static str,
    pub doc: &'static str,
    pub own: &'static [Property],
    /// Records whose keys it has too.
    pub shared: &'static [&'static Record],
    /// They count for a widget.
    pub traits: Traits,
}

impl Record {
    const fn new(name: &'static str, doc: &'static str, own: &'static [Property]) -> Self {
        Self {
            name,
            doc,
            own,
            shared: &[],
            traits: Traits::of(&[]),
        }
    }

    const fn and(mut self, shared: &'static [&'static Record]) -> Self {
        self.shared = shared;
        self
    }

    /// That of the widget whose Rust type has this path. Several may be one `type`, such as `CutText` and `Text`.
    pub fn of_widget(path: &str) -> &'static Self {
        let name = path
            .split('<')
            .next()
            .and_then(|it| it.rsplit("::").next())
            .filter(|_| path.starts_with("ui_core::"));
        let record = WIDGETS
            .iter()
            .find(|it| name.is_some_and(|name| it.traits.types.contains(&name)));
        record.unwrap_or(&OWN_WIDGET)
    }

    /// Its own, and then the shared ones.
    pub fn properties(&self) -> impl Iterator<Item = &'static Property> + use<> {
        (self.own.iter()).chain(self.shared.iter().flat_map(|it| it.own))
    }

    pub fn property(&self, name: &str) -> Option<&'static Property> {
        self.properties().find(|it| it.name == name)
    }
}

const BYTE: Kind = Kind::Integer(0, 255);
const PERCENT: Kind = Kind::Integer(0, 100);
const WORD: Kind = Kind::Integer(i32::MIN as i64, i32::MAX as i64);

/// The most pixels of a length or an offset.
pub const MAX_PIXELS: i64 = 8191;
