use core::cell::Cell;
use core::fmt;

use super::{Canvas, Flow, Packed, VTable, Widget};
use crate::base::format::{TextBuf, TextPart};
use crate::base::{Anchor, Axis, Color, Id, Label, Point, Rect, Span};
use crate::graphics::font::{Font, Line, Paragraph};
use crate::graphics::{Colors, Style, Theme};
use crate::tree::{Flags, Node};
use crate::widget::{Environment, Padding};

/// What a widget can know of its element: the area, the text and the look in the current state.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    node: &'a Node,
    pub(crate) vtable: &'static VTable,
    pub(crate) look: Look<'a>,
    /// Those of the style for the element's state.
    pub(crate) colors: Colors,
    pub(crate) state: &'a Cell<Packed>,
    /// UTF-8.
    pub(crate) text: &'a [u8],
}

/// The part of a context that decides its font.
#[derive(Clone, Copy)]
pub(crate) struct Look<'a> {
    pub style: &'static Style,
    pub theme: &'static Theme,
    pub environment: &'a Environment,
}

impl Look<'_> {
    pub fn unscaled_font(&self) -> &'static dyn Font {
        self.style.font.unwrap_or(self.theme.font)
    }
}

impl<'a> Context<'a> {
    pub(crate) fn new(
        node: &'a Node,
        look: Look<'a>,
        colors: Colors,
        text: &'a [u8],
    ) -> Option<Self> {
        Some(Self {
            node,
            vtable: node.vtable.get()?,
            look,
            colors,
            state: &node.state,
            text,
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
    #[inline(never)]
    pub fn translate(&self, label: Label) -> &'static str {
        label.in_language(self.look.environment.language)
    }

    /// Writes a text of at most `N` bytes, to paint it.
    pub fn format<const N: usize>(&self, text: impl TextPart) -> TextBuf<N> {
        TextBuf::new(&text, self.look.environment.language)
    }

    /// The theme.
    pub const fn theme(&self) -> &'static Theme {
        self.look.theme
    }

    /// The font of the style, or else of the theme.
    pub fn font(&self) -> &dyn Font {
        match self.look.environment.scale.hooks {
            Some(hooks) => (hooks.font)(&self.look),
            None => self.look.unscaled_font(),
        }
    }

    /// The corner radius of the style, or else of the theme.
    pub fn radius(&self) -> u8 {
        self.look.style.radius.unwrap_or(self.look.theme.radius)
    }

    /// The width of the border, or 0 if none is painted.
    #[inline(never)]
    pub fn border_width(&self) -> u8 {
        match self.look.theme.rgb(self.colors.border) {
            Some(_) => self.look.style.border_width,
            None => 0,
        }
    }

    /// The space around the element's text: see [`Style::text_padding`].
    #[inline(never)]
    pub fn text_padding(&self) -> Padding {
        let padding = match self.node.has(Flags::FOCUSABLE) && !self.look.style.has_text_padding {
            true => self.look.theme.padding,
            false => self.look.style.text_padding,
        };
        self.scaled(Flow::FREE.padding(padding)).padding
    }

    /// A flow whose gap and padding the app gave, as the [design's](crate::Ui::set_design_size)
    /// scale makes it. All that a context tells, and that a widget answers, is in screen pixels.
    #[inline(never)]
    pub fn scaled(&self, flow: Flow) -> Flow {
        let scale = &self.look.environment.scale;
        scale.hooks.map_or(flow, |hooks| (hooks.flow)(scale, flow))
    }

    /// How many times their size text and images are shown, at the design's scale. The
    /// [`font`](Self::font) has this in it.
    pub fn zoom(&self) -> u8 {
        self.look.environment.zoom()
    }

    /// Has what `paint` paints from the point that it is given come out in `area`, at that
    /// [`zoom`](Self::zoom). Only an app with a design size links the magnifying.
    pub fn paint_zoomed(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        paint: &dyn Fn(&mut Canvas<'_>, Point),
    ) {
        match self.look.environment.scale.hooks {
            Some(hooks) if self.zoom() > 1 => (hooks.magnify)(canvas, area, self.zoom(), paint),
            _ => paint(canvas, area.top_left()),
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
        self.look.environment.is_editing && self.is_focused()
    }

    /// Whether the element and all its ancestors are enabled.
    pub fn is_enabled(&self) -> bool {
        !self.node.has(Flags::DIMMED)
    }

    /// All that the element paints.
    pub(crate) fn ink(&self) -> Rect {
        let has_background = self.look.style.background.is_some();
        match self.is_filled() || has_background || self.border_width() > 0 {
            true => self.area(),
            false => (self.vtable.ink)(self),
        }
    }

    pub(crate) fn is_filled(&self) -> bool {
        self.look.theme.rgb(self.colors.fill).is_some()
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
