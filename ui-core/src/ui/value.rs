//! The value and the bookmark of an element whose type is not known.

use crate::base::{Error, Selector};
use crate::pipeline::Ui;
use crate::tree::Node;
use crate::widget::{Bookmark, ValueMethods};

impl Ui {
    /// The [value](crate::widget::Widget::value) of an [exposed](crate::Element::exposed) element.
    pub fn value(&self, element: impl Into<Selector>) -> Result<i32, Error> {
        self.read_value(element.into())
    }

    /// Sets that, or the nearest that the widget can show.
    pub fn set_value(&mut self, element: impl Into<Selector>, value: i32) -> Result<(), Error> {
        self.write_value(element.into(), value)
    }

    /// Takes an element to a [bookmark](crate::Info::bookmark) of one with the same type of widget.
    pub fn resume(
        &mut self,
        element: impl Into<Selector>,
        bookmark: Bookmark,
    ) -> Result<(), Error> {
        let mut tree = self.tree_mut();
        let node = tree.resolve(element.into())?;
        let mut state = node.state.get();
        (node.vtable.get().ok_or(Error::Stale)?.bookmark)(&mut state, Some(&bookmark));
        tree.store_widget(node, &state);
        Ok(())
    }

    fn read_value(&self, element: Selector) -> Result<i32, Error> {
        let node = self.tree().resolve(element)?;
        let value = (node.value_methods()).and_then(|it| (it.get)(&node.state.get()));
        value.ok_or(Error::NoValue)
    }

    fn write_value(&mut self, element: Selector, value: i32) -> Result<(), Error> {
        if self.read_value(element)? != value {
            let mut tree = self.tree_mut();
            let node = tree.resolve(element)?;
            let methods = node.value_methods().ok_or(Error::NoValue)?;
            let mut state = node.state.get();
            (methods.set)(&mut state, value);
            tree.store_widget(node, &state);
        }
        Ok(())
    }
}

impl Node {
    pub(crate) fn value_methods(&self) -> Option<&'static ValueMethods> {
        self.vtable.get()?.value
    }
}
