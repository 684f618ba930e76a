//! Indoor temperatures, which are above freezing, without floats.

use ui_core::Decimal;
use ui_core::model::Model;

/// Tenths of a degree Celsius.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Model)]
pub struct Temperature(#[model(range = 100..=300)] i32);

#[derive(Clone, Copy, Debug, Model)]
pub enum Units {
    Celsius,
    Fahrenheit,
}

impl Units {
    pub const ALL: [Self; 2] = [Self::Celsius, Self::Fahrenheit];
}

impl Temperature {
    pub const fn from_tenths(celsius: i32) -> Self {
        Self(celsius)
    }

    pub const fn tenths(self) -> i32 {
        self.0
    }

    /// From a number as the user sets it: tenths of a degree Celsius, or whole degrees Fahrenheit.
    pub const fn from_setting(number: i32, units: Units) -> Self {
        match units {
            Units::Celsius => Self(number),
            Units::Fahrenheit => Self(((number - 32) * 50 + 4) / 9),
        }
    }

    /// The nearest number that the user can set. Celsius goes by half degrees.
    pub const fn to_setting(self, units: Units) -> i32 {
        match units {
            Units::Celsius => (self.0 + 2) / 5 * 5,
            Units::Fahrenheit => (self.0 * 9 + 25) / 50 + 32,
        }
    }

    /// Such as `21.5`.
    pub const fn number(self, units: Units) -> Decimal {
        let tenths = match units {
            Units::Celsius => self.0,
            Units::Fahrenheit => (self.0 * 9 + 2) / 5 + 320,
        };
        Decimal::new(tenths).decimals(1)
    }
}
