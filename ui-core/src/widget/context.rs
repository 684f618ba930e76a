use crate::arena::{Flags, Node};
use crate::font::Font;
use crate::style::Colors;
use crate::{Color, Padding, Rect, Style, Theme};

/// What a widget can know of its element: the area, the text and the look in the current state.
#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    area: Rect,
    text: &'a str,
    style: &'static Style,
    theme: &'static Theme,
    flags: Flags,
}

impl<'a> Context<'a> {
    pub(crate) fn new(node: &Node, text: &'a str, theme: &'static Theme) -> Self {
        Self {
            area: node.rect,
            text,
            style: node.style.unwrap_or(&Style::PLAIN),
            theme,
            flags: node.flags,
        }
    }

    /// The element's rectangle on the screen.
    pub const fn area(&self) -> Rect {
        self.area
    }

    /// The element's text, or `""` if its state is not [`WithText`](super::WithText).
    pub const fn text(&self) -> &'a str {
        self.text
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
    pub fn border_width(&self) -> u8 {
        match self.theme.rgb(self.colors().border) {
            Some(_) => self.style.border_width,
            None => 0,
        }
    }

    /// The space that the theme keeps around the label of a control.
    pub const fn control_padding(&self) -> Padding {
        Padding::xy(self.theme.padding.0, self.theme.padding.1)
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
        self.flags.contains(Flags::LIT)
    }

    /// Whether the element and all its ancestors are enabled.
    pub const fn is_enabled(&self) -> bool {
        !self.flags.contains(Flags::DIMMED)
    }

    pub(crate) fn colors(&self) -> Colors {
        if !self.is_enabled() {
            self.style.normal.disabled()
        } else if self.is_focused() {
            self.style.focused
        } else {
            self.style.normal
        }
    }

    pub(crate) fn is_filled(&self) -> bool {
        self.theme.rgb(self.colors().fill).is_some()
    }
}
