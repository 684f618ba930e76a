//! Controls that take their range, step and labels from a property.

use core::ops::RangeInclusive;

use crate::model::schema::Form;
use crate::model::{Kind, Property};
use crate::{
    Choice, Element, Keyboard, Knob, NumberField, NumberPad, Quantity, Slider, TextEntry, Toggle,
};

impl Property {
    /// That of a number. Any other kind has one that is only 0.
    pub(in crate::model) const fn quantity(self) -> &'static Quantity {
        match &self.shape.form {
            Form::Number(quantity) => quantity,
            _ => const { &Quantity::new(0..=0) },
        }
    }

    /// The most bytes of a text. Any other kind has none.
    fn text_capacity(self) -> usize {
        match self.kind() {
            Kind::Text(bytes) => bytes,
            _ => 0,
        }
    }

    /// Its [range](Self::range), with all of a `u32`'s.
    pub(in crate::model) const fn whole_range(self) -> RangeInclusive<i64> {
        match &self.shape.form {
            Form::Number(quantity) => quantity.whole_range(),
            _ => *self.range().start() as i64..=*self.range().end() as i64,
        }
    }
}

impl Slider {
    /// One that is [bound](Element::bind) to a number or an enum, with its range and step.
    #[inline]
    pub fn of(property: Property) -> Element<Self> {
        let (quantity, (min, max)) = (property.quantity(), property.whole_range().into_inner());
        let slider = Self::new(quantity.value(min)..=quantity.value(max));
        slider.step(quantity.step_size()).bind_whole(property)
    }
}

impl NumberField {
    /// One that is [bound](Element::bind) to a number, with its range, step and unit.
    #[inline]
    pub fn of(property: Property) -> Element<Self> {
        Self::new(property.quantity()).bind_whole(property)
    }
}

impl Knob {
    /// One that is [bound](Element::bind) to a number, with its range and step.
    #[inline]
    pub fn of(property: Property) -> Element<Self> {
        Self::new(property.quantity()).bind_whole(property)
    }
}

impl NumberPad {
    /// One that is [bound](Element::bind) to a number, with its range and unit.
    #[inline]
    pub fn of(property: Property) -> Element<Self> {
        Self::new(property.quantity()).bind_whole(property)
    }
}

impl Keyboard {
    /// One that is [bound](Element::bind) to a [`ShortText`](crate::model::ShortText), and takes as many
    /// characters as that has bytes.
    #[inline]
    pub fn of(property: Property) -> Element<Self> {
        Self::new("")
            .holding(property.text_capacity())
            .bind(property)
    }
}

impl Choice {
    /// One that is [bound](Element::bind) to an enum, with its labels.
    #[inline]
    pub fn of(property: Property) -> Element<Self> {
        Self::new(property.labels()).bind(property)
    }
}

impl Toggle {
    /// One that is [bound](Element::bind) to a `bool`, with its label.
    #[inline]
    pub fn of(property: Property) -> Element<Self> {
        Self::new(property.label()).bind(property)
    }
}

impl TextEntry {
    /// One that is [bound](Element::bind) to a [`ShortText`](crate::model::ShortText), and takes as
    /// many characters as that has bytes.
    #[inline]
    pub fn of(property: Property) -> Element<Self> {
        Self::new("")
            .holding(property.text_capacity())
            .bind(property)
    }
}
