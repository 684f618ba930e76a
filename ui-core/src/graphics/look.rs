//! An element's style as it is shown now.

use crate::base::{Color, Opacity, Rect, Turn};
use crate::graphics::{Canvas, Colors, Rounded, Style, Theme};

/// What the fill, the background and the border of an element are painted from.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub area: Rect,
    pub radius: u8,
    /// It is 0 if no border is painted.
    pub border_width: u8,
    /// How many times its size a picture is shown.
    pub zoom: u8,
    pub state: LookState,
    /// Those of the style for that state.
    pub colors: Colors,
}

bitflags::bitflags! {
    /// What makes an element look other than its style does at rest.
    #[derive(Clone, Copy)]
    pub(crate) struct LookState: u8 {
        /// It has the focus, or is a part of what has.
        const LIT = 1 << 0;
        const EDITING = 1 << 1;
        const DIMMED = 1 << 2;
        /// It is lit, but lies on a fill on which [`Color::ON_ACCENT`] is hard to read.
        const OFF_ACCENT = 1 << 3;
        /// It has the focus, and its style has nothing to show that by.
        const RINGED = 1 << 4;
        const PRESSED = 1 << 5;
        /// It is a disabled control in a theme that has no colour for that.
        const STRUCK = 1 << 6;
    }
}

/// Paints a shape with sharp or with smooth corners.
pub(super) type Corners = fn(&mut Canvas<'_>, &Rounded);

pub(super) const SHARP: Corners = |canvas, shape| canvas.paint_sharp(shape);

impl Look {
    /// That of the style with or without the focus. The rest of `state` is left to [`adapt`](Self::adapt).
    pub fn new(area: Rect, style: &Style, theme: &Theme, state: LookState) -> Self {
        Self {
            area,
            radius: style.radius.unwrap_or(theme.radius),
            border_width: style.border_width,
            zoom: 1,
            state,
            colors: style.colors(state.contains(LookState::LIT)),
        }
    }

    /// Makes it show the states for which a style has no colours of its own.
    #[inline(never)] // Few elements are in any, and the others are not to pay for its registers.
    pub fn adapt(&mut self, style: &Style, theme: &Theme) {
        let (colors, usual) = (&mut self.colors, &style.normal);
        if self.state.contains(LookState::DIMMED) {
            (colors.border, colors.text, colors.accent) =
                (Color::NONE, Color::DISABLED, Color::DISABLED);
        }
        if self.state.contains(LookState::OFF_ACCENT) {
            let legible = |color, usual| {
                if color == Color::ON_ACCENT {
                    usual
                } else {
                    color
                }
            };
            colors.border = legible(colors.border, usual.border);
            colors.text = legible(colors.text, usual.text);
            colors.accent = legible(colors.accent, usual.accent);
        }
        if self.state.contains(LookState::RINGED) {
            (colors.border, self.border_width) =
                (Color::ACCENT, self.border_width.saturating_add(1));
        }
        if self.state.contains(LookState::PRESSED) {
            self.border_width = self.border_width.saturating_add(1).max(2);
            match theme.two_tone {
                Some(_) => *colors = Colors::BLACKED_OUT,
                None => colors.sink(theme),
            }
        }
    }

    pub fn paint(&self, style: &Style, canvas: &mut Canvas<'_>) {
        match style.background {
            Some(background) => (background.paint)(background, self, style, canvas),
            None => self.paint_plain(SHARP, canvas),
        }
        if self.state.contains(LookState::STRUCK)
            && let Some(two_tone) = canvas.theme.two_tone
        {
            let font = style.font.unwrap_or(canvas.theme.font);
            (two_tone.strike_out)(self.area, font.height(), canvas);
        }
    }

    /// Has `paint` paint a picture at its own size into an area that then comes out as this one.
    pub(super) fn magnified(&self, canvas: &mut Canvas<'_>, paint: &dyn Fn(Rect, &mut Canvas<'_>)) {
        if self.zoom <= 1 {
            return paint(self.area, canvas);
        }
        let area = Turn::None.source(self.area, self.area, self.zoom);
        canvas.transformed(self.area, Turn::None, self.zoom, |canvas| {
            paint(area, canvas)
        });
    }

    pub(super) fn paint_plain(&self, corners: Corners, canvas: &mut Canvas<'_>) {
        if self.colors.fill != Color::NONE {
            corners(canvas, &self.inside(self.colors.fill));
        }
        self.paint_border(corners, canvas);
    }

    /// The shape of the fill. Under the soft edge of a border, that would show as a fringe.
    pub(super) fn inside(&self, color: Color) -> Rounded {
        let mut shape = Rounded::filled(self.area, self.radius, color);
        if self.border_width > 0 {
            shape.least = Opacity::OPAQUE;
        }
        shape
    }

    pub(super) fn paint_border(&self, corners: Corners, canvas: &mut Canvas<'_>) {
        let shape = Rounded::filled(self.area, self.radius, self.colors.border);
        if let Some(border) = &shape.outlined(self.border_width) {
            corners(canvas, border);
        }
    }
}

impl Colors {
    /// What is pressed in a theme of two tones.
    const BLACKED_OUT: Self = Self {
        fill: Color::BACKGROUND,
        border: Color::TEXT,
        text: Color::TEXT,
        accent: Color::TEXT,
    };

    /// Has the fill go a little towards the text, inside a rim of what it was.
    fn sink(&mut self, theme: &Theme) {
        let fill;
        (self.border, fill) = match self.fill {
            Color::NONE => (Color::ACCENT, Color::BACKGROUND),
            fill => (fill, fill),
        };
        self.fill = theme
            .resolve(fill)
            .mix(theme.resolve(self.text), Opacity::percent(25));
    }
}

/// What a theme needs that has no shade between its text and its background. Others link none of it.
#[derive(Clone, Copy)]
pub(crate) struct TwoTone {
    strike_out: fn(Rect, u8, &mut Canvas<'_>),
}

impl TwoTone {
    pub const NEW: Self = Self { strike_out };
}

/// Strikes a line of text through, and crosses what is taller from corner to corner. Unlike a
/// dither, that leaves thin text readable.
fn strike_out(area: Rect, line_height: u8, canvas: &mut Canvas<'_>) {
    if area.height() < 2 * i32::from(line_height) {
        // Small letters lie below the middle.
        let y = area.top() + (area.height() + 1) / 2;
        let line = Rect::with_edges(area.left() + 2, y, area.right() - 2, y + 1);
        return canvas.fill(line, Color::DISABLED);
    }
    let edge = |y: i32| {
        let way = (area.width() * (area.bottom() - y)) as u32;
        area.left() + way.checked_div(area.height() as u32).unwrap_or(0) as i32
    };
    for y in canvas.clip().top()..canvas.clip().bottom() {
        let left = edge(y + 1);
        canvas.fill(
            Rect::with_edges(left, y, edge(y).max(left + 1), y + 1),
            Color::DISABLED,
        );
    }
}
