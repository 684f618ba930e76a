//! What a widget is made of. The built-in ones use nothing else.

mod abilities;
mod changes;
mod context;
mod data;
mod environment;
mod flow;
mod row;
mod signal;
mod state;
mod type_tag;
mod vtable;

pub use crate::graphics::Canvas;
pub(crate) use abilities::Abilities;
pub use changes::Changes;
pub(crate) use changes::{DamageSink, Scrolled};
pub use context::Context;
pub(crate) use context::{ElementNode, Status};
pub use data::Data;
pub(crate) use data::{Lender, Settings};
pub(crate) use environment::{Environment, Scale, ScaleHooks, Typeface};
pub(crate) use flow::LayoutRule;
pub use flow::{Flow, Justify, Layout};
pub use row::Row;
pub(crate) use signal::ShortPoint;
pub use signal::{Cue, Gesture, Pace, Phase, Response, Step};
pub use state::{Bookmark, State, WithText};
pub(crate) use state::{NumberRules, Packed, Packing, Payload, TextRange};
pub(crate) use type_tag::TypeTag;
pub(crate) use vtable::{Signal, VTable, ValueMethods};

use crate::base::{Error, Handle, Input, Millis, Rect, Size};
use crate::graphics::Style;
use crate::pipeline::Ui;

/// The behaviour of one kind of element.
///
/// A widget is a small `Copy` value. The arena keeps it packed into a few words, and unpacks it for
/// each call. To add one, wrap it in [`Element::new`](crate::Element::new). After
/// one of its methods or an [`edit`](crate::Ui::edit) has changed it,
/// [`changed`](Self::changed) is asked what to repaint, and the layout is redone.
///
/// Each of `input`, `adjust`, `touch`, `update` and `react` has a constant. Where that is not set,
/// [`Ui::add`] finds out whether the widget has the method by calling it once on a copy, whose
/// answer and changes it drops. So a method is called with or without its constant.
pub trait Widget: Copy + 'static {
    /// The packed form. That of a built-in widget may change in any release, so a widget that wraps
    /// one names it as `<Bar as Widget>::State`, and does not look inside.
    type State: State;

    /// Whether it can have the focus even without an [`input`](Self::input) method.
    const FOCUSABLE: bool = false;

    /// Says that it has an [`adjust`](Self::adjust) method. It then takes the focus, and OK starts edit mode.
    const ADJUSTABLE: bool = false;

    /// Whether it takes a finger even without a [`touch`](Self::touch) method. With neither, a tap on a
    /// focusable widget is a press of OK, and a touch passes through any other where it paints nothing.
    const TOUCHABLE: bool = false;

    /// Whether it is in the way of a finger. If not, [`Ui::pick`] and a touch find what is under it.
    const PICKABLE: bool = true;

    /// Says that it has a [`react`](Self::react) method.
    const REACTS: bool = false;

    /// Says that it has an [`update`](Self::update) method.
    const TIMED: bool = false;

    /// A promise that saves bytes on the bus: it paints the same picture wherever its area is, and
    /// [`changed`](Self::changed) places what it had before by [`Changes::before`], whose area may then
    /// be another. When it is scrolled, only its edges and details are sent.
    const MOVABLE: bool = false;

    /// Whether [`Changes::scrolled`] and [`Changes::children_scrolled`] send only what looks different,
    /// which links a kilobyte. Without it they send all that has moved. With it, its children are
    /// clipped inside its [frame](Context::frame_width).
    const SCROLLS: bool = false;

    /// Whether it sets the places or the styles of its children as it [reacts](Self::react). A
    /// [`View`](crate::View) then leaves those alone.
    const ARRANGES: bool = false;

    /// Whether a language that runs from right to left mirrors it. It then needs to know nothing of that: what it
    /// paints, where its children go, a finger, and the keys Left and Right are all turned round for it. Text
    /// that it paints through a [`Line`](crate::font::Line) stays readable.
    const MIRRORED: bool = false;

    /// The rule by which its [flow](Self::flow) is followed.
    const LAYOUT: Layout = Layout::PLAIN;

    /// The second word of its state is a memo, which is cleared at each change.
    #[doc(hidden)]
    const HAS_MEMO: bool = false;

    /// Its style where the element has none of its own.
    const STYLE: &'static Style = &Style::PLAIN;

    /// Links a part of the pipeline that only this widget needs.
    #[doc(hidden)]
    fn support(ui: &mut Ui) {
        let _ = ui;
    }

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

    /// The part of its area that shows the focus, such as the row of a cursor. A
    /// [`Scroll`](crate::Scroll) keeps that in view.
    fn cursor(&self, cx: &Context<'_>) -> Rect {
        cx.area()
    }

    /// Whether it can have this text. Any other is refused with [`Error::OutOfRange`].
    fn admits(&self, text: impl Iterator<Item = char>) -> bool {
        let _ = text;
        true
    }

    /// Where it goes if it is an [overlay](crate::Element::overlay) that layout would put at
    /// `cx.area()`. This is how a widget limits its size and keeps on the screen. `parent` is `None`
    /// directly on the screen.
    ///
    /// It is asked for its columns, and again for its rows once all widths are settled.
    fn place_overlay(&self, parent: Option<Rect>, cx: &Context<'_>) -> Rect {
        let _ = parent;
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
        Response::by_default(matches!(input, Input::Probe(_)))
    }

    /// Steps its value.
    ///
    /// Left and Right do so while it has the focus. OK starts edit mode, in which every arrow, an
    /// encoder and a lone button do, until OK or Back ends it.
    fn adjust(&mut self, step: Step) -> Response {
        Response::by_default(step.is_probe)
    }

    /// Acts on a finger that came down on it.
    fn touch(&mut self, gesture: Gesture, cx: &Context<'_>) -> Response {
        let _ = gesture;
        Response::by_default(cx.is_probe())
    }

    /// Lets time pass while it is shown. It is called after every
    /// change to the `Ui` too. While it was [idle](Pace::Idle) or hidden, no time passes for it.
    fn update(&mut self, elapsed: Millis, cx: &Context<'_>) -> Pace {
        let _ = elapsed;
        if cx.is_probe() {
            Pace::Absent
        } else {
            Pace::Idle
        }
    }

    /// Acts on the whole `Ui`: this is how a widget shows its
    /// pages, follows the focus or closes itself. An error counts as [`Response::Handled`], and the app
    /// gets [`Event::Failed`](crate::Event::Failed).
    ///
    /// It must not give input to the `Ui`, update it or draw it.
    fn react(ui: &mut Ui, this: Handle<Self>, cue: Cue) -> Result<Response, Error> {
        let _ = (ui, this);
        Ok(Response::by_default(matches!(cue, Cue::Probe)))
    }

    /// Where the user is in it, such as how far it is scrolled, unless that is at the start.
    /// [`Screens`](crate::Screens) keep this while its screen is covered.
    fn bookmark(&self) -> Option<Bookmark> {
        None
    }

    /// A new one, taken to the [`bookmark`](Self::bookmark) of an earlier one. It is `None` for a
    /// widget that has no bookmarks.
    fn resumed(self, bookmark: Bookmark) -> Option<Self> {
        let _ = bookmark;
        None
    }

    /// Takes over from `old` all that the user or time has changed, when a [`View`](crate::View)
    /// describes it again. Unless this is replaced, that is its bookmark.
    fn keep(&mut self, old: &Self) {
        *self = old
            .bookmark()
            .and_then(|it| self.resumed(it))
            .unwrap_or(*self);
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
