//! Reading the `Ui`.

mod asked;
mod info;

pub use info::Info;

use crate::base::{Error, Handle, Id, Pool, Selector, Usage};
use crate::pipeline::Ui;
use crate::tree::Node;
use crate::widget::{TypeTag, Widget};

impl Ui {
    /// The element with this name.
    pub fn find(&self, id: Id) -> Result<Handle, Error> {
        self.get(id).map(Info::handle)
    }

    /// The element with this name or handle, if it is a `W`.
    pub fn find_as<W: Widget>(&self, element: impl Into<Selector>) -> Result<Handle<W>, Error> {
        Ok(self
            .resolve_as(element.into(), TypeTag::of::<W>())?
            .handle()
            .cast())
    }

    /// What there is to know of an element.
    pub fn get(&self, element: impl Into<Selector>) -> Result<Info<'_>, Error> {
        let element = element.into();
        let node = self.look_up(element).ok_or(element.missing())?;
        Ok(Info { ui: self, node })
    }

    /// Every element in tree order: a parent, then each of its children with all inside that.
    pub fn elements(&self) -> impl Iterator<Item = Info<'_>> {
        let mut node = &self.root.screen;
        core::iter::from_fn(move || {
            node = self.tree().next(node)?;
            Some(Info { ui: self, node })
        })
    }

    /// How full a pool is, and has been.
    pub fn usage(&self, pool: Pool) -> Usage {
        match pool {
            Pool::Elements => self.root.elements.usage(self.tree().nodes.len()),
            Pool::Text => self.pools.text().usage(),
            Pool::Links => self.link_usage(),
            Pool::Motions => self.motion_usage(),
        }
    }

    #[inline(never)]
    pub(super) fn resolve_as(&self, element: Selector, widget: TypeTag) -> Result<&Node, Error> {
        let node = self.look_up(element).ok_or(element.missing())?;
        node.holds(widget).then_some(node).ok_or(Error::WrongWidget)
    }
}
