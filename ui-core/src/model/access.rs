//! Reaching into a model's value by numbers, and the built-in types of its leaves.

use core::any::Any;

use super::Model;
use super::schema::{Form, Name, Shape};

/// A struct or an array has parts. Any other type is a leaf, and is one word or, for a text, several.
#[allow(missing_docs, reason = "it is not for users")]
pub trait Access: Any {
    fn part(&self, index: usize) -> Option<&dyn Access> {
        let _ = index;
        None
    }

    fn part_mut(&mut self, index: usize) -> Option<&mut dyn Access> {
        let _ = index;
        None
    }

    fn word(&self, index: u8) -> i32 {
        let _ = index;
        0
    }

    /// A word that the type cannot hold gives the nearest that it can.
    fn set_word(&mut self, index: u8, word: i32) {
        let _ = (index, word);
    }

    fn text(&self) -> &str {
        ""
    }

    /// The field of a newtype.
    fn wrapped(&self) -> Option<&dyn Access> {
        None
    }
}

impl Access for bool {
    fn word(&self, _: u8) -> i32 {
        (*self).into()
    }

    fn set_word(&mut self, _: u8, word: i32) {
        *self = word != 0;
    }
}

impl Model for bool {
    const SHAPE: Shape = Shape::leaf(Form::Switch);

    fn factory() -> Self {
        false
    }
}

macro_rules! integers {
    ($($integer:ty),*) => {$(
        impl Access for $integer {
            fn word(&self, _: u8) -> i32 {
                (*self).into()
            }

            fn set_word(&mut self, _: u8, word: i32) {
                *self = word.clamp(Self::MIN.into(), Self::MAX.into()) as Self;
            }
        }

        impl Model for $integer {
            const SHAPE: Shape = Shape::signed(Self::MIN as i32, Self::MAX as i32, 0);

            fn factory() -> Self {
                0
            }
        }
    )*};
}

integers!(i8, i16, i32, u8, u16);

impl Access for u32 {
    fn word(&self, _: u8) -> i32 {
        self.cast_signed()
    }

    fn set_word(&mut self, _: u8, word: i32) {
        *self = word.cast_unsigned();
    }
}

impl Model for u32 {
    const SHAPE: Shape = Shape::UNSIGNED;

    fn factory() -> Self {
        0
    }
}

impl<T: Access, const N: usize> Access for [T; N] {
    fn part(&self, index: usize) -> Option<&dyn Access> {
        Some(self.get(index)?)
    }

    fn part_mut(&mut self, index: usize) -> Option<&mut dyn Access> {
        Some(self.get_mut(index)?)
    }
}

impl<T: Model, const N: usize> Model for [T; N] {
    const SHAPE: Shape = {
        assert!(N >= 1 && N <= 255, "an array in a model has 1 to 255 items");
        Shape::array(const { &T::SHAPE }, N as u8)
    };
    const NAMES: &'static [Name] = T::NAMES;

    fn factory() -> Self {
        core::array::from_fn(|_| T::factory())
    }
}
