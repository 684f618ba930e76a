use core::ops::Sub;

use crate::base::{Angle, Rect};

/// The units of a pixel.
pub(super) const PIXEL: i32 = 16;

/// A place in sixteenths of a pixel, or a direction whose length is [`Angle::SINE_ONE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Vector {
    pub x: i32,
    pub y: i32,
}

impl Vector {
    pub const fn of_pixel(x: i32, y: i32) -> Self {
        Self {
            x: x * PIXEL + PIXEL / 2,
            y: y * PIXEL + PIXEL / 2,
        }
    }

    pub const fn middle_of(area: Rect) -> Self {
        Self {
            x: (area.left() + area.right()) * (PIXEL / 2),
            y: (area.top() + area.bottom()) * (PIXEL / 2),
        }
    }

    pub fn towards(angle: Angle) -> Self {
        Self {
            x: angle.sin(),
            y: -angle.cos(),
        }
    }

    /// Its direction. One of no length points right.
    pub fn direction(mut self) -> Self {
        let size = self.x.abs() | self.y.abs();
        if size == 0 {
            return Self::towards(Angle::degrees(90));
        }
        // To fifteen bits, where the length is most exact.
        let shift = size.leading_zeros() - 1;
        (self.x, self.y) = (self.x << shift >> 16, self.y << shift >> 16);
        let part = |side: i32| {
            (side * Angle::SINE_ONE)
                .checked_div(self.length())
                .unwrap_or(0)
        };
        Self {
            x: part(self.x),
            y: part(self.y),
        }
    }

    /// A quarter turn clockwise.
    pub const fn turned(self) -> Self {
        Self {
            x: -self.y,
            y: self.x,
        }
    }

    /// How far it reaches in `direction`. It is multiplied in two parts, so as to stay in 32 bits.
    pub const fn along(self, direction: Self) -> i32 {
        let high = (self.x >> 8) * direction.x + (self.y >> 8) * direction.y;
        let low = (self.x & 255) * direction.x + (self.y & 255) * direction.y;
        (high + (low >> 8) + 32) >> 6
    }

    #[inline(never)]
    pub fn moved(self, direction: Self, length: i32) -> Self {
        Self {
            x: self.x + Self { x: length, y: 0 }.along(direction),
            y: self.y + Self { x: 0, y: length }.along(direction),
        }
    }

    /// Its length to about 1%.
    fn rough_length(self) -> i32 {
        let (x, y) = (self.x.abs(), self.y.abs());
        let (long, short) = (x.max(y), x.min(y));
        (long + ((short * 5) >> 5)).max((long * 108 + short * 71) >> 7)
    }

    /// Exact to a unit or two up to 2,500 pixels, and rough beyond.
    fn length(self) -> i32 {
        let (x, y, guess) = (self.x.abs(), self.y.abs(), self.rough_length());
        if x.max(y) > 46_000 || x.min(y) == 0 {
            return guess;
        }
        // One step of Newton's method.
        let other = ((x * x) as u32 + (y * y) as u32).checked_div(guess as u32);
        (guess + other.unwrap_or(0) as i32 + 1) >> 1
    }

    /// How far it is outside a disc around the origin. Away from the edge this may say less, which
    /// spares a division.
    pub fn outside_disc(self, radius: i32) -> i32 {
        let guess = self.rough_length();
        let (rough, doubt) = (guess - radius, (guess >> 6) + 2);
        match rough.abs() > PIXEL + doubt {
            true => rough - doubt * rough.signum(),
            false => self.length() - radius,
        }
    }

    /// The pixels that a disc around it can touch, with room for rounding.
    #[inline(never)]
    pub const fn surroundings(self, radius: i32) -> Rect {
        let reach = radius + super::ERROR;
        Rect::with_edges(
            (self.x - reach) >> 4,
            (self.y - reach) >> 4,
            (self.x + reach + PIXEL - 1) >> 4,
            (self.y + reach + PIXEL - 1) >> 4,
        )
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            x: self.x - other.x,
            y: self.y - other.y,
        }
    }
}
