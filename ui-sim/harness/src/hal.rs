//! The embedded-hal ends of a [`Glass`], to hand to a display driver.

use std::{convert::Infallible, future, mem, task::Poll};

use embedded_hal::{
    delay::DelayNs,
    digital::{self, OutputPin},
    spi::{self, Operation, SpiDevice},
};

use crate::{BusError, Glass};

/// A blocking SPI device, from [`Glass::spi`]. Nothing is wired to MISO, so reads give zeroes.
#[derive(Debug)]
pub struct Spi(pub(crate) Glass);

impl spi::Error for BusError {
    fn kind(&self) -> spi::ErrorKind {
        spi::ErrorKind::Other
    }
}

impl spi::ErrorType for Spi {
    type Error = BusError;
}

impl SpiDevice for Spi {
    fn transaction(&mut self, operations: &mut [Operation<'_, u8>]) -> Result<(), BusError> {
        for operation in operations {
            match operation {
                Operation::Write(bytes) => self.0.transmit(bytes)?,
                // A read clocks zeroes out, and the controller takes them like any other byte.
                Operation::Read(read) => {
                    read.fill(0);
                    self.0.transmit(read)?;
                }
                Operation::Transfer(read, write) => {
                    read.fill(0);
                    self.0.transmit(write)?;
                    self.0
                        .transmit(read.get(write.len()..).unwrap_or_default())?;
                }
                Operation::TransferInPlace(bytes) => {
                    self.0.transmit(bytes)?;
                    bytes.fill(0);
                }
                Operation::DelayNs(_) => {}
            }
        }
        Ok(())
    }
}

/// An async SPI device, from [`Glass::async_spi`].
///
/// Like DMA, each transaction is pending once. Its bytes arrive on the second poll, so one that is
/// dropped before then delivers nothing.
#[derive(Debug)]
pub struct AsyncSpi(pub(crate) Spi);

impl spi::ErrorType for AsyncSpi {
    type Error = BusError;
}

impl embedded_hal_async::spi::SpiDevice for AsyncSpi {
    async fn transaction(&mut self, operations: &mut [Operation<'_, u8>]) -> Result<(), BusError> {
        let mut started = false;
        future::poll_fn(|context| {
            if mem::replace(&mut started, true) {
                Poll::Ready(self.0.transaction(operations))
            } else {
                context.waker().wake_by_ref();
                Poll::Pending
            }
        })
        .await
    }
}

/// The data/command pin, from [`Glass::dc`]: low for a command, high for data.
#[derive(Debug)]
pub struct DcPin(pub(crate) Glass);

impl digital::ErrorType for DcPin {
    type Error = Infallible;
}

impl OutputPin for DcPin {
    fn set_low(&mut self) -> Result<(), Infallible> {
        self.0.set_dc(false);
        Ok(())
    }

    fn set_high(&mut self) -> Result<(), Infallible> {
        self.0.set_dc(true);
        Ok(())
    }
}

/// The reset pin, from [`Glass::reset_pin`]. While it is low the controller ignores the bus.
#[derive(Debug)]
pub struct ResetPin(pub(crate) Glass);

impl digital::ErrorType for ResetPin {
    type Error = Infallible;
}

impl OutputPin for ResetPin {
    fn set_low(&mut self) -> Result<(), Infallible> {
        self.0.hold_in_reset(true);
        Ok(())
    }

    fn set_high(&mut self) -> Result<(), Infallible> {
        self.0.hold_in_reset(false);
        Ok(())
    }
}

/// A blocking and async delay that takes no time, from [`Glass::delay`].
#[derive(Debug)]
pub struct Delay(pub(crate) ());

impl DelayNs for Delay {
    fn delay_ns(&mut self, _: u32) {}
}

impl embedded_hal_async::delay::DelayNs for Delay {
    async fn delay_ns(&mut self, _: u32) {}
}
