//! A widget's methods without its type.

use core::fmt;

use super::{Bookmark, Changes, Context, Cue, Flow, Gesture, Pace, Packed, Packing};
use super::{Layout, Response, Step, TypeTag, Widget};
use crate::base::{Error, Handle, Input, Millis, Rect, Size};
use crate::graphics::font::characters;
use crate::graphics::{Canvas, Style};
use crate::pipeline::Ui;

/// A widget's methods, over its packed state. A table is linked only where its widget is added.
#[derive(Clone, Copy)]
pub(crate) struct VTable {
    pub style: &'static Style,
    pub type_tag: fn() -> TypeTag,
    pub layout: Layout,
    pub is_pickable: bool,
    pub is_movable: bool,
    pub arranges: bool,
    pub is_mirrored: bool,
    pub has_memo: bool,
    /// The element is bound to a property of a model.
    pub is_bound: bool,
    pub paint: fn(&Context<'_>, &mut Canvas<'_>),
    pub measure: fn(&Context<'_>) -> Size,
    pub flow: fn(&Context<'_>) -> Flow,
    pub ink: fn(&Context<'_>) -> Rect,
    pub cursor: fn(&Context<'_>) -> Rect,
    /// It takes the text as UTF-8.
    pub admits: fn(&Packed, &[u8]) -> bool,
    pub place_overlay: fn(&Context<'_>, Option<Rect>) -> Rect,
    pub changed: fn(&Context<'_>, &mut Changes<'_>),
    /// Returns its bookmark, and takes it to another if that is given.
    pub bookmark: fn(&mut Packed, Option<&Bookmark>) -> Option<Bookmark>,
    pub signal: Option<fn(&mut Packed, Signal<'_>) -> Response>,
    pub react: Option<React>,
    /// Only in the table of an [exposed](crate::Element::exposed) element.
    pub value: Option<&'static ValueMethods>,
    #[cfg(feature = "inspect")]
    pub shown_value: fn(&Packed) -> Option<i32>,
    #[cfg(feature = "inspect")]
    pub name: fn() -> &'static str,
}

type React = fn(&mut Ui, Handle, &Cue) -> Result<Response, Error>;

/// A call of one of the methods that change a widget, which share its unpacking and packing.
pub(crate) enum Signal<'a> {
    Input(Input),
    Adjust(Step),
    Touch(&'a Gesture, &'a Context<'a>),
    Update(Millis, &'a Context<'a>, &'a mut Pace),
}

pub(crate) struct ValueMethods {
    pub get: fn(&Packed) -> Option<i32>,
    pub set: fn(&mut Packed, i32),
}

/// A widget that does nothing.
#[derive(Clone, Copy)]
struct Inert;

impl Widget for Inert {
    type State = [u32; 1];

    fn pack(self) -> [u32; 1] {
        [0]
    }

    fn unpack(_: [u32; 1]) -> Self {
        Self
    }

    fn paint(&self, _: &Context<'_>, _: &mut Canvas<'_>) {}
}

impl VTable {
    pub const INERT: Self = *Self::of::<Inert, false>();
    /// The table of `W`, with the optional methods whose constants are set, or with `ALL` of them.
    pub const fn of<W: Widget, const ALL: bool>() -> &'static Self {
        const {
            &Self {
                style: W::STYLE,
                type_tag: TypeTag::of::<W>,
                layout: W::LAYOUT,
                is_pickable: W::PICKABLE,
                is_movable: W::MOVABLE,
                arranges: W::ARRANGES,
                is_mirrored: W::MIRRORED,
                has_memo: W::HAS_MEMO,
                is_bound: false,
                paint: paint::<W>,
                measure: measure::<W>,
                flow: flow::<W>,
                ink: ink::<W>,
                cursor: cursor::<W>,
                admits: admits::<W>,
                place_overlay: place_overlay::<W>,
                changed: changed::<W>,
                bookmark: bookmark::<W>,
                signal: match ALL || W::FOCUSABLE || W::ADJUSTABLE || W::TOUCHABLE || W::TIMED {
                    true => Some(signal::<W, ALL>),
                    false => None,
                },
                react: match ALL || W::REACTS {
                    true => Some(react::<W>),
                    false => None,
                },
                value: None,
                #[cfg(feature = "inspect")]
                shown_value: value::<W>,
                #[cfg(feature = "inspect")]
                name: core::any::type_name::<W>,
            }
        }
    }

    /// The same with a way to its value.
    pub const fn exposed<W: Widget>() -> &'static Self {
        const {
            &Self {
                value: Some(&ValueMethods {
                    get: value::<W>,
                    set: set_value::<W>,
                }),
                ..*Self::of::<W, true>()
            }
        }
    }

    /// The same for an element that is bound.
    pub const fn bound<W: Widget>() -> &'static Self {
        const {
            &Self {
                is_bound: true,
                ..*Self::exposed::<W>()
            }
        }
    }
}

impl fmt::Debug for VTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("VTable").finish_non_exhaustive()
    }
}

fn paint<W: Widget>(cx: &Context<'_>, canvas: &mut Canvas<'_>) {
    if let Some(widget) = &cx.widget::<W>() {
        widget.paint(cx, canvas);
    }
}

fn measure<W: Widget>(cx: &Context<'_>) -> Size {
    cx.widget::<W>()
        .as_ref()
        .map_or(Size::zero(), |widget| widget.measure(cx))
}

fn flow<W: Widget>(cx: &Context<'_>) -> Flow {
    cx.widget::<W>()
        .as_ref()
        .map_or(Flow::FREE, |widget| widget.flow(cx))
}

fn ink<W: Widget>(cx: &Context<'_>) -> Rect {
    cx.widget::<W>()
        .as_ref()
        .map_or(cx.area(), |widget| widget.ink(cx))
}

fn cursor<W: Widget>(cx: &Context<'_>) -> Rect {
    cx.widget::<W>()
        .as_ref()
        .map_or(cx.area(), |widget| widget.cursor(cx))
}

fn admits<W: Widget>(state: &Packed, text: &[u8]) -> bool {
    state
        .widget::<W>()
        .is_none_or(|widget| widget.admits(characters(text)))
}

fn place_overlay<W: Widget>(cx: &Context<'_>, parent: Option<Rect>) -> Rect {
    cx.widget::<W>()
        .as_ref()
        .map_or(cx.area(), |widget| widget.place_overlay(parent, cx))
}

fn changed<W: Widget>(cx: &Context<'_>, changes: &mut Changes<'_>) {
    if let (Some(widget), Some(before)) = (&cx.widget::<W>(), &changes.before().widget()) {
        widget.changed(before, cx, changes);
    }
}

fn bookmark<W: Widget>(state: &mut Packed, to: Option<&Bookmark>) -> Option<Bookmark> {
    let widget = state.widget::<W>()?;
    if let Some(resumed) = to.and_then(|to| widget.resumed(*to)) {
        resumed.pack().store(state);
    }
    widget.bookmark()
}

fn signal<W: Widget, const ALL: bool>(state: &mut Packed, signal: Signal<'_>) -> Response {
    let Some(widget) = &mut state.widget::<W>() else {
        return Response::Ignored;
    };
    let response = match signal {
        Signal::Input(input) if ALL || W::FOCUSABLE => widget.input(input),
        Signal::Adjust(step) if ALL || W::ADJUSTABLE => widget.adjust(step),
        Signal::Touch(gesture, cx) if ALL || W::TOUCHABLE => widget.touch(*gesture, cx),
        Signal::Update(elapsed, cx, pace) if ALL || W::TIMED => {
            *pace = widget.update(elapsed, cx);
            Response::Handled
        }
        _ => Response::Ignored,
    };
    widget.pack().store(state);
    response
}

fn react<W: Widget>(ui: &mut Ui, this: Handle, cue: &Cue) -> Result<Response, Error> {
    W::react(ui, this.cast(), *cue)
}

fn value<W: Widget>(state: &Packed) -> Option<i32> {
    state.widget::<W>()?.value()
}

fn set_value<W: Widget>(state: &mut Packed, value: i32) {
    if let Some(widget) = &mut state.widget::<W>() {
        widget.set_value(value);
        widget.pack().store(state);
    }
}

impl Packed {
    pub(crate) fn widget<W: Widget>(&self) -> Option<W> {
        W::State::load(self).map(W::unpack)
    }
}
