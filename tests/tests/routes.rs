//! The reference scene and a red pixel, through mipidsi's `DrawTarget` and through lcd-async.

#[path = "scene/reference.rs"]
mod reference;

use std::cell::RefCell;

use embedded_graphics::pixelcolor::{Rgb888, RgbColor};
use embedded_hal::spi::{ErrorType, Operation, SpiDevice};
use embedded_hal_async::spi::SpiDevice as AsyncSpiDevice;
use lcd_async::options::{ColorInversion, Orientation, Rotation};
use lcd_async::{Builder, interface::SpiInterface, models::ST7789};
use pollster::block_on;
use ui_core::{Color, Point, Progress, Strip, Style, Ui, UiBuf, theme};
use ui_sim::{Glass, Panel};

use reference::{ROW, check_scene, st7789};

/// Keeps a copy of what is written to an SPI device.
struct Tap<'a, S>(S, &'a RefCell<Vec<u8>>);

impl<S> Tap<'_, S> {
    fn record(&self, operations: &[Operation<'_, u8>]) {
        for operation in operations {
            if let Operation::Write(bytes) = operation {
                self.1.borrow_mut().extend_from_slice(bytes);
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

impl<S: AsyncSpiDevice> AsyncSpiDevice for Tap<'_, S> {
    async fn transaction(&mut self, operations: &mut [Operation<'_, u8>]) -> Result<(), S::Error> {
        self.record(operations);
        self.0.transaction(operations).await
    }
}

fn by_draw_target<S: SpiDevice>(glass: &Glass, spi: S, buffer: &mut [u8]) -> impl FnMut(&mut Ui) {
    let mut display = st7789(glass, spi, buffer);
    move |ui| {
        let mut buffer = [0; 2 * ROW];
        let mut strip = Strip::rgb565(&mut buffer);
        ui.draw(&mut display, &mut strip).unwrap();
    }
}

fn by_dma(glass: &Glass, spi: impl AsyncSpiDevice) -> impl FnMut(&mut Ui) {
    let builder = Builder::new(ST7789, SpiInterface::new(spi, glass.dc()))
        .reset_pin(glass.reset_pin())
        .invert_colors(ColorInversion::Inverted)
        .orientation(Orientation::new().rotate(Rotation::Deg90));
    let mut display = block_on(builder.init(&mut glass.delay())).unwrap();
    move |ui| {
        // The driver's safe call opens a window for every chunk, which longer strips make up for.
        let mut buffer = [0; 2 * 8 * ROW];
        let mut strip = Strip::rgb565(&mut buffer);
        let frame = ui.frame(&mut strip).send_async(async |chunk| {
            let (area, bytes) = (chunk.area(), chunk.bytes());
            let [x, y, width, height] =
                [area.left(), area.top(), area.width(), area.height()].map(|it| it as u16);
            display.show_raw_data(x, y, width, height, bytes).await
        });
        assert_eq!(block_on(frame).unwrap(), Progress::Done);
    }
}

fn check_red(glass: &Glass, wire: &RefCell<Vec<u8>>, mut draw: impl FnMut(&mut Ui)) {
    static RED: Style = Style::PLAIN.fill(Color::hex(0xFF_0000));
    let mut ui: UiBuf<1> = UiBuf::new();
    ui.set_screen(scene::SIZE, &theme::DARK);
    draw(&mut ui);
    wire.take();
    let dot = ui_core::Panel::new().style(&RED).offset(300, 2).size(1, 1);
    ui.add(dot).unwrap();
    draw(&mut ui);
    let window = [0x2A, 1, 44, 1, 44, 0x2B, 0, 2, 0, 2, 0x2C];
    assert_eq!(wire.take(), [&window[..], &[0xF8, 0x00]].concat());
    assert_eq!(glass.picture().pixel(Point::new(300, 2)), Some(Rgb888::RED));
}

#[test]
fn the_scene_is_right_through_a_draw_target() {
    let glass = Glass::new(Panel::ST7789_320X240);
    check_scene(&glass, by_draw_target(&glass, glass.spi(), &mut [0; 512]));
}

#[test]
fn the_scene_is_right_by_the_async_route() {
    let glass = Glass::new(Panel::ST7789_320X240);
    check_scene(&glass, by_dma(&glass, glass.async_spi()));
}

#[test]
fn red_is_f8_00_through_a_draw_target() {
    let (glass, wire) = (Glass::new(Panel::ST7789_320X240), RefCell::default());
    let spi = Tap(glass.spi(), &wire);
    check_red(&glass, &wire, by_draw_target(&glass, spi, &mut [0; 512]));
}

#[test]
fn red_is_f8_00_by_the_async_route() {
    let (glass, wire) = (Glass::new(Panel::ST7789_320X240), RefCell::default());
    let spi = Tap(glass.async_spi(), &wire);
    check_red(&glass, &wire, by_dma(&glass, spi));
}
