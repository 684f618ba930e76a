use core::fmt;

use embedded_graphics::geometry::Size;

use super::{Canvas, Changes, Context, Cue, Flow, Gesture, Pace, Packed, Packing};
use super::{Response, Step, TypeTag, Widget};
use crate::base::{Handle, Millis, Rect};
use crate::graphics::Style;
use crate::pipeline::Input;
use crate::ui::Ui;

/// A method that takes `&mut self`.
type Method<Argument, Output> = fn(&mut Packed, Argument) -> Output;

/// The same with a context.
type PlacedMethod<Argument, Output> = fn(&mut Packed, Argument, &Context<'_>) -> Output;

/// A widget's methods, over its packed state. A table is linked only where its widget is added.
pub(crate) struct VTable {
    pub style: &'static Style,
    pub type_tag: fn() -> TypeTag,
    pub paint: fn(&Context<'_>, &mut Canvas<'_>),
    pub measure: fn(&Context<'_>) -> Size,
    pub flow: fn(&Context<'_>) -> Flow,
    pub ink: fn(&Context<'_>) -> Rect,
    pub changed: fn(&Context<'_>, &mut Changes<'_>),
    /// `None` for a widget that takes no focus. It also returns whether the widget changed, which
    /// spares an app of buttons the comparing.
    pub input: Option<Method<Input, (Response, bool)>>,
    pub extras: Option<&'static Extras>,
    #[cfg(feature = "inspect")]
    pub value: fn(&Packed) -> Option<i32>,
    #[cfg(feature = "inspect")]
    pub name: fn() -> &'static str,
}

/// The methods that many widgets do without.
pub(crate) struct Extras {
    pub touch: Option<PlacedMethod<Gesture, Response>>,
    pub adjust: Option<Method<Step, Response>>,
    pub update: Option<PlacedMethod<Millis, Pace>>,
    pub react: Option<fn(&mut Ui, Handle, Cue) -> Response>,
    pub is_pickable: bool,
    /// Only in the table of an [exposed](crate::Element::exposed) element.
    pub value: Option<&'static ValueMethods>,
}

pub(crate) struct ValueMethods {
    pub get: fn(&Packed) -> Option<i32>,
    pub set: Method<i32, ()>,
    /// Not a branch in `Ui::add`: naming the reactions there makes an app without them larger.
    pub added: fn(&mut Ui),
}

impl Extras {
    const fn of<W: Widget>() -> &'static Self {
        const {
            &Self {
                touch: match W::TOUCHABLE {
                    true => Some(|state, gesture, cx| {
                        let response = state.modify(|widget: &mut W| widget.touch(gesture, cx));
                        response.unwrap_or(Response::Ignored)
                    }),
                    false => None,
                },
                adjust: match W::ADJUSTABLE {
                    true => Some(|state, step| {
                        let response = state.modify(|widget: &mut W| widget.adjust(step));
                        response.unwrap_or(Response::Ignored)
                    }),
                    false => None,
                },
                update: match W::TIMED {
                    true => Some(|state, elapsed, cx| {
                        let pace = state.modify(|widget: &mut W| widget.update(elapsed, cx));
                        pace.unwrap_or_default()
                    }),
                    false => None,
                },
                react: match W::REACTS {
                    true => Some(|ui, this, cue| {
                        W::react(ui, this.cast(), cue).unwrap_or(Response::Handled)
                    }),
                    false => None,
                },
                is_pickable: W::PICKABLE,
                value: None,
            }
        }
    }
}

impl VTable {
    pub const fn of<W: Widget>() -> &'static Self {
        const {
            &Self {
                style: W::STYLE,
                type_tag: TypeTag::of::<W>,
                paint: paint::<W>,
                measure: measure::<W>,
                flow: flow::<W>,
                ink: ink::<W>,
                changed: changed::<W>,
                input: match W::FOCUSABLE {
                    true => Some(input::<W>),
                    false => None,
                },
                extras: match W::TOUCHABLE || W::ADJUSTABLE || W::TIMED || W::REACTS || !W::PICKABLE
                {
                    true => Some(Extras::of::<W>()),
                    false => None,
                },
                #[cfg(feature = "inspect")]
                value: |state| state.widget::<W>()?.value(),
                #[cfg(feature = "inspect")]
                name: core::any::type_name::<W>,
            }
        }
    }

    /// The same, with a way to its value.
    pub const fn exposed<W: Widget>() -> &'static Self {
        const {
            &Self {
                extras: Some(&Extras {
                    value: Some(&ValueMethods {
                        get: |state| state.widget::<W>()?.value(),
                        set: |state, value| {
                            state.modify(|widget: &mut W| widget.set_value(value));
                        },
                        added: |ui| {
                            if W::FOCUSABLE {
                                ui.reactions.enable();
                            }
                        },
                    }),
                    ..*Extras::of::<W>()
                }),
                ..*Self::of::<W>()
            }
        }
    }
}

impl fmt::Debug for VTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("VTable").finish_non_exhaustive()
    }
}

// As functions, with their methods inlined, those that a text and a button share are merged.

fn paint<W: Widget>(cx: &Context<'_>, canvas: &mut Canvas<'_>) {
    if let Some(widget) = cx.widget::<W>() {
        widget.paint(cx, canvas);
    }
}

fn measure<W: Widget>(cx: &Context<'_>) -> Size {
    match cx.widget::<W>() {
        Some(widget) => widget.measure(cx),
        None => Size::zero(),
    }
}

fn flow<W: Widget>(cx: &Context<'_>) -> Flow {
    match cx.widget::<W>() {
        Some(widget) => widget.flow(cx),
        None => Flow::FREE,
    }
}

fn ink<W: Widget>(cx: &Context<'_>) -> Rect {
    match cx.widget::<W>() {
        Some(widget) => widget.ink(cx),
        None => Rect::EMPTY,
    }
}

fn changed<W: Widget>(cx: &Context<'_>, changes: &mut Changes<'_>) {
    if let (Some(widget), Some(before)) = (cx.widget::<W>(), changes.before().widget()) {
        widget.changed(&before, cx, changes);
    }
}

fn input<W: Widget>(state: &mut Packed, input: Input) -> (Response, bool) {
    let Some(before) = state.widget::<W>() else {
        return (Response::Ignored, false);
    };
    let mut widget = before;
    let response = widget.input(input);
    let is_changed = !widget.pack().is_same(before.pack());
    if is_changed {
        widget.pack().store(state);
    }
    (response, is_changed)
}

impl Packed {
    pub(crate) fn widget<W: Widget>(&self) -> Option<W> {
        W::State::load(self).map(W::unpack)
    }

    fn modify<W: Widget, R>(&mut self, change: impl FnOnce(&mut W) -> R) -> Option<R> {
        let mut widget: W = self.widget()?;
        let result = change(&mut widget);
        widget.pack().store(self);
        Some(result)
    }
}
