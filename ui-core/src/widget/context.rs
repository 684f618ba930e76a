use core::fmt;

use super::{Canvas, Environment, Flow, Packed, Typeface, Widget};
use crate::base::format::{TextBuf, TextPart};
use crate::base::{
    Anchor, Axis, Color, Defined, Label, Language, Padding, Point, Rect, Size, Span,
};
use crate::graphics::font::{Font, Line, Paragraph};
use crate::graphics::theme::MONO;
use crate::graphics::{Look, LookState, Style, Theme};
use crate::widget::{Scale, VTable};

/// A label has at most 64 lines.
const MOST_BREAKS: u8 = 63;

/// What a widget can know of its element: the area, the text and the look in the current state.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub(crate) look: Look,
    pub(crate) padding: Padding,
    pub(crate) line_height: u8,
    pub(crate) status: Status,
    pub(crate) label_width: u16,
    pub(crate) state: Packed,
    /// UTF-8.
    pub(crate) text: &'a [u8],
    pub(crate) typeface: Typeface<'a>,

    /// `None` in a probe.
    pub(crate) node: Option<&'a Defined<'static, ElementNode>>,
    pub(crate) vtable: &'static VTable,
}

/// Stands for an element in the arena, which is defined in a later layer.
pub(crate) enum ElementNode {}

bitflags::bitflags! {
    /// The facts about an element that are not part of its look.
    #[derive(Clone, Copy)]
    pub(crate) struct Status: u8 {

        const LABELLED = 1 << 0;
        /// Its height follows its content.
        const FITS_HEIGHT = 1 << 1;
        /// There is no element: the widget is being asked which methods it has.
        const PROBE = 1 << 2;
        const MIRRORED = 1 << 3;
    }
}

impl<'a> Context<'a> {
    pub(super) fn probe<W: Widget>(state: Packed) -> Self {
        let style = &Style::PLAIN;
        Self {
            look: Look::new(Rect::EMPTY, style, &MONO, LookState::empty()),
            padding: Padding::NONE,
            line_height: 1,
            status: Status::PROBE,
            label_width: 0,
            state,
            text: &[],
            typeface: Typeface {
                style,
                theme: &MONO,
                environment: const { &Environment::new() },
            },
            node: None,
            vtable: VTable::of::<W, false>(),
        }
    }

    pub(super) const fn is_probe(&self) -> bool {
        self.status.contains(Status::PROBE)
    }

    const fn scale(&self) -> &'a Scale {
        &self.typeface.environment.scale
    }

    pub(crate) fn widget<W: Widget>(&self) -> Option<W> {
        self.state.widget()
    }

    /// The element's rectangle on the screen.
    pub fn area(&self) -> Rect {
        self.look.area
    }

    /// The same inside the border.
    pub fn inner_area(&self) -> Rect {
        let width = i32::from(self.border_width());
        let inside = |Span { start, end }| {
            let start = (start + width).min(end);
            Span::new(start, (end - width).max(start))
        };
        Rect::from_spans(inside(self.area().x()), inside(self.area().y()))
    }

    /// The same inside the [text padding](Self::text_padding).
    pub fn content_area(&self) -> Rect {
        let within = |axis| self.padding.inner(self.area().span(axis), axis);
        Rect::from_spans(within(Axis::X), within(Axis::Y))
    }

    /// Whether [nothing is to animate](crate::Ui::set_still). A widget that moves without end rests then.
    pub const fn is_still(&self) -> bool {
        self.typeface.environment.is_still
    }

    /// How much of each edge of the viewport [may be hidden](crate::Ui::set_safe_margin).
    pub const fn safe_margin(&self) -> u8 {
        self.typeface.environment.safe_margin
    }

    /// The part of the display in which elements are [placed](crate::Ui::viewport).
    pub const fn viewport(&self) -> Rect {
        self.typeface.environment.viewport
    }

    /// The element's text, or `""` if its state is not [`WithText`](super::WithText).
    pub fn text(&self) -> &'a str {
        str::from_utf8(self.text).unwrap_or_default()
    }

    /// The element's text in its font, placed at `anchor` inside the text padding.
    pub fn line(&self, anchor: Anchor) -> Line<'_> {
        self.nth_line(0, 0, anchor)
    }

    /// How many of the line breaks in the element's text it has room for. Any others show as spaces.
    #[inline]
    pub fn line_breaks(&self) -> u8 {
        self.breaks_within(self.area().height())
    }

    #[inline(never)]
    fn breaks_within(&self, mut height: i32) -> u8 {
        let (mut bytes, mut breaks) = (self.text.iter(), 0);
        // Most labels have room for only one line, and are spared the search.
        while height >= 2 * self.line_height()
            && breaks < MOST_BREAKS
            && bytes.any(|&byte| byte == b'\n')
        {
            (breaks, height) = (breaks + 1, height - self.line_height());
        }
        breaks
    }

    /// One of the lines that so many [`line_breaks`](Self::line_breaks) make. After the last, they are empty.
    #[inline(never)]
    pub fn nth_line(&self, index: u8, breaks: u8, anchor: Anchor) -> Line<'_> {
        let mut within = self.content_area();
        let mut text = self.text;
        if index | breaks != 0 {
            text = self.narrow(&mut within, [index, breaks], anchor);
        }
        Line::from_utf8(text, self.font(), self.line_height, within, anchor)
    }

    /// The text of that line. It leaves only the line's rows of `within`.
    #[inline(never)] // Few labels have it on the stack.
    fn narrow(&self, within: &mut Rect, [index, breaks]: [u8; 2], anchor: Anchor) -> &'a [u8] {
        let height = self.line_height();
        let top = anchor
            .side(Axis::Y)
            .start(within.y(), (i32::from(breaks) + 1) * height)
            + i32::from(index) * height;
        *within = Rect::with_edges(within.left(), top, within.right(), top + height);
        let mut lines = self
            .text
            .splitn(usize::from(breaks) + 1, |&byte| byte == b'\n');
        let ([text @ .., b'\r'] | text) = lines.nth(index.into()).unwrap_or_default();
        text
    }

    /// The size of the element's text with its line breaks.
    pub fn text_size(&self) -> Size {
        let (breaks, mut width) = (self.breaks_within(i32::MAX), 0);
        for index in 0..breaks + 1 {
            width = width.max(self.nth_line(index, breaks, Anchor::Left).settle());
        }
        Size::new(
            width as u32,
            (u32::from(breaks) + 1) * u32::from(self.line_height),
        )
    }

    /// Any other text in the element's font, placed at `anchor` of `within`.
    pub fn line_of<'t>(&'t self, text: &'t str, within: Rect, anchor: Anchor) -> Line<'t> {
        self.place_utf8(text.as_bytes(), within, anchor)
    }

    /// The same for a text from [`format`](Self::format).
    pub fn line_of_formatted<'t, const N: usize>(
        &'t self,
        text: &'t TextBuf<N>,
        within: Rect,
        anchor: Anchor,
    ) -> Line<'t> {
        self.place_utf8(text.bytes(), within, anchor)
    }

    /// The width of a text in the element's font.
    pub fn width_of(&self, text: &str) -> i32 {
        self.line_of(text, Rect::EMPTY, Anchor::Left).size().width as i32
    }

    #[inline(never)]
    pub(crate) fn place_utf8<'t>(
        &'t self,
        text: &'t [u8],
        within: Rect,
        anchor: Anchor,
    ) -> Line<'t> {
        Line::from_utf8(text, self.font(), self.line_height, within, anchor)
    }

    /// The element's text in as many lines as it needs. Where the element's height fits its content, they
    /// start at the top.
    pub fn paragraph(&self, anchor: Anchor) -> Paragraph<'_> {
        let lines = Paragraph::of(self.line(anchor), self.content_area(), anchor);
        match self.status.contains(Status::FITS_HEIGHT) {
            true => lines.at_top(),
            false => lines,
        }
    }

    /// Whether the language has the widget [mirrored](Widget::MIRRORED).
    pub const fn is_mirrored(&self) -> bool {
        self.status.contains(Status::MIRRORED)
    }

    /// The current language.
    pub const fn language(&self) -> Language {
        self.typeface.environment.language()
    }

    /// The text of `label` in the current language.
    #[inline(never)]
    pub fn translate(&self, label: Label) -> &'static str {
        label.in_language(self.typeface.environment.language())
    }

    /// Writes a text of at most `N` bytes, to paint it.
    pub fn format<const N: usize>(&self, text: impl TextPart) -> TextBuf<N> {
        TextBuf::new(&text, self.typeface.environment.language())
    }

    /// The theme.
    pub const fn theme(&self) -> &'static Theme {
        self.typeface.theme
    }

    /// The font of the style, or else of the theme.
    pub fn font(&self) -> &dyn Font {
        self.scale()
            .hooks
            .map_or(self.typeface.font(), |hooks| (hooks.font)(&self.typeface))
    }

    /// The height of a line of that font, from which a widget's other lengths can follow.
    pub const fn line_height(&self) -> i32 {
        self.line_height as i32
    }

    /// The corner radius of the style, or else of the theme.
    pub fn radius(&self) -> u8 {
        self.look.radius
    }

    /// The width of the border, or 0 if none is painted.
    pub fn border_width(&self) -> u8 {
        self.look.border_width
    }

    /// The room on each side that keeps scrolled content off the border and its corners. It is 0 for a
    /// style without a border, and does not change with the focus.
    pub fn frame_width(&self) -> i32 {
        self.scale()
            .length(self.typeface.style.frame_width(self.theme()))
    }

    /// The space around the element's text: see [`Style::text_padding`].
    pub fn text_padding(&self) -> Padding {
        self.padding
    }

    /// A flow whose gap and padding the app gave, as the [design's](crate::Ui::set_design_size)
    /// scale makes it. All that a context tells, and that a widget answers, is in screen pixels.
    #[inline(never)]
    pub fn scaled(&self, flow: Flow) -> Flow {
        let scale = self.scale();
        scale.hooks.map_or(flow, |hooks| (hooks.flow)(scale, flow))
    }

    /// How many times their size text and images are shown, at the design's scale. The
    /// [`font`](Self::font) has this in it.
    pub fn zoom(&self) -> u8 {
        self.scale().zoom()
    }

    /// Has what `paint` paints from the point that it is given come out in `area`, at that
    /// [`zoom`](Self::zoom). Only an app with a design size links the magnifying.
    pub fn paint_zoomed(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        paint: &dyn Fn(&mut Canvas<'_>, Point),
    ) {
        match self.scale().hooks {
            Some(hooks) if self.zoom() > 1 => (hooks.magnify)(canvas, area, self.zoom(), paint),
            _ => paint(canvas, area.top_left()),
        }
    }

    /// The colour that the element is filled with, which may be [`Color::NONE`].
    pub fn fill_color(&self) -> Color {
        self.look.colors.fill
    }

    /// The colour for text.
    pub fn text_color(&self) -> Color {
        self.look.colors.text
    }

    /// The colour for a value.
    pub fn accent_color(&self) -> Color {
        self.look.colors.accent
    }

    /// Whether the element has the focus, or is a part of the one that has.
    pub fn is_focused(&self) -> bool {
        self.look.state.contains(LookState::LIT)
    }

    /// Whether it is focused and in [edit mode](crate::widget::Widget::adjust). Like the focus, this
    /// may change how it is painted, but not its size.
    pub fn is_editing(&self) -> bool {
        self.look.state.contains(LookState::EDITING)
    }

    /// Whether the element and all its ancestors are enabled.
    pub fn is_enabled(&self) -> bool {
        !self.look.state.contains(LookState::DIMMED)
    }

    /// Whether it is [adjustable](super::Widget::adjust), and has a [label](crate::Ui::add_row): a first
    /// child that is not hidden.
    pub const fn has_label(&self) -> bool {
        self.status.contains(Status::LABELLED)
    }

    /// The width that layout has given its label, or 0 without one.
    pub const fn label_width(&self) -> i32 {
        self.label_width as i32
    }

    /// Whether its style paints nothing: no fill, background or border.
    #[inline(never)] // Each stage of damage asks.
    pub(crate) fn is_bare(&self) -> bool {
        !self.is_filled()
            && self.typeface.style.background.is_none()
            && self.border_width() == 0
            && !self.look.state.contains(LookState::STRUCK)
    }

    /// All that the element paints.
    pub(crate) fn ink(&self) -> Rect {
        if self.is_bare() {
            (self.vtable.ink)(self)
        } else {
            self.area()
        }
    }

    pub(crate) fn is_filled(&self) -> bool {
        self.typeface.theme.rgb(self.look.colors.fill).is_some()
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
