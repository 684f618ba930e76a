use crate::widget::{Canvas, Context};
use crate::{Color, Opacity, Rect, Row};

/// The colours of a widget that shows the focus on one of its parts.
#[derive(Clone, Copy)]
pub struct Highlight {
    /// The fill of that part.
    pub fill: Color,
    /// The text of that part.
    pub text: Color,
}

impl Highlight {
    pub fn of(cx: &Context<'_>) -> Self {
        let fill = cx.accent_color();
        let text = match fill == Color::ON_ACCENT {
            true => Color::ACCENT,
            false => Color::ON_ACCENT,
        };
        Self { fill, text }
    }
}

/// The colours of a control in its current state.
#[derive(Clone, Copy)]
pub struct Pens {
    /// What it is painted on.
    pub paper: Color,
    pub ink: Color,
    pub accent: Color,
}

impl Pens {
    #[inline(never)]
    pub fn of(cx: &Context<'_>) -> Self {
        let (text, accent) = (cx.text_color(), cx.accent_color());
        let fixed = |color| cx.theme().resolve(color);
        let (ink, mut paper) = (fixed(text), fixed(cx.fill_color()));
        if paper == Color::NONE {
            paper = fixed(match text == Color::ON_ACCENT {
                true => Color::ACCENT,
                false => Color::BACKGROUND,
            });
        }
        let accent = fixed(accent);
        Self { paper, ink, accent }
    }

    /// For the signs in a row of a list.
    pub fn of_row(row: &Row<'_>) -> Self {
        let (cx, pens) = (row.context(), Self::of(row.context()));
        if row.is_selected() && cx.is_focused() {
            pens.highlighted(cx).inverted()
        } else {
            pens
        }
    }

    fn highlighted(&self, cx: &Context<'_>) -> Self {
        Self {
            paper: cx.theme().resolve(Highlight::of(cx).text),
            ..*self
        }
    }

    /// The pens for what goes on the accent.
    const fn inverted(&self) -> Self {
        Self {
            paper: self.accent,
            ink: self.paper,
            accent: self.paper,
        }
    }

    /// For what is off or empty. A mono panel shows it as ink.
    pub fn soft(&self) -> Color {
        self.paper.mix(self.ink, Opacity::percent(65))
    }

    /// The ink, or for what cannot be used now a trace of it, which a mono panel does not show.
    pub fn ink_if(&self, is_usable: bool) -> Color {
        match is_usable {
            true => self.ink,
            false => self.paper.mix(self.ink, Opacity::percent(25)),
        }
    }

    /// Fills `area` with the accent, and returns the pens for what goes on that.
    pub fn invert(&self, area: Rect, radius: u8, canvas: &mut Canvas<'_>) -> Self {
        canvas.fill_rounded(area, radius, self.accent);
        self.inverted()
    }

    /// The same for the part of a widget that shows the focus, where the rest does not.
    pub fn highlight(&self, area: Rect, cx: &Context<'_>, canvas: &mut Canvas<'_>) -> Self {
        self.highlighted(cx).invert(area, cx.radius(), canvas)
    }
}
