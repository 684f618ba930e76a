//! What the reader, the warnings and the editor know of a widget beside its keys.

/// What becomes of the elements inside one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Children {
    /// It may have some, but is not meant to.
    Incidental,
    /// Each is placed by its anchor and offset.
    Free,
    /// They are placed as its key `layout` says.
    ByLayout,
    /// They follow each other downwards, or in a row under its `text`.
    Answers,
    /// They are rows that it shows after its own.
    Rows,
    /// Each is a page, of which it shows one. Its bookmark is the index of that.
    Pages,
    /// The same for the elements after it in its parent.
    FollowingPages,
}

/// The way in which the children of an element follow each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Across,
    Down,
}

/// What a widget shows beyond the texts in its keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shows {
    /// No text, whatever it is bound to.
    NoValue,
    /// The value that it is bound to, as a text.
    Value,
    /// The same in place of its `text`, and of any kind of property.
    ValueAsText,
    /// What the user types.
    Typing,
    /// Whatever the app supplies.
    AppText,
}

impl Shows {
    /// Whether what it is bound to is its `text`, and not its `value`.
    pub fn is_text(self) -> bool {
        matches!(self, Self::ValueAsText | Self::Typing)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Traits {
    /// The widgets of `ui-core` that it can become.
    pub types: &'static [&'static str],
    pub children: Children,
    pub shows: Shows,
    /// It starts hidden, and closes by itself.
    pub floats: bool,
    /// It shows the focus by its fill, which a new fill must not take away.
    pub is_button_like: bool,
    /// Its `new` takes its `text` and nothing else.
    pub is_made_of_text: bool,
    /// The keys and their JSON with which a new one can be seen.
    pub starter: &'static [(&'static str, &'static str)],
}

impl Traits {
    pub(super) const fn of(types: &'static [&'static str]) -> Self {
        Self {
            types,
            children: Children::Incidental,
            shows: Shows::Value,
            floats: false,
            is_button_like: false,
            is_made_of_text: false,
            starter: &[],
        }
    }

    pub(super) const fn holding(self, children: Children) -> Self {
        Self { children, ..self }
    }

    pub(super) const fn showing(self, shows: Shows) -> Self {
        Self { shows, ..self }
    }

    pub(super) const fn floating(self) -> Self {
        Self {
            floats: true,
            ..self
        }
    }

    pub(super) const fn button_like(self) -> Self {
        Self {
            is_button_like: true,
            ..self
        }
    }

    pub(super) const fn made_of_text(self) -> Self {
        Self {
            is_made_of_text: true,
            ..self
        }
    }

    pub(super) const fn starting(self, starter: &'static [(&'static str, &'static str)]) -> Self {
        Self { starter, ..self }
    }

    /// Those of the built-in widget with this `type`. Any other has the plainest.
    pub fn named(name: Option<&str>) -> Self {
        super::WIDGETS
            .iter()
            .find(|it| Some(it.name) == name)
            .map_or(Self::of(&[]), |it| it.traits)
    }

    /// Whether it is meant to have children.
    pub fn is_container(&self) -> bool {
        !matches!(
            self.children,
            Children::Incidental | Children::FollowingPages
        )
    }

    /// How its children follow each other, unless they are free. `layout` is the value of that key.
    pub fn order(&self, layout: Option<&str>, has_text: bool) -> Option<Order> {
        match (self.children, layout) {
            (Children::Pages, _) | (_, Some("row" | "grid")) => Some(Order::Across),
            (Children::Answers, _) if has_text => Some(Order::Across),
            (Children::Answers | Children::Rows, _) | (_, Some("column")) => Some(Order::Down),
            _ => None,
        }
    }
}
