//! Records: the state of one leaf, in a form that needs no model to be read. Images in flash and
//! frames on a stream are both made of them. `docs/storage.md` specifies the bytes, which may never
//! change.

mod filter;

pub use filter::{Filter, usable_length};

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::Object;
use super::schema::{Form, Shape};
use super::store::{Mark, Stamp};

/// Without the table, which would be 1 KB of flash.
pub static CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// The bytes of a record before its value. The first four are its key, and the last is the length of
/// the value.
pub const HEAD: usize = 11;

/// In the byte of the kind.
const ADAPTED: u8 = 0x80;

/// The numbers of the kinds of value.
pub mod kind {
    pub const INHERITED: u8 = 0;
    pub const SWITCH: u8 = 1;
    pub const NUMBER: u8 = 2;
    pub const CHOICE: u8 = 3;
    pub const TEXT: u8 = 4;
    pub const REFERENCE: u8 = 5;
    /// A number above `i32::MAX`.
    pub const LARGE: u8 = 6;
}

/// Takes bytes, piece by piece.
pub type Sink<'a> = &'a mut dyn FnMut(&[u8]);

/// The bytes of a record before its value.
pub struct Head<'a>(&'a [u8; HEAD]);

impl Head<'_> {
    /// The hash of the leaf's path.
    pub const fn key(&self) -> u32 {
        let [a, b, c, d, ..] = *self.0;
        u32::from_le_bytes([a, b, c, d])
    }

    pub const fn stamp(&self) -> Stamp {
        let [.., a, b, c, d, digest, _, _] = *self.0;
        Stamp::new(u32::from_le_bytes([a, b, c, d]), digest)
    }

    /// The content is not what was committed, but the nearest that some other model had.
    pub const fn is_adapted(&self) -> bool {
        let [.., kind, _] = *self.0;
        kind & ADAPTED != 0
    }

    /// The length of the whole record.
    pub const fn record_len(&self) -> usize {
        let [.., length] = *self.0;
        HEAD + length as usize
    }
}

/// That of a leaf with this key, mark and value.
pub fn head(key: u32, mark: &Mark, kind: u8, value: &[u8]) -> [u8; HEAD] {
    let ([a, b, c, d], stamp) = (key.to_le_bytes(), mark.stamp());
    let [e, f, g, h] = stamp.clock().to_le_bytes();
    let kind = kind | if mark.is_adapted() { ADAPTED } else { 0 };
    [
        a,
        b,
        c,
        d,
        e,
        f,
        g,
        h,
        stamp.digest(),
        kind,
        value.len() as u8,
    ]
}

pub struct Record<'a> {
    pub head: Head<'a>,
    value: &'a [u8],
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
    pub fn content(&self) -> Content<'a> {
        let [.., kind, _] = *self.head.0;
        let word = self
            .value
            .last_chunk()
            .map_or(0, |&it| u32::from_le_bytes(it));
        match (kind & !ADAPTED, self.value) {
            (kind::INHERITED, []) => Content::Inherited,
            (kind::SWITCH, &[is_on @ (0 | 1)]) => Content::Switch(is_on == 1),
            (kind @ (kind::NUMBER | kind::LARGE), &[decimals @ 0..=9, _, _, _, _]) => {
                let scaled = match kind {
                    kind::LARGE => word.into(),
                    _ => word.cast_signed().into(),
                };
                Content::Number { decimals, scaled }
            }
            (kind::CHOICE, [_, _, _, _]) => Content::Choice(word),
            (kind::TEXT, text) => Content::Text(text),
            (kind::REFERENCE, [_, _, _, _]) => Content::Reference(word),
            _ => Content::Unknown,
        }
    }
}

/// Whole records, one after the other.
pub struct Records<'a>(pub &'a [u8]);

impl<'a> Iterator for Records<'a> {
    type Item = Record<'a>;

    fn next(&mut self) -> Option<Record<'a>> {
        let (head, rest) = self.0.split_first_chunk::<HEAD>()?;
        let [.., length] = *head;
        let (value, rest) = rest.split_at_checked(length.into())?;
        self.0 = rest;
        Some(Record {
            head: Head(head),
            value,
        })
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
    // A receiver keeps one byte more of each value than can be right, to tell that it is too long.
    let records = longest_records(&M::SHAPE) + M::SHAPE.leaves();
    // With byte stuffing and what a frame has around them, in whole words of any flash.
    (records + records / 254 + 28).next_multiple_of(32)
}

/// The most bytes that the records of all its leaves take.
pub const fn longest_records(shape: &Shape) -> usize {
    match shape.form {
        Form::Array(item, count) => longest_records(item) * count as usize,
        Form::Object { mut fields, .. } => {
            let mut sum = 0;
            while let [field, others @ ..] = fields {
                (sum, fields) = (sum + longest_records(field.shape), others);
            }
            sum
        }
        _ => HEAD + longest_value(shape) as usize,
    }
}

const fn longest_value(leaf: &Shape) -> u8 {
    match leaf.form {
        Form::Switch => 1,
        Form::Number(_) => 5,
        Form::Text(bytes) => bytes,
        _ => 4,
    }
}
