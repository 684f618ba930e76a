//! The SPI ends, and their failures.

use std::{
    pin::pin,
    task::{Context, Poll, Waker},
};

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use embedded_hal_async::spi::SpiDevice;
use ui_sim::{Glass, Panel, Rotation, driver::Driver};

use crate::support::{card, plain, rect, send, send_all, start};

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

#[test]
fn an_async_transfer_is_pending_once_and_then_arrives() {
    let glass = Glass::new(Panel::default());
    let mut spi = glass.async_spi();
    let mut context = Context::from_waker(Waker::noop());
    let mut transfer = pin!(spi.write(&[0; 3]));
    assert_eq!(transfer.as_mut().poll(&mut context), Poll::Pending);
    assert_eq!(glass.take_traffic().bytes(), 0);
    assert_eq!(transfer.poll(&mut context), Poll::Ready(Ok(())));
    assert_eq!(glass.take_traffic().bytes(), 3);
}

#[test]
fn an_async_transfer_fails_too() {
    let glass = Glass::new(Panel::default());
    glass.fail_after(2);
    assert!(pollster::block_on(glass.async_spi().write(&[0; 3])).is_err());
    assert_eq!(glass.take_traffic().bytes(), 2);
}
