use core::convert::Infallible;

use embedded_hal::digital::{ErrorType, OutputPin};
use embedded_hal_async::delay::DelayNs;

use crate::Error;

/// What joins a module to the chip.
#[derive(Debug)]
#[non_exhaustive]
pub struct Wires<B, R, D> {
    /// Takes commands and pixels.
    pub bus: B,
    /// Low resets the controller. It is [`NoPin`] for a module that resets itself.
    pub reset: R,
    /// Times the waits that a controller needs.
    pub delay: D,
}

impl<B, R: OutputPin, D: DelayNs> Wires<B, R, D> {
    /// See the fields.
    pub const fn new(bus: B, reset: R, delay: D) -> Self {
        Self { bus, reset, delay }
    }

    /// Pulses the reset pin, and waits `settle_ms` for the controller.
    pub async fn reset(&mut self, settle_ms: u32) -> Result<(), Error> {
        self.reset.set_low().or(Err(Error::Bus))?;
        // Controllers need 10 µs or less, but a delay on a 32,768 Hz clock can end 31 µs early.
        self.delay.delay_ms(1).await;
        self.reset.set_high().or(Err(Error::Bus))?;
        self.delay.delay_ms(settle_ms).await;
        Ok(())
    }
}

/// Stands for an output that is not connected.
#[derive(Clone, Copy, Debug)]
#[allow(clippy::exhaustive_structs, reason = "it has nothing to hold")]
pub struct NoPin;

impl ErrorType for NoPin {
    type Error = Infallible;
}

impl OutputPin for NoPin {
    fn set_low(&mut self) -> Result<(), Infallible> {
        Ok(())
    }

    fn set_high(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}
