//! The SPI link to the display: commands by the processor, pixels by DMA.
//!
//! lcd-async's own `SpiInterface` awaits each command, so the pixels would start only after the next
//! strip had been painted. It also starts a DMA of no bytes for a command without arguments.

use embassy_rp::gpio::Output;
use embassy_rp::peripherals::{DMA_CH0, PIN_18, PIN_19, SPI0};
use embassy_rp::spi::{self, Async, Phase, Polarity, Spi};
use embassy_rp::{Peri, bind_interrupts, dma};
use lcd_async::interface::{Interface, InterfaceKind};

/// The fastest that the ST7789 takes and that the RP2040 gives. Lower it for long wires.
const CLOCK_HZ: u32 = 62_500_000;

bind_interrupts!(struct Interrupts {
    DMA_IRQ_0 => dma::InterruptHandler<DMA_CH0>;
});

pub struct Bus {
    spi: Spi<'static, SPI0, Async>,
    cs: Output<'static>,
    dc: Output<'static>,
}

impl Bus {
    pub fn new(
        spi: Peri<'static, SPI0>,
        sck: Peri<'static, PIN_18>,
        mosi: Peri<'static, PIN_19>,
        dma: Peri<'static, DMA_CH0>,
        cs: Output<'static>,
        dc: Output<'static>,
    ) -> Self {
        let mut config = spi::Config::default();
        config.frequency = CLOCK_HZ;
        // Mode 3, since in mode 0 the RP2040 leaves a gap after every byte.
        config.polarity = Polarity::IdleHigh;
        config.phase = Phase::CaptureOnSecondTransition;
        let spi = Spi::new_txonly(spi, sck, mosi, dma, Interrupts, config);
        Self { spi, cs, dc }
    }
}

impl Interface for Bus {
    type Word = u8;
    type Error = spi::Error;
    const KIND: InterfaceKind = InterfaceKind::Serial4Line;

    async fn send_command(&mut self, command: u8, args: &[u8]) -> Result<(), spi::Error> {
        // A frame that was dropped may have left pixels in the FIFO.
        self.spi.flush()?;
        self.cs.set_low();
        self.dc.set_low();
        self.spi.blocking_write(&[command])?;
        self.dc.set_high();
        self.spi.blocking_write(args)?;
        self.cs.set_high();
        Ok(())
    }

    /// `pixels` is never empty, since no chunk is.
    async fn send_data_slice(&mut self, pixels: &[u8]) -> Result<(), spi::Error> {
        self.cs.set_low();
        self.spi.write(pixels).await?;
        self.cs.set_high();
        Ok(())
    }
}
