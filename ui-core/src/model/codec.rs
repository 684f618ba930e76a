//! Records: the state of one leaf, in a form that needs no model to be read. Images in flash and
//! frames on a stream are both made of them. `docs/storage.md` specifies the bytes, which may never
//! change.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::Object;
use super::schema::{Form, Shape};
use super::store::Stamp;

/// Without the table, which would be 1 KB of flash.
pub static CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// The bytes of a record before its value. The first four are its key, and the last is the length of
/// the value.
pub const HEAD: usize = 11;

/// In the byte of the kind.
const ADAPTED: u8 = 0x80;

/// Takes bytes, piece by piece.
pub type Sink<'a> = &'a mut dyn FnMut(&[u8]);

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Record<'a> {
    /// The hash of the leaf's path.
    pub key: u32,
    pub stamp: Stamp,
    /// The content is not what was committed, but the nearest that some other model had.
    pub is_adapted: bool,
    pub content: Content<'a>,
}

/// The order settles a tie of stamps, so it is a part of the format.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Content<'a> {
    /// Of a kind that a later version added.
    Unknown,
    /// The leaf is not overridden.
    Inherited,
    Switch(bool),
    Number {
        decimals: u8,
        /// That of an `i32` or a `u32`.
        scaled: i64,
    },
    /// The hash of the variant's name.
    Choice(u32),
    Text(&'a [u8]),
    /// The hash of the object's path, or 0.
    Reference(u32),
}

impl<'a> Record<'a> {
    /// Takes one from the front of `bytes`.
    fn read(bytes: &mut &'a [u8]) -> Option<Self> {
        let (head, rest) = bytes.split_first_chunk::<HEAD>()?;
        let [k0, k1, k2, k3, c0, c1, c2, c3, digest, kind, length] = *head;
        let (value, rest) = rest.split_at_checked(length.into())?;
        *bytes = rest;
        let content = match (kind & !ADAPTED, value) {
            (0, []) => Content::Inherited,
            (1, &[is_on @ (0 | 1)]) => Content::Switch(is_on == 1),
            (2, &[decimals @ 0..=9, a, b, c, d]) => Content::Number {
                decimals,
                scaled: i32::from_le_bytes([a, b, c, d]).into(),
            },
            (6, &[decimals @ 0..=9, a, b, c, d]) => Content::Number {
                decimals,
                scaled: u32::from_le_bytes([a, b, c, d]).into(),
            },
            (3, &[a, b, c, d]) => Content::Choice(u32::from_le_bytes([a, b, c, d])),
            (4, text) => Content::Text(text),
            (5, &[a, b, c, d]) => Content::Reference(u32::from_le_bytes([a, b, c, d])),
            _ => Content::Unknown,
        };
        Some(Self {
            key: u32::from_le_bytes([k0, k1, k2, k3]),
            stamp: Stamp::new(u32::from_le_bytes([c0, c1, c2, c3]), digest),
            is_adapted: kind & ADAPTED != 0,
            content,
        })
    }

    pub fn write(&self, sink: Sink<'_>) {
        sink(&self.key.to_le_bytes());
        sink(&self.stamp.clock().to_le_bytes());
        let mut rest = |kind: u8, value: &[u8]| {
            let kind = kind | if self.is_adapted { ADAPTED } else { 0 };
            sink(&[self.stamp.digest(), kind, value.len() as u8]);
            sink(value);
        };
        match self.content {
            Content::Unknown | Content::Inherited => rest(0, &[]),
            Content::Switch(is_on) => rest(1, &[is_on.into()]),
            Content::Number { decimals, scaled } => {
                let [a, b, c, d] = (scaled as u32).to_le_bytes();
                rest(
                    if scaled > i32::MAX.into() { 6 } else { 2 },
                    &[decimals, a, b, c, d],
                );
            }
            Content::Choice(hash) => rest(3, &hash.to_le_bytes()),
            Content::Text(text) => rest(4, text),
            Content::Reference(hash) => rest(5, &hash.to_le_bytes()),
        }
    }
}

/// Whole records, one after the other.
#[derive(Clone)]
pub struct Records<'a>(&'a [u8]);

impl<'a> Records<'a> {
    /// `None` if the last is cut short.
    pub fn new(bytes: &'a [u8]) -> Option<Self> {
        let mut rest = bytes;
        while Record::read(&mut rest).is_some() {}
        rest.is_empty().then_some(Self(bytes))
    }
}

impl<'a> Iterator for Records<'a> {
    type Item = Record<'a>;

    fn next(&mut self) -> Option<Record<'a>> {
        Record::read(&mut self.0)
    }
}

/// The checksum of what `write` writes. That of nothing is 0.
pub fn checksum(write: impl FnOnce(Sink<'_>)) -> u32 {
    let mut digest = CRC.digest();
    write(&mut |bytes| digest.update(bytes));
    digest.finalize()
}

/// The length of a buffer that serves the model `M`, in a [`Storage`](super::Storage) or a
/// [`Replica`](super::Replica).
///
/// That is up to 17 bytes for each property, for a text 12 more than it holds, and 28 to 59 besides.
pub const fn buffer_size<M: Object>() -> usize {
    buffer_size_of(&M::SHAPE)
}

pub const fn buffer_size_of(model: &Shape) -> usize {
    // A receiver keeps one byte more of each value than can be right, to tell that it is too long.
    let records = longest_records(model) + model.leaves();
    // With byte stuffing and what a frame has around them, in whole words of any flash.
    (records + records / 254 + 28).next_multiple_of(32)
}

/// The most bytes that the records of all its leaves take.
pub const fn longest_records(shape: &Shape) -> usize {
    match shape.form {
        Form::Switch => HEAD + 1,
        Form::Number(_) => HEAD + 5,
        Form::Choice(..) | Form::Reference(_) => HEAD + 4,
        Form::Text(bytes) => HEAD + bytes as usize,
        Form::Array(item, count) => longest_records(item) * count as usize,
        Form::Object { mut fields, .. } => {
            let mut sum = 0;
            while let [field, others @ ..] = fields {
                (sum, fields) = (sum + longest_records(field.shape), others);
            }
            sum
        }
    }
}
