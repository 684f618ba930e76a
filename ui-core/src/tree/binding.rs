//! What the tree keeps for a store, which is defined in a later layer.

use super::{Flags, Node, Root, Spec, Tree};
use crate::base::Error;

/// A property of a model, in numbers that only the store can read.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Binding {
    pub target: u16,
    /// A digest of the model's type.
    pub model: u16,
}

/// What all bound elements of a `Ui` share. The screen's node is no element, so its tag and its flags
/// are free to hold that.
#[derive(Clone, Copy)]
pub(crate) struct Bindings<'a>(&'a Node);

impl Root {
    pub(crate) const fn bindings(&self) -> Bindings<'_> {
        Bindings(&self.screen)
    }
}

impl Bindings<'_> {
    /// That of each [`Binding`].
    pub fn model(self) -> u16 {
        self.0.tag.get()
    }

    /// Whether the user has done something that the store has yet to take in.
    pub fn has_input(self) -> bool {
        self.0.has(Flags::CHANGED)
    }

    pub fn set_has_input(self, has_input: bool) {
        self.0.set(Flags::CHANGED, has_input);
    }

    /// Whether one has been added since the store was last shown, so that it has no value yet.
    pub fn has_blank(self) -> bool {
        self.0.has(Flags::HAS_BLANK)
    }

    pub fn set_has_blank(self, has_blank: bool) {
        self.0.set(Flags::HAS_BLANK, has_blank);
    }

    /// A change to a blank element is one from a value that the property never had.
    pub fn note_change(self, node: &Node) {
        node.set(Flags::CHANGED, !self.has_blank());
        self.set_has_input(true);
    }
}

impl Tree<'_> {
    /// Refuses a binding to another model than that of the elements that are bound already.
    pub(crate) fn admit_binding(&self, spec: &Spec) -> Result<(), Error> {
        let bindings = self.root.bindings();
        if spec.is_bound() {
            if bindings.model() != spec.binding.model
                && self.nodes.iter().any(|it| it.binding().is_some())
            {
                return Err(Error::OtherModel);
            }
            bindings.0.tag.set(spec.binding.model);
            bindings.set_has_blank(true);
        }
        Ok(())
    }
}
