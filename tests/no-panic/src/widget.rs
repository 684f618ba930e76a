//! A user's widget that calls all that a widget can, in each form of state.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use ui_core::font::Line;
use ui_core::widget::{Canvas, Changes, Context, Flow, Pace, Response, State, Widget, WithText};
use ui_core::widget::{Cue, Gesture, Step};
use ui_core::{Anchor, Color, Element, Error, Handle, Input, Labels, Millis, Rect, Style, Ui};

use crate::{any, keep_all, tree};

#[derive(Clone, Copy)]
struct Custom<S>(S);

fn line<'a>(cx: &'a Context<'_>) -> Line<'a> {
    Line::new(any(""), cx.font(), any(Rect::EMPTY), any(Anchor::Top))
}

fn read(cx: &Context<'_>) {
    keep_all![
        cx.area(),
        cx.text(),
        cx.line(any(Anchor::Top)),
        cx.nth_line(any(0), cx.line_breaks(), any(Anchor::Top)),
        cx.text_size(),
        line(cx).runs_from_right(cx.is_mirrored()),
        cx.paragraph(any(Anchor::Top)),
        cx.fill_color(),
        cx.radius(),
        cx.border_width(),
        cx.frame_width(),
        cx.label_width(),
        cx.text_padding(),
        cx.inner_area(),
        cx.text_color(),
        cx.accent_color(),
        cx.is_focused(),
        cx.is_enabled(),
        cx.is_editing(),
        cx.scaled(any(Flow::FREE).scrolled(any(0))),
        cx.has_label(),
        cx.viewport(),
        cx.line_height(),
        cx.width_of(any("")),
        cx.line_of(any(""), any(Rect::EMPTY), any(Anchor::Top)),
        cx.line_of_formatted(&cx.format::<8>(any("")), any(Rect::EMPTY), any(Anchor::Top))
            .size(),
        Flow::beside(any(0)),
        Flow::sharing(any(0)),
        Flow::left_part(any(0)),
        any(Flow::FREE).spacing(),
        any(Rect::EMPTY).transposed(),
        any(Style::PLAIN)
            .min_size(any(0), any(0))
            .max_size(any(0), any(0)),
    ];
}

fn paint(cx: &Context<'_>, canvas: &mut Canvas<'_>) {
    let (rect, color) = (|| any(Rect::EMPTY), || any(Color::NONE));
    let (at, area) = (|| any(Point::zero()), || any(Rectangle::zero()));
    line(cx).paint(color(), canvas);
    cx.paint_zoomed(canvas, rect(), &|canvas, at| keep_all![canvas, at]);
    canvas.clipped_to(rect()).fill(rect(), color());
    canvas.fill_rounded(rect(), any(0), color());
    canvas.outline(rect(), any(0), any(0), color());
    canvas.stencil(at(), any(0), any(&[]), color());
    canvas.blend(rect(), any(&[]), color());
    canvas.upright().fill(rect(), color());
    canvas.shade_column(any(0), any(0..1), color());
    keep_all![
        canvas.clip(),
        canvas.on_screen(rect()),
        canvas.needs(rect()),
        canvas.data(),
        canvas.bounding_box(),
        canvas.draw_iter([Pixel(at(), color())]),
        canvas.fill_solid(&area(), color()),
        canvas.fill_contiguous(&area(), any([Color::NONE; 4])),
        canvas.clear(color()),
    ];

    // Only the renderer leads here, so the canary also shows that the renderer is in the image.
    #[cfg(feature = "canary")]
    keep_all![any([0_u8; 4])[any(0)]];
}

impl<S: State + 'static> Widget for Custom<S> {
    type State = S;
    const FOCUSABLE: bool = true;
    const ADJUSTABLE: bool = true;
    const TOUCHABLE: bool = true;
    const REACTS: bool = true;
    const TIMED: bool = true;
    const MOVABLE: bool = true;
    const SCROLLS: bool = true;
    const MIRRORED: bool = true;

    fn pack(self) -> S {
        self.0
    }

    fn unpack(state: S) -> Self {
        Self(any(state))
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        read(cx);
        paint(cx, canvas);
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        line(cx).size()
    }

    fn flow(&self, _: &Context<'_>) -> Flow {
        any(Flow::FREE)
    }

    fn ink(&self, cx: &Context<'_>) -> Rect {
        line(cx).bounds()
    }

    fn changed(&self, _: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        line(cx).mark_changes(line(changes.before()), changes);
        changes.mark(any(Rect::EMPTY));
        changes.scrolled(any(Rect::EMPTY), any(Point::zero()));
        changes.children_scrolled(any(Point::zero()));
    }

    fn cursor(&self, _: &Context<'_>) -> Rect {
        any(Rect::EMPTY)
    }

    fn admits(&self, text: impl Iterator<Item = char>) -> bool {
        text.last() == any(None)
    }

    fn place_overlay(&self, parent: Option<Rect>, _: &Context<'_>) -> Rect {
        keep_all![parent];
        any(Rect::EMPTY)
    }

    fn input(&mut self, input: Input) -> Response {
        keep_all![self, input];
        any(Response::Ignored)
    }

    fn adjust(&mut self, step: Step) -> Response {
        keep_all![self, step.apply(any(0), any(0), any(0..=1))];
        keep_all![step.is_up(), step.repeats()];
        any(Response::Ignored)
    }

    fn touch(&mut self, gesture: Gesture, _: &Context<'_>) -> Response {
        keep_all![self, gesture.delta(), gesture.phase(), gesture.origin()];
        keep_all![gesture.repeats(), gesture.momentum()];
        any(Response::Ignored)
    }

    fn react(ui: &mut Ui, this: Handle<Self>, cue: Cue) -> Result<Response, Error> {
        let info = ui.get(this)?;
        keep_all![
            info.outer(),
            info.widget::<Self>(),
            info.descendants().count(),
            info.is_focused(),
            info.holds_focus()
        ];
        keep_all![ui, this, cue];
        any(Ok(Response::Ignored))
    }

    fn update(&mut self, elapsed: Millis, _: &Context<'_>) -> Pace {
        keep_all![self, elapsed];
        any(Pace::Idle)
    }
}

pub fn add(ui: &mut Ui) {
    fn with<S: State + 'static>(ui: &mut Ui, state: S) {
        tree::add(ui, Element::new(Custom(state)), |widget| keep_all![widget]);
    }
    with(ui, [0; 0]);
    with(ui, [0; 2]);
    with(ui, [0; 4]);
    with(ui, WithText([0; 2]));
    with(ui, (&0_u8, [0; 2]));
    with(ui, (Labels::from(&[""]), [0; 2]));
}
