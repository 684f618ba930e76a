//! Properties and their values as text.

use super::{EditorContext, Property, Store, Value};
use crate::format::{TextPart, TextWriter};
use crate::widget::Context;
use crate::{Decimal, Label};

/// The few words that menus and bound texts add to those of the model. See [`Store::set_words`].
///
/// ```
/// use ui_core::{Label, model::Words};
///
/// static WORDS: Words = Words::ENGLISH.reset(Label::translated(&["Reset", "Zurücksetzen"]));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Words {
    on: Label,
    off: Label,
    none: Label,
    pub(super) reset: Label,
}

impl Words {
    /// On, Off, None and Reset.
    pub const ENGLISH: Self = Self {
        on: Label::new("On"),
        off: Label::new("Off"),
        none: Label::new("None"),
        reset: Label::new("Reset"),
    };

    /// Sets the texts of a `bool`. A menu shows a switch instead.
    #[must_use]
    pub const fn on_and_off(self, on: Label, off: Label) -> Self {
        Self { on, off, ..self }
    }

    /// Sets the text of a reference to nothing.
    #[must_use]
    pub const fn none(self, none: Label) -> Self {
        Self { none, ..self }
    }

    /// Sets the label of the sub-menu in which overrides are reset.
    #[must_use]
    pub const fn reset(self, reset: Label) -> Self {
        Self { reset, ..self }
    }
}

impl Store {
    /// Replaces the English words. Call it before a menu is shown.
    pub fn set_words(&mut self, words: &'static Words) {
        self.view.words = Some(words);
    }

    pub(super) fn words(&self) -> &'static Words {
        self.view.words.unwrap_or(&Words::ENGLISH)
    }

    /// What a reference to `target` is called.
    pub(super) fn name_of(&self, target: Option<Property>) -> Name {
        target.map_or(Name(self.words().none, None), Name::of)
    }

    /// The usual text of a property's draft. A group has none.
    pub(super) fn usual_text(&self, property: Property) -> Usual<'_> {
        let words = self.words();
        let label = match self.draft_value(property) {
            Ok(Value::Number(number)) => return Usual::Number(property, number.into()),
            Ok(Value::LargeNumber(number)) => return Usual::Number(property, number.into()),
            Ok(Value::Text(text)) => return Usual::Text(text),
            Ok(Value::Reference(target)) => return Usual::Name(self.name_of(target)),
            Ok(Value::Switch(is_on)) => Some(if is_on { words.on } else { words.off }),
            Ok(Value::Choice(index)) => property.labels().get(index).copied(),
            Err(_) => None,
        };
        Usual::Name(Name(label.unwrap_or(Label::new("")), None))
    }
}

/// A label, and the index of an array's item, which is shown counted from 1.
#[derive(Clone, Copy)]
pub struct Name(pub Label, pub Option<u8>);

impl Name {
    pub const fn of(property: Property) -> Self {
        Self(property.label(), property.index())
    }
}

impl TextPart for Name {
    fn write_to(&self, writer: &mut TextWriter<'_>) {
        self.0.write_to(writer);
        if let Some(index) = self.1 {
            (" ", Decimal::new(i32::from(index) + 1)).write_to(writer);
        }
    }
}

pub enum Usual<'a> {
    Number(Property, i64),
    Text(&'a str),
    Name(Name),
}

impl TextPart for Usual<'_> {
    fn write_to(&self, writer: &mut TextWriter<'_>) {
        match *self {
            Self::Number(property, number) => {
                let quantity = property.quantity();
                let decimal = quantity.decimal(quantity.value(number));
                (decimal, quantity.unit_label()).write_to(writer);
            }
            Self::Text(text) => writer.push(text),
            Self::Name(name) => name.write_to(writer),
        }
    }
}

/// A property's draft, as its editor writes it.
#[derive(Clone, Copy)]
pub struct Reading<'a>(pub &'a Store, pub Property);

impl Reading<'_> {
    /// The same as a text that stays in flash, if it is one.
    pub fn as_label(self) -> Option<Label> {
        match self.0.usual_text(self.1) {
            Usual::Name(Name(label, None)) if self.1.shape.editor.is_none() => Some(label),
            _ => None,
        }
    }

    /// Whether the property, or anything that its editor reads, has changed since the last round.
    /// If all that is read now is as it was, the same was read then.
    pub fn has_news(self, cx: &Context<'_>) -> bool {
        let Self(store, property) = self;
        let text = Written(store, EditorContext::new(store, property));
        if property.shape.editor.is_some() {
            cx.format::<0>(&text);
        }
        text.1.has_read_news() || store.has_news(property)
    }
}

impl TextPart for Reading<'_> {
    fn write_to(&self, writer: &mut TextWriter<'_>) {
        Written(self.0, EditorContext::new(self.0, self.1)).write_to(writer);
    }
}

/// A [`Reading`] whose context can be asked afterwards.
struct Written<'a>(&'a Store, EditorContext<'a>);

impl TextPart for Written<'_> {
    fn write_to(&self, writer: &mut TextWriter<'_>) {
        let (Self(store, cx), property) = (self, self.1.property());
        match (property.shape.editor).and_then(|it| Some((it, store.draft_part(property)?))) {
            Some((editor, value)) => (editor.write)(value, cx, writer),
            None => cx.usual().write_to(writer),
        }
    }
}
