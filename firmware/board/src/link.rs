//! Shares the settings with the simulator's window, or with another board.

use core::future::pending;

use defmt::{Debug2Format, error, warn};
use embedded_io_async::{BufRead, Error as _, Read, Write};
use ui_core::model::{Replica, Store};
use ui_core::{Instant, Millis};

use crate::now;

/// What else changes the app's settings, and is told of their changes. `()` is nothing.
pub trait Link {
    /// Called once the settings have been loaded.
    fn start(&mut self, _store: &Store) {}

    /// Takes what has come, and sends what is due, without waiting.
    fn exchange(&mut self, _store: &mut Store) {}

    /// How soon the next exchange is needed if nothing comes.
    fn deadline(&self, _store: &Store) -> Option<Millis> {
        None
    }

    /// Ends when something has come.
    fn arrival(&mut self) -> impl Future<Output = ()> {
        pending()
    }
}

impl Link for () {}

/// A [`Replica`] on a buffered UART. `BYTES` is the [`buffer_size`](ui_core::model::buffer_size) of the app's model.
pub struct SerialLink<U, const BYTES: usize> {
    uart: U,
    replica: Option<Replica<[u8; BYTES]>>,
    exchanged_at: Instant,
}

impl<U, const BYTES: usize> SerialLink<U, BYTES> {
    /// `uart` must keep the bytes that come while nobody reads it.
    pub fn new(uart: U) -> Self {
        Self {
            uart,
            replica: None,
            exchanged_at: now(),
        }
    }
}

impl<U: BufRead + Read + Write, const BYTES: usize> Link for SerialLink<U, BYTES> {
    fn start(&mut self, store: &Store) {
        match Replica::new(store, [0; BYTES], [0; BYTES]) {
            Ok(replica) => self.replica = Some(replica),
            Err(cause) => error!("the link did not start: {}", cause),
        }
    }

    fn exchange(&mut self, store: &mut Store) {
        let before = core::mem::replace(&mut self.exchanged_at, now());
        let elapsed = self.exchanged_at.since(before);
        // What was lost is sent again.
        if let Some(replica) = &mut self.replica
            && let Err(cause) = replica.poll_buffered(store, elapsed, &mut self.uart)
        {
            warn!("the link lost bytes: {}", Debug2Format(&cause.kind()));
        }
    }

    fn deadline(&self, store: &Store) -> Option<Millis> {
        self.replica.as_ref()?.deadline(store)
    }

    async fn arrival(&mut self) {
        // Without a replica nothing takes the bytes, so they would keep the core awake.
        if self.replica.is_none() {
            pending::<()>().await;
        }
        self.uart.fill_buf().await.ok();
    }
}
