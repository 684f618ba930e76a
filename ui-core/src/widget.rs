//! What a widget is made of. The built-in ones use nothing else.

mod context;
mod kind;
mod state;

pub use crate::damage::Changes;
pub use crate::layout::Flow;
pub use crate::paint::Canvas;
pub use context::Context;
pub(crate) use kind::Kind;
pub(crate) use state::{Extra, Packed, Packing};
pub use state::{State, WithText};

use embedded_graphics::geometry::Size;

use crate::{Input, Millis, Rect, Style};

/// The behaviour of one kind of element.
///
/// A widget is a small `Copy` value. The arena keeps it packed into a few words, and unpacks it for
/// each call. To add one, wrap it in [`Element::new`](crate::Element::new). After
/// [`input`](Self::input), [`update`](Self::update) or an [`edit`](crate::Ui::edit) has changed it,
/// [`changed`](Self::changed) is asked what to repaint, and the layout is redone.
pub trait Widget: Copy + 'static {
    /// The packed form.
    type State: State;

    /// Whether it can have the focus.
    const FOCUSABLE: bool = false;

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

    /// Lets time pass while it is shown, if it is [`TIMED`](Self::TIMED). Returns how soon it wants
    /// the next call, if it does.
    fn update(&mut self, elapsed: Millis) -> Option<Millis> {
        let _ = elapsed;
        None
    }

    /// The number that it shows, for tests and reports.
    fn value(&self) -> Option<i32> {
        None
    }
}

/// What a widget made of an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Response {
    /// The app gets [`Event::Pressed`](crate::Event::Pressed).
    Pressed,
    /// The app gets [`Event::LongPressed`](crate::Event::LongPressed).
    LongPressed,
    /// The app gets [`Event::Changed`](crate::Event::Changed).
    Changed,
    /// It has no use for it.
    Ignored,
    /// It used it, and has nothing to tell the app.
    Handled,
}
