use super::control::{Blank, ControlArea, Options, Stepper, Widths, changed_if, mark, selection};
use crate::font::Line;
use crate::widget::{Canvas, Changes, Context, Flow, Gesture, Phase, Response, Step, Widget};
use crate::{Anchor, Element, Labels, Size, Style};

/// One of a list of texts, between two arrows: `< Heat >`. It is as wide as the widest of them. With
/// less room it keeps its arrows, and a text that is too long ends in an ellipsis.
///
/// | input | does |
/// | --- | --- |
/// | Left, Right | the option before or after; at either end, moves the focus |
/// | OK | starts and ends edit mode, in which all arrows, an encoder and a lone button choose |
/// | a tap on its left or right half | the option before or after |
/// | a tap on its [label](crate::Ui::add_row) | the option after, or after the last the first |
///
/// Each new option sends [`Event::Changed`](crate::Event::Changed). Its [value](Widget::value) is
/// the index.
///
/// ```
/// use ui_core::{Choice, Key, UiBuf};
///
/// let mut ui: UiBuf<2> = UiBuf::new();
/// let mode = ui.add_row("Mode", Choice::new(&["Off", "Heat", "Cool"]).selected(1))?;
/// ui.input(Key::Right);
/// assert_eq!(ui.widget(mode)?.selected(), 2);
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    options: Options,
    pub(super) blank: Blank,
}

selection!(Choice);

impl Choice {
    /// A choice of the first of `options`.
    #[inline]
    pub fn new(options: impl Into<Labels>) -> Element<Self> {
        Element::new(Self::unpack((options.into(), [0; 2])))
    }

    /// The width that it has for a text, between its arrows.
    pub fn text_room(&self, cx: &Context<'_>) -> i32 {
        self.stepper(cx).value.width()
    }

    fn widths(&self, cx: &Context<'_>) -> Widths {
        let widest = self.options.widest(cx);
        self.blank.or(Widths {
            value: widest,
            with_unit: widest,
        })
    }

    fn stepper(&self, cx: &Context<'_>) -> Stepper {
        let mut widths = self.widths(cx);
        if self.blank != Blank::NONE {
            return Stepper::new(widths, ControlArea::ALL, cx);
        }
        // The arrows give up some of their room before the text is cut.
        let room = ControlArea::beside_label(cx);
        widths.value = widths.value.min(room.0 - 3 * cx.line_height() / 2).max(0);
        widths.with_unit = widths.value;
        Stepper::new(widths, room, cx)
    }

    fn line<'a>(&self, stepper: &Stepper, cx: &'a Context<'_>) -> Line<'a> {
        // There is no option before the first, so that has no text.
        let index = self.blank.width().map_or(self.options.selected, |_| -1);
        cx.line_of(self.options.text(index, cx), stepper.value, Anchor::Center)
    }
}

impl Widget for Choice {
    type State = (Labels, [u32; 2]);
    const MIRRORED: bool = true;
    const FOCUSABLE: bool = true;
    const ADJUSTABLE: bool = true;
    const TOUCHABLE: bool = true;
    const MOVABLE: bool = true;
    const STYLE: &'static Style = &Style::BUTTON;

    fn pack(self) -> Self::State {
        let (labels, [selected, _]) = self.options.pack();
        (labels, [selected, self.blank.0.into()])
    }

    fn unpack((labels, [selected, blank]): Self::State) -> Self {
        let options = Options::new(labels, selected);
        let blank = Blank(blank as u16);
        Self { options, blank }
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let canvas = &mut canvas.clipped_to(Stepper::bounds(cx));
        if !canvas.clip().is_empty() {
            let stepper = self.stepper(cx);
            let ink = stepper.paint(mark::arrow, self.options.ways(), cx, canvas);
            self.line(&stepper, cx).paint_cut(0, ink, canvas);
        }
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        self.blank.measure(cx)
    }

    fn flow(&self, cx: &Context<'_>) -> Flow {
        self.blank.flow(
            Stepper::area(self.widths(cx).with_unit, cx).sharing_flow(cx),
            cx,
        )
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        if !self.labels().is_same(before.labels()) || self.blank != before.blank {
            return changes.mark(cx.area());
        }
        let stepper = &self.stepper(cx);
        self.line(stepper, cx)
            .mark_cut_changes(before.line(stepper, cx), 0, changes);
        stepper
            .ends
            .mark_changes(before.options.ways(), self.options.ways(), changes);
    }

    fn adjust(&mut self, step: Step) -> Response {
        self.options.adjust(step)
    }

    fn touch(&mut self, gesture: Gesture, cx: &Context<'_>) -> Response {
        if gesture.phase() != Phase::Tap {
            return Response::Ignored;
        }
        let selected = self.options.selected;
        let index = match self.stepper(cx).is_up_at(gesture.origin().x, cx) {
            Some(false) => selected - 1,
            None if selected == self.options.last() => 0,
            _ => selected + 1,
        };
        changed_if(self.options.select(index))
    }

    fn value(&self) -> Option<i32> {
        Some(self.options.selected)
    }

    fn set_value(&mut self, value: i32) {
        self.options.select(value);
    }
}
