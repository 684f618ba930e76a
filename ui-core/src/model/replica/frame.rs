//! Frames: a header, records and a checksum, stuffed with COBS, between two zeroes.

use cobs::{CobsEncoder, DecodeResult, DecoderState};
use crc::{Digest, NoTable};

use crate::model::Store;
use crate::model::codec::{CRC, HEAD, Records, checksum, longest_records};

const VERSION: u8 = 1;
const HEADER: usize = 14;
const ASKS: u8 = 1 << 0;
const IS_LOST: u8 = 1 << 1;

const CHECKSUM: usize = 4;
/// The checksum of any bytes that end in their own.
const RESIDUE: u32 = 0x2144_DF1C;

/// A state of a store is named by the checksum of its records.
#[derive(Clone, Copy)]
pub struct Header {
    /// The sender wants an answer.
    pub asks: bool,
    /// It could not use the last frame that it got, for lack of the state `from`.
    pub is_lost: bool,
    /// The state of the sender that the records add to.
    pub from: u32,
    /// The state that it has with them.
    pub to: u32,
    /// The last state of the receiver that it has taken in.
    pub has: u32,
}

impl Header {
    fn read(bytes: &[u8]) -> Option<(Self, &[u8])> {
        let (&[version, flags], rest) = bytes.split_first_chunk()?;
        let (from, rest) = rest.split_first_chunk()?;
        let (to, rest) = rest.split_first_chunk()?;
        let (has, rest) = rest.split_first_chunk()?;
        let header = Self {
            asks: flags & ASKS != 0,
            is_lost: flags & IS_LOST != 0,
            from: u32::from_le_bytes(*from),
            to: u32::from_le_bytes(*to),
            has: u32::from_le_bytes(*has),
        };
        (version == VERSION).then_some((header, rest))
    }
}

/// Makes the frame with the records that are later than the clock `since`, and returns its length.
pub fn write(header: Header, store: &Store, since: u32, buffer: &mut [u8]) -> Option<usize> {
    // The first zero ends whatever noise, or part of a frame, came before.
    let (first, rest) = buffer.split_first_mut()?;
    *first = 0;
    let (mut encoder, mut fits) = (CobsEncoder::new(rest), true);
    let sum = checksum(|check| {
        let mut sink = |bytes: &[u8]| {
            check(bytes);
            fits &= encoder.push(bytes).is_ok();
        };
        let flags = u8::from(header.asks) * ASKS + u8::from(header.is_lost) * IS_LOST;
        sink(&[VERSION, flags]);
        for state in [header.from, header.to, header.has] {
            sink(&state.to_le_bytes());
        }
        store.write_since(since, &mut sink);
    });
    encoder.push(&sum.to_le_bytes()).ok()?;
    let length = encoder.finalize();
    *rest.get_mut(length)? = 0;
    fits.then_some(length + 2)
}

pub enum Arrival<'a> {
    Pending,
    Rejected,
    Frame(Header, Records<'a>),
}

/// Keeps of a frame only what its own model can use, so that one from a larger model fits too.
pub struct Receiver {
    decoder: DecoderState,
    digest: Digest<'static, u32, NoTable>,
    /// How many bytes it has kept.
    length: usize,
    /// Where the next record begins among them.
    next_record: usize,
    /// How many bytes to drop before that one.
    surplus: u8,
    has_overflowed: bool,
}

impl Receiver {
    pub fn new() -> Self {
        Self {
            decoder: DecoderState::Idle,
            digest: CRC.digest(),
            length: 0,
            next_record: HEADER,
            surplus: 0,
            has_overflowed: false,
        }
    }

    pub fn feed<'a>(&mut self, byte: u8, buffer: &'a mut [u8], store: &Store) -> Arrival<'a> {
        match self.decoder.feed(byte) {
            Ok(DecodeResult::NoData | DecodeResult::DataStart) => Arrival::Pending,
            Ok(DecodeResult::DataContinue(byte)) => {
                self.digest.update(&[byte]);
                self.has_overflowed =
                    self.has_overflowed || self.keep(byte, buffer, store).is_none();
                Arrival::Pending
            }
            end => {
                let frame = core::mem::replace(self, Self::new()).finish(buffer);
                frame.filter(|_| end.is_ok()).unwrap_or(Arrival::Rejected)
            }
        }
    }

    fn keep(&mut self, byte: u8, buffer: &mut [u8], store: &Store) -> Option<()> {
        if self.length == self.next_record && self.surplus > 0 {
            self.surplus -= 1;
            return Some(());
        }
        *buffer.get_mut(self.length)? = byte;
        self.length += 1;
        if self.length == self.next_record + HEAD {
            let head = buffer.get_mut(self.next_record..)?.first_chunk_mut()?;
            let [a, b, c, d, .., length]: &mut [u8; HEAD] = head;
            self.surplus = *length;
            match store.leaf_by_key(u32::from_le_bytes([*a, *b, *c, *d])) {
                Some(leaf) => {
                    // One byte too many tells that the value is too long.
                    *length = (*length).min((longest_records(leaf.shape) - HEAD + 1) as u8);
                    self.surplus -= *length;
                    self.next_record = self.length + usize::from(*length);
                }
                None => self.length = self.next_record,
            }
        }
        Some(())
    }

    fn finish(self, buffer: &[u8]) -> Option<Arrival<'_>> {
        let is_whole = !self.has_overflowed && self.length == self.next_record + CHECKSUM;
        if !is_whole || self.digest.finalize() != RESIDUE {
            return None;
        }
        let (header, records) = Header::read(buffer.get(..self.next_record)?)?;
        Some(Arrival::Frame(header, Records::new(records)?))
    }
}
