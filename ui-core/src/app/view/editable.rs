use crate::{Date, Time};

/// A piece of the app's state that a widget can [show and change](super::View::edit) as its
/// [value](crate::widget::Widget::value). Implement it for an enum to edit that with a choice.
pub trait Editable {
    /// Itself as the widget's value.
    fn to_value(&self) -> i32;

    /// Becomes that value, or the nearest that it can.
    fn set_value(&mut self, value: i32);
}

impl Editable for bool {
    fn to_value(&self) -> i32 {
        (*self).into()
    }

    fn set_value(&mut self, value: i32) {
        *self = value != 0;
    }
}

impl Editable for Time {
    fn to_value(&self) -> i32 {
        self.seconds() as i32
    }

    fn set_value(&mut self, value: i32) {
        *self = Self::nearest(value);
    }
}

impl Editable for Date {
    fn to_value(&self) -> i32 {
        self.days() as i32
    }

    fn set_value(&mut self, value: i32) {
        *self = Self::nearest(value);
    }
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Editable for $integer {
            fn to_value(&self) -> i32 {
                (*self as i128).min(i32::MAX.into()) as i32
            }

            fn set_value(&mut self, value: i32) {
                *self = i128::from(value).clamp(Self::MIN as i128, Self::MAX as i128) as Self;
            }
        }
    )*};
}

integers!(u8 u16 u32 usize i8 i16 i32);
