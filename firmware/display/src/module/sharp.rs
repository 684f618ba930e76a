//! Sharp's memory LCDs. Their driver crates all keep a framebuffer, so the commands are here.

use embedded_hal::digital::OutputPin;
use embedded_hal_async::delay::DelayNs;
use ui_core::strip::MonoRows;
use ui_core::{Chunk, DrawError, Instant, Millis, Progress, Strip, Turn, theme};

use crate::{Bus, Error, Job, Module, Spec, Wires};

// The bits of the first byte. The panel reads the low bit first, and the bus sends the high bit first.
const WRITE: u8 = 0x80;
const VCOM: u8 = 0x40;
const CLEAR: u8 = 0x20;

/// A voltage that stays on the crystal harms it, so it is reversed this often.
const VCOM_PERIOD: Millis = Millis::new(1000);

/// The panel needs 3 µs between SCS and the clock, and 1 µs the other way round.
const SELECT_US: u32 = 3;

/// A Sharp memory LCD of up to 255 lines, with EXTMODE tied low.
///
/// It has no DC pin, and its SCS is active high, so leave the bus's CS and DC unconnected. The reset pin
/// of the [`Wires`] goes to DISP.
#[derive(Debug)]
pub struct Sharp<P = ()> {
    spec: Spec,
    select: P,
    /// [`VCOM`] or zero.
    vcom: u8,
    reversed_at: Option<Instant>,
}

impl Sharp {
    /// A glass whose width is a multiple of 8.
    pub const fn new(width: u16, height: u16) -> Self {
        Self {
            spec: Spec::new(width, height, &theme::PAPER),
            select: (),
            vcom: 0,
            reversed_at: None,
        }
    }

    /// Gives it its SCS pin, which must start low.
    pub const fn with_select<P: OutputPin>(self, select: P) -> Sharp<P> {
        Sharp {
            spec: self.spec,
            select,
            vcom: self.vcom,
            reversed_at: self.reversed_at,
        }
    }
}

impl<P: OutputPin> Sharp<P> {
    /// Sends a command with the lines of `chunk`, if there is one.
    async fn transfer(
        &mut self,
        wires: &mut Wires<impl Bus, impl OutputPin, impl DelayNs>,
        mode: u8,
        chunk: Option<Chunk<'_, MonoRows>>,
    ) -> Result<(), Error> {
        self.select.set_high().or(Err(Error::Bus))?;
        wires.delay.delay_us(SELECT_US).await;
        let sent = send_lines(&mut wires.bus, mode | self.vcom, chunk).await;
        wires.delay.delay_us(SELECT_US).await;
        self.select.set_low().or(Err(Error::Bus))?;
        wires.delay.delay_us(SELECT_US).await;
        sent
    }
}

/// Each line has a byte before its address: the mode for the first, and a blank for the others.
async fn send_lines(
    bus: &mut impl Bus,
    mut lead: u8,
    chunk: Option<Chunk<'_, MonoRows>>,
) -> Result<(), Error> {
    if let Some(chunk) = chunk {
        let area = chunk.area();
        let lines = chunk
            .bytes()
            .chunks((area.size().width as usize / 8).max(1));
        for (y, line) in (area.top()..).zip(lines) {
            bus.send_data(&[core::mem::take(&mut lead), (y as u8 + 1).reverse_bits()])?;
            bus.send_pixels(line).await?;
        }
    }
    bus.send_data(&[lead, 0])
}

impl<P: OutputPin> Module for Sharp<P> {
    fn spec(&self) -> Spec {
        self.spec
    }

    async fn start(
        &mut self,
        wires: &mut Wires<impl Bus, impl OutputPin, impl DelayNs>,
        _: Turn,
    ) -> Result<(), Error> {
        let size = self.spec.native_size;
        if !size.width.is_multiple_of(8) || size.height > u8::MAX.into() {
            return Err(Error::Settings);
        }
        self.set_on(wires, false).await?;
        // It ends a transfer that was dropped.
        self.select.set_low().or(Err(Error::Bus))?;
        wires.delay.delay_ms(1).await;
        self.transfer(wires, CLEAR, None).await?;
        self.set_on(wires, true).await
    }

    async fn draw(
        &mut self,
        wires: &mut Wires<impl Bus, impl OutputPin, impl DelayNs>,
        job: Job<'_, impl FnMut() -> bool>,
    ) -> Result<Progress, DrawError<Error>> {
        if self.deadline(job.now) == Some(Millis::ZERO) {
            (self.vcom, self.reversed_at) = (self.vcom ^ VCOM, Some(job.now));
            self.transfer(wires, 0, None)
                .await
                .map_err(DrawError::Display)?;
        }

        let mut strip = Strip::mono_rows(bytemuck::must_cast_slice_mut(job.strip)).whole_lines();
        let frame = job
            .ui
            .frame(&mut strip)
            .turned(job.turn)
            .with_data(job.data)
            .pause_when(job.pause);
        frame
            .send_async(async |chunk| self.transfer(wires, WRITE, Some(chunk)).await)
            .await
    }

    async fn set_on(
        &mut self,
        wires: &mut Wires<impl Bus, impl OutputPin, impl DelayNs>,
        is_on: bool,
    ) -> Result<(), Error> {
        wires.reset.set_state(is_on.into()).or(Err(Error::Bus))
    }

    fn deadline(&self, now: Instant) -> Option<Millis> {
        let held = self.reversed_at.map_or(VCOM_PERIOD, |then| now.since(then));
        Some(VCOM_PERIOD.saturating_sub(held))
    }
}
