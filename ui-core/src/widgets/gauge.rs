mod dial;
mod knob;
mod scale;

use core::ops::RangeInclusive;

use crate::widget::{Canvas, Changes, Context, Widget};
use crate::{Angle, Bar, Element, Size};
use dial::Dial;
pub use knob::Knob;
pub use scale::Indicator;
use scale::Scale;

/// A round dial: an arc that fills up to the value, and a needle that points at it. A change of the
/// value repaints only the part of the arc that was swept and the needle's two places.
///
/// The dial is the largest circle in the middle of the element. A [centered](Element::centered) child
/// sits in its middle; with a needle, anchor it at the bottom. The value is kept inside the range, and
/// a gauge whose range is a single value is full. It takes no input: a [`Knob`] does.
///
/// ```
/// # use ui_core::{Anchor, Gauge, Indicator, Text, UiBuf};
/// # let mut ui: UiBuf<4> = UiBuf::new();
/// let speed = ui.add(Gauge::new(0..=240).ticks(7).size(120, 120))?;
/// ui.add(Text::new("km/h").parent(speed).anchor(Anchor::Bottom))?;
/// ui.edit(speed)?.set_value(88);
///
/// let charge = ui.add(Gauge::new(0..=100).indicator(Indicator::Arc).value(64))?;
/// ui.add(Text::new("64%").parent(charge).centered())?;
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gauge {
    /// The range and the value.
    level: Bar,
    scale: Scale,
}

impl Gauge {
    /// A gauge at the start of its range, which goes round three quarters and is open at the bottom.
    /// If the range ends below its start, the values fall clockwise.
    #[inline]
    pub fn new(range: RangeInclusive<i32>) -> Element<Self> {
        Bar::new(range).map(|level| Self {
            level,
            scale: Scale::DEFAULT,
        })
    }

    /// The value.
    pub const fn value(&self) -> i32 {
        self.level.value()
    }

    /// Sets the value, or the end of the range that it is beyond.
    pub fn set_value(&mut self, value: i32) {
        self.level.set_value(value);
    }

    /// The values from the start of the arc to its end.
    pub const fn range(&self) -> RangeInclusive<i32> {
        self.level.range()
    }

    /// Sets the values from the start of the arc to its end.
    pub fn set_range(&mut self, range: RangeInclusive<i32>) {
        self.level.set_range(range);
    }

    /// Sets where the arc starts, and how far it goes clockwise: from nothing to a full turn. Both are
    /// rounded to degrees.
    pub fn set_angles(&mut self, start: Angle, sweep: Angle) {
        self.scale.start = start.to_degrees().rem_euclid(360) as u16;
        self.scale.sweep = sweep.to_degrees().clamp(0, 360) as u16;
    }

    /// Sets what shows the value.
    pub fn set_indicator(&mut self, indicator: Indicator) {
        self.scale.indicator = indicator;
    }

    /// Sets the width of the arc in percent of the radius, up to 100. It starts at 16.
    pub fn set_thickness(&mut self, percent: u8) {
        self.scale.thickness = percent.min(100);
    }

    /// Sets the number of ticks, up to 31, which are spread from one end to the other.
    pub fn set_ticks(&mut self, ticks: u8) {
        self.scale.ticks = ticks.min(31);
    }

    /// The angle from the start to the value.
    fn reach(&self) -> Angle {
        let (start, end) = self.range().into_inner();
        let (part, whole) = (self.value().abs_diff(start), end.abs_diff(start));
        self.scale.sweep().part(part, whole)
    }
}

impl Element<Gauge> {
    /// Sets the value.
    #[inline]
    pub fn value(self, value: i32) -> Self {
        self.with(|gauge| gauge.set_value(value))
    }

    /// See [`Gauge::set_angles`].
    #[inline]
    pub fn angles(self, start: Angle, sweep: Angle) -> Self {
        self.with(|gauge| gauge.set_angles(start, sweep))
    }

    /// Sets what shows the value.
    #[inline]
    pub fn indicator(self, indicator: Indicator) -> Self {
        self.with(|gauge| gauge.set_indicator(indicator))
    }

    /// See [`Gauge::set_thickness`].
    #[inline]
    pub fn thickness(self, percent: u8) -> Self {
        self.with(|gauge| gauge.set_thickness(percent))
    }

    /// See [`Gauge::set_ticks`].
    #[inline]
    pub fn ticks(self, ticks: u8) -> Self {
        self.with(|gauge| gauge.set_ticks(ticks))
    }
}

impl Widget for Gauge {
    type State = [u32; 4];

    fn pack(self) -> [u32; 4] {
        let [start, end, value] = self.level.pack();
        [start, end, value, self.scale.to_word()]
    }

    fn unpack([start, end, value, scale]: [u32; 4]) -> Self {
        Self {
            level: Bar::unpack([start, end, value]),
            scale: Scale::from_word(scale),
        }
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        Dial::new(self.scale, cx).paint(self.reach(), cx, canvas);
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        Size::new_equal((cx.line_height() as u32) * 6)
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        if self.scale != before.scale {
            changes.mark(cx.area());
        } else if self.reach() != before.reach() {
            Dial::new(self.scale, cx).mark(before.reach(), self.reach(), changes);
        }
    }

    fn value(&self) -> Option<i32> {
        Some(self.value())
    }

    fn set_value(&mut self, value: i32) {
        self.set_value(value);
    }
}
