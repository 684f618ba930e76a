//! Changing what every element has, whatever its widget.

use crate::arena::{Flags, Slot};
use crate::geometry::Axis;
use crate::layout::Place;
use crate::{Anchor, Depth, Error, Length, Selector, Style, Tag, Ui};

impl Ui {
    /// Shows an element, as far as its ancestors are shown.
    pub fn show(&mut self, element: impl Into<Selector>) -> Result<(), Error> {
        self.set_visible(element, true)
    }

    /// Hides an element and everything inside it. In a row or column, the others close up.
    pub fn hide(&mut self, element: impl Into<Selector>) -> Result<(), Error> {
        self.set_visible(element, false)
    }

    /// Shows a hidden element, or hides a shown one.
    pub fn toggle(&mut self, element: impl Into<Selector>) -> Result<(), Error> {
        let element = element.into();
        self.set_visible(element, self.get(element)?.is_hidden())
    }

    /// Shows or hides an element.
    pub fn set_visible(
        &mut self,
        element: impl Into<Selector>,
        visible: bool,
    ) -> Result<(), Error> {
        let slot = self.resolve(element.into())?;
        self.set_flag(slot, Flags::HIDDEN, !visible);
        Ok(())
    }

    /// Enables or disables an element. What is disabled, or inside something that is, is drawn but
    /// takes no focus.
    pub fn set_enabled(
        &mut self,
        element: impl Into<Selector>,
        enabled: bool,
    ) -> Result<(), Error> {
        let slot = self.resolve(element.into())?;
        self.set_flag(slot, Flags::DISABLED, !enabled);
        Ok(())
    }

    /// Sets an element's tag.
    pub fn set_tag(&mut self, element: impl Into<Selector>, tag: Tag) -> Result<(), Error> {
        let slot = self.resolve(element.into())?;
        self.node_mut(slot).tag = tag;
        Ok(())
    }

    /// Sets an element's style. Use a `static`: setting the same one again then costs nothing.
    pub fn set_style(
        &mut self,
        element: impl Into<Selector>,
        style: &'static Style,
    ) -> Result<(), Error> {
        let slot = self.resolve(element.into())?;
        if !self
            .node(slot)
            .style
            .is_some_and(|old| core::ptr::eq(old, style))
        {
            self.erase(slot);
            self.node_mut(slot).style = Some(style);
            self.mark_for_layout(slot);
        }
        Ok(())
    }

    /// Sets an element's depth, or with `None` has it follow its parent's again. What is inside it
    /// and has no depth of its own goes along.
    pub fn set_depth(
        &mut self,
        element: impl Into<Selector>,
        depth: impl Into<Option<Depth>>,
    ) -> Result<(), Error> {
        let slot = self.resolve(element.into())?;
        self.change_depth(slot, depth.into());
        Ok(())
    }

    /// Sets the point of its parent at which an element is placed.
    pub fn set_anchor(
        &mut self,
        element: impl Into<Selector>,
        anchor: Anchor,
    ) -> Result<(), Error> {
        self.change_place(element.into(), |place| place.set_anchor(anchor))
    }

    /// Sets an element's offset from its anchor.
    pub fn set_offset(
        &mut self,
        element: impl Into<Selector>,
        x: i32,
        y: i32,
    ) -> Result<(), Error> {
        self.change_place(element.into(), |place| place.set_offset(x, y))
    }

    /// Sets an element's width.
    pub fn set_width(
        &mut self,
        element: impl Into<Selector>,
        width: impl Into<Length>,
    ) -> Result<(), Error> {
        self.change_place(element.into(), |place| {
            place.set_length(Axis::X, width.into())
        })
    }

    /// Sets an element's height.
    pub fn set_height(
        &mut self,
        element: impl Into<Selector>,
        height: impl Into<Length>,
    ) -> Result<(), Error> {
        self.change_place(element.into(), |place| {
            place.set_length(Axis::Y, height.into())
        })
    }

    #[inline(never)]
    pub(super) fn set_flag(&mut self, slot: Slot, flag: Flags, is_set: bool) {
        let flags = &mut self.node_mut(slot).flags;
        if flags.contains(flag) != is_set {
            flags.toggle(flag);
            self.tree_changed(slot);
        }
    }

    fn change_depth(&mut self, slot: Slot, own: Option<Depth>) {
        let depth = own.unwrap_or(self.node(self.node(slot).parent).depth);
        let node = self.node_mut(slot);
        node.flags.set(Flags::OWN_DEPTH, own.is_some());
        if core::mem::replace(&mut node.depth, depth) != depth {
            self.erase_subtree(slot);
            self.restack();
            self.refocus();
        }
    }

    fn change_place(
        &mut self,
        element: Selector,
        change: impl FnOnce(&mut Place),
    ) -> Result<(), Error> {
        let slot = self.resolve(element)?;
        let place = &mut self.node_mut(slot).place;
        let before = *place;
        change(place);
        if *place != before {
            self.mark_for_layout(slot);
        }
        Ok(())
    }
}
