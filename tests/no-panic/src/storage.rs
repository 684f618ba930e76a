//! Storage, on flash with the least word, the largest, and one that is no power of two.

use embedded_storage::nor_flash::{ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};
use ui_core::model::{Model, Storage, Store, StoreBuf, Value};
use ui_core::{Decimal, Millis, Quantity, Ui};

use crate::{any, keep, keep_all};

/// The store is hidden from the compiler, so one property stands for all.
#[derive(Clone, Model)]
struct Settings {
    address: u32,
}

type Answer = Result<(), NorFlashErrorKind>;

pub struct Flash<const WORD: usize>;

impl<const WORD: usize> ErrorType for Flash<WORD> {
    type Error = NorFlashErrorKind;
}

impl<const WORD: usize> ReadNorFlash for Flash<WORD> {
    const READ_SIZE: usize = 1;

    fn read(&mut self, address: u32, bytes: &mut [u8]) -> Answer {
        keep((address, bytes));
        any(Ok(()))
    }

    fn capacity(&self) -> usize {
        any(0)
    }
}

impl<const WORD: usize> NorFlash for Flash<WORD> {
    const WRITE_SIZE: usize = WORD;
    const ERASE_SIZE: usize = 256 * WORD;

    fn erase(&mut self, start: u32, end: u32) -> Answer {
        keep((start, end));
        any(Ok(()))
    }

    fn write(&mut self, address: u32, bytes: &[u8]) -> Answer {
        keep((address, bytes));
        any(Ok(()))
    }
}

pub fn blocking(_: &mut Ui) {
    load_and_save(Flash::<1>);
    load_and_save(Flash::<12>);
    load_and_save(Flash::<32>);
}

fn load_and_save(flash: impl NorFlash) {
    let (mut store, mut buffer) = (StoreBuf::<Settings>::new(), [0; 64]);
    let (store, buffer): (&mut Store, &mut [u8]) = any((&mut *store, &mut buffer[..]));
    let storage = Storage::new(flash, any(0..0)).settle(any(Millis::ZERO));
    let storage = &mut storage.at_latest(any(Millis::ZERO));
    keep_all![
        any(&mut *storage).load(store, buffer),
        any(&mut *storage).update(store, any(Millis::ZERO), buffer),
        any(&mut *storage).save(store, buffer),
        any(&*storage).deadline(store),
        (storage.worn_page(), storage.dropped_values()),
        storage.flash_mut(),
    ];
}

/// What a store offers for large numbers and large steps.
pub fn settings(_: &mut Ui) {
    let store = StoreBuf::<Settings>::new();
    let (store, quantity): (&Store, _) = (any(&*store), any(Quantity::unsigned(any(0..=0))));
    keep_all![
        (store.can_undo_commit(), store.can_undo_amend()),
        any(Value::LargeNumber(0)).as_number(),
        (
            quantity.whole_range(),
            quantity.number(any(0)),
            quantity.value(any(0))
        ),
        Decimal::unsigned(any(0)),
    ];
}

#[cfg(feature = "async")]
pub mod asynchronous {
    use core::future::poll_fn;
    use core::pin::pin;
    use core::task::{Context, Poll, Waker};

    use embedded_storage_async::nor_flash::{NorFlash, ReadNorFlash};

    use super::{Answer, Flash, Millis, Settings, Storage, Store, StoreBuf, Ui, any, keep};

    async fn answer<T>(request: T) -> Answer {
        keep(request);
        poll_fn(|_| any(Poll::Ready(Ok(())))).await
    }

    impl ReadNorFlash for Flash<4> {
        const READ_SIZE: usize = 4;

        async fn read(&mut self, address: u32, bytes: &mut [u8]) -> Answer {
            answer((address, bytes)).await
        }

        fn capacity(&self) -> usize {
            any(0)
        }
    }

    impl NorFlash for Flash<4> {
        const WRITE_SIZE: usize = 4;
        const ERASE_SIZE: usize = 4096;

        async fn erase(&mut self, start: u32, end: u32) -> Answer {
            answer((start, end)).await
        }

        async fn write(&mut self, address: u32, bytes: &[u8]) -> Answer {
            answer((address, bytes)).await
        }
    }

    pub fn load_and_save(_: &mut Ui) {
        let (mut store, mut buffer) = (StoreBuf::<Settings>::new(), [0; 64]);
        let (store, buffer): (&mut Store, &mut [u8]) = any((&mut *store, &mut buffer[..]));
        let mut storage = any(Storage::new(Flash::<4>, 0..0));
        let future = pin!(async {
            keep(storage.load_async(store, buffer).await);
            keep(storage.update_async(store, any(Millis::ZERO), buffer).await);
            keep(storage.save_async(store, buffer).await);
        });
        keep(any(future).poll(&mut Context::from_waker(any(Waker::noop()))));
    }
}
