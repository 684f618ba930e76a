//! The ways to a controller: SPI with or without DMA, I2C, or any `display-interface`.

use display_interface::{
    AsyncWriteOnlyDataCommand, DataFormat, DisplayError, WriteOnlyDataCommand,
};
use embedded_hal::digital::{OutputPin, PinState};
use embedded_hal::i2c::I2c;
use embedded_hal::spi::{SpiBus, SpiDevice};
use embedded_hal_async::spi::SpiBus as AsyncSpiBus;
use ssd1306::prelude::{I2CInterface, SPIInterface};

use crate::Error;

/// Takes bytes to a controller. No call is given an empty slice.
pub trait Bus {
    /// Sends bytes with DC low, and returns when they are out.
    fn send_commands(&mut self, bytes: &[u8]) -> Result<(), Error>;

    /// The same with DC high.
    fn send_data(&mut self, bytes: &[u8]) -> Result<(), Error>;

    /// Sends much data. If its first poll starts a DMA, the next strip is painted meanwhile.
    async fn send_pixels(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.send_data(bytes)
    }
}

impl<T: WriteOnlyDataCommand> Bus for T {
    fn send_commands(&mut self, bytes: &[u8]) -> Result<(), Error> {
        Ok(WriteOnlyDataCommand::send_commands(
            self,
            DataFormat::U8(bytes),
        )?)
    }

    fn send_data(&mut self, bytes: &[u8]) -> Result<(), Error> {
        Ok(WriteOnlyDataCommand::send_data(
            self,
            DataFormat::U8(bytes),
        )?)
    }
}

/// Blocking SPI. The device may share its bus with others.
pub fn spi(device: impl SpiDevice, dc: impl OutputPin) -> impl Bus {
    SPIInterface::new(device, dc)
}

/// Blocking I2C, for an OLED. Most have the address `0x3C`, and the others `0x3D`.
pub fn i2c(bus: impl I2c, address: u8) -> impl Bus {
    const DATA: u8 = 0x40;
    I2CInterface::new(bus, address, DATA)
}

/// An SPI bus that the display has to itself. The processor sends the commands, and DMA the pixels.
///
/// If commands were awaited too, the pixels would start only after the next strip had been painted.
#[derive(Debug)]
pub struct Dma<S, P> {
    spi: S,
    cs: P,
    dc: P,
}

impl<S: SpiBus + AsyncSpiBus, P: OutputPin> Dma<S, P> {
    /// `cs` must start high.
    pub const fn new(spi: S, cs: P, dc: P) -> Self {
        Self { spi, cs, dc }
    }

    fn select(&mut self, dc: PinState) -> Result<(), Error> {
        (self.dc.set_state(dc).and_then(|()| self.cs.set_low())).or(Err(Error::Bus))
    }

    /// It waits for the last bit, with which the controller reads DC. It follows an error too, so that
    /// the controller drops half a byte.
    fn deselect(&mut self, is_written: bool) -> Result<(), Error> {
        let is_flushed = SpiBus::flush(&mut self.spi).is_ok();
        let is_deselected = self.cs.set_high().is_ok();
        (is_written && is_flushed && is_deselected)
            .then_some(())
            .ok_or(Error::Bus)
    }

    fn write(&mut self, dc: PinState, bytes: &[u8]) -> Result<(), Error> {
        self.select(dc)?;
        let is_written = SpiBus::write(&mut self.spi, bytes).is_ok();
        self.deselect(is_written)
    }
}

impl<S: SpiBus + AsyncSpiBus, P: OutputPin> Bus for Dma<S, P> {
    fn send_commands(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.write(PinState::Low, bytes)
    }

    fn send_data(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.write(PinState::High, bytes)
    }

    async fn send_pixels(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.select(PinState::High)?;
        let is_written = AsyncSpiBus::write(&mut self.spi, bytes).await.is_ok();
        self.deselect(is_written)
    }
}

/// Sends a command whose arguments go as data.
pub(crate) fn command(bus: &mut impl Bus, code: u8, arguments: &[u8]) -> Result<(), Error> {
    bus.send_commands(&[code])?;
    match arguments {
        [] => Ok(()),
        _ => bus.send_data(arguments),
    }
}

/// A bus as the driver crates want it. Each gets it for one call, so none has to own it.
pub(crate) struct Lent<'a, B>(pub &'a mut B);

fn bytes_of(format: DataFormat<'_>) -> Result<&[u8], DisplayError> {
    match format {
        DataFormat::U8(bytes) => Ok(bytes),
        _ => Err(DisplayError::DataFormatNotImplemented),
    }
}

impl<B: Bus> WriteOnlyDataCommand for Lent<'_, B> {
    fn send_commands(&mut self, bytes: DataFormat<'_>) -> Result<(), DisplayError> {
        (self.0.send_commands(bytes_of(bytes)?)).or(Err(DisplayError::BusWriteError))
    }

    fn send_data(&mut self, bytes: DataFormat<'_>) -> Result<(), DisplayError> {
        (self.0.send_data(bytes_of(bytes)?)).or(Err(DisplayError::BusWriteError))
    }
}

impl<B: Bus> AsyncWriteOnlyDataCommand for Lent<'_, B> {
    async fn send_commands(&mut self, bytes: DataFormat<'_>) -> Result<(), DisplayError> {
        WriteOnlyDataCommand::send_commands(self, bytes)
    }

    async fn send_data(&mut self, bytes: DataFormat<'_>) -> Result<(), DisplayError> {
        WriteOnlyDataCommand::send_data(self, bytes)
    }
}
