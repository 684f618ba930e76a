//! Mono controllers whose RAM is in pages of 8 rows, through ssd1306, oled_async and st7565.

use embedded_hal::digital::OutputPin;
use embedded_hal_async::delay::DelayNs;
use oled_async::display::DisplayVariant;
use oled_async::displayrotation::DisplayRotation;
use oled_async::displays::sh1106::Sh1106_128_64;
use oled_async::properties::DisplayProperties;
use ssd1306::command::Command;
use ssd1306::mode::DisplayConfig;
use ssd1306::size::DisplaySize;
use st7565::modes::RawMode;
use st7565::{DisplaySpecs, ST7565};
use ui_core::strip::MonoPages;
use ui_core::{Chunk, DrawError, Progress, Rect, Strip, Turn, theme};

use crate::bus::Lent;
use crate::{Bus, Error, Job, Module, NoPin, Spec, Wires};

/// After power-up, an OLED module without a reset pin takes no command for about this long.
const POWER_UP_MS: u32 = 100;

/// It does nothing on any of these controllers.
const NOP: u8 = 0xE3;

/// A mono glass on a controller with pages.
#[derive(Debug)]
pub struct Paged<C> {
    controller: C,
    spec: Spec,
}

/// What differs between those controllers.
pub trait Controller {
    async fn init(&self, bus: &mut impl Bus) -> Result<(), Error>;

    async fn set_on(&self, bus: &mut impl Bus, is_on: bool) -> Result<(), Error>;

    /// Has the next data go to the top left corner of `area`.
    async fn address(&self, bus: &mut impl Bus, area: Rect) -> Result<(), Error>;

    /// Whether data then goes on through all pages of the area.
    const HAS_WINDOWS: bool = false;
}

impl<C: Controller> Paged<C> {
    async fn send(&self, bus: &mut impl Bus, chunk: Chunk<'_, MonoPages>) -> Result<(), Error> {
        if C::HAS_WINDOWS {
            if let Some(window) = chunk.window() {
                self.controller.address(bus, window).await?;
            }
            return bus.send_pixels(chunk.bytes()).await;
        }
        let mut area = chunk.area();
        for page in chunk.bytes().chunks(area.size().width.max(1) as usize) {
            self.controller.address(bus, area).await?;
            bus.send_pixels(page).await?;
            area = area.split_top(8).1;
        }
        Ok(())
    }
}

impl<C: Controller> Module for Paged<C> {
    fn spec(&self) -> Spec {
        self.spec
    }

    async fn start(
        &mut self,
        wires: &mut Wires<impl Bus, impl OutputPin, impl DelayNs>,
        _: Turn,
    ) -> Result<(), Error> {
        wires.reset(POWER_UP_MS).await?;
        // Without a reset pin, it may still wait for the arguments of a command that failed.
        wires.bus.send_commands(&[NOP, NOP])?;
        self.controller.init(&mut wires.bus).await
    }

    async fn draw(
        &mut self,
        wires: &mut Wires<impl Bus, impl OutputPin, impl DelayNs>,
        job: Job<'_, impl FnMut() -> bool>,
    ) -> Result<Progress, DrawError<Error>> {
        let mut strip = Strip::mono(bytemuck::must_cast_slice_mut(job.strip));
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
        self.controller.set_on(&mut wires.bus, is_on).await
    }
}

/// The SSD1306, with one of the [sizes](super::ssd1306_sizes) of its driver.
#[derive(Debug)]
pub struct Ssd1306<S>(S);

impl<S: DisplaySize + Copy> Paged<Ssd1306<S>> {
    /// An OLED on an SSD1306.
    pub const fn ssd1306(size: S) -> Self {
        Self {
            controller: Ssd1306(size),
            spec: Spec::new(S::WIDTH as u16, S::HEIGHT as u16, &theme::MONO),
        }
    }
}

impl<S: DisplaySize + Copy> Controller for Ssd1306<S> {
    const HAS_WINDOWS: bool = true;

    async fn init(&self, bus: &mut impl Bus) -> Result<(), Error> {
        let upright = ssd1306::rotation::DisplayRotation::Rotate0;
        Ok(ssd1306::Ssd1306::new(Lent(bus), self.0, upright).init()?)
    }

    async fn set_on(&self, bus: &mut impl Bus, is_on: bool) -> Result<(), Error> {
        Ok(Command::DisplayOn(is_on).send(&mut Lent(bus))?)
    }

    async fn address(&self, bus: &mut impl Bus, area: Rect) -> Result<(), Error> {
        let (x, y) = (
            |x: i32| x as u8 + S::OFFSETX,
            |y: i32| (y as u8 + S::OFFSETY).into(),
        );
        Command::ColumnAddress(x(area.left()), x(area.right() - 1)).send(&mut Lent(bus))?;
        Ok(Command::PageAddress(y(area.top()), y(area.bottom() - 1)).send(&mut Lent(bus))?)
    }
}

/// The SH1106, whose glass shows the middle 128 of its 132 columns.
#[derive(Debug)]
#[non_exhaustive]
pub struct Sh1106;

impl Paged<Sh1106> {
    pub(super) const fn sh1106() -> Self {
        Self {
            controller: Sh1106,
            spec: Spec::new(
                Sh1106_128_64::WIDTH as u16,
                Sh1106_128_64::HEIGHT as u16,
                &theme::MONO,
            ),
        }
    }
}

impl Sh1106 {
    fn driver<B: Bus>(bus: &mut B) -> DisplayProperties<Sh1106_128_64, Lent<'_, B>> {
        DisplayProperties::new(Sh1106_128_64 {}, Lent(bus), DisplayRotation::Rotate0)
    }
}

impl Controller for Sh1106 {
    async fn init(&self, bus: &mut impl Bus) -> Result<(), Error> {
        Ok(Self::driver(bus).init_column_mode().await?)
    }

    async fn set_on(&self, bus: &mut impl Bus, is_on: bool) -> Result<(), Error> {
        Ok(Self::driver(bus).display_on(is_on).await?)
    }

    async fn address(&self, bus: &mut impl Bus, area: Rect) -> Result<(), Error> {
        let column = |x: i32| x as u8 + Sh1106_128_64::COLUMN_OFFSET;
        let page = area.top() as u8 / 8;
        let (start, end) = (
            (column(area.left()), page),
            (column(area.right()), page + 1),
        );
        Ok(Self::driver(bus).set_draw_area(start, end).await?)
    }
}

/// The ST7565 or ST7567, with the `DisplaySpecs` of its driver.
#[derive(Debug)]
pub struct St7565<S, const WIDTH: usize, const HEIGHT: usize, const PAGES: usize>(fn() -> S);

impl<S: DisplaySpecs<W, H, P>, const W: usize, const H: usize, const P: usize>
    Paged<St7565<S, W, H, P>>
{
    /// An LCD on an ST7565, whose glass shows `columns` of those that `specs` has.
    pub const fn st7565(specs: fn() -> S, columns: u16) -> Self {
        Self {
            controller: St7565(specs),
            spec: Spec::new(columns, H as u16, &theme::LCD),
        }
    }
}

impl<S: DisplaySpecs<W, H, P>, const W: usize, const H: usize, const P: usize> St7565<S, W, H, P> {
    fn driver<'a, B: Bus>(&self, bus: &'a mut B) -> ST7565<Lent<'a, B>, S, RawMode, W, H, P> {
        ST7565::new(Lent(bus), self.0()).into_raw_mode()
    }
}

/// For a driver that would pulse the reset pin again.
struct NoDelay;

impl embedded_hal::delay::DelayNs for NoDelay {
    fn delay_ns(&mut self, _: u32) {}
}

impl<S: DisplaySpecs<W, H, P>, const W: usize, const H: usize, const P: usize> Controller
    for St7565<S, W, H, P>
{
    async fn init(&self, bus: &mut impl Bus) -> Result<(), Error> {
        let mut driver = self.driver(bus);
        driver.reset(&mut NoPin, &mut NoDelay).or(Err(Error::Bus))?;
        // A set bit is white in a strip, and dark on this glass.
        driver.set_inverted(!S::INVERTED)?;
        Ok(driver.set_display_on(true)?)
    }

    async fn set_on(&self, bus: &mut impl Bus, is_on: bool) -> Result<(), Error> {
        Ok(self.driver(bus).set_display_on(is_on)?)
    }

    async fn address(&self, bus: &mut impl Bus, area: Rect) -> Result<(), Error> {
        let mut driver = self.driver(bus);
        driver.set_page(area.top() as u8 / 8)?;
        Ok(driver.set_column(area.left() as u8 + S::COLUMN_OFFSET)?)
    }
}
