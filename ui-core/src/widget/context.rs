use core::cell::Cell;
use core::fmt;

use super::{Kind, Packed, Widget};
use crate::arena::{Flags, Node};
use crate::font::{Font, Line, Paragraph};
use crate::format::{TextBuf, TextPart};
use crate::geometry::{Axis, Span};
use crate::setting::Setting;
use crate::style::Colors;
use crate::{Anchor, Color, Id, Label, Padding, Rect, Style, Theme};

/// What a widget can know of its element: the area, the text and the look in the current state.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    node: &'a Node,
    pub(crate) kind: &'static Kind,
    pub(crate) style: &'static Style,
    /// Those of the style for the element's state.
    pub(crate) colors: Colors,
    pub(crate) state: &'a Cell<Packed>,
    /// UTF-8.
    pub(crate) text: &'a [u8],
    theme: &'static Theme,
    setting: &'a Setting,
}

impl<'a> Context<'a> {
    pub(crate) fn new(
        node: &'a Node,
        text: &'a [u8],
        theme: &'static Theme,
        setting: &'a Setting,
    ) -> Option<Self> {
        let style = node.style.get()?;
        let mut colors = *match node.has(Flags::LIT) {
            true => &style.focused,
            false => &style.normal,
        };
        if node.has(Flags::DIMMED) {
            // Losing the border is what tells a disabled control on a mono panel.
            (colors.border, colors.text, colors.accent) =
                (Color::NONE, Color::DISABLED, Color::DISABLED);
        }
        Some(Self {
            node,
            kind: node.kind.get()?,
            style,
            colors,
            state: &node.state,
            text,
            theme,
            setting,
        })
    }

    pub(super) fn widget<W: Widget>(&self) -> Option<W> {
        self.state.get().widget()
    }

    /// The element's name, or [`Id::NONE`].
    pub fn id(&self) -> Id {
        self.node.id.get()
    }

    /// The element's rectangle on the screen.
    pub fn area(&self) -> Rect {
        self.node.rect()
    }

    /// The same inside the border.
    #[inline(never)]
    pub fn inner_area(&self) -> Rect {
        let width = i32::from(self.border_width());
        let inside = |axis| {
            let Span { start, end } = self.node.span(axis);
            let start = (start + width).min(end);
            Span::new(start, (end - width).max(start))
        };
        Rect {
            x: inside(Axis::X),
            y: inside(Axis::Y),
        }
    }

    /// The same inside the [text padding](Self::text_padding).
    #[inline(never)]
    pub fn content_area(&self) -> Rect {
        let padding = self.text_padding();
        let within = |axis| padding.inner(self.node.span(axis), axis);
        Rect {
            x: within(Axis::X),
            y: within(Axis::Y),
        }
    }

    /// The element's text, or `""` if its state is not [`WithText`](super::WithText).
    pub fn text(&self) -> &'a str {
        str::from_utf8(self.text).unwrap_or_default()
    }

    /// The element's text in its font, placed at `anchor` inside the text padding.
    #[inline(never)]
    pub fn line(&self, anchor: Anchor) -> Line<'_> {
        let padding = self.text_padding();
        let within = |axis| padding.inner(self.node.span(axis), axis);
        Line::from_utf8(self.text, self.font(), within, anchor)
    }

    /// The same in as many lines as it needs. Where the element's height fits its content, they
    /// start at the top.
    pub fn paragraph(&self, anchor: Anchor) -> Paragraph<'_> {
        let lines = Paragraph::from_utf8(self.text, self.font(), self.content_area(), anchor);
        match self.node.extent(Axis::Y).fits() {
            true => lines.at_top(),
            false => lines,
        }
    }

    /// The text of `label` in the current language.
    pub fn translate(&self, label: Label) -> &'static str {
        label.in_language(self.setting.language)
    }

    /// Writes a text of at most `N` bytes, to paint it.
    pub fn format<const N: usize>(&self, text: impl TextPart) -> TextBuf<N> {
        TextBuf::new(&text, self.setting.language)
    }

    /// The theme.
    pub const fn theme(&self) -> &'static Theme {
        self.theme
    }

    /// The font of the style, or else of the theme.
    pub fn font(&self) -> &dyn Font {
        self.style.font.unwrap_or(self.theme.font)
    }

    /// The corner radius of the style, or else of the theme.
    pub fn radius(&self) -> u8 {
        self.style.radius.unwrap_or(self.theme.radius)
    }

    /// The width of the border, or 0 if none is painted.
    #[inline(never)]
    pub fn border_width(&self) -> u8 {
        match self.theme.rgb(self.colors.border) {
            Some(_) => self.style.border_width,
            None => 0,
        }
    }

    /// The space around the element's text: see [`Style::text_padding`].
    #[inline(never)]
    pub fn text_padding(&self) -> Padding {
        match self.node.has(Flags::FOCUSABLE) && !self.style.has_text_padding {
            true => self.theme.padding,
            false => self.style.text_padding,
        }
    }

    /// The colour that the element is filled with, which may be [`Color::NONE`].
    pub fn fill_color(&self) -> Color {
        self.colors.fill
    }

    /// The colour for text.
    pub fn text_color(&self) -> Color {
        self.colors.text
    }

    /// The colour for a value.
    pub fn accent_color(&self) -> Color {
        self.colors.accent
    }

    /// Whether the element has the focus, or is a part of the one that has.
    pub fn is_focused(&self) -> bool {
        self.node.has(Flags::LIT)
    }

    /// Whether it is focused and in [edit mode](crate::widget::Widget::adjust). Like the focus, this
    /// may change how it is painted, but not its size.
    pub fn is_editing(&self) -> bool {
        self.setting.is_editing && self.is_focused()
    }

    /// Whether the element and all its ancestors are enabled.
    pub fn is_enabled(&self) -> bool {
        !self.node.has(Flags::DIMMED)
    }

    /// All that the element paints.
    pub(crate) fn ink(&self) -> Rect {
        match self.is_filled() || self.border_width() > 0 {
            true => self.area(),
            false => (self.kind.ink)(self),
        }
    }

    pub(crate) fn is_filled(&self) -> bool {
        self.theme.rgb(self.colors.fill).is_some()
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
