/// How a tween's speed changes on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Easing {
    /// Evenly.
    Linear,
    /// Slowly at first.
    In,
    /// Slowly at the end.
    Out,
    /// Slowly at both ends.
    InOut,
    /// A tenth beyond the end, and back to it.
    Overshoot,
}

/// A share of the way, in 4,096ths. An overshoot is more than the whole.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Part(i32);

const BITS: u32 = 12;
const WHOLE: i32 = 1 << BITS;

impl Part {
    /// `done` of `all`, or the whole if that is nothing.
    pub fn of(done: u32, mut all: u32) -> Self {
        let mut done = done.min(all);
        // Finer than this would need a 64-bit division.
        while all >> (u32::BITS - BITS) != 0 {
            (done, all) = (done >> 1, all >> 1);
        }
        Self(
            (done << BITS)
                .checked_div(all)
                .map_or(WHOLE, |part| part as i32),
        )
    }

    pub fn eased(self, easing: Easing) -> Self {
        let times = |one: i32, other: i32| (one * other) >> BITS;
        let (done, left) = (self.0, WHOLE - self.0);
        Self(match easing {
            Easing::Linear => done,
            Easing::In => times(done, done),
            Easing::Out => WHOLE - times(left, left),
            Easing::InOut => times(times(done, done), 3 * WHOLE - 2 * done),
            // The cubic whose peak is 1.1.
            Easing::Overshoot => WHOLE + times(times(left, left), 6970 - times(left, 6970 + WHOLE)),
        })
    }

    /// The nearest whole number that far from `from` to `to`.
    pub fn between(self, from: i32, to: i32) -> i32 {
        let way = (i64::from(to) - i64::from(from)) * i64::from(self.0);
        let at = i64::from(from) + ((way + i64::from(WHOLE / 2)) >> BITS);
        at.clamp(i32::MIN.into(), i32::MAX.into()) as i32
    }
}
