//! A driver with settings that the simulator itself never uses.

use embedded_graphics::{pixelcolor::Rgb666, prelude::*};
use mipidsi::{
    Builder,
    interface::SpiInterface,
    models::ILI9341Rgb666,
    options::{self, ColorOrder, Orientation},
};
use ui_harness::{Glass, Panel};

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
