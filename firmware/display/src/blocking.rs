//! Drawing without an executor.

use core::pin::pin;
use core::task::{Context, Poll, Waker};

/// Polls `future` until it ends. On a blocking bus with a [`Blocking`] delay, that is at the first poll.
pub fn block_on<T>(future: impl Future<Output = T>) -> T {
    let mut future = pin!(future);
    loop {
        if let Poll::Ready(output) = future
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()))
        {
            return output;
        }
    }
}

/// Makes a blocking delay serve as an async one.
#[derive(Clone, Copy, Debug)]
#[allow(clippy::exhaustive_structs, reason = "it only wraps")]
pub struct Blocking<D>(pub D);

impl<D: embedded_hal::delay::DelayNs> embedded_hal_async::delay::DelayNs for Blocking<D> {
    async fn delay_ns(&mut self, ns: u32) {
        self.0.delay_ns(ns);
    }
}
