//! `mipidsi` on the colour panels.

use embedded_graphics::{pixelcolor::Rgb565, prelude::*, primitives::Rectangle};
use mipidsi::{
    Builder, Display, InitError,
    interface::{Interface, InterfaceKind, SpiInterface},
    models::{ILI9341Rgb565, Model, ST7735s, ST7789},
    options::{self, ColorInversion, ColorOrder, Orientation},
};

use crate::{
    BusError, Glass, Rotation,
    hal::{DcPin, ResetPin, Spi},
    panel::{TftChip, TftWiring},
};

/// `mipidsi` on a colour panel. Fills go straight to it, and each costs one window.
pub(super) struct ColorTarget(AnyDisplay);

/// `DrawTarget` has generic methods, so the models cannot hide behind `dyn`.
enum AnyDisplay {
    St7789(Display<Link, ST7789, ResetPin>),
    Ili9341(Display<Link, ILI9341Rgb565, ResetPin>),
    St7735(Display<Link, ST7735s, ResetPin>),
}

macro_rules! with_display {
    ($any:expr, $display:ident => $body:expr) => {
        match $any {
            AnyDisplay::St7789($display) => $body,
            AnyDisplay::Ili9341($display) => $body,
            AnyDisplay::St7735($display) => $body,
        }
    };
}

impl ColorTarget {
    pub(super) fn new(
        glass: &Glass,
        wiring: TftWiring,
        rotation: Rotation,
    ) -> Result<Self, BusError> {
        Ok(Self(match wiring.chip {
            TftChip::St7789 => AnyDisplay::St7789(init(ST7789, glass, wiring, rotation)?),
            TftChip::Ili9341 => AnyDisplay::Ili9341(init(ILI9341Rgb565, glass, wiring, rotation)?),
            TftChip::St7735 => AnyDisplay::St7735(init(ST7735s, glass, wiring, rotation)?),
        }))
    }

    pub(super) fn rotate_to(&mut self, native: Rotation) -> Result<(), BusError> {
        with_display!(&mut self.0, display => {
            display.set_orientation(orientation(native, display.orientation().mirrored))
        })
    }
}

fn init<M: Model<ColorFormat = Rgb565>>(
    model: M,
    glass: &Glass,
    wiring: TftWiring,
    rotation: Rotation,
) -> Result<Display<Link, M, ResetPin>, BusError> {
    let panel = glass.panel();
    let size = panel.native_size();
    Builder::new(model, Link::new(glass))
        .reset_pin(glass.reset_pin())
        .display_size(size.width as u16, size.height as u16)
        .display_offset(wiring.offset.x as u16, wiring.offset.y as u16)
        .orientation(orientation(
            panel.native_rotation(rotation),
            wiring.mirrored,
        ))
        .invert_colors(if wiring.inverted {
            ColorInversion::Inverted
        } else {
            ColorInversion::Normal
        })
        .color_order(if wiring.bgr {
            ColorOrder::Bgr
        } else {
            ColorOrder::Rgb
        })
        .init(&mut glass.delay())
        .map_err(|error| match error {
            InitError::Interface(error) => error,
            InitError::InvalidConfiguration(why) => {
                unreachable!("{panel} is misdescribed: {why:?}")
            }
        })
}

fn orientation(native: Rotation, mirrored: bool) -> Orientation {
    let rotation = match native {
        Rotation::Deg0 => options::Rotation::Deg0,
        Rotation::Deg90 => options::Rotation::Deg90,
        Rotation::Deg180 => options::Rotation::Deg180,
        Rotation::Deg270 => options::Rotation::Deg270,
    };
    Orientation { rotation, mirrored }
}

impl OriginDimensions for ColorTarget {
    fn size(&self) -> Size {
        with_display!(&self.0, display => display.size())
    }
}

impl DrawTarget for ColorTarget {
    type Color = Rgb565;
    type Error = BusError;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), BusError> {
        // mipidsi clips fills, but not single pixels.
        let screen = self.bounding_box();
        let pixels = pixels.into_iter().filter(|pixel| screen.contains(pixel.0));
        with_display!(&mut self.0, display => display.draw_iter(pixels))
    }

    fn fill_contiguous<I: IntoIterator<Item = Rgb565>>(
        &mut self,
        area: &Rectangle,
        colors: I,
    ) -> Result<(), BusError> {
        with_display!(&mut self.0, display => display.fill_contiguous(area, colors))
    }

    fn fill_solid(&mut self, area: &Rectangle, color: Rgb565) -> Result<(), BusError> {
        with_display!(&mut self.0, display => display.fill_solid(area, color))
    }
}

/// Owns the buffer that `SpiInterface` only borrows, so that a driver has no lifetime.
struct Link {
    spi: Spi,
    dc: DcPin,
    buffer: Vec<u8>,
}

impl Link {
    fn new(glass: &Glass) -> Self {
        Self {
            spi: glass.spi(),
            dc: glass.dc(),
            buffer: vec![0; 512],
        }
    }

    fn lend(&mut self) -> impl Interface<Word = u8> {
        SpiInterface::new(&mut self.spi, &mut self.dc, &mut self.buffer)
    }
}

// The pin cannot fail, so every error is the bus's.
impl Interface for Link {
    type Word = u8;
    type Error = BusError;
    const KIND: InterfaceKind = InterfaceKind::Serial4Line;

    fn send_command(&mut self, command: u8, args: &[u8]) -> Result<(), BusError> {
        self.lend().send_command(command, args).or(Err(BusError))
    }

    fn send_pixels<const N: usize>(
        &mut self,
        pixels: impl IntoIterator<Item = [u8; N]>,
    ) -> Result<(), BusError> {
        self.lend().send_pixels(pixels).or(Err(BusError))
    }

    fn send_repeated_pixel<const N: usize>(
        &mut self,
        pixel: [u8; N],
        count: u32,
    ) -> Result<(), BusError> {
        self.lend()
            .send_repeated_pixel(pixel, count)
            .or(Err(BusError))
    }
}
