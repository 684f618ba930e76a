//! What was set on an element itself, whatever its ancestors and the layout make of that.

use crate::base::{Anchor, Axis, Depth, Padding, Point};
use crate::graphics::Style;
use crate::tree::{Flags, Length};
use crate::ui::Info;

impl Info<'_> {
    /// The style that it was given, or else its widget's.
    pub fn style(self) -> &'static Style {
        self.node.style.get().unwrap_or(&Style::PLAIN)
    }

    /// The space that its widget keeps around its children.
    pub fn padding(self) -> Padding {
        self.context()
            .map_or(0.into(), |cx| (cx.vtable.flow)(&cx).space())
    }

    /// The point of its parent at which it is placed.
    pub fn anchor(self) -> Anchor {
        self.node.place.get().anchor()
    }

    /// Its offset from that.
    pub fn offset(self) -> Point {
        self.node.offset()
    }

    /// The width that it asks for. [`rect`](Self::rect) has the one that it got.
    pub fn width(self) -> Length {
        self.node.extent(Axis::X).length()
    }

    /// The height that it asks for.
    pub fn height(self) -> Length {
        self.node.extent(Axis::Y).length()
    }

    /// Its depth, unless it follows its parent's.
    pub fn own_depth(self) -> Option<Depth> {
        self.node.has(Flags::OWN_DEPTH).then(|| self.depth())
    }

    /// Whether it is [exposed](crate::Element::exposed).
    pub fn is_exposed(self) -> bool {
        self.node.value_methods().is_some()
    }

    /// Whether it was itself disabled. [`is_enabled`](Self::is_enabled) also asks its ancestors.
    pub fn is_disabled(self) -> bool {
        self.node.has(Flags::DISABLED)
    }
}
