//! The power stage, with a load whose resistance drifts. Firmware would read two converters.

use ui_core::Angle;

/// In hundredths of a volt, and in thousandths of an ampere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Levels {
    pub volts: i16,
    pub amps: i16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Off,
    ConstantVoltage,
    ConstantCurrent,
}

#[derive(Debug, Default)]
pub struct Output {
    pub is_on: bool,
    pub mode: Mode,
    pub measured: Levels,
    drift: Angle,
}

impl Output {
    pub fn measure(&mut self, set: Levels) {
        self.drift = (self.drift + Angle::degrees(7)).normalized();
        let tenths_of_ohm = 120 + self.drift.sin() * 60 / Angle::SINE_ONE;
        let drawn = i32::from(set.volts) * 100 / tenths_of_ohm;
        (self.mode, self.measured) = match self.is_on {
            false => (Mode::Off, Levels::default()),
            true if drawn <= set.amps.into() => (
                Mode::ConstantVoltage,
                Levels {
                    amps: drawn as i16,
                    ..set
                },
            ),
            true => (
                Mode::ConstantCurrent,
                Levels {
                    volts: (i32::from(set.amps) * tenths_of_ohm / 100) as i16,
                    ..set
                },
            ),
        };
    }
}
