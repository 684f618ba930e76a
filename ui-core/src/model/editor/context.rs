use core::cell::Cell;
use core::fmt;

use crate::Error;
use crate::format::{TextPart, TextWriter};
use crate::model::schema::Access;
use crate::model::{Conversion, Model, Property, Store, Value};

/// What an [`Editor`](super::Editor) can know: its property, and the rest of the model.
pub struct EditorContext<'a> {
    store: &'a Store,
    property: Property,
    /// Something that was read has changed since the menus were last told.
    has_read_news: Cell<bool>,
}

impl<'a> EditorContext<'a> {
    pub(in crate::model) const fn new(store: &'a Store, property: Property) -> Self {
        Self {
            store,
            property,
            has_read_news: Cell::new(false),
        }
    }

    /// The property that is shown or edited.
    pub const fn property(&self) -> Property {
        self.property
    }

    /// What would be written for it without an editor, which for a struct is nothing.
    pub fn usual(&self) -> impl TextPart + use<'a> {
        self.store.usual_text(self.property)
    }

    /// The draft of any property of the model, whose type is `T`.
    ///
    /// A menu repaints a row when something that was read for its text changes, so read a field
    /// and not the struct around it.
    pub fn draft<T: Model>(&self, property: Property) -> Result<&'a T, Error> {
        let property = self.store.own(property)?;
        (self.has_read_news).set(self.has_read_news.get() || self.store.has_news(property));
        let value = self.store.draft_part(property).and_then(super::downcast);
        value.ok_or(Error::WrongType(property.id()))
    }

    /// For `#[model(convert = ...)]`.
    #[doc(hidden)]
    pub fn write_converted(
        &self,
        convert: fn(&dyn Access) -> Option<Option<Conversion>>,
        writer: &mut TextWriter<'_>,
    ) {
        let answer = self.store.ask_around(self.property, convert);
        if let Some((asked, _)) = answer {
            self.has_read_news
                .set(self.has_read_news.get() || self.store.has_news(asked));
        }
        let number = self
            .store
            .draft_value(self.property)
            .ok()
            .and_then(Value::as_number);
        match answer.and_then(|it| it.1).zip(number) {
            Some((conversion, number)) => {
                conversion.write(number, self.property.quantity().decimal_places(), writer)
            }
            None => self.usual().write_to(writer),
        }
    }

    pub(in crate::model) fn has_read_news(&self) -> bool {
        self.has_read_news.get()
    }
}

impl fmt::Debug for EditorContext<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("EditorContext")
            .field("property", &self.property)
            .finish_non_exhaustive()
    }
}
