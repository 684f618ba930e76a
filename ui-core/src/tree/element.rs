use crate::base::{Anchor, Axis, Depth, Id, Label, Rect, Selector, Tag};
use crate::graphics::Style;
use crate::tree::{Flags, Length, Place};
use crate::widget::{VTable, Widget, WithText};

/// The description of an element, which [`Ui::add`](crate::Ui::add) takes.
///
/// A widget's `new` returns one. Unless told otherwise, the element is at the top left of the
/// screen, as large as its content, shown and enabled.
#[derive(Clone, Copy, Debug)]
#[must_use = "an element is only a description until it is given to `Ui::add`"]
pub struct Element<W> {
    pub(crate) widget: W,
    /// In place of the widget's usual one.
    pub(crate) vtable: Option<&'static VTable>,
    pub(crate) text: Label,
    pub(crate) style: Option<&'static Style>,
    pub(crate) parent: Option<Selector>,
    pub(crate) id: Id,
    pub(crate) place: Place,
    pub(crate) tag: Tag,
    pub(crate) flags: Flags,
    pub(crate) depth: Depth,
}

// Inlined, a chain of these folds into the few stores that `Ui::add` needs.
impl<W: Widget> Element<W> {
    /// An element of any widget.
    #[inline(always)]
    pub const fn new(widget: W) -> Self {
        Self {
            widget,
            vtable: None,
            text: Label::new(""),
            style: None,
            parent: None,
            id: Id::NONE,
            place: Place::FIT,
            tag: 0,
            flags: Flags::empty(),
            depth: 0,
        }
    }

    /// Changes the widget.
    #[inline(always)]
    pub fn with(mut self, change: impl FnOnce(&mut W)) -> Self {
        change(&mut self.widget);
        self
    }

    /// Puts another widget, made from this one, into the element.
    #[inline(always)]
    pub fn map<V: Widget>(self, change: impl FnOnce(W) -> V) -> Element<V> {
        Element {
            widget: change(self.widget),
            vtable: self.vtable.map(|_| VTable::exposed::<V>()),
            text: self.text,
            style: self.style,
            parent: self.parent,
            id: self.id,
            place: self.place,
            tag: self.tag,
            flags: self.flags,
            depth: self.depth,
        }
    }

    /// Names it. No other element may have the name.
    #[inline(always)]
    pub const fn id(mut self, id: Id) -> Self {
        self.id = id;
        self
    }

    /// Makes it the last child of `parent`, which then places and clips it.
    #[inline(always)]
    pub fn parent(mut self, parent: impl Into<Selector>) -> Self {
        self.parent = Some(parent.into());
        self
    }

    /// Puts its name and that of its parent [into a scope](Id::join). If it has no parent, it gets
    /// `container`.
    #[inline(always)]
    pub fn within(mut self, scope: Id, container: Option<Selector>) -> Self {
        self.id = scope.join(self.id);
        self.parent = self.parent.map(|it| it.within(scope)).or(container);
        self
    }

    /// Gives it a style in place of the widget's.
    #[inline(always)]
    pub const fn style(mut self, style: &'static Style) -> Self {
        self.style = Some(style);
        self
    }

    /// Gives it a number that means something to the app only.
    #[inline(always)]
    pub const fn tag(mut self, tag: Tag) -> Self {
        self.tag = tag;
        self
    }

    /// Lets [`Ui::value`](crate::Ui::value) and [`Ui::set_value`](crate::Ui::set_value) reach its
    /// widget without knowing the type.
    #[inline(always)]
    pub const fn exposed(mut self) -> Self {
        self.vtable = Some(VTable::exposed::<W>());
        self
    }

    /// Gives it a depth in place of its parent's. Higher depths are drawn over lower ones.
    #[inline(always)]
    pub const fn depth(mut self, depth: Depth) -> Self {
        self.depth = depth;
        self.flag(Flags::OWN_DEPTH)
    }

    /// Sets the point of the parent at which it is placed.
    #[inline(always)]
    pub const fn anchor(mut self, anchor: Anchor) -> Self {
        self.place.set_anchor(anchor);
        self
    }

    /// Places it in the middle of its parent.
    #[inline(always)]
    pub const fn centered(self) -> Self {
        self.anchor(Anchor::Center)
    }

    /// Moves it `x` to the right and `y` down from its anchor, or from its turn in a row or column,
    /// where those that follow move with it.
    #[inline(always)]
    pub const fn offset(mut self, x: i32, y: i32) -> Self {
        self.place.set_offset(x, y);
        self
    }

    /// Sets the width: a number of pixels or a [`Length`].
    #[inline(always)]
    pub fn width(mut self, width: impl Into<Length>) -> Self {
        self.place.set_length(Axis::X, width.into());
        self
    }

    /// Sets the height: a number of pixels or a [`Length`].
    #[inline(always)]
    pub fn height(mut self, height: impl Into<Length>) -> Self {
        self.place.set_length(Axis::Y, height.into());
        self
    }

    /// Sets the width and the height.
    #[inline(always)]
    pub fn size(self, width: impl Into<Length>, height: impl Into<Length>) -> Self {
        self.width(width).height(height)
    }

    /// Sets the offset and the size from a rectangle inside the parent.
    #[inline(always)]
    pub fn rect(self, rect: Rect) -> Self {
        self.offset(rect.left(), rect.top())
            .size(rect.width(), rect.height())
    }

    /// Starts it hidden. It takes no space in a row or column until it is shown.
    #[inline(always)]
    pub const fn hidden(self) -> Self {
        self.flag(Flags::HIDDEN)
    }

    /// Starts it disabled: it and all inside it are drawn, but take no focus.
    #[inline(always)]
    pub const fn disabled(self) -> Self {
        self.flag(Flags::DISABLED)
    }

    /// Frees it from its ancestors: they do not clip it or make room for it. It is still placed
    /// from its parent, and goes with it. Give it a [`depth`](Self::depth) to draw it on top.
    #[inline(always)]
    pub const fn overlay(self) -> Self {
        self.flag(Flags::OVERLAY)
    }

    /// Keeps the focus inside it while it is shown, and gives the focus back afterwards. Of several
    /// modal elements, the one drawn last has the focus.
    #[inline(always)]
    pub const fn modal(self) -> Self {
        self.flag(Flags::MODAL)
    }

    #[inline(always)]
    const fn flag(mut self, flag: Flags) -> Self {
        self.flags = self.flags.union(flag);
        self
    }
}

impl<W: Widget<State = WithText>> Element<W> {
    /// Sets the text. The string stays in flash.
    #[inline(always)]
    pub fn text(mut self, text: impl Into<Label>) -> Self {
        self.text = text.into();
        self
    }
}
