use core::any::TypeId;

use embedded_graphics::geometry::Size;

use super::{Canvas, Changes, Context, Flow, Packed, Packing, Response, Widget};
use crate::{Input, Millis, Rect};

/// A widget's methods, over its packed state. A table is linked only where its widget is added.
pub(crate) struct Kind {
    pub type_id: fn() -> TypeId,
    pub paint: fn(&Packed, &Context<'_>, &mut Canvas<'_>),
    pub measure: fn(&Packed, &Context<'_>) -> Size,
    pub flow: fn(&Packed, &Context<'_>) -> Flow,
    pub ink: fn(&Packed, &Context<'_>) -> Rect,
    pub changed: fn(&Packed, &Packed, &Context<'_>, &mut Changes<'_>),
    pub input: fn(&mut Packed, Input) -> Response,
    pub update: fn(&mut Packed, Millis) -> Option<Millis>,
    #[cfg(feature = "inspect")]
    pub value: fn(&Packed) -> Option<i32>,
}

impl Kind {
    pub const fn of<W: Widget>() -> &'static Self {
        const {
            &Self {
                type_id: TypeId::of::<W>,
                paint: |state, cx, canvas| {
                    if let Some(widget) = state.widget::<W>() {
                        widget.paint(cx, canvas);
                    }
                },
                measure: |state, cx| state.widget::<W>().map_or(Size::zero(), |w| w.measure(cx)),
                flow: |state, cx| state.widget::<W>().map_or(Flow::FREE, |w| w.flow(cx)),
                ink: |state, cx| state.widget::<W>().map_or(Rect::EMPTY, |w| w.ink(cx)),
                changed: |state, before, cx, changes| {
                    if let (Some(widget), Some(before)) = (state.widget::<W>(), before.widget()) {
                        widget.changed(&before, cx, changes);
                    }
                },
                input: |state, input| {
                    let response = state.modify(|widget: &mut W| widget.input(input));
                    response.unwrap_or(Response::Ignored)
                },
                update: |state, elapsed| state.modify(|widget: &mut W| widget.update(elapsed))?,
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

    fn modify<W: Widget, R>(&mut self, change: impl FnOnce(&mut W) -> R) -> Option<R> {
        let mut widget = self.widget()?;
        let result = change(&mut widget);
        widget.pack().store(self);
        Some(result)
    }
}
