//! The bar that says how much there is, and which part is shown.

use super::Axis;
use crate::widget::{Canvas, Changes, Context};
use crate::widgets::ratio::narrowed;
use crate::{Color, Rect};

#[derive(Clone, Copy, Debug)]
pub struct Scrollbar {
    /// Empty if all of the content is shown.
    pub track: Rect,
    thumb: Rect,
    axis: Axis,
    radius: u8,
}

impl Scrollbar {
    /// The room that it takes at the right or the bottom, with its margins.
    pub fn lane(cx: &Context<'_>) -> u8 {
        (thickness(cx) + (thickness(cx) & !1)) as u8
    }

    /// The bar of `view`, which can scroll by `reach` pixels and has by `position`.
    pub fn new(cx: &Context<'_>, axis: Axis, view: Rect, position: i32, reach: i32) -> Self {
        let (thickness, view) = (thickness(cx), axis.upright(view));
        let track = match reach {
            ..=0 => Rect::EMPTY,
            _ => {
                view.inset(thickness >> 1, thickness >> 1)
                    .split_right(thickness)
                    .0
            }
        };
        let (room, shown, whole) = (
            track.height() as u32,
            view.height() as u32,
            reach.max(0) as u32,
        );
        let length = (room * shown)
            .checked_div(shown + whole)
            .unwrap_or(0)
            .max(4 * thickness as u32)
            .min(room);
        let (part, whole) = narrowed((position as u32).min(whole), whole);
        let start = ((room - length) * part).checked_div(whole).unwrap_or(0);
        let thumb = track.split_top(start as i32).1.split_top(length as i32).0;
        Self {
            track: axis.upright(track),
            thumb: axis.upright(thumb),
            axis,
            radius: cx.radius().min((thickness as u8 - 1) / 2),
        }
    }

    pub fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        if self.track.overlaps(canvas.clip()) {
            canvas.fill_rounded(self.track, self.radius, Color::TRACK);
            canvas.fill_rounded(
                self.thumb,
                self.radius,
                if cx.is_enabled() {
                    Color::MUTED
                } else {
                    Color::DISABLED
                },
            );
        }
    }

    /// Marks the two ends of a thumb that has moved.
    pub fn mark_changes(&self, before: &Self, changes: &mut Changes<'_>) {
        self.mark_beyond(before, changes);
        before.mark_beyond(self, changes);
    }

    /// Marks what it paints and `other` does not.
    fn mark_beyond(&self, other: &Self, changes: &mut Changes<'_>) {
        if self.track != other.track {
            return changes.mark(self.track);
        }
        let (own, other, radius) = (
            self.axis.upright(self.thumb),
            self.axis.upright(other.thumb),
            i32::from(self.radius),
        );
        let (above, below) = (other.top() - own.top(), own.bottom() - other.bottom());
        if above > 0 {
            changes.mark(self.axis.upright(own.split_top(above + radius).0));
        }
        if below > 0 {
            changes.mark(self.axis.upright(own.split_bottom(below + radius).0));
        }
    }
}

/// Each side has a margin of half of this.
fn thickness(cx: &Context<'_>) -> i32 {
    (cx.line_height() >> 2).max(2)
}
