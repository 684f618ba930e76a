use super::floating::{self, TOAST_DEPTH};
use crate::font::Paragraph;
use crate::widget::{Canvas, Changes, Context, Cue, Pace, Response, Widget, WithText};
use crate::{
    Anchor, Color, Element, Error, Handle, Label, Millis, Rect, Selector, Size, Style, Ui,
};

/// A short message above everything else, which goes by itself. It takes no focus, and a touch
/// passes through it.
///
/// It starts hidden: add it once, and [`show`](Self::show) it for each message. It is at the bottom
/// of the screen unless it is given an anchor, takes the size of its text, and wraps that to stay on
/// the screen.
///
/// ```
/// use ui_core::{Decimal, Millis, Toast};
/// # use ui_core::{Size, UiBuf, theme};
/// # let mut ui: UiBuf<1> = UiBuf::new();
/// # ui.set_screen(Size::new(128, 64), &theme::MONO);
///
/// let toast = ui.add(Toast::new("").duration(Millis::new(1500)))?;
///
/// ui.format_text(toast, ("Saved as no. ", Decimal::new(7)))?;
/// Toast::show(&mut ui, toast)?;
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Toast {
    duration: Millis,
    /// How long it has been shown. `None` until the next update, whose time is from before.
    age: Option<Millis>,
}

impl Toast {
    /// A hidden toast that stays for two seconds when it is shown.
    #[inline]
    pub fn new(text: impl Into<Label>) -> Element<Self> {
        let toast = Self {
            duration: Millis::new(2000),
            age: None,
        };
        let toast = Element::new(toast).text(text).anchor(Anchor::Bottom);
        toast.overlay().depth(TOAST_DEPTH).hidden()
    }

    /// Shows it for its whole duration from now, also if it is shown already.
    pub fn show(ui: &mut Ui, toast: impl Into<Selector>) -> Result<(), Error> {
        let toast = ui.find_as::<Self>(toast)?;
        ui.edit(toast)?.age = None;
        ui.show(toast)
    }

    /// Sets how long it stays. With [`Millis::MAX`], that is until it is hidden.
    pub fn set_duration(&mut self, duration: Millis) {
        self.duration = duration;
    }

    fn is_over(&self) -> bool {
        self.duration < Millis::MAX && self.age.is_some_and(|age| age >= self.duration)
    }
}

impl Element<Toast> {
    /// Sets how long it stays.
    #[inline]
    pub fn duration(self, duration: Millis) -> Self {
        self.with(|toast| toast.set_duration(duration))
    }
}

impl Widget for Toast {
    type State = WithText;
    const MIRRORED: bool = true;
    const REACTS: bool = true;
    const TIMED: bool = true;
    const PICKABLE: bool = false;
    const STYLE: &'static Style = &Style::PLAIN
        .fill(Color::TEXT)
        .border(1, Color::BACKGROUND)
        .text(Color::BACKGROUND);

    fn pack(self) -> WithText {
        let age = self.age.map_or(0, |age| age.get().saturating_add(1));
        WithText([self.duration.get(), age])
    }

    fn unpack(WithText([duration, age]): WithText) -> Self {
        Self {
            duration: Millis::new(duration),
            age: age.checked_sub(1).map(Millis::new),
        }
    }

    fn keep(&mut self, old: &Self) {
        self.age = old.age;
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        message(cx).paint(cx.text_color(), canvas);
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        let (x, y) = margins(cx);
        message(cx).size() + Size::new(2 * x as u32, 2 * y as u32)
    }

    fn place_overlay(&self, _: Option<Rect>, cx: &Context<'_>) -> Rect {
        floating::fit_into(floating::room(cx), cx.area())
    }

    fn changed(&self, _: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        message(cx).mark_changes(&message(changes.before()), changes);
    }

    fn update(&mut self, elapsed: Millis, _: &Context<'_>) -> Pace {
        let age = (self.age).map_or(Millis::ZERO, |age| age.saturating_add(elapsed));
        self.age = Some(age);
        match self.duration {
            Millis::MAX => Pace::Idle,
            duration => Pace::After(duration.saturating_sub(age)),
        }
    }

    fn react(ui: &mut Ui, this: Handle<Self>, cue: Cue) -> Result<Response, Error> {
        if matches!(cue, Cue::Layout) && ui.widget(this)?.is_over() {
            ui.edit(this)?.age = None;
            ui.hide(this)?;
        }
        Ok(Response::Ignored)
    }
}

fn margins(cx: &Context<'_>) -> (i32, i32) {
    let line = cx.line_height();
    ((line - 5).min(line * 2 / 3).max(2), (line / 3).max(1))
}

fn message<'a>(cx: &'a Context<'_>) -> Paragraph<'a> {
    let (x, y) = margins(cx);
    // On a very low screen, the margin gives way before the one line does.
    let y = y.min((cx.area().height() - cx.line_height()).max(0) / 2);
    (cx.paragraph(Anchor::Top)).placed(cx.area().inset(x, y), Anchor::Top)
}
