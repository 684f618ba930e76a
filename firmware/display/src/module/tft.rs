//! TFTs with the MIPI command set, through lcd-async.

use embedded_graphics::pixelcolor::PixelColor;
use embedded_graphics::pixelcolor::raw::RawData;
use embedded_hal::digital::OutputPin;
use embedded_hal_async::delay::DelayNs;
use lcd_async::dcs::{self, InterfaceExt};
use lcd_async::interface::{Interface, InterfaceKind};
use lcd_async::models::{Model, ModelInitError};
use lcd_async::options::{ColorInversion, ColorOrder, ModelOptions, Orientation, Rotation};
use ui_core::strip::Format;
use ui_core::{Chunk, DrawError, Progress, Rect, ScrollAxis, ScrollRegion, Strip, Turn, theme};

use crate::bus::{Lent, command};
use crate::{Bus, Error, Job, Module, Spec, Wires};

/// A TFT with any of the [controllers](super::models) of lcd-async.
///
/// A controller cannot know how its glass is wired. The manual's page on bringing up a panel tells which
/// of these settings is wrong for yours.
///
/// ```
/// use ui_display::module::{Tft, models::ST7789};
///
/// const NARROW: Tft<ST7789> = Tft::new(ST7789, 172, 320).offset(34, 0).inverted(true);
/// ```
#[derive(Debug)]
pub struct Tft<M> {
    model: M,
    spec: Spec,
    ram: (u16, u16),
    offset: (u16, u16),
    is_inverted: bool,
    is_bgr: bool,
    is_mirrored: bool,
    scrolls: bool,
    /// What the controller was last told.
    region: ScrollRegion,
}

impl<M: Model> Tft<M> {
    /// A glass of this size before any turn, which for most modules is portrait.
    pub const fn new(model: M, width: u16, height: u16) -> Self {
        Self {
            model,
            spec: Spec::new(width, height, &theme::DARK),
            ram: M::FRAMEBUFFER_SIZE,
            offset: (0, 0),
            is_inverted: false,
            is_bgr: false,
            is_mirrored: false,
            scrolls: true,
            region: ScrollRegion::NONE,
        }
    }

    /// Sets the first column and row of the controller's RAM that the glass shows, before any turn.
    #[must_use]
    pub const fn offset(mut self, x: u16, y: u16) -> Self {
        self.offset = (x, y);
        self
    }

    /// Sets the size of the controller's RAM, where that is not what the driver takes it for.
    #[must_use]
    pub const fn ram(mut self, width: u16, height: u16) -> Self {
        self.ram = (width, height);
        self
    }

    /// Sets how far the picture is turned when the module is the usual way up.
    #[must_use]
    pub const fn mounted(mut self, turn: Turn) -> Self {
        self.spec.mounting = turn;
        self
    }

    /// Sets whether the colours are inverted, as IPS glass mostly needs.
    #[must_use]
    pub const fn inverted(mut self, is_inverted: bool) -> Self {
        self.is_inverted = is_inverted;
        self
    }

    /// Sets whether the glass has blue first and red last.
    #[must_use]
    pub const fn bgr(mut self, is_bgr: bool) -> Self {
        self.is_bgr = is_bgr;
        self
    }

    /// Sets whether the glass is bonded from right to left.
    #[must_use]
    pub const fn mirrored(mut self, is_mirrored: bool) -> Self {
        self.is_mirrored = is_mirrored;
        self
    }

    /// Sets whether the controller does the scrolling where it can. It does at first.
    #[must_use]
    pub const fn scrolling(mut self, scrolls: bool) -> Self {
        self.scrolls = scrolls;
        self
    }

    /// Says that the glass is a disc.
    #[must_use]
    pub const fn round(mut self) -> Self {
        self.spec.is_round = true;
        self
    }

    fn orientation(&self, turn: Turn) -> Orientation {
        let rotation = match turn {
            Turn::Quarter => Rotation::Deg90,
            Turn::Half => Rotation::Deg180,
            Turn::ThreeQuarters => Rotation::Deg270,
            _ => Rotation::Deg0,
        };
        Orientation {
            rotation,
            mirrored: self.is_mirrored,
        }
    }

    /// Whether the picture runs against the columns of the RAM, and against its rows.
    fn reversals(&self, turn: Turn) -> (bool, bool) {
        let columns = matches!(turn, Turn::Quarter | Turn::Half) != self.is_mirrored;
        (columns, matches!(turn, Turn::Half | Turn::ThreeQuarters))
    }

    /// The columns and the rows of RAM after the glass, or `None` if the glass does not fit into it.
    fn spare(&self) -> Option<(u16, u16)> {
        let size = self.spec.native_size;
        let after =
            |ram: u16, offset, glass: u32| ram.checked_sub(offset)?.checked_sub(glass as u16);
        after(self.ram.0, self.offset.0, size.width).zip(after(
            self.ram.1,
            self.offset.1,
            size.height,
        ))
    }

    /// Opens a write to `window`. The driver's own call would take the pixels too, and has no way to go on.
    async fn open(
        &self,
        bus: &mut Lent<'_, impl Bus>,
        window: Rect,
        turn: Turn,
    ) -> Result<(), Error> {
        let (orientation, spare) = (self.orientation(turn), self.spare().ok_or(Error::Settings)?);
        let (reverses_columns, reverses_rows) = self.reversals(turn);
        let x = if reverses_columns {
            spare.0
        } else {
            self.offset.0
        };
        let y = if reverses_rows {
            spare.1
        } else {
            self.offset.1
        };
        let (x, y) = if turn.is_sideways() { (y, x) } else { (x, y) };
        let (left, top) = (x + window.left() as u16, y + window.top() as u16);
        let (right, bottom) = (
            x + window.right() as u16 - 1,
            y + window.bottom() as u16 - 1,
        );
        M::update_address_window(bus, orientation.rotation, left, top, right, bottom).await?;
        M::write_memory_start(bus).await
    }

    /// The controller scrolls its own rows, however the picture is turned.
    async fn scroll(
        &mut self,
        bus: &mut Lent<'_, impl Bus>,
        region: ScrollRegion,
        turn: Turn,
    ) -> Result<(), Error> {
        let (lines, rows) = (region.lines(), self.spec.native_size.height as u16);
        let (start, offset) = match self.reversals(turn).1 {
            true if region.offset() > 0 => (
                rows.saturating_sub(region.start() + lines),
                lines - region.offset(),
            ),
            true => (rows.saturating_sub(region.start() + lines), 0),
            false => (region.start(), region.offset()),
        };
        let top = self.offset.1 + start;
        let old = core::mem::replace(&mut self.region, region);
        if (old.start(), old.lines()) != (region.start(), lines) {
            let bottom = self.ram.1.saturating_sub(top + lines);
            bus.write_command(dcs::SetScrollArea::new(top, lines, bottom))
                .await?;
        }
        M::set_vertical_scroll_offset(bus, top + offset).await
    }

    async fn send<F: Format<Word: bytemuck::NoUninit>>(
        &mut self,
        bus: &mut impl Bus,
        chunk: Chunk<'_, F>,
        turn: Turn,
    ) -> Result<(), Error> {
        // The region changes only between frames, and so before a window.
        if chunk.scroll() != self.region {
            self.scroll(&mut Lent(bus), chunk.scroll(), turn).await?;
        }
        if let Some(window) = chunk.window() {
            self.open(&mut Lent(bus), window, turn).await?;
        }
        bus.send_pixels(chunk.bytes()).await
    }
}

impl<M: Model> Module for Tft<M> {
    fn spec(&self) -> Spec {
        self.spec
    }

    async fn start(
        &mut self,
        wires: &mut Wires<impl Bus, impl OutputPin, impl DelayNs>,
        turn: Turn,
    ) -> Result<(), Error> {
        self.spare().ok_or(Error::Settings)?;
        let mut options = ModelOptions::full_size::<M>();
        options.orientation = self.orientation(turn);
        if self.is_inverted {
            options.invert_colors = ColorInversion::Inverted;
        }
        if self.is_bgr {
            options.color_order = ColorOrder::Bgr;
        }
        wires.reset(10).await?;
        let bus = &mut Lent(&mut wires.bus);
        // For a module without a reset pin.
        M::software_reset(bus).await?;
        self.region = ScrollRegion::NONE;
        match self.model.init(bus, &mut wires.delay, &options).await {
            Ok(_) => Ok(()),
            Err(ModelInitError::Interface(cause)) => Err(cause),
            Err(ModelInitError::InvalidConfiguration(_)) => Err(Error::Settings),
        }
    }

    async fn draw(
        &mut self,
        wires: &mut Wires<impl Bus, impl OutputPin, impl DelayNs>,
        job: Job<'_, impl FnMut() -> bool>,
    ) -> Result<Progress, DrawError<Error>> {
        let Job {
            ui,
            data,
            strip,
            turn,
            pause,
            ..
        } = job;
        let axis = match turn.is_sideways() {
            true => ScrollAxis::Horizontal,
            false => ScrollAxis::Vertical,
        };
        let (axis, bus) = (self.scrolls.then_some(axis), &mut wires.bus);
        if <M::ColorFormat as PixelColor>::Raw::BITS_PER_PIXEL == 16 {
            let mut strip = Strip::rgb565(strip);
            let frame = ui
                .frame(&mut strip)
                .scrolling(axis)
                .with_data(data)
                .pause_when(pause);
            frame
                .send_async(async |chunk| self.send(bus, chunk, turn).await)
                .await
        } else {
            let mut strip = Strip::rgb888(bytemuck::must_cast_slice_mut(strip).as_chunks_mut().0);
            let frame = ui
                .frame(&mut strip)
                .scrolling(axis)
                .with_data(data)
                .pause_when(pause);
            frame
                .send_async(async |chunk| self.send(bus, chunk, turn).await)
                .await
        }
    }

    async fn set_on(
        &mut self,
        wires: &mut Wires<impl Bus, impl OutputPin, impl DelayNs>,
        is_on: bool,
    ) -> Result<(), Error> {
        match is_on {
            true => M::wake(&mut Lent(&mut wires.bus), &mut wires.delay).await,
            false => M::sleep(&mut Lent(&mut wires.bus), &mut wires.delay).await,
        }
    }
}

impl<B: Bus> Interface for Lent<'_, B> {
    type Word = u8;
    type Error = Error;
    const KIND: InterfaceKind = InterfaceKind::Serial4Line;

    async fn send_command(&mut self, code: u8, arguments: &[u8]) -> Result<(), Error> {
        command(self.0, code, arguments)
    }

    async fn send_data_slice(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.0.send_pixels(bytes).await
    }
}
