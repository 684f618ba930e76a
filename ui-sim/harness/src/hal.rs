//! The embedded-hal ends of a [`Glass`], to hand to a display driver.

use std::{convert::Infallible, future, mem, task::Poll, time::Duration};

use embedded_hal::{
    delay::DelayNs,
    digital::{self, InputPin, OutputPin},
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
        self.0.drive_reset(false);
        Ok(())
    }

    fn set_high(&mut self) -> Result<(), Infallible> {
        self.0.drive_reset(true);
        Ok(())
    }
}

/// The SCS pin of a memory LCD, from [`Glass::select_pin`]. It takes bytes only while that is high.
#[derive(Debug)]
pub struct SelectPin(pub(crate) Glass);

impl digital::ErrorType for SelectPin {
    type Error = Infallible;
}

impl OutputPin for SelectPin {
    fn set_low(&mut self) -> Result<(), Infallible> {
        self.0.drive_select(false);
        Ok(())
    }

    fn set_high(&mut self) -> Result<(), Infallible> {
        self.0.drive_select(true);
        Ok(())
    }
}

/// The BUSY pin of e-paper, from [`Glass::busy_pin`]. A read takes the model 10 µs, so a loop on it ends.
#[derive(Debug)]
pub struct BusyPin(pub(crate) Glass);

impl digital::ErrorType for BusyPin {
    type Error = Infallible;
}

impl InputPin for BusyPin {
    fn is_high(&mut self) -> Result<bool, Infallible> {
        self.0.wait(Duration::from_micros(10));
        Ok(self.0.is_busy())
    }

    fn is_low(&mut self) -> Result<bool, Infallible> {
        self.is_high().map(|is_high| !is_high)
    }
}

/// A blocking and async delay that returns at once, from [`Glass::delay`].
#[derive(Debug)]
pub struct Delay(pub(crate) Glass);

impl DelayNs for Delay {
    fn delay_ns(&mut self, ns: u32) {
        self.0.wait(Duration::from_nanos(ns.into()));
    }
}

impl embedded_hal_async::delay::DelayNs for Delay {
    async fn delay_ns(&mut self, ns: u32) {
        DelayNs::delay_ns(self, ns);
    }
}
