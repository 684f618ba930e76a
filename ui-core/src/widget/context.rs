use core::fmt;

use super::{Kind, Packed, Widget};
use crate::arena::{Flags, Node, TextPool};
use crate::font::{Font, Line};
use crate::style::Colors;
use crate::{Anchor, Color, Padding, Rect, Style, Theme};

/// What a widget can know of its element: the area, the text and the look in the current state.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub(crate) node: &'a Node,
    pub(crate) kind: &'static Kind,
    pub(crate) style: &'static Style,
    state: &'a Packed,
    pool: &'a TextPool,
    theme: &'static Theme,
}

impl<'a> Context<'a> {
    pub(crate) fn new(node: &'a Node, pool: &'a TextPool, theme: &'static Theme) -> Option<Self> {
        Some(Self {
            node,
            kind: node.kind?,
            style: node.style?,
            state: &node.state,
            pool,
            theme,
        })
    }

    pub(crate) fn with_state(self, state: &'a Packed) -> Self {
        Self { state, ..self }
    }

    pub(super) fn widget<W: Widget>(&self) -> Option<W> {
        self.state.widget()
    }

    /// The element's rectangle on the screen.
    pub fn area(&self) -> Rect {
        self.node.rect()
    }

    /// The element's text, or `""` if its state is not [`WithText`](super::WithText).
    pub fn text(&self) -> &'a str {
        self.pool.text_of(self.state)
    }

    /// The element's text in its font, placed at `anchor` inside `padding`.
    #[inline(never)]
    pub fn line(&self, padding: Padding, anchor: Anchor) -> Line<'a> {
        let text = self.pool.bytes_of(self.state);
        Line::from_utf8(text, self.font(), &padding.inside(self.area()), anchor)
    }

    /// The font of the style, or else of the theme.
    pub fn font(&self) -> &'static dyn Font {
        self.style.font.unwrap_or(self.theme.font)
    }

    /// The corner radius of the style, or else of the theme.
    pub fn radius(&self) -> u8 {
        self.style.radius.unwrap_or(self.theme.radius)
    }

    /// The width of the border, or 0 if none is painted.
    #[inline(never)]
    pub fn border_width(&self) -> u8 {
        match self.theme.rgb(self.colors().border) {
            Some(_) => self.style.border_width,
            None => 0,
        }
    }

    /// The space that the theme keeps around the label of a control.
    pub const fn control_padding(&self) -> Padding {
        self.theme.padding
    }

    /// The colour for text.
    pub fn text_color(&self) -> Color {
        self.colors().text
    }

    /// The colour for a value.
    pub fn accent_color(&self) -> Color {
        self.colors().accent
    }

    /// Whether the element has the focus, or is a part of the one that has.
    pub const fn is_focused(&self) -> bool {
        self.node.flags.contains(Flags::LIT)
    }

    /// Whether the element and all its ancestors are enabled.
    pub const fn is_enabled(&self) -> bool {
        !self.node.flags.contains(Flags::DIMMED)
    }

    #[inline(never)]
    pub(crate) fn colors(&self) -> &'static Colors {
        if !self.is_enabled() {
            &self.style.disabled
        } else if self.is_focused() {
            &self.style.focused
        } else {
            &self.style.normal
        }
    }

    pub(crate) fn is_filled(&self) -> bool {
        self.theme.rgb(self.colors().fill).is_some()
    }
}

impl fmt::Debug for Context<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context")
            .field("area", &self.area())
            .field("text", &self.text())
            .finish_non_exhaustive()
    }
}
