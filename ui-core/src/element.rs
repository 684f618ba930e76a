use crate::arena::Flags;
use crate::layout::Place;
use crate::widget::{Extra, Packed, Packing, Widget, WithText};
use crate::{Anchor, Depth, Id, Length, Rect, Selector, Style, Tag};

/// The description of an element, which [`Ui::add`](crate::Ui::add) takes.
///
/// A widget's `new` returns one. Unless told otherwise, the element is at the top left of the
/// screen, as large as its content, shown and enabled.
#[derive(Clone, Copy, Debug)]
#[must_use = "an element is only a description until it is given to `Ui::add`"]
pub struct Element<W> {
    pub(crate) widget: W,
    pub(crate) spec: Spec,
}

/// The part of an [`Element`] that does not depend on the widget's type.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spec {
    pub state: Packed,
    pub style: &'static Style,
    pub parent: Option<Selector>,
    pub id: Id,
    pub place: Place,
    pub tag: Tag,
    pub flags: Flags,
    pub depth: Depth,
}

impl<W: Widget> Element<W> {
    /// An element of any widget.
    pub const fn new(widget: W) -> Self {
        let spec = Spec {
            state: W::State::BLANK,
            style: W::STYLE,
            parent: None,
            id: Id::NONE,
            place: Place::FIT,
            tag: 0,
            flags: if W::FOCUSABLE {
                Flags::FOCUSABLE
            } else {
                Flags::empty()
            },
            depth: 0,
        };
        Self { widget, spec }
    }

    /// Changes the widget.
    pub fn with(mut self, change: impl FnOnce(&mut W)) -> Self {
        change(&mut self.widget);
        self
    }

    /// Names it. No other element may have the name.
    pub const fn id(mut self, id: Id) -> Self {
        self.spec.id = id;
        self
    }

    /// Makes it the last child of `parent`, which then places and clips it.
    pub fn parent(mut self, parent: impl Into<Selector>) -> Self {
        self.spec.parent = Some(parent.into());
        self
    }

    /// Gives it a style in place of the widget's.
    pub const fn style(mut self, style: &'static Style) -> Self {
        self.spec.style = style;
        self
    }

    /// Gives it a number that means something to the app only.
    pub const fn tag(mut self, tag: Tag) -> Self {
        self.spec.tag = tag;
        self
    }

    /// Gives it a depth in place of its parent's. Higher depths are drawn over lower ones.
    pub const fn depth(mut self, depth: Depth) -> Self {
        self.spec.depth = depth;
        self.flag(Flags::OWN_DEPTH)
    }

    /// Sets the point of the parent at which it is placed.
    pub const fn anchor(mut self, anchor: Anchor) -> Self {
        self.spec.place.set_anchor(anchor);
        self
    }

    /// Places it in the middle of its parent.
    pub const fn centered(self) -> Self {
        self.anchor(Anchor::Center)
    }

    /// Moves it `x` to the right and `y` down from its anchor, or from its turn in a row or column.
    pub const fn offset(mut self, x: i32, y: i32) -> Self {
        self.spec.place.set_offset(x, y);
        self
    }

    /// Sets the width: a number of pixels or a [`Length`].
    pub fn width(mut self, width: impl Into<Length>) -> Self {
        self.spec.place.x.set_length(width.into());
        self
    }

    /// Sets the height: a number of pixels or a [`Length`].
    pub fn height(mut self, height: impl Into<Length>) -> Self {
        self.spec.place.y.set_length(height.into());
        self
    }

    /// Sets the width and the height.
    pub fn size(self, width: impl Into<Length>, height: impl Into<Length>) -> Self {
        self.width(width).height(height)
    }

    /// Sets the offset and the size from a rectangle inside the parent.
    pub fn rect(self, rect: Rect) -> Self {
        self.offset(rect.left(), rect.top())
            .size(rect.width(), rect.height())
    }

    /// Starts it hidden. It takes no space in a row or column until it is shown.
    pub const fn hidden(self) -> Self {
        self.flag(Flags::HIDDEN)
    }

    /// Starts it disabled: it and all inside it are drawn, but take no focus.
    pub const fn disabled(self) -> Self {
        self.flag(Flags::DISABLED)
    }

    /// Frees it from its ancestors: they do not clip it or make room for it. It is still placed
    /// from its parent, and goes with it. Give it a [`depth`](Self::depth) to draw it on top.
    pub const fn overlay(self) -> Self {
        self.flag(Flags::OVERLAY)
    }

    /// Keeps the focus inside it while it is shown, and gives the focus back afterwards. Of several
    /// modal elements, the one drawn last has the focus.
    pub const fn modal(self) -> Self {
        self.flag(Flags::MODAL)
    }

    const fn flag(mut self, flag: Flags) -> Self {
        self.spec.flags = self.spec.flags.union(flag);
        self
    }
}

impl<W: Widget<State = WithText>> Element<W> {
    /// Sets the text. The string stays in flash.
    pub const fn text(mut self, text: &'static str) -> Self {
        self.spec.state.extra = Extra::Constant(text);
        self
    }
}
