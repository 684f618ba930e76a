//! The wires as epdsi wants them: an SPI device, three pins and a delay, each by itself.

use core::cell::Cell;
use core::convert::Infallible;

use embedded_hal::digital::{self, InputPin, OutputPin};
use embedded_hal::spi::{self, Operation};
use embedded_hal_async::delay::DelayNs;
use embedded_hal_async::digital::Wait;
use embedded_hal_async::spi::SpiDevice;
use epdsi::SpiBusWrapper;
use epdsi::bus::EpdBusError;

use crate::{Bus, Error};

/// Twice the longest refresh of three colours.
const LONGEST_BUSY_MS: u32 = 40_000;

pub type Link<'a, 'b, B, R, P, D> =
    SpiBusWrapper<Device<'a, B>, Dc<'a>, &'a mut R, Busy<'a, 'b, P, D>>;

pub fn new<'a, 'b, B: Bus, R: OutputPin, P: InputPin, D>(
    bus: &'a mut B,
    reset: &'a mut R,
    pin: &'a mut P,
    shared: &'a Shared<'b, D>,
) -> Link<'a, 'b, B, R, P, D> {
    let is_data = &shared.is_data;
    SpiBusWrapper::new(
        Device { bus, is_data },
        Dc(is_data),
        reset,
        Busy { pin, shared },
    )
}

pub fn cause<R>(error: EpdBusError<Error, Infallible, R, Error>) -> Error {
    match error {
        EpdBusError::Spi(cause) | EpdBusError::Busy(cause) => cause,
        EpdBusError::Reset(_) => Error::Bus,
        _ => Error::Settings,
    }
}

impl spi::Error for Error {
    fn kind(&self) -> spi::ErrorKind {
        spi::ErrorKind::Other
    }
}

impl digital::Error for Error {
    fn kind(&self) -> digital::ErrorKind {
        digital::ErrorKind::Other
    }
}

type Waiter<'a, D> = (&'a mut D, &'a mut dyn FnMut() -> bool);

/// What more than one of them uses. As a delay, it lets the caller read its keys each millisecond.
pub struct Shared<'a, D> {
    is_data: Cell<bool>,
    waiter: Cell<Option<Waiter<'a, D>>>,
}

impl<'a, D> Shared<'a, D> {
    pub fn new(delay: &'a mut D, read_keys: &'a mut dyn FnMut() -> bool) -> Self {
        Self {
            is_data: Cell::new(false),
            waiter: Cell::new(Some((delay, read_keys))),
        }
    }
}

impl<D: DelayNs> DelayNs for &Shared<'_, D> {
    async fn delay_ns(&mut self, ns: u32) {
        // The driver waits for one thing at a time.
        if let Some((delay, read_keys)) = self.waiter.take() {
            for _ in 0..ns.div_ceil(1_000_000) {
                read_keys();
                delay.delay_ms(1).await;
            }
            self.waiter.set(Some((delay, read_keys)));
        }
    }
}

pub struct Device<'a, B> {
    bus: &'a mut B,
    is_data: &'a Cell<bool>,
}

impl<B> spi::ErrorType for Device<'_, B> {
    type Error = Error;
}

impl<B: Bus> SpiDevice for Device<'_, B> {
    async fn transaction(&mut self, operations: &mut [Operation<'_, u8>]) -> Result<(), Error> {
        for operation in operations {
            match operation {
                Operation::Write(bytes) if self.is_data.get() => {
                    self.bus.send_pixels(bytes).await?
                }
                Operation::Write(bytes) => self.bus.send_commands(bytes)?,
                _ => return Err(Error::Settings),
            }
        }
        Ok(())
    }
}

pub struct Dc<'a>(&'a Cell<bool>);

impl digital::ErrorType for Dc<'_> {
    type Error = Infallible;
}

impl OutputPin for Dc<'_> {
    fn set_low(&mut self) -> Result<(), Infallible> {
        self.0.set(false);
        Ok(())
    }

    fn set_high(&mut self) -> Result<(), Infallible> {
        self.0.set(true);
        Ok(())
    }
}

/// It polls, so that any input pin will do, and a wire that has come off is an error and no hang.
pub struct Busy<'a, 'b, P, D> {
    pin: &'a mut P,
    shared: &'a Shared<'b, D>,
}

impl<P, D> digital::ErrorType for Busy<'_, '_, P, D> {
    type Error = Error;
}

impl<P: InputPin, D> InputPin for Busy<'_, '_, P, D> {
    fn is_high(&mut self) -> Result<bool, Error> {
        self.pin.is_high().or(Err(Error::Bus))
    }

    fn is_low(&mut self) -> Result<bool, Error> {
        self.pin.is_low().or(Err(Error::Bus))
    }
}

impl<P: InputPin, D: DelayNs> Busy<'_, '_, P, D> {
    async fn reach(&mut self, is_high: bool) -> Result<(), Error> {
        for _ in 0..LONGEST_BUSY_MS {
            if self.is_high()? == is_high {
                return Ok(());
            }
            self.shared.delay_ms(1).await;
        }
        Err(Error::Busy)
    }
}

impl<P: InputPin, D: DelayNs> Wait for Busy<'_, '_, P, D> {
    async fn wait_for_high(&mut self) -> Result<(), Error> {
        self.reach(true).await
    }

    async fn wait_for_low(&mut self) -> Result<(), Error> {
        self.reach(false).await
    }

    async fn wait_for_rising_edge(&mut self) -> Result<(), Error> {
        self.reach(false).await?;
        self.reach(true).await
    }

    async fn wait_for_falling_edge(&mut self) -> Result<(), Error> {
        self.reach(true).await?;
        self.reach(false).await
    }

    async fn wait_for_any_edge(&mut self) -> Result<(), Error> {
        let is_high = self.is_high()?;
        self.reach(!is_high).await
    }
}
