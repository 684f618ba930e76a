//! An image: all the settings, as the one item that is stored.

use sequential_storage::map::{SerializationError, Value};

use super::Found;
use crate::model::Store;
use crate::model::codec::{Records, Sink, longest_records};

/// What an image of any version begins with.
pub const MAGIC: [u8; 4] = *b"UIst";
const VERSION: u8 = 1;
/// The magic, the version and the serial number.
const HEADER: usize = 9;

pub struct Image<'a> {
    pub store: &'a Store,
    /// Greater than that of the image before it.
    pub serial: u32,
}

impl Image<'_> {
    pub fn write(&self, sink: Sink<'_>) {
        sink(&MAGIC);
        sink(&[VERSION]);
        sink(&self.serial.to_le_bytes());
        self.store.write_since(0, sink);
    }
}

/// The most bytes that an image of `store` can come to.
pub fn longest(store: &Store) -> usize {
    HEADER + longest_records(store.root().shape)
}

pub fn serial(image: &[u8]) -> u32 {
    let header = image.first_chunk::<HEADER>();
    header.map_or(0, |&[.., a, b, c, d]| u32::from_le_bytes([a, b, c, d]))
}

/// Gives `store` all of an image, or nothing.
pub fn read(image: &[u8], store: &mut Store) -> Found {
    match image.split_first_chunk() {
        Some((&MAGIC, [VERSION, _, _, _, _, records @ ..])) => match Records::new(records) {
            Some(records) => {
                store.merge(records);
                Found::Settings
            }
            None => Found::Unreadable,
        },
        Some((&MAGIC, [version, ..])) if *version > VERSION => Found::Newer,
        _ => Found::Unreadable,
    }
}

impl Value<'_> for Image<'_> {
    fn serialize_into(&self, buffer: &mut [u8]) -> Result<usize, SerializationError> {
        let mut length = 0;
        self.write(&mut |bytes| {
            for (place, &byte) in buffer.iter_mut().skip(length).zip(bytes) {
                *place = byte;
            }
            length += bytes.len();
        });
        (length <= buffer.len())
            .then_some(length)
            .ok_or(SerializationError::BufferTooSmall)
    }

    /// An image is fetched as bytes.
    fn deserialize_from(_: &[u8]) -> Result<(Self, usize), SerializationError> {
        Err(SerializationError::InvalidFormat)
    }
}
