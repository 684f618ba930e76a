//! The cells of a NOR flash, with the faults that chips have.

use std::ops::Range;

use embedded_storage::nor_flash::NorFlashErrorKind;
use fastrand::Rng;

type Outcome = Result<(), NorFlashErrorKind>;

const FAILED: Outcome = Err(NorFlashErrorKind::Other);

/// What a loss of power leaves of the word that is being written, or of the page that is being erased.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remains {
    /// Each bit is firmly the old one or the new.
    Firm,
    /// Some bits read differently each time.
    HalfSet,
    /// The word mostly reads as if nothing had been done, and the page as if all had.
    Hidden,
    /// The word mostly reads as if it were whole.
    NearlyDone,
    /// Reads fail, as they do on an ECC error.
    Unreadable,
}

pub const REMAINS: [Remains; 5] = [
    Remains::Firm,
    Remains::HalfSet,
    Remains::Hidden,
    Remains::NearlyDone,
    Remains::Unreadable,
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wear {
    EraseFails,
    EraseIsIgnored,
    WriteFails,
    WriteIsIgnored,
    /// One bit of each write stays set.
    WriteIsPartial,
}

pub const WEAR: [Wear; 5] = [
    Wear::EraseFails,
    Wear::EraseIsIgnored,
    Wear::WriteFails,
    Wear::WriteIsIgnored,
    Wear::WriteIsPartial,
];

#[derive(Clone, Copy, Default)]
struct Cell {
    /// The bits that read either way.
    weak: u8,
    /// A write has touched it since its last whole erase.
    is_used: bool,
    is_unreadable: bool,
}

#[derive(Clone)]
pub struct Chip {
    pub bytes: Vec<u8>,
    cells: Vec<Cell>,
    word: usize,
    page: usize,
    pub random: Rng,
    /// How many more bytes can be written or erased. At 0, the next is cut short.
    pub power: usize,
    is_off: bool,
    pub remains: Remains,
    /// It refuses a second write to a word, also if the first left no trace.
    pub is_strict: bool,
    /// For each page.
    pub wear: Vec<Option<Wear>>,
    pub erases: Vec<usize>,
    pub reads: usize,
    pub bytes_read: usize,
    /// The numbers of the reads that fail, and of those that give wrong bytes without an error.
    pub failing_reads: Range<usize>,
    pub wrong_reads: Range<usize>,
    /// Reads that touch these addresses fail.
    pub unreadable: Range<usize>,
}

impl Chip {
    pub fn new(bytes: Vec<u8>, word: usize, page: usize) -> Self {
        Self {
            cells: vec![Cell::default(); bytes.len()],
            wear: vec![None; bytes.len() / page],
            erases: vec![0; bytes.len() / page],
            bytes,
            word,
            page,
            random: Rng::with_seed(0),
            power: usize::MAX,
            is_off: false,
            remains: Remains::Firm,
            is_strict: true,
            reads: 0,
            bytes_read: 0,
            failing_reads: 0..0,
            wrong_reads: 0..0,
            unreadable: 0..0,
        }
    }

    pub fn switch_on(&mut self) {
        (self.power, self.is_off) = (usize::MAX, false);
    }

    pub fn read(&mut self, at: usize, bytes: &mut [u8]) -> Outcome {
        let (number, range) = (self.reads, at..at + bytes.len());
        (self.reads, self.bytes_read) = (number + 1, self.bytes_read + bytes.len());
        let is_bad = |at: usize| self.cells[at].is_unreadable || self.unreadable.contains(&at);
        if self.is_off || self.failing_reads.contains(&number) || range.clone().any(is_bad) {
            return FAILED;
        }
        bytes.copy_from_slice(&self.bytes[range.clone()]);
        for (byte, cell) in bytes.iter_mut().zip(&self.cells[range]) {
            if cell.weak != 0 {
                *byte ^= cell.weak & self.random.u8(..);
            }
        }
        if self.wrong_reads.contains(&number) {
            bytes[self.random.usize(..bytes.len())] ^= 1 << self.random.u8(..8);
        }
        Ok(())
    }

    pub fn write(&mut self, at: usize, bytes: &[u8]) -> Outcome {
        let wear = self.wear[at / self.page];
        assert_eq!(at / self.page, (at + bytes.len() - 1) / self.page);
        for (at, word) in (at..).step_by(self.word).zip(bytes.chunks(self.word)) {
            let range = at..at + self.word;
            let is_firm = |at: usize| self.bytes[at] | self.cells[at].weak != 0xFF;
            assert!(!range.clone().any(is_firm), "{at} is not erased");
            let is_refused = self.is_strict && self.cells[at].is_used;
            if self.is_off || is_refused || wear == Some(Wear::WriteFails) {
                return FAILED;
            } else if self.power < self.word {
                self.cut_write(range, word);
                return FAILED;
            }
            self.power -= self.word;
            if wear != Some(Wear::WriteIsIgnored) {
                range
                    .zip(word)
                    .for_each(|(at, &byte)| self.program(at, byte));
            }
        }
        if wear == Some(Wear::WriteIsPartial) {
            self.bytes[at + bytes.len() - 1] |= 0x10;
        }
        Ok(())
    }

    pub fn erase(&mut self, page: usize) -> Outcome {
        let range = page * self.page..(page + 1) * self.page;
        self.erases[page] += 1;
        if self.is_off || self.wear[page] == Some(Wear::EraseFails) {
            return FAILED;
        } else if self.wear[page] == Some(Wear::EraseIsIgnored) {
            return Ok(());
        } else if self.power < self.page {
            self.cut_erase(range);
            return FAILED;
        }
        self.power -= self.page;
        self.bytes[range.clone()].fill(0xFF);
        self.cells[range].fill(Cell::default());
        Ok(())
    }

    fn program(&mut self, at: usize, byte: u8) {
        self.bytes[at] &= byte;
        self.cells[at].weak &= byte;
        self.cells[at].is_used = true;
    }

    fn cut_write(&mut self, range: Range<usize>, word: &[u8]) {
        self.is_off = true;
        let odd_one = self.random.usize(range.clone());
        for (index, (at, &byte)) in range.zip(word).enumerate() {
            let lowest = !byte & byte.wrapping_add(1);
            let one_bit = if at == odd_one { lowest } else { 0 };
            let (done, weak) = match self.remains {
                Remains::Firm if index < self.power => (0xFF, 0),
                Remains::Firm | Remains::Unreadable => (self.random.u8(..), 0),
                Remains::HalfSet => (self.random.u8(..), self.random.u8(..) & !byte),
                Remains::Hidden => (0, one_bit),
                Remains::NearlyDone => (0xFF, one_bit),
            };
            self.program(at, byte | !done);
            self.cells[at].weak |= weak;
            self.cells[at].is_unreadable = self.remains == Remains::Unreadable;
        }
    }

    /// The erase has gone upwards, downwards or here and there.
    fn cut_erase(&mut self, range: Range<usize>) {
        self.is_off = true;
        let order = self.random.u8(..3);
        for (index, at) in range.enumerate() {
            let is_reached = match order {
                0 => index < self.power,
                1 => self.page - index <= self.power,
                _ => self.random.usize(..self.page) < self.power,
            };
            let (byte, cell) = (&mut self.bytes[at], &mut self.cells[at]);
            match self.remains {
                Remains::Hidden => (*byte, cell.weak) = (0xFF, !*byte & u8::from(index % 97 == 9)),
                _ if !is_reached => {}
                Remains::Firm | Remains::NearlyDone => (*byte, cell.weak) = (0xFF, 0),
                Remains::HalfSet => cell.weak |= !*byte,
                Remains::Unreadable => cell.is_unreadable = true,
            }
        }
    }
}
