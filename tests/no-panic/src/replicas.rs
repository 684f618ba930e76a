//! Replicas.

use embedded_io::{ErrorKind, ErrorType, Read, ReadReady, Write, WriteReady};
use ui_core::model::{Model, Replica, Store, StoreBuf};
use ui_core::{Millis, Ui};

use crate::{any, keep_all};

/// The store is hidden from the compiler, so one property stands for all.
#[derive(Clone, Model)]
struct Settings {
    level: u8,
}

struct Stream;

impl ErrorType for Stream {
    type Error = ErrorKind;
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        any(Ok(any(buffer).len()))
    }
}

impl ReadReady for Stream {
    fn read_ready(&mut self) -> Result<bool, ErrorKind> {
        any(Ok(true))
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        any(Ok(any(bytes).len()))
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }
}

impl WriteReady for Stream {
    fn write_ready(&mut self) -> Result<bool, ErrorKind> {
        any(Ok(true))
    }
}

pub fn link(_: &mut Ui) {
    let mut store: StoreBuf<Settings> = StoreBuf::new();
    let store: &mut Store = any(&mut *store);
    let (mut incoming, mut outgoing) = ([0; 64], [0; 64]);
    let buffers = any((&mut incoming[..], &mut outgoing[..]));
    let Ok(mut replica) = Replica::new(store, buffers.0, buffers.1) else {
        return;
    };
    keep_all![
        any(&mut replica).poll(store, any(Millis::ZERO), &mut Stream),
        any(&mut replica).receive(store, any(&[])),
        any(&mut replica).outgoing(store, any(Millis::ZERO)),
        any(&mut replica).sent(any(0)),
        any(&replica).deadline(store),
        any(&replica).is_in_step(store),
        any(&replica).rejected_frames(),
        any(&replica).received_frames(),
        any(&mut replica).ping(),
    ];
}
