//! How bright the display is.

use core::convert::Infallible;

use embedded_hal::digital::OutputPin;
use embedded_hal::pwm::{ErrorType, SetDutyCycle};
use ui_core::model::Value;
use ui_core::{App, Id, Runner, Ui};

const FULL: u8 = 10;

/// Where the display's brightness comes from. It runs from 0 to 10, and at 0 the display sleeps.
pub enum Brightness<A> {
    /// It is always 10.
    Full,
    /// The committed number at this path in the app's settings.
    Setting(Id),
    /// What the app says, as for a timeout.
    Of(fn(&A) -> u8),
}

impl<A: App> Brightness<A> {
    pub(crate) fn level<S>(&self, runner: &mut Runner<impl AsRef<Ui> + AsMut<Ui>, A, S>) -> u8 {
        let level =
            match *self {
                Self::Full => None,
                Self::Of(level) => Some(level(runner.app()).into()),
                Self::Setting(path) => runner.settings().and_then(|store| {
                    match store.value(store.root().find(path)?) {
                        Ok(Value::Number(level)) => Some(level),
                        _ => None,
                    }
                }),
            };
        level.map_or(FULL, |level| level.clamp(0, FULL.into()) as u8)
    }
}

/// The duty in percent is the square of the level, since the eye tells dim lights apart better than
/// bright ones.
pub(crate) fn set(pwm: &mut impl SetDutyCycle, level: u8) {
    let [part, whole] = [level, FULL].map(|it| u16::from(it).pow(2));
    if pwm.set_duty_cycle_fraction(part, whole).is_err() {
        defmt::error!("the backlight refused level {}", level);
    }
}

/// A backlight on a pin without PWM. It is on at any brightness but 0.
pub struct Switched<P>(pub P);

impl<P> ErrorType for Switched<P> {
    type Error = Infallible;
}

impl<P: OutputPin<Error = Infallible>> SetDutyCycle for Switched<P> {
    fn max_duty_cycle(&self) -> u16 {
        u16::MAX
    }

    fn set_duty_cycle(&mut self, duty: u16) -> Result<(), Infallible> {
        self.0.set_state((duty > 0).into())
    }
}
