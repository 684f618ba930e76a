use core::any::TypeId;

use embedded_graphics::geometry::Size;

use super::{Canvas, Changes, Context, Cue, Flow, Gesture, Pace, Packed, Packing};
use super::{Response, Step, Widget};
use crate::{Handle, Input, Millis, Rect, Style, Ui};

/// A method that takes `&mut self`. It also returns whether the widget changed.
type Method<Argument, Output> = fn(&mut Packed, Argument) -> (Output, bool);

/// The same with a context.
type PlacedMethod<Argument, Output> = fn(&mut Packed, Argument, &Context<'_>) -> (Output, bool);

/// A widget's methods, over its packed state. A table is linked only where its widget is added.
pub(crate) struct Kind {
    pub style: &'static Style,
    pub has_text: bool,
    pub type_id: fn() -> TypeId,
    pub paint: fn(&Context<'_>, &mut Canvas<'_>),
    pub measure: fn(&Context<'_>) -> Size,
    pub flow: fn(&Context<'_>) -> Flow,
    pub ink: fn(&Context<'_>) -> Rect,
    pub changed: fn(&Context<'_>, &mut Changes<'_>),
    /// `None` for a widget that takes no focus.
    pub input: Option<Method<Input, Response>>,
    pub extras: Option<&'static Extras>,
    #[cfg(feature = "inspect")]
    pub value: fn(&Packed) -> Option<i32>,
}

/// The methods that many widgets do without.
pub(crate) struct Extras {
    pub touch: Option<PlacedMethod<Gesture, Response>>,
    pub adjust: Option<Method<Step, Response>>,
    pub update: Option<PlacedMethod<Millis, Pace>>,
    pub react: Option<fn(&mut Ui, Handle, Cue) -> Response>,
    pub is_pickable: bool,
}

const IGNORED: (Response, bool) = (Response::Ignored, false);

impl Extras {
    const fn of<W: Widget>() -> &'static Self {
        const {
            &Self {
                touch: match W::TOUCHABLE {
                    true => Some(|state, gesture, cx| {
                        let response = state.modify(|widget: &mut W| widget.touch(gesture, cx));
                        response.unwrap_or(IGNORED)
                    }),
                    false => None,
                },
                adjust: match W::ADJUSTABLE {
                    true => Some(|state, step| {
                        let response = state.modify(|widget: &mut W| widget.adjust(step));
                        response.unwrap_or(IGNORED)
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
            }
        }
    }
}

impl Kind {
    pub const fn of<W: Widget>() -> &'static Self {
        const {
            &Self {
                style: W::STYLE,
                has_text: W::State::HAS_TEXT,
                type_id: TypeId::of::<W>,
                paint: |cx, canvas| {
                    if let Some(widget) = cx.widget::<W>() {
                        widget.paint(cx, canvas);
                    }
                },
                measure: |cx| cx.widget::<W>().map_or(Size::zero(), |w| w.measure(cx)),
                flow: |cx| cx.widget::<W>().map_or(Flow::FREE, |w| w.flow(cx)),
                ink: |cx| cx.widget::<W>().map_or(Rect::EMPTY, |w| w.ink(cx)),
                changed: |cx, changes| {
                    if let Some((widget, before)) = cx.widget::<W>().zip(changes.before().widget())
                    {
                        widget.changed(&before, cx, changes);
                    }
                },
                input: match W::FOCUSABLE {
                    true => Some(|state, input| {
                        let response = state.modify(|widget: &mut W| widget.input(input));
                        response.unwrap_or(IGNORED)
                    }),
                    false => None,
                },
                extras: match W::TOUCHABLE || W::ADJUSTABLE || W::TIMED || W::REACTS || !W::PICKABLE
                {
                    true => Some(Extras::of::<W>()),
                    false => None,
                },
                #[cfg(feature = "inspect")]
                value: |state| state.widget::<W>()?.value(),
            }
        }
    }
}

impl Packed {
    pub(crate) fn widget<W: Widget>(&self) -> Option<W> {
        W::State::load(self).map(W::unpack)
    }

    fn modify<W: Widget, R>(&mut self, change: impl FnOnce(&mut W) -> R) -> Option<(R, bool)> {
        let before: W = self.widget()?;
        let mut widget = before;
        let result = change(&mut widget);
        Some((result, self.replace_widget(before, widget)))
    }

    /// Stores `widget` if it differs from `before`, and returns whether it does.
    #[inline(always)]
    pub(crate) fn replace_widget<W: Widget>(&mut self, before: W, widget: W) -> bool {
        let is_changed = !widget.pack().is_same(before.pack());
        if is_changed {
            widget.pack().store(self);
        }
        is_changed
    }
}
