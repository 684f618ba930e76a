//! Cutting a rectangle into parts.

use super::{Anchor, Axis, Rect, Span, limit};

impl Rect {
    /// Shrinks by `x` on the left and on the right, and by `y` at the top and at the bottom.
    #[must_use]
    #[inline(never)]
    pub const fn inset(self, x: i32, y: i32) -> Self {
        let (x, y) = (limit_step(x), limit_step(y));
        Self::with_edges(
            self.left() + x,
            self.top() + y,
            self.right() - x,
            self.bottom() - y,
        )
    }

    /// Larger by `margin` on each side, for one on the screen, whose edges cannot overflow.
    pub(crate) const fn grown(self, margin: i32) -> Self {
        Self::from_spans(
            Span::new(self.left() - margin, self.right() + margin),
            Span::new(self.top() - margin, self.bottom() + margin),
        )
    }

    /// A rectangle of the given size at `anchor` inside this one.
    #[must_use]
    pub const fn place(self, anchor: Anchor, width: i32, height: i32) -> Self {
        let x = anchor.side(Axis::X).start(self.x(), limit_step(width));
        let y = anchor.side(Axis::Y).start(self.y(), limit_step(height));
        Self::new(x, y, width, height)
    }

    /// Cuts off the left `width` columns. Returns them, then the rest.
    pub const fn split_left(self, width: i32) -> (Self, Self) {
        let (part, rest) = self.x().split(width);
        (self.with_span(Axis::X, part), self.with_span(Axis::X, rest))
    }

    /// Cuts off the right `width` columns. Returns them, then the rest.
    pub const fn split_right(self, width: i32) -> (Self, Self) {
        let (rest, part) = self.split_left(self.width().saturating_sub(width));
        (part, rest)
    }

    /// Cuts off the top `height` rows. Returns them, then the rest.
    pub const fn split_top(self, height: i32) -> (Self, Self) {
        let (part, rest) = self.y().split(height);
        (self.with_span(Axis::Y, part), self.with_span(Axis::Y, rest))
    }

    /// Cuts off the bottom `height` rows. Returns them, then the rest.
    pub const fn split_bottom(self, height: i32) -> (Self, Self) {
        let (rest, part) = self.split_top(self.height().saturating_sub(height));
        (part, rest)
    }

    /// Cuts into columns whose widths follow `weights`, `gap` apart. No pixel is left over.
    ///
    /// ```
    /// use ui_core::Rect;
    ///
    /// let [narrow, wide] = Rect::new(0, 0, 100, 20).columns([1, 2], 10);
    /// assert_eq!(narrow, Rect::new(0, 0, 30, 20));
    /// assert_eq!(wide, Rect::new(40, 0, 60, 20));
    /// ```
    pub fn columns<const N: usize>(self, weights: [u8; N], gap: u8) -> [Self; N] {
        self.x()
            .share(weights, gap)
            .map(|x| self.with_span(Axis::X, x))
    }

    /// Cuts into rows whose heights follow `weights`, `gap` apart. No pixel is left over.
    pub fn rows<const N: usize>(self, weights: [u8; N], gap: u8) -> [Self; N] {
        self.y()
            .share(weights, gap)
            .map(|y| self.with_span(Axis::Y, y))
    }
}

/// No edge can move further than this, and adding it to one cannot overflow.
const fn limit_step(step: i32) -> i32 {
    const FARTHEST: i32 = 1 << 16;
    if step < -FARTHEST {
        -FARTHEST
    } else if step >= FARTHEST {
        FARTHEST - 1
    } else {
        step
    }
}

impl Span {
    const fn split(self, length: i32) -> (Self, Self) {
        let cut = self.start + limit(length, self.len());
        (Self::new(self.start, cut), Self::new(cut, self.end))
    }

    fn share<const N: usize>(self, weights: [u8; N], gap: u8) -> [Self; N] {
        let gaps = i32::from(gap).saturating_mul(N as i32 - 1);
        let mut shares = Shares {
            pixels: self.len().saturating_sub(gaps),
            weights: weights.iter().map(|&weight| u32::from(weight)).sum(),
        };
        let mut rest = self;
        weights.map(|weight| {
            let (part, after) = rest.split(shares.take(weight.into()));
            rest = after.split(gap.into()).1;
            part
        })
    }
}

/// Pixels that are handed out by weight, so that the last share ends on the last pixel.
#[derive(Clone, Copy)]
pub(crate) struct Shares {
    pub pixels: i32,
    pub weights: u32,
}

impl Shares {
    pub const NONE: Self = Self {
        pixels: 0,
        weights: 0,
    };

    pub fn take(&mut self, weight: u32) -> i32 {
        let scaled = self.pixels.max(0) as u32 * weight;
        let share = scaled.checked_div(self.weights).unwrap_or(0) as i32;
        self.pixels -= share;
        self.weights = self.weights.saturating_sub(weight);
        share
    }
}
