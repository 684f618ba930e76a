//! The state of a widget that has a quantity and three words.

use super::Quantity;
use crate::base::Declared;
use crate::widget::{NumberRules, Packed, Packing, Payload};

impl Declared for NumberRules {
    type Type<'a> = Quantity;
}

impl Packing for (&'static Quantity, [u32; 3]) {
    fn store(self, packed: &mut Packed) {
        let (quantity, [first, second, third]) = self;
        (packed.words, packed.payload) = ([first, second], Payload::Number(quantity, third));
    }

    fn load(packed: &Packed) -> Option<Self> {
        match (packed.payload, packed.words) {
            (Payload::Number(quantity, third), [first, second]) => {
                Some((quantity, [first, second, third]))
            }
            _ => None,
        }
    }
}
