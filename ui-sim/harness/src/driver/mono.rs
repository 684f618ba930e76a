//! `ssd1306` on the mono panels.

use embedded_graphics::{pixelcolor::BinaryColor, prelude::*, primitives::Rectangle};
use ssd1306::{
    Ssd1306,
    command::AddrMode,
    mode::{BasicMode, BufferedGraphicsMode},
    prelude::*,
};

use super::Target;
use crate::{
    BusError, Glass, Rotation,
    hal::{DcPin, Spi},
    panel::OledGlass,
};

type Link = SPIInterface<Spi, DcPin>;

pub(super) struct Mono {
    oled: OledGlass,
    mode: Mode,
}

enum Mode {
    Paged(PagedTarget),
    Sideways(SidewaysTarget),
}

#[derive(Clone, Copy)]
enum Start {
    /// Reset and initialise.
    Cold,
    /// Take over a running controller.
    Warm,
}

impl Mono {
    pub fn new(glass: &Glass, oled: OledGlass, rotation: Rotation) -> Result<Self, BusError> {
        Self::start(glass, oled, rotation, Start::Cold)
    }

    /// The driver cannot leave buffered mode, so a new one takes over.
    pub fn rotate_to(&mut self, glass: &Glass, rotation: Rotation) -> Result<(), BusError> {
        *self = Self::start(glass, self.oled, rotation, Start::Warm)?;
        Ok(())
    }

    pub fn target(&mut self) -> Target<'_> {
        match &mut self.mode {
            Mode::Paged(target) => Target::Paged(target),
            Mode::Sideways(target) => Target::Sideways(target),
        }
    }

    fn start(
        glass: &Glass,
        oled: OledGlass,
        rotation: Rotation,
        start: Start,
    ) -> Result<Self, BusError> {
        let mode = match oled {
            OledGlass::W128H64 => connect(DisplaySize128x64, glass, rotation, start),
            OledGlass::W128H32 => connect(DisplaySize128x32, glass, rotation, start),
            OledGlass::W96H16 => connect(DisplaySize96x16, glass, rotation, start),
        }?;
        Ok(Self { oled, mode })
    }
}

fn connect<S>(size: S, glass: &Glass, rotation: Rotation, start: Start) -> Result<Mode, BusError>
where
    S: DisplaySize<Buffer: Send> + Send + 'static,
{
    let turn = match rotation {
        Rotation::Deg0 => DisplayRotation::Rotate0,
        Rotation::Deg90 => DisplayRotation::Rotate90,
        Rotation::Deg180 => DisplayRotation::Rotate180,
        Rotation::Deg270 => DisplayRotation::Rotate270,
    };
    let mut display = Ssd1306::new(SPIInterface::new(glass.spi(), glass.dc()), size, turn);
    match start {
        Start::Cold => {
            display
                .reset(&mut glass.reset_pin(), &mut glass.delay())
                .or(Err(BusError))?;
            display.init().or(Err(BusError))?;
        }
        Start::Warm => {
            // A new driver assumes page addressing, and would leave the pages out of a window.
            display
                .set_addr_mode(AddrMode::Horizontal)
                .or(Err(BusError))?;
            display.set_rotation(turn).or(Err(BusError))?;
        }
    }
    let size = rotation.turn_size(glass.panel().size());
    Ok(if rotation.is_sideways() {
        let display = Box::new(display.into_buffered_graphics_mode());
        Mode::Sideways(SidewaysTarget { display, size })
    } else {
        let display = Box::new(display);
        Mode::Paged(PagedTarget { display, size })
    })
}

/// `ssd1306` in basic mode with horizontal addressing: no buffer, and whole pages only.
pub(super) struct PagedTarget {
    display: Box<dyn Basic>,
    size: Size,
}

impl PagedTarget {
    /// Opens a window on `area`, in screen coordinates, for [`draw`](Self::draw) to fill.
    ///
    /// # Panics
    /// If `area` is empty, leaves the screen, or is not made of whole 8-row pages. The driver would
    /// quietly draw somewhere else.
    pub fn set_draw_area(&mut self, area: &Rectangle) -> Result<(), BusError> {
        let end = area.top_left + area.size;
        assert!(
            !area.is_zero_sized()
                && area.intersection(&self.bounding_box()) == *area
                && area.top_left.y % 8 == 0
                && end.y % 8 == 0,
            "{area:?} is not whole pages of a {} screen",
            self.size,
        );
        self.display.open(area.top_left, end)
    }

    /// Sends the window's next bytes: left to right, then page by page. Bit 0 is the top pixel.
    pub fn draw(&mut self, bytes: &[u8]) -> Result<(), BusError> {
        self.display.send(bytes)
    }
}

impl OriginDimensions for PagedTarget {
    fn size(&self) -> Size {
        self.size
    }
}

/// `ssd1306` in buffered mode, which does the transposing that 90 and 270 degrees need.
///
/// Every call is flushed as one window. So distant changes are not merged into one large box, and a
/// bus error reaches the call that drew the lost pixels.
pub(super) struct SidewaysTarget {
    display: Box<dyn Buffered>,
    size: Size,
}

impl OriginDimensions for SidewaysTarget {
    fn size(&self) -> Size {
        self.size
    }
}

impl DrawTarget for SidewaysTarget {
    type Color = BinaryColor;
    type Error = BusError;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), BusError> {
        self.display.show(&mut pixels.into_iter())
    }
}

/// A basic-mode driver of any size.
trait Basic: Send {
    fn open(&mut self, start: Point, end: Point) -> Result<(), BusError>;
    fn send(&mut self, bytes: &[u8]) -> Result<(), BusError>;
}

impl<S: DisplaySize + Send> Basic for Ssd1306<Link, S, BasicMode> {
    fn open(&mut self, start: Point, end: Point) -> Result<(), BusError> {
        // Basic mode leaves the offset to its caller. Upside down, it counts from the other edge.
        let offset = match self.rotation() {
            DisplayRotation::Rotate180 => S::DRIVER_COLS - S::WIDTH - S::OFFSETX,
            _ => S::OFFSETX,
        };
        let cell = |point: Point| (point.x as u8 + offset, point.y as u8 + S::OFFSETY);
        self.set_draw_area(cell(start), cell(end)).or(Err(BusError))
    }

    fn send(&mut self, bytes: &[u8]) -> Result<(), BusError> {
        self.draw(bytes).or(Err(BusError))
    }
}

/// A buffered-mode driver of any size.
trait Buffered: Send {
    fn show(
        &mut self,
        pixels: &mut dyn Iterator<Item = Pixel<BinaryColor>>,
    ) -> Result<(), BusError>;
}

impl<S: DisplaySize<Buffer: Send> + Send> Buffered for Ssd1306<Link, S, BufferedGraphicsMode<S>> {
    fn show(
        &mut self,
        pixels: &mut dyn Iterator<Item = Pixel<BinaryColor>>,
    ) -> Result<(), BusError> {
        self.draw_iter(pixels)
            .and_then(|()| self.flush())
            .or(Err(BusError))
    }
}
