use crate::widget::{Canvas, Context};
use crate::{Color, Opacity, Rect};

/// The colours of a control in its current state.
#[derive(Clone, Copy)]
pub struct Pens {
    /// What it is painted on.
    pub paper: Color,
    pub ink: Color,
    pub accent: Color,
}

impl Pens {
    pub fn of(cx: &Context<'_>) -> Self {
        let fixed = |color| cx.theme().resolve(color);
        let (ink, mut paper) = (fixed(cx.text_color()), fixed(cx.fill_color()));
        if paper == Color::NONE {
            let is_on_accent = cx.text_color() == Color::ON_ACCENT;
            paper = fixed(match is_on_accent {
                true => Color::ACCENT,
                false => Color::BACKGROUND,
            });
        }
        let accent = fixed(cx.accent_color());
        Self { paper, ink, accent }
    }

    /// For what is off or empty. A mono panel shows it as ink.
    pub fn soft(self) -> Color {
        self.paper.mix(self.ink, Opacity::percent(65))
    }

    /// The ink, or for what cannot be used now a trace of it, which a mono panel does not show.
    pub fn ink_if(self, is_usable: bool) -> Color {
        match is_usable {
            true => self.ink,
            false => self.paper.mix(self.ink, Opacity::percent(25)),
        }
    }

    /// Fills `area` with the accent, and returns the pens for what goes on that.
    #[inline(never)]
    pub fn invert(self, area: Rect, radius: u8, canvas: &mut Canvas<'_>) -> Self {
        canvas.fill_rounded(area, radius, self.accent);
        Self {
            paper: self.accent,
            ink: self.paper,
            accent: self.paper,
        }
    }

    /// The same for the part of a widget that shows the focus, where the rest does not.
    #[inline(never)]
    pub fn highlight(self, area: Rect, cx: &Context<'_>, canvas: &mut Canvas<'_>) -> Self {
        let paper = cx.theme().resolve(Color::ON_ACCENT);
        Self { paper, ..self }.invert(area, cx.radius(), canvas)
    }
}
