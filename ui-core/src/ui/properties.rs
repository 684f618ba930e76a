//! Changing what every element has, whatever its widget.

use crate::base::{Anchor, Axis, Depth, Error, Point, Selector, Tag};
use crate::graphics::Style;
use crate::pipeline::Ui;
use crate::tree::{Flags, Length, Place};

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
        let element = element.into();
        self.set_flag(element, Flags::HIDDEN, !visible)
            .ok_or(element.missing())
    }

    /// Enables or disables an element. What is disabled, or inside something that is, is drawn but
    /// takes no focus.
    pub fn set_enabled(
        &mut self,
        element: impl Into<Selector>,
        enabled: bool,
    ) -> Result<(), Error> {
        let element = element.into();
        self.set_flag(element, Flags::DISABLED, !enabled)
            .ok_or(element.missing())
    }

    /// Sets an element's tag.
    pub fn set_tag(&mut self, element: impl Into<Selector>, tag: Tag) -> Result<(), Error> {
        self.tree().resolve(element.into())?.tag.set(tag);
        Ok(())
    }

    /// Sets an element's style. Use a `static`: setting the same one again then costs nothing.
    pub fn set_style(
        &mut self,
        element: impl Into<Selector>,
        style: &'static Style,
    ) -> Result<(), Error> {
        self.change_style(element.into(), style)
    }

    /// Sets an element's depth, or with `None` has it follow its parent's again. What is inside it
    /// and has no depth of its own goes along.
    pub fn set_depth(
        &mut self,
        element: impl Into<Selector>,
        depth: impl Into<Option<Depth>>,
    ) -> Result<(), Error> {
        self.change_depth(element.into(), depth.into())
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

    /// Adds `way`, in screen pixels, to an element's offset. At the scale of a
    /// [design](Self::set_design_size), it goes as far as it can without going further.
    pub fn move_by(&mut self, element: impl Into<Selector>, way: Point) -> Result<(), Error> {
        self.shift(element.into(), way)
    }

    /// Sets an element's width.
    pub fn set_width(
        &mut self,
        element: impl Into<Selector>,
        width: impl Into<Length>,
    ) -> Result<(), Error> {
        self.change_length(element.into(), Axis::X, width.into())
    }

    /// Sets an element's height.
    pub fn set_height(
        &mut self,
        element: impl Into<Selector>,
        height: impl Into<Length>,
    ) -> Result<(), Error> {
        self.change_length(element.into(), Axis::Y, height.into())
    }

    fn set_flag(&mut self, element: Selector, flag: Flags, is_set: bool) -> Option<()> {
        let mut tree = self.tree_mut();
        let node = tree.look_up(element)?;
        if node.has(flag) != is_set {
            node.flags.update(|flags| flags ^ flag);
            if !is_set {
                node.raise(Flags::ARRIVED);
            }
            tree.changed_at(node);
        }
        Some(())
    }

    fn change_style(&mut self, element: Selector, style: &'static Style) -> Result<(), Error> {
        let mut tree = self.tree_mut();
        let node = tree.resolve(element)?;
        if !node
            .style
            .get()
            .is_some_and(|old| core::ptr::eq(old, style))
        {
            // The frame of a scroll clips what is inside it.
            match node.has(Flags::SCROLLS) {
                true => tree.erase_subtree(node),
                false => tree.erase(node),
            }
            node.style.set(Some(style));
            tree.mark_for_layout(node);
        }
        Ok(())
    }

    fn change_depth(&mut self, element: Selector, own: Option<Depth>) -> Result<(), Error> {
        let mut tree = self.tree_mut();
        let node = tree.resolve(element)?;
        node.set(Flags::OWN_DEPTH, own.is_some());
        let depth = own.unwrap_or(tree.parent(node).depth.get());
        if node.depth.replace(depth) != depth {
            tree.erase_subtree(node);
            tree.inherit_all();
            tree.refocus();
        }
        Ok(())
    }

    fn shift(&mut self, element: Selector, way: Point) -> Result<(), Error> {
        let units = |pixels| self.root.environment.scale.units_within(pixels);
        let (x, y) = (units(way.x), units(way.y));
        self.change_place(element, |place| {
            place.set_offset(
                place.extent(Axis::X).offset() + x,
                place.extent(Axis::Y).offset() + y,
            );
        })
    }

    fn change_length(
        &mut self,
        element: Selector,
        axis: Axis,
        length: Length,
    ) -> Result<(), Error> {
        self.change_place(element, |place| place.set_length(axis, length))
    }

    pub(crate) fn change_place(
        &mut self,
        element: Selector,
        change: impl FnOnce(&mut Place),
    ) -> Result<(), Error> {
        let tree = self.tree();
        let node = tree.resolve(element)?;
        let mut place = node.place.get();
        change(&mut place);
        if node.place.replace(place) != place {
            tree.mark_for_layout(node);
        }
        Ok(())
    }
}
