use super::track::track_color;
use crate::shape::Arc;
use crate::widget::{Canvas, Changes, Context, Pace, Widget};
use crate::{Angle, Element, Millis, Size};

/// The milliseconds of a step.
const TICK: u32 = 64;
const STEPS: u32 = 16;

/// An arc that goes round about once a second, for a wait of unknown length.
///
/// It takes 16 steps a turn, and each repaints only its two ends. While it is hidden or scrolled out
/// of view it sets no [deadline](crate::Ui::deadline). It takes no input.
///
/// ```
/// # use ui_core::{Panel, Spinner, Text, UiBuf};
/// # let mut ui: UiBuf<4> = UiBuf::new();
/// let busy = ui.add(Panel::row().gap(6))?;
/// ui.add(Spinner::new().parent(busy))?;
/// ui.add(Text::new("Connecting").parent(busy))?;
/// // Once connected:
/// ui.hide(busy)?;
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spinner {
    /// The milliseconds since the start of this turn.
    time: u32,
}

impl Spinner {
    /// A spinner that is a little higher than a line of text, or else the largest circle in the size
    /// that it is given.
    #[inline]
    pub const fn new() -> Element<Self> {
        Element::new(Self { time: 0 })
    }

    fn tail(self) -> Angle {
        Angle::FULL.part(self.time / TICK, STEPS)
    }
}

/// Without a track, the arc itself must show the circle.
fn sweep(cx: &Context<'_>) -> Angle {
    Angle::degrees(track_color(cx).map_or(270, |_| 100))
}

fn arc(cx: &Context<'_>, start: Angle, sweep: Angle) -> Arc {
    let face = cx.content_area().intersection(cx.inner_area());
    let width = (face.width().min(face.height()) + 4) >> 3;
    Arc::new(face, start, sweep, width.clamp(1, u8::MAX.into()) as u8)
}

impl Widget for Spinner {
    type State = [u32; 1];
    const TIMED: bool = true;

    fn pack(self) -> [u32; 1] {
        [self.time]
    }

    fn unpack([time]: [u32; 1]) -> Self {
        Self { time }
    }

    fn keep(&mut self, old: &Self) {
        self.time = old.time;
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        if let Some(track) = track_color(cx) {
            canvas.fill_shape(&arc(cx, Angle::ZERO, Angle::FULL), track);
        }
        canvas.fill_shape(&arc(cx, self.tail(), sweep(cx)), cx.accent_color());
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        Size::new_equal((cx.line_height() as u32) * 3 / 2)
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        let (tail, way) = (before.tail(), (self.tail() - before.tail()).normalized());
        if way != Angle::ZERO {
            changes.mark_shapes(&[&arc(cx, tail, way), &arc(cx, tail + sweep(cx), way)]);
        }
    }

    fn update(&mut self, elapsed: Millis, cx: &Context<'_>) -> Pace {
        if cx.is_still() {
            return Pace::Idle;
        }
        self.time = self.time.wrapping_add(elapsed.get()) % (STEPS * TICK);
        Pace::WhileVisible(Millis::new(TICK - self.time % TICK))
    }
}
