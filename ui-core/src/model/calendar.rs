//! A time and a date as properties.

use super::schema::{Access, OwnEditor, Shape};
use super::{Editor, EditorContext, Model, Property};
use crate::format::{TextPart, TextWriter};
use crate::{Date, DateField, Element, Error, Handle, Length::Fill, Time, TimeField, Ui};

macro_rules! property {
    ($type:ident by $field:ident, $number:ident) => {
        impl Access for $type {
            fn word(&self, _: u8) -> i32 {
                self.$number() as i32
            }

            fn set_word(&mut self, _: u8, word: i32) {
                *self = Self::nearest(word);
            }
        }

        impl Model for $type {
            const SHAPE: Shape = {
                let mut shape = Shape::signed(0, Self::LAST.$number() as i32, 0);
                shape.editor = Some(OwnEditor::of::<Self, $field, false>());
                shape
            };

            fn factory() -> Self {
                Self::default()
            }
        }

        impl $field {
            #[doc = concat!("One that is [bound](Element::bind) to a [`", stringify!($type), "`].")]
            #[inline]
            pub fn of(property: Property) -> Element<Self> {
                Self::new($type::default()).bind(property)
            }
        }

        impl Editor<$type> for $field {
            fn build(ui: &mut Ui, row: Handle, cx: &EditorContext<'_>) -> Result<(), Error> {
                ui.add(Self::of(cx.property()).height(Fill).parent(row))
                    .map(drop)
            }

            fn write(value: &$type, _: &EditorContext<'_>, writer: &mut TextWriter<'_>) {
                value.write_to(writer);
            }
        }
    };
}

property!(Time by TimeField, seconds);
property!(Date by DateField, days);
