//! The drivers on every panel, at every rotation, and on a bus that fails.

#[path = "../../tests/display/support.rs"]
mod support;

use embedded_graphics::{
    pixelcolor::{BinaryColor, Rgb565, Rgb888, raw::RawU16},
    prelude::*,
    primitives::Rectangle,
};

use self::support::{card, plain, rect};
use super::{Driver, Target};
use crate::{BusError, Glass, Panel, Picture, Rotation, Traffic};

fn to_rgb565(color: Rgb888) -> Rgb565 {
    Rgb565::new(color.r() >> 3, color.g() >> 2, color.b() >> 3)
}

/// A running display, with no traffic on record.
fn start(panel: Panel, rotation: Rotation) -> (Glass, Driver) {
    let glass = Glass::new(panel);
    let driver = Driver::new(&glass, rotation).unwrap();
    glass.take_traffic();
    (glass, driver)
}

/// Sends `area` of `picture` in one window.
fn send(driver: &mut Driver, picture: &Picture, area: Rectangle) -> Result<(), BusError> {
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
    }
}

fn send_all(driver: &mut Driver, picture: &Picture) {
    send(
        driver,
        picture,
        Rectangle::new(Point::zero(), picture.size()),
    )
    .unwrap();
}

#[test]
fn a_running_display_rotates() {
    for &panel in Panel::ALL {
        let (glass, mut driver) = start(panel, Rotation::Deg270);
        for rotation in Rotation::ALL {
            driver.rotate_to(rotation).unwrap();
            let card = card(rotation.turn_size(panel.size()), panel.is_mono());
            send_all(&mut driver, &card);
            assert_eq!(glass.picture(), card, "{panel} {rotation:?}");
        }
    }
}

#[test]
fn a_quarter_turn_puts_the_origin_at_the_top_right() {
    for &panel in Panel::ALL {
        let (glass, mut driver) = start(panel, Rotation::Deg90);
        let white = plain(Rotation::Deg90.turn_size(panel.size()), Rgb888::WHITE);
        send(&mut driver, &white, rect(0, 0, 8, 2)).unwrap();
        glass.turn_to(Rotation::Deg0);
        let expected = rect(panel.size().width as i32 - 2, 0, 2, 8);
        assert_eq!(glass.take_traffic().rectangles(), [expected], "{panel}");
    }
}

#[test]
fn a_window_costs_11_bytes_or_6_and_is_reported_where_the_viewer_sees_it() {
    for &panel in Panel::ALL {
        for rotation in Rotation::ALL {
            let (glass, mut driver) = start(panel, rotation);
            let white = plain(rotation.turn_size(panel.size()), Rgb888::WHITE);
            let areas = [rect(8, 0, 8, 16), rect(0, 8, 8, 8)];
            for area in areas {
                send(&mut driver, &white, area).unwrap();
            }
            let traffic = glass.take_traffic();
            let bytes = if panel.is_mono() {
                2 * 6 + 192 / 8
            } else {
                2 * 11 + 192 * 2
            };
            assert_eq!(traffic.bytes(), bytes, "{panel} {rotation:?}");
            assert_eq!(traffic.rectangles(), areas, "{panel} {rotation:?}");
            assert_eq!((traffic.windows(), traffic.overdrawn()), (2, 0));
        }
    }
}

#[test]
fn an_overdrawn_pixel_counts_once_and_only_within_one_account() {
    for &panel in Panel::ALL {
        let (glass, mut driver) = start(panel, Rotation::Deg0);
        let white = plain(panel.size(), Rgb888::WHITE);
        for area in [rect(0, 0, 10, 16), rect(7, 8, 10, 8), rect(7, 8, 3, 8)] {
            send(&mut driver, &white, area).unwrap();
        }
        assert_eq!(glass.take_traffic().overdrawn(), 3 * 8, "{panel}");
        send(&mut driver, &white, rect(0, 0, 10, 16)).unwrap();
        assert_eq!(glass.take_traffic().overdrawn(), 0, "{panel}");
    }
}

#[test]
fn what_was_never_drawn_is_noise() {
    for &panel in Panel::ALL {
        let picture = start(panel, Rotation::Deg0).0.picture();
        let first = plain(panel.size(), picture.pixel(Point::zero()).unwrap());
        assert!(
            picture.count_differences(&first) > picture.pixels().count() / 3,
            "{panel}"
        );
    }
}

#[test]
fn every_16_bit_colour_keeps_its_bits() {
    let color = |point: Point| Rgb565::from(RawU16::new((point.y * 320 + point.x) as u16));
    let all = Picture::from_fn(Size::new(320, 240), |point| color(point).into());
    let (glass, mut driver) = start(Panel::default(), Rotation::Deg0);
    send_all(&mut driver, &all);
    let sent = (0..=u16::MAX).map(|raw| Rgb565::from(RawU16::new(raw)));
    assert!(
        glass
            .picture()
            .pixels()
            .map(to_rgb565)
            .take(1 << 16)
            .eq(sent)
    );
}

#[test]
fn pixels_off_the_screen_are_not_sent() {
    let (glass, mut driver) = start(Panel::ST7789_240X135, Rotation::Deg0);
    let Target::Color(target) = driver.target() else {
        panic!("not a colour target");
    };
    let pixels = [Point::new(-1, 0), Point::new(240, 0)].map(|point| Pixel(point, Rgb565::RED));
    target.draw_iter(pixels).unwrap();
    assert_eq!(glass.take_traffic(), Traffic::default());
    target.clear(Rgb565::BLUE).unwrap();
    assert_eq!(glass.picture(), plain(target.size(), Rgb888::BLUE));
}

#[test]
#[should_panic(expected = "not whole pages")]
fn a_window_that_splits_a_page_is_refused() {
    let (_, mut driver) = start(Panel::SSD1306_128X64, Rotation::Deg0);
    if let Target::Paged(target) = driver.target() {
        target.set_draw_area(&rect(0, 5, 8, 8)).unwrap();
    }
}

#[test]
fn a_failed_transfer_delivers_its_first_part() {
    let (glass, mut driver) = start(Panel::default(), Rotation::Deg0);
    let red = plain(glass.panel().size(), Rgb888::RED);
    glass.fail_after(11 + 2 * 20 + 1);
    assert!(send(&mut driver, &red, rect(5, 5, 10, 10)).is_err());
    let traffic = glass.take_traffic();
    assert_eq!(traffic.bytes(), 52);
    assert_eq!(traffic.rectangles(), [rect(5, 5, 10, 2)]);
}

#[test]
fn exactly_the_allowed_bytes_go_through() {
    let (glass, mut driver) = start(Panel::default(), Rotation::Deg0);
    let red = plain(glass.panel().size(), Rgb888::RED);
    glass.fail_after(13);
    assert!(send(&mut driver, &red, rect(0, 0, 1, 1)).is_ok());
    assert!(send(&mut driver, &red, rect(0, 0, 1, 1)).is_err());
}

#[test]
fn a_repaired_bus_draws_again() {
    for &panel in Panel::ALL {
        for rotation in [Rotation::Deg0, Rotation::Deg90] {
            let (glass, mut driver) = start(panel, rotation);
            let card = card(rotation.turn_size(panel.size()), panel.is_mono());
            glass.fail_after(14);
            assert!(send(&mut driver, &card, rect(0, 0, 16, 16)).is_err());
            assert!(send(&mut driver, &card, rect(0, 0, 16, 16)).is_err());
            glass.repair();
            send_all(&mut driver, &card);
            assert_eq!(glass.picture(), card, "{panel} {rotation:?}");
        }
    }
}

#[test]
fn a_new_driver_recovers_from_half_a_command() {
    for &panel in Panel::ALL {
        let glass = Glass::new(panel);
        glass.fail_after(2);
        assert!(Driver::new(&glass, Rotation::Deg0).is_err(), "{panel}");
        glass.repair();
        let card = card(panel.size(), panel.is_mono());
        send_all(&mut Driver::new(&glass, Rotation::Deg0).unwrap(), &card);
        assert_eq!(glass.picture(), card, "{panel}");
    }
}
