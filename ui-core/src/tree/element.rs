use crate::base::{Anchor, Axis, Depth, Id, Label, Rect, Selector, Tag};
use crate::graphics::Style;
use crate::tree::{Binding, Flags, Length, Place};
use crate::widget::{Packed, VTable, Widget, WithText};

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

/// All of an [`Element`] but its widget.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spec {
    /// In place of the widget's usual one.
    pub vtable: Option<&'static VTable>,
    /// Its text, until `Ui::add` packs the widget into it.
    pub state: Packed,
    pub style: Option<&'static Style>,
    pub parent: Selector,
    pub id: Id,
    pub place: Place,
    pub flags: Flags,
    pub tag: Tag,
    /// As wide as the tag, so that a description has no padding to copy.
    pub depth: u16,
    /// It counts if `vtable` says so.
    pub binding: Binding,
}

impl Spec {
    pub fn is_bound(&self) -> bool {
        self.vtable.is_some_and(|it| it.is_bound)
    }
}

// Inlined, a chain of these folds into the stores of one description.
impl<W: Widget> Element<W> {
    /// An element of any widget.
    pub const fn new(widget: W) -> Self {
        let spec = Spec {
            vtable: None,
            state: Packed::ZERO,
            style: None,
            parent: Selector::SCREEN,
            id: Id::NONE,
            place: Place::FIT,
            flags: Flags::empty(),
            tag: 0,
            depth: 0,
            binding: Binding {
                target: 0,
                model: 0,
            },
        };
        Self { widget, spec }
    }

    /// Changes the widget.
    #[inline]
    pub fn with(mut self, change: impl FnOnce(&mut W)) -> Self {
        change(&mut self.widget);
        self
    }

    /// Puts another widget, made from this one, into the element.
    pub fn map<V: Widget>(mut self, change: impl FnOnce(W) -> V) -> Element<V> {
        self.spec.vtable = self.spec.vtable.map(|old| match old.is_bound {
            true => VTable::bound::<V>(),
            false => VTable::exposed::<V>(),
        });
        Element {
            widget: change(self.widget),
            spec: self.spec,
        }
    }

    /// Names it. No other element may have the name.
    #[inline]
    pub const fn id(mut self, id: Id) -> Self {
        self.spec.id = id;
        self
    }

    /// Makes it the last child of `parent`, which then places and clips it.
    #[inline]
    pub fn parent(mut self, parent: impl Into<Selector>) -> Self {
        self.spec.parent = parent.into();
        self
    }

    /// Puts its name and that of its parent [into a scope](Id::join). If it has no parent, it gets
    /// `container`.
    #[inline]
    pub fn within(mut self, scope: Id, container: Option<Selector>) -> Self {
        self.spec.id = scope.join(self.spec.id);
        self.spec.parent = match self.spec.parent == Selector::SCREEN {
            true => container.unwrap_or(Selector::SCREEN),
            false => self.spec.parent.within(scope),
        };
        self
    }

    /// Gives it a style in place of the widget's.
    #[inline]
    pub const fn style(mut self, style: &'static Style) -> Self {
        self.spec.style = Some(style);
        self
    }

    /// Gives it a number that means something to the app only.
    #[inline]
    pub const fn tag(mut self, tag: Tag) -> Self {
        self.spec.tag = tag;
        self
    }

    /// Lets [`Ui::value`](crate::Ui::value) and [`Ui::set_value`](crate::Ui::set_value) reach its
    /// widget without knowing the type.
    #[inline]
    pub const fn exposed(mut self) -> Self {
        if self.spec.vtable.is_none() {
            self.spec.vtable = Some(VTable::exposed::<W>());
        }
        self
    }

    #[inline]
    pub(crate) const fn bound(mut self, binding: Binding) -> Self {
        (self.spec.vtable, self.spec.binding) = (Some(VTable::bound::<W>()), binding);
        self
    }

    /// Gives it a depth in place of its parent's. Higher depths are drawn over lower ones.
    #[inline]
    pub const fn depth(mut self, depth: Depth) -> Self {
        self.spec.depth = depth as u16;
        self.flag(Flags::OWN_DEPTH)
    }

    /// Sets the point of the parent at which it is placed.
    #[inline]
    pub const fn anchor(mut self, anchor: Anchor) -> Self {
        self.spec.place.set_anchor(anchor);
        self
    }

    /// Places it in the middle of its parent.
    #[inline]
    pub const fn centered(self) -> Self {
        self.anchor(Anchor::Center)
    }

    /// Moves it `x` to the right and `y` down from its anchor, or from its turn in a row or column,
    /// where those that follow move with it.
    #[inline]
    pub const fn offset(mut self, x: i32, y: i32) -> Self {
        self.spec.place.set_offset(x, y);
        self
    }

    /// Sets the width: a number of pixels or a [`Length`].
    #[inline]
    pub fn width(mut self, width: impl Into<Length>) -> Self {
        self.spec.place.set_length(Axis::X, width.into());
        self
    }

    /// Sets the height: a number of pixels or a [`Length`].
    #[inline]
    pub fn height(mut self, height: impl Into<Length>) -> Self {
        self.spec.place.set_length(Axis::Y, height.into());
        self
    }

    /// Sets the width and the height.
    #[inline]
    pub fn size(self, width: impl Into<Length>, height: impl Into<Length>) -> Self {
        self.width(width).height(height)
    }

    /// Sets the offset and the size from a rectangle inside the parent.
    #[inline]
    pub fn rect(self, rect: Rect) -> Self {
        self.offset(rect.left(), rect.top())
            .size(rect.width(), rect.height())
    }

    /// Starts it hidden. It takes no space in a row or column until it is shown.
    #[inline]
    pub const fn hidden(self) -> Self {
        self.flag(Flags::HIDDEN)
    }

    /// Starts it disabled: it and all inside it are drawn, but take no focus.
    #[inline]
    pub const fn disabled(self) -> Self {
        self.flag(Flags::DISABLED)
    }

    /// The same unless `is_enabled`.
    #[inline]
    pub const fn enabled(self, is_enabled: bool) -> Self {
        if is_enabled { self } else { self.disabled() }
    }

    /// Frees it from its ancestors: they do not clip it or make room for it. It is still placed
    /// from its parent, and goes with it. Give it a [`depth`](Self::depth) to draw it on top.
    #[inline]
    pub const fn overlay(self) -> Self {
        self.flag(Flags::OVERLAY)
    }

    /// Keeps the focus inside it while it is shown, and gives the focus back afterwards. Of several
    /// modal elements, the one drawn last has the focus.
    #[inline]
    pub const fn modal(self) -> Self {
        self.flag(Flags::MODAL)
    }

    #[inline]
    const fn flag(mut self, flag: Flags) -> Self {
        self.spec.flags = self.spec.flags.union(flag);
        self
    }
}

impl<W: Widget<State = WithText>> Element<W> {
    /// Sets the text. The string stays in flash.
    #[inline]
    pub fn text(mut self, text: impl Into<Label>) -> Self {
        self.spec.state.payload = text.into().into();
        self
    }
}
