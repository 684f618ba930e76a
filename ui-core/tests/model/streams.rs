//! A replica on an `embedded-io` stream.

use std::collections::VecDeque;

use embedded_io::{ErrorKind, ErrorType, Read, ReadReady, Write, WriteReady};
use ui_core::Millis;

use crate::replicas::{End, pair};
use crate::support::Settings;

/// It moves three bytes at a time, and panics where a real one would block.
#[derive(Default)]
struct Uart {
    received: VecDeque<u8>,
    written: Vec<u8>,
    room: usize,
    has_overrun: bool,
}

impl ErrorType for Uart {
    type Error = ErrorKind;
}

impl ReadReady for Uart {
    fn read_ready(&mut self) -> Result<bool, ErrorKind> {
        Ok(self.has_overrun || !self.received.is_empty())
    }
}

impl Read for Uart {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        if std::mem::take(&mut self.has_overrun) {
            return Err(ErrorKind::Other);
        }
        assert!(!self.received.is_empty());
        let count = self.received.len().min(3);
        buffer[..count].fill_with(|| self.received.pop_front().unwrap());
        Ok(count)
    }
}

impl WriteReady for Uart {
    fn write_ready(&mut self) -> Result<bool, ErrorKind> {
        Ok(self.room > 0)
    }
}

impl Write for Uart {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        assert!(self.room > 0);
        let count = bytes.len().min(self.room).min(3);
        self.room -= count;
        self.written.extend(&bytes[..count]);
        Ok(count)
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        panic!("a flush would block")
    }
}

/// As Embassy's buffered UARTs are: async, and with no way to ask whether a write would wait.
struct Buffered(Uart);

impl ErrorType for Buffered {
    type Error = ErrorKind;
}

impl embedded_io_async::Read for Buffered {
    async fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        if !self.0.read_ready()? {
            std::future::pending().await
        }
        self.0.read(buffer)
    }
}

impl embedded_io_async::Write for Buffered {
    async fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        if !self.0.write_ready()? {
            std::future::pending().await
        }
        self.0.write(bytes)
    }

    async fn flush(&mut self) -> Result<(), ErrorKind> {
        self.0.flush()
    }
}

#[test]
fn a_buffered_async_stream_carries_changes_both_ways_without_a_wait() {
    let ((mut one, mut other), mut uart) = (pair(), Buffered(Uart::default()));
    for (step, expected) in (0..80).zip([3; 40].into_iter().chain([5; 40])) {
        match step {
            0 => one.change(|it| it.brightness = 3),
            40 => other.change(|it| it.brightness = 5),
            _ => {}
        }
        uart.0.room = 8;
        one.replica
            .poll_buffered(&mut one.store, Millis::new(1), &mut uart)
            .unwrap();
        other.hear(&std::mem::take(&mut uart.0.written));
        uart.0.received.extend(other.say(1));
        if step % 40 == 39 {
            assert_eq!(
                [one.store.get().brightness, other.store.get().brightness],
                [expected; 2]
            );
        }
    }
}

fn poll(end: &mut End<Settings>, millis: u32, uart: &mut Uart) -> Result<(), ErrorKind> {
    end.replica.poll(&mut end.store, Millis::new(millis), uart)
}

#[test]
fn a_slow_stream_is_never_waited_for() {
    let ((mut one, mut other), mut uart) = (pair(), Uart::default());
    for step in 0..40 {
        // Also while a frame is half sent.
        if step < 5 {
            one.change(|it| it.brightness = 1 + step);
        }
        (uart.room, uart.has_overrun) = (8, step == 2);
        assert_eq!(poll(&mut one, 1, &mut uart).is_err(), step == 2);
        other.hear(&std::mem::take(&mut uart.written));
        uart.received.extend(other.say(1));
    }
    assert_eq!(other.store.get().brightness, 5);
    assert_eq!((one.deadline(), other.replica.rejected_frames()), (None, 0));
}

#[test]
fn a_stream_that_is_stuck_or_babbles_does_not_hold_up_the_loop() {
    let (mut end, mut uart) = (End::<Settings>::new(), Uart::default());
    for (elapsed, deadline) in [(0, 1), (1, 1), (1, 2), (100, 102), (5000, 250)] {
        poll(&mut end, elapsed, &mut uart).unwrap();
        assert_eq!(end.deadline(), Some(deadline));
    }
    uart.received.extend([0x55; 5000]);
    poll(&mut end, 0, &mut uart).unwrap();
    assert!(uart.received.len() > 4000);
    assert_eq!(end.deadline(), Some(0));
}
