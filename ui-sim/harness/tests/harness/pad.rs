//! A widget that notes its touches, glides when pressed, and paints what the app lends.

use std::cell::RefCell;

use ui_core::widget::{Canvas, Context, Gesture, Pace, Phase, Response, Widget};
use ui_core::{Element, Id, Input, Key, Length::Fill, Millis, Point};

pub const PAD: Id = Id::new("pad");

/// How long OK or a tap sets it in motion for.
pub const GLIDE: u32 = 200;

thread_local! {
    static GESTURES: RefCell<Vec<(Phase, Point)>> = RefCell::default();
}

/// What this thread's pads were given since the last call.
pub fn gestures() -> Vec<(Phase, Point)> {
    GESTURES.take()
}

/// Its value is the milliseconds of motion that are left.
#[derive(Clone, Copy)]
pub struct Pad(u32);

impl Pad {
    pub fn gliding_for(millis: u32) -> Element<Self> {
        Element::new(Self(millis)).id(PAD).size(Fill, Fill)
    }
}

impl Widget for Pad {
    type State = [u32; 1];
    const FOCUSABLE: bool = true;
    const TOUCHABLE: bool = true;
    const TIMED: bool = true;

    fn pack(self) -> [u32; 1] {
        [self.0]
    }

    fn unpack([left]: [u32; 1]) -> Self {
        Self(left)
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        if let Some(data) = canvas.data() {
            data.paint(cx, canvas);
        }
    }

    fn input(&mut self, input: Input) -> Response {
        if input != Input::Press(Key::Ok) {
            return Response::Ignored;
        }
        self.0 = GLIDE;
        Response::Pressed
    }

    fn touch(&mut self, gesture: Gesture, _: &Context<'_>) -> Response {
        GESTURES.with_borrow_mut(|all| all.push((gesture.phase(), gesture.at())));
        match gesture.phase() {
            Phase::Tap => Response::Ignored,
            _ => Response::Handled,
        }
    }

    fn update(&mut self, elapsed: Millis, _: &Context<'_>) -> Pace {
        self.0 = self.0.saturating_sub(elapsed.get());
        match self.0 {
            0 => Pace::Idle,
            _ => Pace::Moving,
        }
    }

    fn value(&self) -> Option<i32> {
        self.0.try_into().ok()
    }
}
