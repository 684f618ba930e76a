//! Gradients.

use super::Canvas;
use crate::base::{Axis, Color, Opacity, Rect, Rgb, Span};
use crate::graphics::strip::{Blending, Sheet};
use crate::strip::dither_rank;

impl Canvas<'_> {
    /// Fills `area` with `ends[0]` in its first line along `axis`, up to `ends[1]` in its last.
    pub(crate) fn gradient(&mut self, area: Rect, axis: Axis, ends: [Color; 2]) {
        let (shown, span) = (area.intersection(self.clip), area.span(axis));
        let [from, to] = ends.map(|color| self.theme.rgb(color));
        let Some(either) = from.or(to).filter(|_| !shown.is_empty()) else {
            return;
        };
        if let Some(ends) = from.zip(to)
            && let Blending::Rgb565(sheet) = &mut self.surface.blending()
        {
            return fill_dithered(sheet, shown, span, axis, ends);
        }
        let (amount, lines) = (Slope::new(0, 255, span), shown.span(axis));
        for at in lines.start..lines.end {
            let own = Span::new(at, at + 1);
            let (x, y) = axis.pick((own, shown.y()), (shown.x(), own));
            let (line, amount) = (Rect::from_spans(x, y), (amount.at(at) >> 16) as u8);
            match (from, to) {
                (Some(from), Some(to)) => {
                    let color = from.mix(to, Opacity::new(amount));
                    if self.can_blend() {
                        self.surface.fill(line, color);
                    } else {
                        self.surface.fill(line, Rgb::BLACK);
                        self.shade(line, Color::WHITE, color.luma());
                    }
                }
                (Some(_), None) => self.shade(line, either.into(), Opacity::new(!amount)),
                (None, _) => self.shade(line, either.into(), Opacity::new(amount)),
            }
        }
    }
}

/// Trades the bands that 5 and 6 bits would show for an ordered dither.
fn fill_dithered(
    sheet: &mut Sheet<'_, u16>,
    shown: Rect,
    span: Span,
    axis: Axis,
    ends: (Rgb, Rgb),
) {
    // Held to the top level of each channel, which the dither then cannot overflow.
    let ramp = |channel: fn([u8; 3]) -> u8| {
        Slope::new(channel(ends.0.channels()), channel(ends.1.channels()), span)
    };
    let red = ramp(|[red, _, _]| red.min(0xF8));
    let green = ramp(|[_, green, _]| green.min(0xFC));
    let blue = ramp(|[_, _, blue]| blue.min(0xF8));
    for y in shown.top()..shown.bottom() {
        let pixel_at = |x| {
            let (at, noise) = (axis.pick(x, y), dither_rank(x, y) << 14);
            let (red, blue) = (red.at(at) + 2 * noise, blue.at(at) + 2 * noise);
            let pixel = red >> 19 << 11 | (green.at(at) + noise) >> 18 << 5 | blue >> 19;
            (pixel as u16).to_be()
        };
        let mut row = sheet.row(shown.x(), y).unwrap_or_default();
        if axis == Axis::Y {
            // Along a row, the dither repeats after four pixels.
            let four = core::array::from_fn(|x| pixel_at(shown.left() + x as i32));
            let (fours, rest) = row.as_chunks_mut::<4>();
            for [a, b, c, d] in fours {
                [*a, *b, *c, *d] = four;
            }
            row = rest;
        }
        for (x, pixel) in (shown.right() - row.len() as i32..).zip(row) {
            *pixel = pixel_at(x);
        }
    }
}

/// A level that changes evenly along a span, in 65536ths.
struct Slope {
    at_zero: u32,
    /// Wraps where the level falls.
    step: u32,
}

impl Slope {
    fn new(from: u8, to: u8, span: Span) -> Self {
        // Makes up for the rounding of the step, and is too little to carry with the dither.
        const NUDGE: u32 = 0x2000;
        let rise = u32::from(from.abs_diff(to)) << 16;
        let step = rise.checked_div(span.len() as u32 - 1).unwrap_or(0);
        let step = if to < from { step.wrapping_neg() } else { step };
        let first = (u32::from(from) << 16) + NUDGE;
        let at_zero = first.wrapping_sub(step.wrapping_mul(span.start as u32));
        Self { at_zero, step }
    }

    fn at(&self, at: i32) -> u32 {
        self.at_zero.wrapping_add(self.step.wrapping_mul(at as u32))
    }
}
