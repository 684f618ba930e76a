//! From the number of a leaf to its property and its place in a value.

use super::Property;
use crate::model::schema::{Access, Form};

/// The number of a leaf in its model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leaf(pub u16);

impl Leaf {
    pub const fn plus(self, leaves: u16) -> Self {
        Self(self.0.saturating_add(leaves))
    }

    /// How many leaves it comes after `first`. If it comes before, that is more than any model has.
    pub const fn since(self, first: Self) -> u16 {
        self.0.wrapping_sub(first.0)
    }
}

impl Property {
    /// Itself, or the leaves inside it.
    pub(in crate::model) fn leaves(self) -> impl Iterator<Item = Leaf> + Clone + use<> {
        (self.first.0..self.first.plus(self.shape.leaves).0).map(Leaf)
    }

    /// The child that is or holds `leaf`, and its index.
    fn child_towards(self, leaf: Leaf) -> Option<(usize, Self)> {
        let offset = Some(leaf.since(self.first)).filter(|&it| it < self.shape.leaves)?;
        let index = match self.shape.form {
            Form::Object { fields, .. } => {
                (fields.partition_point(|field| field.first <= offset)).checked_sub(1)?
            }
            Form::Array(item, _) => offset.checked_div(item.leaves)?.into(),
            _ => return None,
        };
        Some((index, self.child(index)?))
    }

    /// Itself, and each property on the way from it down to `leaf`.
    pub(in crate::model) fn way_to(self, leaf: Leaf) -> impl Iterator<Item = Self> {
        core::iter::successors(Some(self), move |it| Some(it.child_towards(leaf)?.1))
    }

    #[inline(never)]
    pub(in crate::model) fn leaf(self, leaf: Leaf) -> Self {
        self.way_to(leaf).last().unwrap_or(self)
    }

    /// The part of `value`, which is this property's, that is `inner`'s.
    #[inline(never)]
    pub(in crate::model) fn access(
        mut self,
        mut value: &dyn Access,
        inner: Self,
    ) -> Option<&dyn Access> {
        while self != inner {
            let (index, child) = self.child_towards(inner.first)?;
            (self, value) = (child, value.part(index)?);
        }
        Some(value)
    }

    #[inline(never)]
    pub(in crate::model) fn access_mut(
        mut self,
        mut value: &mut dyn Access,
        inner: Self,
    ) -> Option<&mut dyn Access> {
        while self != inner {
            let (index, child) = self.child_towards(inner.first)?;
            (self, value) = (child, value.part_mut(index)?);
        }
        Some(value)
    }
}
