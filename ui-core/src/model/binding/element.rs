//! One bound element: which property it shows, and its value on the way out and in.

use crate::model::property::Spot;
use crate::model::words::Reading;
use crate::model::{Kind, Property, Store, Value};
use crate::widget::Widget;
use crate::{Element, Error, Handle, Pool, Tag, Ui};

/// In the tag of an exposed element, above the property's [`Spot`].
const BOUND: Tag = 1 << 15;

/// Added to the spot of a `u32` whose widget has the [values](crate::Quantity::value) of its quantity.
/// No leaf has a spot that high.
const OFFSET: Tag = 7 << 12;

/// That of the longest `ShortText`.
const MAX_BYTES: usize = 128;

/// Mixed into a tag, so that the spot of another model's property is all but surely none of this one's.
const fn seal(property: Property) -> Tag {
    (property.model as Tag) << 7
}

const fn tag_of(property: Property, offset: Tag) -> Tag {
    BOUND | (property.spot().0 | offset) ^ seal(property)
}

impl<W: Widget> Element<W> {
    /// Has it show the draft of a property and, if the user can change it, edit that. See
    /// [`Store::handle`] and [`Store::show`].
    ///
    /// A widget with a [value](Widget::value) gets a number without its point, the index of an
    /// enum's variant, or 1 or 0 for a `bool`. Any other gets the value as its text.
    ///
    /// The binding is kept in the element's [tag](Self::tag), so give it no other. An element is
    /// bound if it is [exposed](Self::exposed) and its tag is 32,768 or more. All that are bound in
    /// one `Ui` belong to one store, and their properties are named from its root.
    #[inline]
    pub const fn bind(self, property: Property) -> Self {
        self.exposed().tag(tag_of(property, 0))
    }

    /// The same for a widget that was made for the whole range of the property's quantity.
    #[inline]
    pub(super) const fn bind_whole(self, property: Property) -> Self {
        let offset = if is_large(property) { OFFSET } else { 0 };
        self.exposed().tag(tag_of(property, offset))
    }
}

impl Store {
    /// The property that an element is bound to.
    pub(in crate::model) fn binding_of(
        &self,
        ui: &Ui,
        element: Handle,
    ) -> Result<Option<Property>, Error> {
        let info = ui.get(element)?;
        let Some(spot) = (info.tag().checked_sub(BOUND)).filter(|_| info.is_exposed()) else {
            return Ok(None);
        };
        let (root, spot) = (self.root(), spot ^ seal(self.root()));
        let with_offset = || root.at(Spot(spot ^ OFFSET)).filter(|&it| is_large(it));
        let property = root.at(Spot(spot)).or_else(with_offset);
        property.map(Some).ok_or(Error::OtherModel)
    }

    /// Gives an element the draft, if it is bound.
    pub(in crate::model) fn refresh(&self, ui: &mut Ui, element: Handle) -> Result<(), Error> {
        let Some(property) = self.binding_of(ui, element)? else {
            return Ok(());
        };
        if ui.value(element).is_err() {
            return show_text(ui, element, Reading(self, property));
        }
        match self.draft_value(property)? {
            Value::Text(_) | Value::Reference(_) => Err(Error::WrongType(property.id())),
            value if is_offset(ui, element, property) => {
                let number = value.as_number().unwrap_or(0);
                ui.set_value(element, property.quantity().value(number))
            }
            Value::LargeNumber(_) => ui.set_value(element, i32::MAX),
            value => ui.set_value(element, value.word(0)),
        }
    }

    /// Gives the draft what the user has made of an element.
    pub(super) fn take_value(
        &mut self,
        ui: &Ui,
        element: Handle,
        property: Property,
    ) -> Result<(), Error> {
        let value = match (ui.value(element), property.kind()) {
            (Ok(value), Kind::Switch) => Value::Switch(value != 0),
            (Ok(value), Kind::Choice(_)) => Value::Choice(value as usize),
            (Ok(value), Kind::Number(quantity)) if is_offset(ui, element, property) => {
                Value::of_number(quantity.number(value))
            }
            // The widget could not show this number, so the user did not step from it.
            (Ok(_), _) if matches!(self.draft_value(property), Ok(Value::LargeNumber(_))) => {
                return Err(Error::OutOfRange(property.id()));
            }
            (Ok(value), _) => Value::Number(value),
            (Err(_), _) => Value::Text(ui.get(element)?.text().ok_or(Error::NoText)?),
        };
        self.set(property, value)
    }
}

/// Whether it can have a number that no `i32` holds.
const fn is_large(property: Property) -> bool {
    *property.quantity().whole_range().end() > i32::MAX as i64
}

fn is_offset(ui: &Ui, element: Handle, property: Property) -> bool {
    ui.get(element)
        .is_ok_and(|it| it.tag() == tag_of(property, OFFSET))
}

fn show_text(ui: &mut Ui, element: Handle, reading: Reading<'_>) -> Result<(), Error> {
    let info = ui.get(element)?;
    // Such as an empty list, which has no value yet.
    let (Some(old), Some(cx)) = (info.text(), info.context()) else {
        return Ok(());
    };
    if let Some(label) = reading.as_label() {
        return ui.set_text(element, label);
    }
    let new = cx.format::<MAX_BYTES>(reading);
    let new = new.as_str();
    if old.bytes().eq(new.bytes()) {
        return Ok(());
    }
    // The pool holds both texts for a moment, to compare them, if it has the room.
    let pool = ui.usage(Pool::Text);
    let free = pool.capacity().saturating_sub(pool.used());
    if new.len() > free && new.len() <= free + info.pooled_bytes() {
        ui.set_text(element, "")?;
    }
    ui.format_text(element, new)
}
