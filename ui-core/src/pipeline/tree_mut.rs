use core::ops::Deref;

use crate::pipeline::DamageList;
use crate::tree::Tree;

/// The tree with the damage list: what the stages that mark pixels run on.
#[repr(C)] // The tree first, so that one pointer serves both.
pub(crate) struct TreeMut<'a> {
    pub tree: Tree<'a>,
    pub damage: &'a mut DamageList,
}

impl<'a> Deref for TreeMut<'a> {
    type Target = Tree<'a>;

    fn deref(&self) -> &Tree<'a> {
        &self.tree
    }
}
