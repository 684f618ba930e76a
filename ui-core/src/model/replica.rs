//! Keeping two stores the same, over a stream of bytes that may lose or damage some.

mod frame;
mod link;

use core::fmt;
use core::ops::Range;
use core::pin::pin;
use core::task::{Context, Poll, Waker};

use embedded_io::{Read, ReadReady, Write, WriteReady};

use super::Store;
use crate::{Error, Millis};
use frame::{Arrival, Receiver};
use link::Link;

/// How often a stream that takes no bytes is offered them, at most and at least.
const OFFERS: Range<Millis> = Millis::new(1)..Millis::new(250);

/// One end of a link that keeps a [`Store`] the same as that at the other end.
///
/// Call [`poll`](Self::poll) from the main loop. Without an `embedded-io` stream, move the bytes with
/// [`receive`](Self::receive), [`outgoing`](Self::outgoing) and [`sent`](Self::sent). Every call
/// takes the same store, and a store can have several links.
///
/// `B` is a buffer: an array, a `&mut [u8]` or a `Vec<u8>`.
pub struct Replica<B> {
    link: Link,
    receiver: Receiver,
    incoming: B,
    outgoing: B,
    /// The part of `outgoing` that the stream has yet to take.
    unsent: Range<usize>,
    /// How long it has taken none of that.
    stalled: Millis,
    /// The last poll left bytes unread.
    has_backlog: bool,
    received: u32,
    rejected: u32,
}

impl<B: AsMut<[u8]>> Replica<B> {
    /// An end that knows nothing of the other yet. Each buffer needs
    /// [`buffer_size`](super::buffer_size) bytes, whatever model the other end has.
    pub fn new(store: &Store, mut incoming: B, mut outgoing: B) -> Result<Self, Error> {
        let needed = store.buffer_size();
        if incoming.as_mut().len().min(outgoing.as_mut().len()) < needed {
            return Err(Error::BufferTooSmall { needed });
        }
        Ok(Self {
            link: Link::new(store),
            receiver: Receiver::new(),
            incoming,
            outgoing,
            unsent: 0..0,
            stalled: Millis::ZERO,
            has_backlog: false,
            received: 0,
            rejected: 0,
        })
    }

    /// Lets time pass, and reads and writes what `stream` is ready for. It never waits, and never
    /// flushes. After an error of the stream, go on calling it: what was lost is sent again.
    pub fn poll<S: Read + ReadReady + Write + WriteReady>(
        &mut self,
        store: &mut Store,
        elapsed: Millis,
        stream: &mut S,
    ) -> Result<(), S::Error> {
        let read = self.read_from(store, |bytes| match stream.read_ready()? {
            true => stream.read(bytes),
            false => Ok(0),
        });
        read.and(
            self.write_to(store, elapsed, |bytes| match stream.write_ready()? {
                true => stream.write(bytes),
                false => Ok(0),
            }),
        )
    }

    /// The same for an async stream with buffers of its own, such as Embassy's buffered UARTs.
    ///
    /// It never waits either: a read or a write that would is dropped. So it does not suit a stream that
    /// starts a DMA for each call.
    pub fn poll_buffered<S: embedded_io_async::Read + embedded_io_async::Write>(
        &mut self,
        store: &mut Store,
        elapsed: Millis,
        stream: &mut S,
    ) -> Result<(), S::Error> {
        let read = self.read_from(store, |bytes| at_once(stream.read(bytes)));
        read.and(self.write_to(store, elapsed, |bytes| at_once(stream.write(bytes))))
    }

    /// Takes bytes from the other end, in pieces of any length. A frame changes `store` when its last
    /// byte has come, all at once. That is no step of undo, and what the draft has changed stays.
    pub fn receive(&mut self, store: &mut Store, bytes: &[u8]) {
        for &byte in bytes {
            match (self.receiver).feed(byte, self.incoming.as_mut(), store) {
                Arrival::Pending => {}
                Arrival::Rejected => self.rejected = self.rejected.wrapping_add(1),
                Arrival::Frame(header, records) => {
                    self.received = self.received.wrapping_add(1);
                    self.link.take(header, records, store);
                }
            }
        }
    }

    /// Lets time pass, and returns the bytes for the other end, if there are any. They stay until
    /// [`sent`](Self::sent) is told of them.
    pub fn outgoing(&mut self, store: &Store, elapsed: Millis) -> &[u8] {
        let buffer = self.outgoing.as_mut();
        if !self.unsent.is_empty() {
            self.stalled = self.stalled.saturating_add(elapsed);
        } else if let Some((header, since)) = self.link.next_frame(store, elapsed) {
            self.unsent = 0..frame::write(header, store, since, buffer).unwrap_or(0);
            self.stalled = Millis::ZERO;
        }
        buffer.get(self.unsent.clone()).unwrap_or_default()
    }

    /// Notes that the first `count` bytes of [`outgoing`](Self::outgoing) are on their way.
    pub fn sent(&mut self, count: usize) {
        if count > 0 {
            self.unsent.start = self.unsent.start.saturating_add(count);
            self.stalled = Millis::ZERO;
        }
    }

    /// How soon [`poll`](Self::poll) or [`outgoing`](Self::outgoing) is needed if no byte comes, or
    /// `None` for never.
    pub fn deadline(&self, store: &Store) -> Option<Millis> {
        if self.has_backlog {
            Some(Millis::ZERO)
        } else if self.unsent.is_empty() {
            self.link.deadline(store)
        } else {
            Some(self.stalled.max(OFFERS.start).min(OFFERS.end))
        }
    }

    /// Whether the other end has confirmed all that `store` has.
    pub fn is_in_step(&self, store: &Store) -> bool {
        self.link.is_in_step(store)
    }

    /// Asks the other end to confirm that again. Its answer shows that the link is up, also while nothing changes.
    pub const fn ping(&mut self) {
        self.link.ask_again();
    }

    /// How many good frames have come. It wraps around.
    pub const fn received_frames(&self) -> u32 {
        self.received
    }

    /// How many frames were dropped because they were damaged, or of another version. It wraps around.
    pub const fn rejected_frames(&self) -> u32 {
        self.rejected
    }

    /// Stops after the length of the longest frame, so that an endless stream cannot hold up the UI.
    fn read_from<E>(
        &mut self,
        store: &mut Store,
        mut read: impl FnMut(&mut [u8]) -> Result<usize, E>,
    ) -> Result<(), E> {
        let (mut chunk, mut allowance) = ([0; 32], self.incoming.as_mut().len());
        self.has_backlog = false;
        while !self.has_backlog {
            let count = read(&mut chunk)?;
            if count == 0 {
                break;
            }
            self.receive(store, chunk.get(..count).unwrap_or_default());
            allowance = allowance.saturating_sub(count);
            self.has_backlog = allowance == 0;
        }
        Ok(())
    }

    fn write_to<E>(
        &mut self,
        store: &Store,
        mut elapsed: Millis,
        mut write: impl FnMut(&[u8]) -> Result<usize, E>,
    ) -> Result<(), E> {
        loop {
            let bytes = self.outgoing(store, core::mem::take(&mut elapsed));
            if bytes.is_empty() {
                return Ok(());
            }
            match write(bytes)? {
                0 => return Ok(()),
                count => self.sent(count),
            }
        }
    }
}

impl Store {
    /// The [`buffer_size`](super::buffer_size) of its model.
    pub const fn buffer_size(&self) -> usize {
        self.layout.buffer_size
    }
}

/// The bytes that a transfer moves without waiting.
fn at_once<E>(transfer: impl Future<Output = Result<usize, E>>) -> Result<usize, E> {
    match pin!(transfer).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(outcome) => outcome,
        Poll::Pending => Ok(0),
    }
}

impl<B> fmt::Debug for Replica<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut replica = f.debug_struct("Replica");
        replica.field("rejected_frames", &self.rejected);
        replica.finish_non_exhaustive()
    }
}
