//! One bound element: which property it shows, and its value on the way out and in.

use crate::model::property::Spot;
use crate::model::words::Reading;
use crate::model::{Kind, Property, Store, Value};
use crate::tree::{Binding, Flags, Node};
use crate::widget::Widget;
use crate::{Element, Error, Handle, Pool, Text, Ui};

/// Above the [`Spot`] of a number, it says that the widget has the [values](crate::Quantity::value)
/// of its quantity. Above that of a group, it says that the element is a row on that group's page.
const MARK: u16 = 1 << 15;

/// That of the longest `ShortText`.
const MAX_BYTES: usize = 128;

const fn binding(property: Property, mark: u16) -> Binding {
    Binding {
        target: property.spot().0 | mark,
        model: property.model,
    }
}

impl<W: Widget> Element<W> {
    /// Has it show the draft of a property and, if the user can change it, edit that.
    ///
    /// A widget with a [value](Widget::value) gets a number without its point, the index of an
    /// enum's variant, or 1 or 0 for a `bool`. Any other gets the value as its text. The user's
    /// changes stop at the property's limits. A control that cannot show the draft edits nothing, and
    /// is [`Error::OutOfRange`].
    ///
    /// All that are bound in one `Ui` belong to one store, and their properties are named from its
    /// root. Any other is [`Error::OtherModel`].
    #[inline]
    pub const fn bind(self, property: Property) -> Self {
        self.bound(binding(property, 0))
    }

    /// The same for a widget that was made for the whole range of the property's quantity.
    #[inline]
    pub(super) const fn bind_whole(self, property: Property) -> Self {
        let is_large = *property.quantity().whole_range().end() > i32::MAX as i64;
        self.bound(binding(property, if is_large { MARK } else { 0 }))
    }
}

impl Element<Text> {
    /// Makes a row of the app's own in a [`Menu`](crate::model::Menu) go at the end of the page of
    /// `group`, a struct or an array, in place of the top level.
    #[inline]
    pub const fn under(self, group: Property) -> Self {
        self.bound(binding(group, MARK))
    }
}

/// The group that a row of the app's own is [under](Element::under), if it names one.
pub fn action_group(ui: &Ui, element: Handle) -> Option<Spot> {
    ui.look_up(element.into())?
        .binding()?
        .checked_sub(MARK)
        .map(Spot)
}

impl Store {
    /// The property that an element is bound to.
    pub(in crate::model) fn binding_of(
        &self,
        ui: &Ui,
        element: Handle,
    ) -> Result<Option<Property>, Error> {
        let Some(target) = ui.look_up(element.into()).and_then(Node::binding) else {
            return Ok(None);
        };
        let is_own = ui.root.bindings().model() == self.root().model;
        let property = self
            .root()
            .at(Spot(target & !MARK))
            .filter(|_| is_own)
            .ok_or(Error::OtherModel)?;
        match property.kind() {
            Kind::Number(_) => Ok(Some(property)),
            _ if target < MARK => Ok(Some(property)),
            Kind::Group => Ok(None),
            _ => Err(Error::WrongType(property.id())),
        }
    }

    /// Gives an element the draft, if it is bound.
    pub(in crate::model) fn refresh(&self, ui: &mut Ui, element: Handle) -> Result<(), Error> {
        let Some(property) = self.binding_of(ui, element)? else {
            return Ok(());
        };
        if ui.value(element).is_err() {
            return show_text(ui, element, Reading(self, property));
        }
        let value = self.widget_value(ui, element, property)?;
        ui.set_value(element, value.min(i32::MAX.into()) as i32)?;
        self.check_reach(ui, element, property)
    }

    /// Gives the draft what the user has made of an element, as far as the property can have it.
    pub(super) fn take_value(
        &mut self,
        ui: &Ui,
        element: Handle,
        property: Property,
    ) -> Result<(), Error> {
        let Ok(value) = ui.value(element) else {
            let text = ui.get(element)?.text().ok_or(Error::NoText)?;
            return match self.set(property, Value::Text(text)) {
                // The widget is then given the text that it had.
                Err(Error::OutOfRange(_)) => Ok(()),
                outcome => outcome,
            };
        };
        self.check_reach(ui, element, property)?;
        let number = match is_marked(ui, element) {
            true => property.quantity().number(value),
            false => value.into(),
        };
        let (least, most) = property.whole_range().into_inner();
        let number = number.min(most).max(least);
        self.set(
            property,
            match property.kind() {
                Kind::Switch => Value::Switch(number != 0),
                Kind::Choice(_) => Value::Choice(number as usize),
                _ => Value::of_number(number),
            },
        )
    }

    /// The value that an element must have to show the draft.
    fn widget_value(&self, ui: &Ui, element: Handle, property: Property) -> Result<i64, Error> {
        let value = self.draft_value(property)?;
        match (value, value.as_number()) {
            (Value::Text(_) | Value::Reference(_), _) => Err(Error::WrongType(property.id())),
            (_, Some(number)) if is_marked(ui, element) => {
                Ok(property.quantity().value(number).into())
            }
            (_, number) => Ok(number.unwrap_or(value.word(0).into())),
        }
    }

    /// Refuses a control whose range does not reach the draft: the user would step from another value.
    fn check_reach(&self, ui: &Ui, element: Handle, property: Property) -> Result<(), Error> {
        let wanted = self.widget_value(ui, element, property)?;
        let node = ui.tree().resolve(element.into())?;
        let (Some(methods), true) = (node.value_methods(), node.has(Flags::FOCUSABLE)) else {
            return Ok(());
        };
        let mut copy = node.state.get();
        (methods.set)(&mut copy, wanted as i32);
        let reaches = (methods.get)(&copy).map(i64::from) == Some(wanted);
        reaches
            .then_some(())
            .ok_or(Error::OutOfRange(property.id()))
    }
}

fn is_marked(ui: &Ui, element: Handle) -> bool {
    ui.look_up(element.into()).and_then(Node::binding) >= Some(MARK)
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
