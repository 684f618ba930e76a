use crate::widget::{Canvas, Changes, Context, Gesture, Phase, Response, Widget};
use crate::{Element, Input, Key, Point, Style};

/// An area that the app paints from its own data, in [`Data::paint`](crate::Data::paint). Give it a
/// size.
///
/// The app says what has changed with [`Ui::repaint`](crate::Ui::repaint) or
/// [`Ui::repaint_area`](crate::Ui::repaint_area). A frame without data shows only its style.
///
/// ```
/// use embedded_graphics::prelude::*;
/// use embedded_graphics::primitives::{Circle, PrimitiveStyle};
/// use ui_core::widget::{Canvas, Context};
/// use ui_core::{CanvasView, Data};
///
/// struct Level {
///     bubble: Point,
/// }
///
/// impl Data for Level {
///     fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
///         canvas.outline_smooth(cx.area(), u8::MAX, 1, cx.text_color());
///         let bubble = Circle::with_center(cx.area().top_left() + self.bubble, 9);
///         let Ok(()) = bubble.into_styled(PrimitiveStyle::with_fill(cx.accent_color())).draw(canvas);
///     }
/// }
///
/// # let mut ui: ui_core::UiBuf<4> = ui_core::UiBuf::new();
/// let mut level = Level { bubble: Point::new(24, 24) };
/// let view = ui.add(CanvasView::new().size(48, 48))?;
/// level.bubble.x += 3;
/// ui.repaint(view)?;
/// // Then draw with `ui.frame(&mut strip).with_data(&level)`.
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CanvasView;

impl CanvasView {
    /// A view that takes no input.
    #[inline]
    pub const fn new() -> Element<Self> {
        Element::new(Self)
    }
}

impl Element<CanvasView> {
    /// Makes it take the focus and touches.
    #[inline]
    pub fn interactive(self) -> Element<CanvasControl> {
        self.map(|_| CanvasControl {
            touched: Point::zero(),
        })
    }
}

impl Widget for CanvasView {
    type State = [u32; 0];

    fn pack(self) -> [u32; 0] {
        []
    }

    fn unpack([]: [u32; 0]) -> Self {
        Self
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        if let Some(data) = canvas.data() {
            data.paint(cx, canvas);
        }
    }
}

/// A [`CanvasView`] that looks like a button and takes the focus, from
/// [`CanvasView::new().interactive()`](Element::interactive).
///
/// OK and a tap send [`Event::Pressed`](crate::Event::Pressed). A finger that comes down on it or
/// drags sends [`Event::Changed`](crate::Event::Changed). All other keys move the focus.
///
/// ```
/// # use ui_core::{CanvasView, Event, Id, Point, Size, Touch, UiBuf, theme};
/// # let mut ui: UiBuf<4> = UiBuf::new();
/// # ui.set_screen(Size::new(320, 240), &theme::DARK);
/// const PAD: Id = Id::new("pad");
/// let pad = ui.add(CanvasView::new().interactive().id(PAD).offset(20, 20).size(100, 100))?;
/// assert_eq!(ui.touch(Touch::Press(Point::new(50, 30))), Some(Event::Changed(PAD)));
/// assert_eq!(ui.widget(pad)?.touched(), Point::new(30, 10));
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CanvasControl {
    touched: Point,
}

impl CanvasControl {
    /// Where a finger is or was last, from its top left corner. A drag can leave the element.
    pub const fn touched(&self) -> Point {
        self.touched
    }
}

impl Widget for CanvasControl {
    type State = [u32; 2];
    const FOCUSABLE: bool = true;
    const TOUCHABLE: bool = true;
    const STYLE: &'static Style = &Style::BUTTON;

    fn pack(self) -> [u32; 2] {
        [self.touched.x as u32, self.touched.y as u32]
    }

    fn unpack([x, y]: [u32; 2]) -> Self {
        let touched = Point::new(x as i32, y as i32);
        Self { touched }
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        CanvasView.paint(cx, canvas);
    }

    fn keep(&mut self, old: &Self) {
        *self = *old;
    }

    /// Only the app knows what a touch changes.
    fn changed(&self, _: &Self, _: &Context<'_>, _: &mut Changes<'_>) {}

    fn input(&mut self, input: Input) -> Response {
        match input {
            Input::Press(Key::Ok) => Response::Pressed,
            _ => Response::Ignored,
        }
    }

    fn touch(&mut self, gesture: Gesture, cx: &Context<'_>) -> Response {
        if !matches!(gesture.phase(), Phase::Press | Phase::Drag) {
            return Response::Ignored;
        }
        self.touched = gesture.at() - cx.area().top_left();
        Response::Changed
    }
}
