use super::{Marquee, Text};
use crate::widget::{Canvas, Changes, Context, Cue, Flow, Pace, Response, Widget, WithText};
use crate::{Anchor, Element, Error, Handle, Label, Length::Fill, Millis, Rect, Size, Ui};

/// A label that ends in an ellipsis, and runs as a [`Marquee`] does while the control that it is in has the focus.
///
/// ```
/// use ui_core::{Button, RollingText, Slider, UiBuf};
///
/// let mut ui: UiBuf<4> = UiBuf::new();
/// ui.add_rolling_row("Brightness of the display at night", Slider::new(0..=10))?;
/// let network = ui.add(Button::new("").width(120))?;
/// ui.add(RollingText::new("Guest network, second floor").parent(network))?;
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RollingText {
    marquee: Marquee,
}

impl RollingText {
    /// One that takes the room that its parent has for a label.
    #[inline]
    pub fn new(text: impl Into<Label>) -> Element<Self> {
        let marquee = Text::new(text).marquee().with(|it| it.set_running(false));
        marquee
            .map(|marquee| Self { marquee })
            .anchor(Anchor::Left)
            .width(Fill)
    }
}

impl Ui {
    /// [`add_row`](Self::add_row) with a label that rolls while the row has the focus.
    pub fn add_rolling_row<W: Widget>(
        &mut self,
        label: impl Into<Label>,
        control: Element<W>,
    ) -> Result<Handle<W>, Error> {
        self.add_with(control.width(Fill), |ui, row| {
            ui.add(RollingText::new(label).parent(row)).map(drop)
        })
    }
}

impl Widget for RollingText {
    type State = WithText;
    const MIRRORED: bool = true;
    const TIMED: bool = true;
    const REACTS: bool = true;

    fn pack(self) -> WithText {
        self.marquee.pack()
    }

    fn unpack(state: WithText) -> Self {
        Self {
            marquee: Marquee::unpack(state),
        }
    }

    fn keep(&mut self, old: &Self) {
        *self = *old;
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        self.marquee.paint(cx, canvas);
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        self.marquee.measure(cx)
    }

    fn flow(&self, cx: &Context<'_>) -> Flow {
        self.marquee.flow(cx)
    }

    fn ink(&self, cx: &Context<'_>) -> Rect {
        self.marquee.ink(cx)
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        // A label that fits looks the same whether it runs or not.
        let fits = |cx: &Context<'_>| self.measure(cx).width <= cx.content_area().size().width;
        let before = if fits(cx) && fits(changes.before()) {
            self
        } else {
            before
        };
        self.marquee.changed(&before.marquee, cx, changes);
    }

    fn update(&mut self, elapsed: Millis, cx: &Context<'_>) -> Pace {
        self.marquee.update(elapsed, cx)
    }

    fn react(ui: &mut Ui, this: Handle<Self>, cue: Cue) -> Result<Response, Error> {
        if cue == Cue::Layout {
            let control = core::iter::successors(ui.get(this)?.outer(), |it| it.outer())
                .find(|it| it.is_focusable());
            let runs = control.is_some_and(|it| it.is_focused());
            ui.edit(this)?.marquee.set_running(runs);
        }
        Ok(Response::Ignored)
    }
}
