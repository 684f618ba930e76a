//! A property in few enough bits for a tag or a widget's state.

use super::{Leaf, Property};
use crate::model::schema::MAX_LEAVES;

/// A property's first leaf, and above that how many structs and arrays, from it down, start with
/// that leaf.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot(pub u16);

impl Property {
    pub(in crate::model) const fn spot(mut self) -> Spot {
        let mut spot = self.first.0;
        while let Some(first) = self.child(0) {
            (self, spot) = (first, spot.wrapping_add(MAX_LEAVES));
        }
        Spot(spot)
    }

    /// Itself, or a property inside it.
    #[inline(never)]
    pub(in crate::model) fn at(self, spot: Spot) -> Option<Self> {
        let leaf = Leaf(spot.0 % MAX_LEAVES);
        self.way_to(leaf).find(|it| it.spot() == spot)
    }

    /// The properties around `inner`, from this one inwards.
    pub(in crate::model) fn around(self, inner: Self) -> impl Iterator<Item = Self> {
        self.way_to(inner.first).take_while(move |&it| it != inner)
    }
}
