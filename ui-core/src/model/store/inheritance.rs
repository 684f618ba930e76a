//! Prototypes. Inherited values are written into the fields, so that readers see a plain struct.

use super::{Flags, Leaf, Side, Store};
use crate::Error;
use crate::model::Property;
use crate::model::schema::{Form, Role};

pub struct Inheritance {
    source_of: fn(&Store, Side, Leaf) -> Option<Leaf>,
    inherit: fn(&mut Store, Side),
    is_own_heir: fn(&Store, Property) -> bool,
    is_factory_override: fn(&Store, Leaf) -> bool,
}

impl Inheritance {
    pub const ALL: Self = Self {
        source_of: Store::look_for_source,
        inherit: Store::write_inherited,
        is_own_heir: Store::is_own_heir,
        is_factory_override: Store::differs_from_factory_source,
    };
}

impl Store {
    /// The same leaf in the prototype of the innermost object around it that has one.
    pub(super) fn source_of(&self, side: Side, leaf: Leaf) -> Option<Leaf> {
        (self.inheritance?.source_of)(self, side, leaf)
    }

    /// Brings every leaf that is not overridden up to date.
    pub(super) fn inherit(&mut self, side: Side) {
        if let Some(inheritance) = self.inheritance {
            (inheritance.inherit)(self, side);
        }
    }

    /// Refuses a prototype that, in the draft, leads back to its own object.
    pub(super) fn check_descent(&self, leaf: Property) -> Result<(), Error> {
        match self.inheritance {
            Some(it) if (it.is_own_heir)(self, leaf) => Err(Error::InheritsItself(leaf.id())),
            _ => Ok(()),
        }
    }

    /// Whether its factory default differs from that of its factory prototype.
    pub(super) fn is_factory_override(&self, leaf: Leaf) -> bool {
        self.inheritance
            .is_some_and(|it| (it.is_factory_override)(self, leaf))
    }

    fn differs_from_factory_source(&self, leaf: Leaf) -> bool {
        let factory = |leaf| (Side::Factory, self.root.leaf(leaf));
        let source = self.source_of(Side::Factory, leaf);
        source.is_some_and(|source| self.differs(factory(leaf), factory(source)))
    }

    pub(super) fn is_overridden_in(&self, side: Side, leaf: Leaf) -> bool {
        match side {
            Side::Draft => self.has(leaf, Flags::DRAFT_OVERRIDDEN),
            _ => self.has(leaf, Flags::OVERRIDDEN),
        }
    }

    fn prototype_of(&self, side: Side, object: Property) -> Option<Property> {
        let Form::Object { prototype, .. } = object.shape.form else {
            return None;
        };
        match self.word(side, self.root.leaf(object.first.plus(prototype?)), 0) {
            0 => None,
            hash => self.find(hash as u32),
        }
    }

    fn look_for_source(&self, side: Side, leaf: Leaf) -> Option<Leaf> {
        let mut source = None;
        for property in self.root.way_to(leaf) {
            if property.field.role != Role::Inherited {
                source = None;
            }
            if let Some(prototype) = self.prototype_of(side, property) {
                source = Some(prototype.first.plus(leaf.since(property.first)));
            }
        }
        source
    }

    fn write_inherited(&mut self, side: Side) {
        let has_prototype = |it: Property| {
            matches!(
                it.shape.form,
                Form::Object {
                    prototype: Some(_),
                    ..
                }
            )
        };
        // Only what is in an object with a prototype can be an heir, or have any.
        if !(self.pending.leaves()).any(|leaf| self.root.way_to(leaf).any(has_prototype)) {
            return;
        }
        for leaf in self.root.leaves() {
            if !self.is_overridden_in(side, leaf) {
                let (from, source) = self.origin_of(side, leaf);
                self.copy_leaf((from, self.root.leaf(source)), (side, self.root.leaf(leaf)));
            }
        }
    }

    /// Where the value of a leaf that is not overridden comes from.
    fn origin_of(&self, side: Side, leaf: Leaf) -> (Side, Leaf) {
        let mut at = leaf;
        for _ in self.root.leaves() {
            match self.look_for_source(side, at) {
                Some(source) if self.is_overridden_in(side, source) => return (side, source),
                Some(source) if source == leaf => break,
                Some(source) => at = source,
                None => return (Side::Factory, at),
            }
        }
        // A ring, which two replicas can close between them.
        (Side::Factory, leaf)
    }

    fn is_own_heir(&self, leaf: Property) -> bool {
        if !leaf.is_prototype() {
            return false;
        }
        let object = self
            .root
            .way_to(leaf.first)
            .take_while(|&it| it != leaf)
            .last();
        let line = core::iter::successors(object, |&it| self.prototype_of(Side::Draft, it));
        (line.skip(1).take(self.root.shape.leaves())).any(|it| Some(it) == object)
    }
}
