//! Test pictures.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*, primitives::Rectangle};

use ui_harness::Picture;

pub fn rect(x: i32, y: i32, width: u32, height: u32) -> Rectangle {
    Rectangle::new(Point::new(x, y), Size::new(width, height))
}

pub fn plain(size: Size, color: Rgb888) -> Picture {
    Picture::from_fn(size, |_| color)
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
