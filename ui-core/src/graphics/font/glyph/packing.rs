//! The bytes of a `GlyphFont`, which `ui-build` writes with these same types. They are no part of the API.
//!
//! A [`Header`] is followed by the index of ASCII, the [`Glyph`]s, the sorted [`Code`]s of those beyond
//! ASCII, the sorted [`Pair`]s and [`Ligature`]s, and the bitmaps.

#![allow(missing_docs, clippy::exhaustive_enums, clippy::exhaustive_structs)]

pub use super::joining::{Form, Joining};
use crate::base::Span;
pub use crate::graphics::font::blanks::shown_as;
pub use crate::graphics::font::line::{is_right_to_left, mirror_image};

/// In the index of ASCII, a character that the font lacks.
pub const ABSENT: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Encoding {
    /// One bit a pixel, as stencils of 8 columns from left to right.
    Stencils,
    /// Four bits a pixel, and each row begins a byte.
    Levels,
    /// Each row is its length in bytes and then levels. A 0 or a 15 is followed by how many more there are.
    Runs,
}

#[derive(Clone, Copy, Debug)]
pub struct Header {
    pub encoding: Encoding,
    /// Some glyph has kerning, a ligature or ink outside its cell.
    pub shapes: bool,
    /// It has the forms of Arabic letters.
    pub joins: bool,
    /// It has letters that run from right to left.
    pub reorders: bool,
    pub height: u8,
    pub baseline: u8,
    pub overhang: u8,
    // The lengths of the tables.
    pub ascii: u16,
    pub plain: u16,
    pub glyphs: u16,
    pub codes: u16,
    pub pairs: u16,
    pub ligatures: u16,
}

impl Header {
    pub const fn from_bytes(bytes: [u8; 14]) -> Self {
        let [
            flags,
            height,
            baseline,
            overhang,
            ascii,
            plain,
            lengths @ ..,
        ] = bytes;
        let lengths = u64::from_le_bytes(lengths);
        Self {
            encoding: match flags & 3 {
                0 => Encoding::Stencils,
                1 => Encoding::Levels,
                _ => Encoding::Runs,
            },
            shapes: flags & 1 << 2 != 0,
            joins: flags & 1 << 3 != 0,
            reorders: flags & 1 << 4 != 0,
            height,
            baseline,
            overhang,
            ascii: ascii as u16,
            plain: plain as u16,
            glyphs: lengths as u16,
            codes: (lengths >> 16) as u16,
            pairs: (lengths >> 32) as u16,
            ligatures: (lengths >> 48) as u16,
        }
    }

    pub fn to_bytes(self) -> impl Iterator<Item = u8> {
        let bit = |is_set: bool, place: u8| u8::from(is_set) << place;
        let flags =
            self.encoding as u8 | bit(self.shapes, 2) | bit(self.joins, 3) | bit(self.reorders, 4);
        let small = [
            flags,
            self.height,
            self.baseline,
            self.overhang,
            self.ascii as u8,
            self.plain as u8,
        ];
        let lengths = [self.glyphs, self.codes, self.pairs, self.ligatures];
        small
            .into_iter()
            .chain(lengths.into_iter().flat_map(u16::to_le_bytes))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph([u8; 8]);

impl Glyph {
    pub const MAX_OFFSET: usize = (1 << 24) - 1;

    /// Its bitmap has this corner in its cell and this size, and starts at `offset` among the font's.
    pub const fn new(
        advance: u8,
        (x, y): (i8, u8),
        (width, height): (u8, u8),
        offset: usize,
    ) -> Self {
        let [low, middle, high, _] = (offset as u32).to_le_bytes();
        Self([advance, x as u8, y, width, height, low, middle, high])
    }

    pub const fn from_bytes(bytes: [u8; 8]) -> Self {
        Self(bytes)
    }

    pub const fn to_bytes(self) -> [u8; 8] {
        self.0
    }

    pub const fn advance(self) -> i32 {
        self.0[0] as i32
    }

    pub(super) const fn columns(self) -> Span {
        let x = self.0[1] as i8 as i32;
        Span::new(x, x + self.0[3] as i32)
    }

    pub(super) const fn rows(self) -> Span {
        Span::new(self.0[2] as i32, self.0[2] as i32 + self.0[4] as i32)
    }

    /// The columns of its cell and its ink.
    pub(super) fn reach(self) -> Span {
        self.columns().envelope(Span::new(0, self.advance()))
    }

    pub(super) const fn offset(self) -> usize {
        let [.., a, b, c, d] = self.0;
        (u32::from_le_bytes([a, b, c, d]) >> 8) as usize
    }
}

/// What a glyph is found by: a character or the number of a cluster, and its form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code(pub u32);

impl Code {
    const FORM_SHIFT: u32 = 21;

    pub const fn in_form(self, form: Form) -> Self {
        Self(
            self.0
                | (form.joins_before as u32 | (form.joins_after as u32) << 1) << Self::FORM_SHIFT,
        )
    }

    pub const fn has_form(self) -> bool {
        self.0 >> Self::FORM_SHIFT != 0
    }

    pub const fn from_bytes([low, middle, high]: [u8; 3]) -> Self {
        Self(u32::from_le_bytes([low, middle, high, 0]))
    }

    pub const fn to_bytes(self) -> [u8; 3] {
        let [low, middle, high, _] = self.0.to_le_bytes();
        [low, middle, high]
    }
}

impl From<char> for Code {
    fn from(character: char) -> Self {
        Self(character.into())
    }
}

/// The kerning between two glyphs, by their indices, in the order of the text.
#[derive(Debug)]
pub enum Pair {}

impl Pair {
    /// Only the first 4,096 glyphs have one.
    pub fn key(first: usize, second: usize) -> Option<u32> {
        (first | second < 1 << 12).then_some((first << 12 | second) as u32)
    }

    pub const fn to_bytes(key: u32, pixels: i8) -> [u8; 4] {
        (key << 8 | pixels as u8 as u32).to_le_bytes()
    }

    pub(super) const fn key_of(bytes: [u8; 4]) -> u32 {
        u32::from_le_bytes(bytes) >> 8
    }

    pub(super) const fn pixels_of([pixels, ..]: [u8; 4]) -> i8 {
        pixels as i8
    }
}

/// A code and the next character, and the code that stands for both. That need not have a glyph.
#[derive(Debug)]
pub enum Ligature {}

impl Ligature {
    /// Only codes of 16 bits have one.
    pub fn key(code: Code, next: char) -> Option<u32> {
        (code.0 | u32::from(next) < 1 << 16).then_some(code.0 << 16 | u32::from(next))
    }

    pub const fn to_bytes(key: u32, result: Code) -> [u8; 6] {
        let ([a, b, c, d], [low, high, ..]) = (key.to_le_bytes(), result.0.to_le_bytes());
        [a, b, c, d, low, high]
    }

    pub(super) const fn key_of([key @ .., _, _]: [u8; 6]) -> u32 {
        u32::from_le_bytes(key)
    }

    pub(super) const fn result_of([.., low, high]: [u8; 6]) -> Code {
        Code(u16::from_le_bytes([low, high]) as u32)
    }
}
