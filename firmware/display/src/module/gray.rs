//! The SSD1322. Its driver crates are for embedded-hal 0.2, so the commands are here.

use embedded_hal::digital::OutputPin;
use embedded_hal_async::delay::DelayNs;
use ui_core::strip::Gray4Rows;
use ui_core::{Chunk, DrawError, Progress, Strip, Turn, theme};

use crate::bus::command;
use crate::{Bus, Error, Job, Module, Spec, Wires};

const SET_COLUMNS: u8 = 0x15;
const WRITE_RAM: u8 = 0x5C;
const SET_ROWS: u8 = 0x75;
const SLEEP: u8 = 0xAE;
const WAKE: u8 = 0xAF;
const SET_MULTIPLEX: u8 = 0xCA;

const SEGMENTS: u16 = 480;
const PIXELS_IN_COLUMN: u16 = 4;

/// The usual settings of the 3.12-inch modules.
const SETUP: [(u8, &[u8]); 16] = [
    (0xFD, &[0x12]),       // Unlock the commands.
    (0xB3, &[0x91]),       // The clock.
    (0xA2, &[0x00]),       // No vertical offset.
    (0xA1, &[0x00]),       // Start at the first line.
    (0xA0, &[0x14, 0x11]), // The high half of a byte first, and the rows from the top, in pairs.
    (0xAB, &[0x01]),       // The internal regulator.
    (0xB4, &[0xA0, 0xFD]), // External VSL, and better dark greys.
    (0xC1, &[0x9F]),       // The contrast.
    (0xC7, &[0x0F]),       // All of that current.
    (0xB9, &[]),           // Linear greys.
    (0xB1, &[0xE2]),       // The lengths of the phases.
    (0xD1, &[0xA2, 0x20]), // The usual driving scheme.
    (0xBB, &[0x1F]),       // The voltage of the precharge.
    (0xB6, &[0x08]),       // The length of its second part.
    (0xBE, &[0x07]),       // VCOMH.
    (0xA6, &[]),           // Show the RAM as it is.
];

/// An OLED of 16 greys on an SSD1322.
#[derive(Debug)]
pub struct Ssd1322 {
    spec: Spec,
}

impl Ssd1322 {
    /// A glass in the middle of the controller's 480 by 128 pixels. Its width is a multiple of 8.
    pub const fn new(width: u16, height: u16) -> Self {
        Self {
            spec: Spec::new(width, height, &theme::GRAY),
        }
    }

    async fn send(&self, bus: &mut impl Bus, chunk: Chunk<'_, Gray4Rows>) -> Result<(), Error> {
        if let Some(window) = chunk.window() {
            let first = SEGMENTS.saturating_sub(self.spec.native_size.width as u16) / 2;
            let column = |x: i32| ((first + x as u16) / PIXELS_IN_COLUMN) as u8;
            command(
                bus,
                SET_COLUMNS,
                &[column(window.left()), column(window.right() - 1)],
            )?;
            command(
                bus,
                SET_ROWS,
                &[window.top() as u8, (window.bottom() - 1) as u8],
            )?;
            command(bus, WRITE_RAM, &[])?;
        }
        bus.send_pixels(chunk.bytes()).await
    }
}

impl Module for Ssd1322 {
    fn spec(&self) -> Spec {
        self.spec
    }

    async fn start(
        &mut self,
        wires: &mut Wires<impl Bus, impl OutputPin, impl DelayNs>,
        _: Turn,
    ) -> Result<(), Error> {
        let size = self.spec.native_size;
        if size.width > SEGMENTS.into()
            || !size.width.is_multiple_of(8)
            || !(16..=128).contains(&size.height)
        {
            return Err(Error::Settings);
        }
        wires.reset(10).await?;
        for (code, arguments) in SETUP {
            command(&mut wires.bus, code, arguments)?;
        }
        command(&mut wires.bus, SET_MULTIPLEX, &[(size.height - 1) as u8])?;
        self.set_on(wires, true).await
    }

    async fn draw(
        &mut self,
        wires: &mut Wires<impl Bus, impl OutputPin, impl DelayNs>,
        job: Job<'_, impl FnMut() -> bool>,
    ) -> Result<Progress, DrawError<Error>> {
        let mut strip = Strip::gray4(bytemuck::must_cast_slice_mut(job.strip))
            .aligned(PIXELS_IN_COLUMN as u8, 1);
        let frame = job
            .ui
            .frame(&mut strip)
            .turned(job.turn)
            .with_data(job.data)
            .pause_when(job.pause);
        frame
            .send_async(async |chunk| self.send(&mut wires.bus, chunk).await)
            .await
    }

    async fn set_on(
        &mut self,
        wires: &mut Wires<impl Bus, impl OutputPin, impl DelayNs>,
        is_on: bool,
    ) -> Result<(), Error> {
        command(&mut wires.bus, if is_on { WAKE } else { SLEEP }, &[])
    }
}
