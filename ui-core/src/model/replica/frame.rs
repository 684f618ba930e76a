//! Frames: a header, records and a checksum, stuffed with COBS, between two zeroes.

use cobs::{CobsEncoder, DecodeResult, DecoderState};
use crc::{Digest, NoTable};

use crate::model::Store;
use crate::model::codec::{CRC, Filter, Head, Records, checksum, usable_length};

const VERSION: u8 = 1;
const HEADER: usize = 14;
const ASKS: u8 = 1 << 0;
const IS_LOST: u8 = 1 << 1;

const CHECKSUM: u8 = 4;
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
    filter: Filter,
    has_overflowed: bool,
}

impl Receiver {
    pub fn new() -> Self {
        Self {
            decoder: DecoderState::Idle,
            digest: CRC.digest(),
            length: 0,
            filter: Filter::default(),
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
        if self.length >= HEADER {
            let select = |head: &Head<'_>| store.leaf_by_key(head.key()).map(usable_length);
            return self.filter.feed(byte, buffer, &mut self.length, select);
        }
        *buffer.get_mut(self.length)? = byte;
        self.length += 1;
        Some(())
    }

    fn finish(self, buffer: &[u8]) -> Option<Arrival<'_>> {
        let is_whole = !self.has_overflowed && self.filter.excess() == Some(CHECKSUM);
        if !is_whole || self.digest.finalize() != RESIDUE {
            return None;
        }
        let end = self.length.checked_sub(CHECKSUM.into())?;
        let (header, records) = Header::read(buffer.get(..end)?)?;
        Some(Arrival::Frame(header, Records(records)))
    }
}
