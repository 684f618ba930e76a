mod meter;

pub use meter::Meter;

use core::ops::RangeInclusive;

use super::ratio::{between, narrowed};

use crate::widget::{Canvas, Changes, Context, Widget};
use crate::{Element, Size, Style};

/// A level that fills from the left. A change repaints only the columns between the two ends.
///
/// The value is kept inside the range. A bar whose range is a single value is full.
///
/// ```
/// # use ui_core::{Bar, UiBuf};
/// # let mut ui: UiBuf<4> = UiBuf::new();
/// let fuel = ui.add(Bar::new(0..=100).value(50).size(100, 12))?;
/// ui.edit(fuel)?.set_value(120);
/// assert_eq!(ui.widget(fuel)?.value(), 100);
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bar {
    start: i32,
    end: i32,
    value: i32,
}

impl Bar {
    /// An empty bar. If the range ends below its start, it fills as the value falls.
    #[inline]
    pub fn new(range: RangeInclusive<i32>) -> Element<Self> {
        let (start, end) = range.into_inner();
        Element::new(Self {
            start,
            end,
            value: start,
        })
    }

    /// The value.
    pub const fn value(&self) -> i32 {
        self.value
    }

    /// Sets the value, or the end of the range that it is beyond.
    pub fn set_value(&mut self, value: i32) {
        self.value = between(value, self.start, self.end);
    }

    /// The values from empty to full.
    pub const fn range(&self) -> RangeInclusive<i32> {
        self.start..=self.end
    }

    /// Sets the values from empty to full.
    pub fn set_range(&mut self, range: RangeInclusive<i32>) {
        (self.start, self.end) = range.into_inner();
        self.set_value(self.value);
    }

    /// How many of `width` columns are full.
    fn full(&self, width: i32) -> i32 {
        share(
            self.value.abs_diff(self.start),
            self.end.abs_diff(self.start),
            width,
        )
    }
}

/// `part` out of `whole` of `width`, or all of it if `whole` is 0.
fn share(part: u32, whole: u32, width: i32) -> i32 {
    let (part, whole) = narrowed(part, whole);
    let share = part.wrapping_mul(width as u32).checked_div(whole);
    share.map_or(width, |share| share as i32)
}

impl Element<Bar> {
    /// Sets the value.
    #[inline]
    pub fn value(self, value: i32) -> Self {
        self.with(|bar| bar.set_value(value))
    }
}

impl Widget for Bar {
    type State = [u32; 3];
    const MIRRORED: bool = true;
    const MOVABLE: bool = true;
    const STYLE: &'static Style = &Style::BAR;

    fn pack(self) -> [u32; 3] {
        [self.start as u32, self.end as u32, self.value as u32]
    }

    fn unpack([start, end, value]: [u32; 3]) -> Self {
        Self {
            start: start as i32,
            end: end as i32,
            value: value as i32,
        }
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let track = cx.inner_area();
        let (full, _) = track.split_left(self.full(track.width()));
        let radius = cx.radius().saturating_sub(cx.border_width());
        canvas
            .clipped_to(full)
            .fill_rounded(track, radius, cx.accent_color());
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        let line = cx.line_height() as u32;
        Size::new(line * 6, line * 2 / 3)
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        let track = cx.inner_area();
        let (old, new) = (before.full(track.width()), self.full(track.width()));
        let (longer, _) = track.split_left(old.max(new));
        changes.mark(longer.split_left(old.min(new)).1);
    }

    fn value(&self) -> Option<i32> {
        Some(self.value)
    }

    fn set_value(&mut self, value: i32) {
        self.set_value(value);
    }
}
