//! The bar that says how much there is, and which part is shown.

use super::{Axis, Stretch};
use crate::widget::{Canvas, Changes, Context};
use crate::{Color, Rect};

#[derive(Clone, Copy, Debug)]
pub struct Scrollbar {
    axis: Axis,
    /// Empty if all of the content is shown.
    track: Rect,
    /// Counted from the start of the track.
    thumb: Stretch,
    radius: u8,
}

impl Scrollbar {
    /// The room that it takes at the right or the bottom, with its margins.
    pub fn lane(cx: &Context<'_>) -> u8 {
        let (thickness, margin) = measures(cx);
        thickness + 2 * margin
    }

    /// The bar of `view`, which can scroll by `reach` pixels and has by `position`.
    pub fn new(cx: &Context<'_>, axis: Axis, view: Rect, position: i32, reach: i32) -> Self {
        let (thickness, margin) = measures(cx);
        let within = view.inset(margin.into(), margin.into());
        let track = match axis {
            _ if reach <= 0 => Rect::EMPTY,
            Axis::Vertical => within.split_right(thickness.into()).0,
            Axis::Horizontal => within.split_bottom(thickness.into()).0,
        };
        let length_of = |area| axis.stretch_of(area).len() as u32;
        let (room, shown, mut whole) = (length_of(track), length_of(view), reach.max(0) as u32);
        let length = (room * shown).checked_div(shown + whole).unwrap_or(0);
        let length = length.max(4 * u32::from(thickness)).min(room);

        // Sixteen bits are finer than any screen, and spare a 64-bit division.
        let mut part = (position as u32).min(whole);
        while whole > u32::from(u16::MAX) {
            (part, whole) = (part >> 1, whole >> 1);
        }
        let start = ((room - length) * part).checked_div(whole).unwrap_or(0);
        Self {
            axis,
            track,
            thumb: Stretch::new(start as i32, (start + length) as i32),
            radius: cx.radius().min((thickness - 1) / 2),
        }
    }

    pub const fn track(&self) -> Rect {
        self.track
    }

    pub fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        if self.track.overlaps(canvas.clip()) {
            let color = match cx.is_enabled() {
                true => Color::MUTED,
                false => Color::DISABLED,
            };
            canvas.fill_rounded(self.track, self.radius, Color::TRACK);
            canvas.fill_rounded(self.part(self.thumb), self.radius, color);
        }
    }

    /// Marks the two ends of a thumb that has moved.
    pub fn mark_changes(&self, before: &Self, changes: &mut Changes<'_>) {
        if self.track != before.track {
            changes.mark(self.track);
            changes.mark(before.track);
            return;
        }
        let (new, old, radius) = (self.thumb, before.thumb, i32::from(self.radius));
        if new.start != old.start {
            let first = if new.start < old.start { new } else { old };
            let end = (new.start.max(old.start) + radius).min(first.end);
            changes.mark(self.part(Stretch::new(first.start, end)));
        }
        if new.end != old.end {
            let last = if new.end > old.end { new } else { old };
            let start = (new.end.min(old.end) - radius).max(last.start);
            changes.mark(self.part(Stretch::new(start, last.end)));
        }
    }

    fn part(&self, Stretch { start, end }: Stretch) -> Rect {
        match self.axis {
            Axis::Vertical => self.track.split_top(end).0.split_top(start).1,
            Axis::Horizontal => self.track.split_left(end).0.split_left(start).1,
        }
    }
}

/// The thickness, and the margin on each side.
#[inline(never)]
fn measures(cx: &Context<'_>) -> (u8, u8) {
    let thickness = (cx.font().height() / 4).max(2);
    (thickness, thickness / 2)
}
