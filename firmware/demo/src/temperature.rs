//! Indoor temperatures, which are above freezing, without floats.

use core::fmt;

/// Ninetieths of a degree above 0 °C, so that tenths of both scales are whole numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Temperature(i32);

const TENTH_CELSIUS: i32 = 9;
const TENTH_FAHRENHEIT: i32 = 5;

#[derive(Clone, Copy, Debug)]
pub enum Units {
    Celsius,
    Fahrenheit,
}

impl Temperature {
    pub const fn from_tenths(celsius: i32) -> Self {
        Self(celsius * TENTH_CELSIUS)
    }

    pub const fn tenths(self, units: Units) -> i32 {
        match units {
            Units::Celsius => (self.0 + TENTH_CELSIUS / 2) / TENTH_CELSIUS,
            Units::Fahrenheit => (self.0 + TENTH_FAHRENHEIT / 2) / TENTH_FAHRENHEIT + 320,
        }
    }

    /// The nearest half degree Celsius or whole degree Fahrenheit, and `steps` of those further.
    pub const fn stepped(self, steps: i32, units: Units) -> Self {
        const HALF_C: i32 = 5 * TENTH_CELSIUS;
        const WHOLE_F: i32 = 10 * TENTH_FAHRENHEIT;
        Self(match units {
            Units::Celsius => ((self.0 + HALF_C / 2) / HALF_C + steps) * HALF_C,
            Units::Fahrenheit => ((self.0 + WHOLE_F / 2) / WHOLE_F + steps) * WHOLE_F,
        })
    }

    /// Nearer to `goal` by at most that many tenths of a degree Celsius.
    pub fn towards(self, goal: Self, tenths: u32) -> Self {
        let most = (tenths as i32).saturating_mul(TENTH_CELSIUS);
        Self(self.0 + (goal.0 - self.0).min(most).max(-most))
    }

    /// Such as `21.5°`.
    pub fn display(self, units: Units) -> impl fmt::Display {
        Tenths(self.tenths(units).unsigned_abs())
    }
}

struct Tenths(u32);

impl fmt::Display for Tenths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}°", self.0 / 10, self.0 % 10)
    }
}
