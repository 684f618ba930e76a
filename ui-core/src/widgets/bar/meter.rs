use super::Bar;
use crate::widget::{Canvas, Changes, Context, Widget};
use crate::widgets::orientation::{self, Oriented};
use crate::{Direction, Element, Rect, Size, Style};

/// A [`Bar`] that fills in any [direction](Element::direction), or [from zero](Element::from_zero) both ways. A
/// change repaints only what lies between the two ends.
///
/// ```
/// # use ui_core::{Bar, Direction, UiBuf};
/// # let mut ui: UiBuf<2> = UiBuf::new();
/// let tank = ui.add(Bar::new(0..=100).direction(Direction::Up).value(40))?;
/// let current = ui.add(Bar::new(-50..=50).from_zero())?;
/// ui.edit(current)?.set_value(-20);
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meter {
    bar: Bar,
    direction: Direction,
    is_from_zero: bool,
}

impl Element<Bar> {
    /// Has it fill towards that side.
    #[inline]
    pub fn direction(self, direction: Direction) -> Element<Meter> {
        self.map(|bar| Meter {
            bar,
            direction,
            is_from_zero: false,
        })
    }

    /// Has it fill from a mark at zero to the value, on either side.
    #[inline]
    pub fn from_zero(self) -> Element<Meter> {
        self.direction(Direction::Right).from_zero()
    }
}

impl Element<Meter> {
    /// Has it fill from a mark at zero to the value, on either side.
    #[inline]
    pub fn from_zero(self) -> Self {
        self.with(|it| it.is_from_zero = true)
    }

    /// Sets the value.
    #[inline]
    pub fn value(self, value: i32) -> Self {
        self.with(|it| it.set_value(value))
    }
}

impl Meter {
    /// The value.
    pub const fn value(&self) -> i32 {
        self.bar.value
    }

    /// Sets the value, or the end of the range that it is beyond.
    pub fn set_value(&mut self, value: i32) {
        self.bar.set_value(value);
    }

    /// The range and the value, to change.
    pub const fn bar_mut(&mut self) -> &mut Bar {
        &mut self.bar
    }

    /// How far along a track of `length` it fills from, and up to.
    fn ends(&self, length: i32) -> [i32; 2] {
        let mut zero = self.bar;
        zero.set_value(0);
        [
            if self.is_from_zero {
                zero.full(length)
            } else {
                0
            },
            self.bar.full(length),
        ]
    }
}

/// The part of a track between two distances along it.
fn stretch(track: Oriented, one: i32, other: i32) -> Rect {
    track.place(
        track
            .level()
            .split_left(one.max(other))
            .0
            .split_left(one.min(other))
            .1,
    )
}

impl Widget for Meter {
    type State = [u32; 4];
    const MIRRORED: bool = true;
    const MOVABLE: bool = true;
    const STYLE: &'static Style = Bar::STYLE;

    fn pack(self) -> [u32; 4] {
        let [start, end, value] = self.bar.pack();
        [
            start,
            end,
            value,
            orientation::to_bits(self.direction) | u32::from(self.is_from_zero) << 2,
        ]
    }

    fn unpack([start, end, value, look]: [u32; 4]) -> Self {
        Self {
            bar: Bar::unpack([start, end, value]),
            direction: orientation::from_bits(look),
            is_from_zero: look >> 2 != 0,
        }
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let track = Oriented(cx.inner_area(), self.direction);
        let [from, to] = self.ends(track.level().width());
        let radius = cx.radius().saturating_sub(cx.border_width());
        canvas.clipped_to(stretch(track, from, to)).fill_rounded(
            track.0,
            radius,
            cx.accent_color(),
        );
        if self.is_from_zero {
            canvas
                .clipped_to(stretch(track, from, from + 1))
                .fill_rounded(track.0, radius, cx.text_color());
        }
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        orientation::sized(self.bar.measure(cx), self.direction)
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        let track = Oriented(cx.inner_area(), self.direction);
        let ([old_from, old], [from, new]) = (
            before.ends(track.level().width()),
            self.ends(track.level().width()),
        );
        changes.mark(
            match (self.direction, self.is_from_zero, from)
                == (before.direction, before.is_from_zero, old_from)
            {
                true => stretch(track, old, new),
                false => track.0,
            },
        );
    }

    fn value(&self) -> Option<i32> {
        Some(self.bar.value)
    }

    fn set_value(&mut self, value: i32) {
        self.set_value(value);
    }
}
