//! What a widget is made of. The built-in ones use nothing else.

mod context;
mod data;
mod environment;
mod flow;
mod signal;
mod state;
mod type_tag;
mod vtable;

pub use crate::graphics::Canvas;
pub use crate::pipeline::Changes;
pub use context::Context;
pub(crate) use context::Look;
pub use data::Data;
pub(crate) use data::Lender;
pub(crate) use environment::Environment;
pub use flow::{Flow, Padding};
pub use signal::{Cue, Gesture, Pace, Phase, Response, Step};
pub(crate) use state::{Packed, Packing, Payload};
pub use state::{State, WithText};
pub(crate) use type_tag::TypeTag;
pub(crate) use vtable::{Extras, VTable, ValueMethods};

use embedded_graphics::geometry::Size;

use crate::base::{Error, Handle, Millis, Rect};
use crate::graphics::Style;
use crate::pipeline::Input;
use crate::ui::Ui;

/// The behaviour of one kind of element.
///
/// A widget is a small `Copy` value. The arena keeps it packed into a few words, and unpacks it for
/// each call. To add one, wrap it in [`Element::new`](crate::Element::new). After
/// one of its methods or an [`edit`](crate::Ui::edit) has changed it,
/// [`changed`](Self::changed) is asked what to repaint, and the layout is redone.
pub trait Widget: Copy + 'static {
    /// The packed form. That of a built-in widget may change in any release, so a widget that wraps
    /// one names it as `<Bar as Widget>::State`, and does not look inside.
    type State: State;

    /// Whether it can have the focus.
    const FOCUSABLE: bool = false;

    /// Whether [`adjust`](Self::adjust) is called, and OK starts edit mode. It must be
    /// [`FOCUSABLE`](Self::FOCUSABLE) too.
    const ADJUSTABLE: bool = false;

    /// Whether [`touch`](Self::touch) is called. Without it, a tap on a focusable widget is a press
    /// of OK, and a touch passes through any other where it paints nothing.
    const TOUCHABLE: bool = false;

    /// Whether it is in the way of a finger. If not, [`Ui::pick`] and a touch find what is under it.
    const PICKABLE: bool = true;

    /// Whether [`react`](Self::react) is called.
    const REACTS: bool = false;

    /// Whether [`update`](Self::update) is called.
    const TIMED: bool = false;

    /// Its style where the element has none of its own.
    const STYLE: &'static Style = &Style::PLAIN;

    /// Packs it for the arena.
    fn pack(self) -> Self::State;

    /// The inverse of [`pack`](Self::pack).
    fn unpack(state: Self::State) -> Self;

    /// Paints its content over the fill and border of its style.
    ///
    /// It is called once for each strip that the element reaches into, and must paint the same
    /// picture each time. What lies outside [`Canvas::clip`] is dropped, and may be skipped.
    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>);

    /// The size of its content, for [`Length::Fit`](crate::Length::Fit), without the padding of
    /// its [`flow`](Self::flow).
    ///
    /// Widths are settled before heights, so the height may depend on the width of `cx.area()`.
    fn measure(&self, cx: &Context<'_>) -> Size {
        let _ = cx;
        Size::zero()
    }

    /// How its children are placed.
    fn flow(&self, cx: &Context<'_>) -> Flow {
        let _ = cx;
        Flow::FREE
    }

    /// The part of its area that [`paint`](Self::paint) can touch. An element without fill and
    /// border repaints only this when it appears, moves or goes.
    fn ink(&self, cx: &Context<'_>) -> Rect {
        cx.area()
    }

    /// Marks every pixel that it paints differently from `before`, whose context is
    /// [`Changes::before`].
    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        let _ = before;
        changes.mark(cx.area());
    }

    /// Acts on a key while it has the focus. A long press that it ignores comes again as a press;
    /// any other input that it ignores moves the focus or goes to the app.
    fn input(&mut self, input: Input) -> Response {
        let _ = input;
        Response::Ignored
    }

    /// Steps its value, if it is [`ADJUSTABLE`](Self::ADJUSTABLE).
    ///
    /// Left and Right do so while it has the focus. OK starts edit mode, in which every arrow, an
    /// encoder and a lone button do, until OK or Back ends it.
    fn adjust(&mut self, step: Step) -> Response {
        let _ = step;
        Response::Ignored
    }

    /// Acts on a finger that came down on it, if it is [`TOUCHABLE`](Self::TOUCHABLE).
    fn touch(&mut self, gesture: Gesture, cx: &Context<'_>) -> Response {
        let _ = (gesture, cx);
        Response::Ignored
    }

    /// Lets time pass while it is shown, if it is [`TIMED`](Self::TIMED). It is called after every
    /// change to the `Ui` too. While it was [idle](Pace::Idle) or hidden, no time passes for it.
    fn update(&mut self, elapsed: Millis, cx: &Context<'_>) -> Pace {
        let _ = (elapsed, cx);
        Pace::Idle
    }

    /// Acts on the whole `Ui`, if it [`REACTS`](Self::REACTS): this is how a widget shows its
    /// pages, follows the focus or closes itself. An error counts as [`Response::Handled`].
    ///
    /// It must not give input to the `Ui`, update it or draw it.
    fn react(ui: &mut Ui, this: Handle<Self>, cue: Cue) -> Result<Response, Error> {
        let _ = (ui, this, cue);
        Ok(Response::Ignored)
    }

    /// The number that it shows, for tweens, bindings, tests and reports.
    fn value(&self) -> Option<i32> {
        None
    }

    /// Sets that number, or the nearest that it can show.
    fn set_value(&mut self, value: i32) {
        let _ = value;
    }
}
