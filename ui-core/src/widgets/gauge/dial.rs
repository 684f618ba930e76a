//! The parts of a gauge, in the measures of its element.

use super::{Indicator, Scale};
use crate::shape::{Arc, Segment, Shape};
use crate::widget::{Canvas, Changes, Context};
use crate::widgets::track::{is_on_accent, track_color};
use crate::{Anchor, Angle, Color, Rect};

pub(super) struct Dial {
    scale: Scale,
    /// A square of an odd size, so that upright and level lines are sharp.
    pub face: Rect,
    pub radius: i32,
    /// The width of the arc.
    band: u8,
}

/// A width of at least one pixel.
fn width(pixels: i32) -> u8 {
    pixels.clamp(1, u8::MAX.into()) as u8
}

impl Dial {
    pub fn new(scale: Scale, cx: &Context<'_>) -> Self {
        Self::within(scale, cx.content_area().intersection(cx.inner_area()))
    }

    pub fn within(scale: Scale, room: Rect) -> Self {
        let radius = (room.width().min(room.height()) - 1) >> 1;
        let band = match scale.indicator {
            Indicator::Needle => radius >> 5,
            // 41 / 4096 is a hundredth.
            _ => (radius * i32::from(scale.thickness) * 41 + 2048) >> 12,
        };
        Self {
            scale,
            face: room.place(Anchor::Center, 2 * radius + 1, 2 * radius + 1),
            radius,
            band: width(band),
        }
    }

    /// `reach` is the angle from the start to the value.
    pub fn paint(&self, reach: Angle, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let (start, sweep) = (self.scale.start(), self.scale.sweep());
        let marks = match cx.is_enabled() && !is_on_accent(cx) {
            true => Color::MUTED,
            false => cx.text_color(),
        };
        let needle = if self.scale.indicator == Indicator::Needle {
            canvas.fill_shape(&self.arc(Angle::ZERO, sweep), marks);
            cx.accent_color()
        } else {
            if let Some(track) = track_color(cx) {
                canvas.fill_shape(&self.arc(reach, sweep), track);
            } else {
                let inset = i32::from(self.band >> 1);
                let hairline = Arc::new(self.face.inset(inset, inset), start, sweep, 1);
                canvas.fill_shape(&hairline, cx.accent_color());
            }
            if reach > Angle::ZERO {
                canvas.fill_shape(&self.arc(Angle::ZERO, reach), cx.accent_color());
            }
            cx.text_color()
        };
        self.paint_ticks(marks, canvas);
        if self.scale.indicator != Indicator::Arc {
            canvas.fill_shape(&self.needle(reach), needle);
            let hub = Segment::radial(self.face, start, 0..0, width((self.radius >> 2) | 1));
            canvas.fill_shape(&hub, needle);
        }
    }

    pub fn mark(&self, old: Angle, new: Angle, changes: &mut Changes<'_>) {
        let shapes: [&dyn Shape; 3] = [&self.needle(old), &self.needle(new), &self.arc(old, new)];
        let (needles, arc) = shapes.split_at(2);
        changes.mark_shapes(match self.scale.indicator {
            Indicator::Both => &shapes,
            Indicator::Arc => arc,
            Indicator::Needle => needles,
        });
    }

    /// The dot by which a knob is held, on the middle of the arc.
    pub fn grip(&self, reach: Angle, overhang: i32) -> Segment {
        let middle = self.radius - i32::from(self.band >> 1);
        Segment::radial(
            self.face,
            self.scale.start() + reach,
            middle..middle,
            width(i32::from(self.band) + 2 * overhang),
        )
    }

    fn paint_ticks(&self, color: Color, canvas: &mut Canvas<'_>) {
        let (start, sweep) = (self.scale.start(), self.scale.sweep());
        let ticks = u32::from(self.scale.ticks);
        // The two ends of a full turn are one place.
        let steps = ticks.saturating_sub((sweep != Angle::FULL).into());
        let (step, mut angle) = (sweep.part(1, steps), start);
        let (far, stroke) = (self.inside(), width((self.radius >> 5) | 1));
        let (near, clip) = (far - (self.radius >> 3) + 1, canvas.clip());
        let middle = self.face.top() + self.radius;
        let margin = (self.radius >> 3) + i32::from(stroke) + 2;
        for _ in 0..ticks {
            // Most are far from the strip, which is quicker to tell than their shape.
            let y = middle - ((far * angle.cos()) >> 14);
            if (clip.top() - margin..clip.bottom() + margin).contains(&y) {
                canvas.fill_shape(&Segment::radial(self.face, angle, near..far, stroke), color);
            }
            angle = angle + step;
        }
    }

    /// The radius at which the ticks and the needle end.
    fn inside(&self) -> i32 {
        (self.radius - i32::from(self.band) - (self.radius >> 4) - 2).max(0)
    }

    fn arc(&self, from: Angle, to: Angle) -> Arc {
        Arc::new(self.face, self.scale.start() + from, to - from, self.band)
    }

    fn needle(&self, reach: Angle) -> Segment {
        let stroke = width((self.radius >> 4) + 1);
        let radii = 0..self.inside() - i32::from(stroke >> 1);
        Segment::radial(self.face, self.scale.start() + reach, radii, stroke)
    }
}
