//! The drivers as firmware would set them up, rightly and wrongly.

use embedded_graphics::{
    pixelcolor::{Rgb565, Rgb666, Rgb888},
    prelude::*,
};
use embedded_hal::spi::{ErrorType, Operation, SpiDevice};
use mipidsi::{
    Builder,
    interface::SpiInterface,
    models::{ILI9341Rgb666, ST7789},
    options::{self, ColorInversion, ColorOrder, Orientation},
};
use ui_sim::{Glass, Panel, Picture};

use crate::support::{card, rect, to_rgb565};

/// The window of the pixel at (300, 2), and then red.
const RED_PIXEL: [u8; 13] = [0x2A, 1, 44, 1, 44, 0x2B, 0, 2, 0, 2, 0x2C, 0xF8, 0x00];

/// Keeps a copy of what is written to an SPI device.
struct Tap<'a, S>(S, &'a mut Vec<u8>);

impl<S> Tap<'_, S> {
    fn record(&mut self, operations: &[Operation<'_, u8>]) {
        for operation in operations {
            if let Operation::Write(bytes) = operation {
                self.1.extend_from_slice(bytes);
            }
        }
    }
}

impl<S: ErrorType> ErrorType for Tap<'_, S> {
    type Error = S::Error;
}

impl<S: SpiDevice> SpiDevice for Tap<'_, S> {
    fn transaction(&mut self, operations: &mut [Operation<'_, u8>]) -> Result<(), S::Error> {
        self.record(operations);
        self.0.transaction(operations)
    }
}

impl<S: embedded_hal_async::spi::SpiDevice> embedded_hal_async::spi::SpiDevice for Tap<'_, S> {
    async fn transaction(&mut self, operations: &mut [Operation<'_, u8>]) -> Result<(), S::Error> {
        self.record(operations);
        self.0.transaction(operations).await
    }
}

#[test]
fn red_is_f8_00_through_mipidsi() {
    let glass = Glass::new(Panel::ST7789_320X240);
    let (mut wire, mut buffer) = (Vec::new(), [0; 64]);
    let interface = SpiInterface::new(Tap(glass.spi(), &mut wire), glass.dc(), &mut buffer);
    let mut display = Builder::new(ST7789, interface)
        .invert_colors(ColorInversion::Inverted)
        .orientation(Orientation::new().rotate(options::Rotation::Deg90))
        .init(&mut glass.delay())
        .unwrap();
    display
        .fill_solid(&rect(300, 2, 1, 1), Rgb565::RED)
        .unwrap();
    assert!(wire.ends_with(&RED_PIXEL), "{wire:02X?}");
    assert_eq!(glass.picture().pixel(Point::new(300, 2)), Some(Rgb888::RED));
}

#[test]
fn red_is_f8_00_through_lcd_async() {
    use lcd_async::{Builder, interface::SpiInterface, models, options, raw_framebuf::RawFrameBuf};

    let glass = Glass::new(Panel::ST7789_320X240);
    let (mut wire, mut pixel) = (Vec::new(), [0; 2]);
    RawFrameBuf::<Rgb565, _>::new(&mut pixel[..], 1, 1)
        .clear(Rgb565::RED)
        .unwrap();
    pollster::block_on(async {
        let interface = SpiInterface::new(Tap(glass.async_spi(), &mut wire), glass.dc());
        let mut display = Builder::new(models::ST7789, interface)
            .reset_pin(glass.reset_pin())
            .invert_colors(options::ColorInversion::Inverted)
            .orientation(options::Orientation::new().rotate(options::Rotation::Deg90))
            .init(&mut glass.delay())
            .await
            .unwrap();
        display.show_raw_data(300, 2, 1, 1, &pixel).await.unwrap();
    });
    assert!(wire.ends_with(&RED_PIXEL), "{wire:02X?}");
    assert_eq!(glass.picture().pixel(Point::new(300, 2)), Some(Rgb888::RED));
}

/// The test card on the 240x135 module, with these settings.
fn card_with(inversion: ColorInversion, order: ColorOrder, offset: (u16, u16)) -> Picture {
    let glass = Glass::new(Panel::ST7789_240X135);
    let mut buffer = [0; 64];
    let mut display = Builder::new(
        ST7789,
        SpiInterface::new(glass.spi(), glass.dc(), &mut buffer),
    )
    .display_size(135, 240)
    .display_offset(offset.0, offset.1)
    .invert_colors(inversion)
    .color_order(order)
    .orientation(Orientation::new().rotate(options::Rotation::Deg90))
    .init(&mut glass.delay())
    .unwrap();
    let card = card(display.size(), false);
    display
        .fill_contiguous(&display.bounding_box(), card.pixels().map(to_rgb565))
        .unwrap();
    glass.picture()
}

#[test]
fn the_documented_settings_are_right() {
    let picture = card_with(ColorInversion::Inverted, ColorOrder::Rgb, (52, 40));
    assert_eq!(picture, card(Size::new(240, 135), false));
}

#[test]
fn wrong_inversion_shows_red_as_cyan() {
    let picture = card_with(ColorInversion::Normal, ColorOrder::Rgb, (52, 40));
    assert_eq!(picture.pixel(Point::zero()), Some(Rgb888::CYAN));
}

#[test]
fn wrong_colour_order_shows_red_as_blue() {
    let picture = card_with(ColorInversion::Inverted, ColorOrder::Bgr, (52, 40));
    assert_eq!(picture.pixel(Point::zero()), Some(Rgb888::BLUE));
}

#[test]
fn a_wrong_offset_shifts_the_picture_and_uncovers_noise() {
    let picture = card_with(ColorInversion::Inverted, ColorOrder::Rgb, (52, 41));
    assert_eq!(picture.pixel(Point::new(1, 0)), Some(Rgb888::RED));
    assert!(picture.count_differences(&card(picture.size(), false)) > 135);
}

#[test]
fn the_ili9341_takes_18_bit_colour_mirrored_and_in_bgr_order() {
    let glass = Glass::new(Panel::ILI9341_320X240);
    let mut buffer = [0; 64];
    let interface = SpiInterface::new(glass.spi(), glass.dc(), &mut buffer);
    let rotation = options::Rotation::Deg90;
    let mut display = Builder::new(ILI9341Rgb666, interface)
        .color_order(ColorOrder::Bgr)
        .orientation(Orientation {
            rotation,
            mirrored: true,
        })
        .init(&mut glass.delay())
        .unwrap();
    let color = Rgb666::new(61, 30, 1);
    display.set_pixel(5, 6, color).unwrap();
    assert_eq!(glass.picture().pixel(Point::new(5, 6)), Some(color.into()));
}
