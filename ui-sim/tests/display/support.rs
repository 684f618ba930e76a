//! What the display tests share.

use embedded_graphics::{
    pixelcolor::{BinaryColor, Rgb565, Rgb888},
    prelude::*,
    primitives::Rectangle,
};
use ui_sim::{
    BusError, Glass, Panel, Picture, Rotation,
    driver::{Driver, Target},
};

pub fn rect(x: i32, y: i32, width: u32, height: u32) -> Rectangle {
    Rectangle::new(Point::new(x, y), Size::new(width, height))
}

pub fn plain(size: Size, color: Rgb888) -> Picture {
    Picture::from_fn(size, |_| color)
}

/// A running display, with no traffic on record.
pub fn start(panel: Panel, rotation: Rotation) -> (Glass, Driver) {
    let glass = Glass::new(panel);
    let driver = Driver::new(&glass, rotation).unwrap();
    glass.take_traffic();
    (glass, driver)
}

/// A bar of a different length and colour in each corner, so no flip, turn or shift goes unseen.
pub fn card(size: Size, mono: bool) -> Picture {
    let (right, bottom) = (size.width as i32, size.height as i32 - 1);
    let marks = [
        (rect(0, 0, 1, 1), Rgb888::RED),
        (rect(right - 2, 0, 2, 1), Rgb888::GREEN),
        (rect(0, bottom, 3, 1), Rgb888::BLUE),
        (rect(right - 4, bottom, 4, 1), Rgb888::WHITE),
    ];
    Picture::from_fn(size, |point| {
        match marks.iter().find(|(area, _)| area.contains(point)) {
            Some(_) if mono => Rgb888::WHITE,
            Some(&(_, color)) => color,
            None => Rgb888::BLACK,
        }
    })
}

pub fn to_rgb565(color: Rgb888) -> Rgb565 {
    Rgb565::new(color.r() >> 3, color.g() >> 2, color.b() >> 3)
}

/// Sends `area` of `picture` in one window.
pub fn send(driver: &mut Driver, picture: &Picture, area: Rectangle) -> Result<(), BusError> {
    let color = |point| picture.pixel(point).unwrap();
    let lit = |point| color(point) != Rgb888::BLACK;
    match driver.target() {
        Target::Color(target) => {
            target.fill_contiguous(&area, area.points().map(color).map(to_rgb565))
        }
        Target::Sideways(target) => {
            target.fill_contiguous(&area, area.points().map(lit).map(BinaryColor::from))
        }
        Target::Paged(target) => {
            let column = |top: Point| {
                (0..8)
                    .map(|bit| u8::from(lit(top + Point::new(0, bit))) << bit)
                    .sum()
            };
            let bytes: Vec<u8> = area
                .points()
                .filter(|point| point.y % 8 == 0)
                .map(column)
                .collect();
            target.set_draw_area(&area)?;
            target.draw(&bytes)
        }
        _ => panic!("a target that these tests do not know"),
    }
}

pub fn send_all(driver: &mut Driver, picture: &Picture) {
    send(
        driver,
        picture,
        Rectangle::new(Point::zero(), picture.size()),
    )
    .unwrap();
}
