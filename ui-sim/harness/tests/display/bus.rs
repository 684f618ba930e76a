//! The async SPI end, and its failures.

use std::{
    pin::pin,
    task::{Context, Poll, Waker},
};

use embedded_hal_async::spi::SpiDevice;
use ui_harness::{Glass, Panel};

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
