use super::Leaf;
use crate::model::Property;

/// The leaves from the first to the last that something has happened to, so that no walk need visit
/// the others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Span {
    start: u16,
    end: u16,
}

impl Span {
    pub const EMPTY: Self = Self {
        start: u16::MAX,
        end: 0,
    };

    pub const fn of(property: Property) -> Self {
        Self {
            start: property.first.0,
            end: property.first.plus(property.shape.leaves).0,
        }
    }

    pub fn include(&mut self, leaf: Leaf) {
        (self.start, self.end) = (self.start.min(leaf.0), self.end.max(leaf.plus(1).0));
    }

    pub fn within(self, property: Property) -> Self {
        let other = Self::of(property);
        Self {
            start: self.start.max(other.start),
            end: self.end.min(other.end),
        }
    }

    pub const fn is_empty(self) -> bool {
        self.start >= self.end
    }

    pub fn leaves(self) -> impl Iterator<Item = Leaf> + Clone {
        (self.start..self.end).map(Leaf)
    }
}
