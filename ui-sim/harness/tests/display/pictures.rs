//! Pictures: files, zoom and comparison.

use std::fs;

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use ui_harness::Picture;

use crate::support::{card, plain};

#[test]
fn only_the_top_bits_are_compared() {
    let dot = |r, g, b| plain(Size::new(1, 1), Rgb888::new(r, g, b));
    assert_eq!(dot(7, 3, 7), dot(0, 0, 0));
    for other in [dot(8, 0, 0), dot(0, 4, 0), dot(0, 0, 8)] {
        assert_ne!(other, dot(0, 0, 0));
        assert_eq!(other.count_differences(&dot(0, 0, 0)), 1);
    }
}

#[test]
fn the_difference_marks_changed_and_missing_pixels() {
    let card = card(Size::new(10, 4), false);
    let black = plain(Size::new(10, 5), Rgb888::BLACK);
    assert_eq!(card.count_differences(&black), 10 + 10);
    let difference = card.difference(&black);
    assert_eq!(
        difference
            .pixels()
            .filter(|&color| color == Rgb888::MAGENTA)
            .count(),
        20
    );
    assert_eq!(difference.pixel(Point::zero()), Some(Rgb888::MAGENTA));
    assert_ne!(plain(Size::new(5, 10), Rgb888::BLACK), black);
}

#[test]
fn zoom_repeats_pixels() {
    let zoomed = card(Size::new(10, 4), false).zoomed(3);
    assert_eq!(zoomed.size(), Size::new(30, 12));
    assert_eq!(zoomed.pixel(Point::new(2, 2)), Some(Rgb888::RED));
    assert_eq!(zoomed.pixel(Point::new(3, 2)), Some(Rgb888::BLACK));
    assert_eq!(zoomed.pixel(Point::new(30, 0)), None);
}

#[test]
fn a_saved_picture_loads_unchanged() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("noise.png");
    let noise = Picture::from_fn(Size::new(16, 16), |point| {
        Rgb888::new(point.x as u8, point.y as u8, (point.x * point.y) as u8)
    });
    noise.save(&path).unwrap();
    assert!(Picture::load(&path).unwrap().pixels().eq(noise.pixels()));
}

#[test]
fn a_file_error_names_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let (text, missing) = (
        folder.path().join("text.png"),
        folder.path().join("no/such.png"),
    );
    fs::write(&text, "not a picture").unwrap();
    let errors = [
        (Picture::load(&text).unwrap_err(), &text),
        (Picture::load(&missing).unwrap_err(), &missing),
        (
            card(Size::new(8, 8), true).save(&missing).unwrap_err(),
            &missing,
        ),
    ];
    for (error, path) in errors {
        assert!(
            error.to_string().contains(path.to_str().unwrap()),
            "{error}"
        );
    }
}
