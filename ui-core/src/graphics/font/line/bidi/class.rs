//! What Unicode's bidirectional algorithm needs to know of a character.

use Class::{Al, An, Bn, Cs, En, Es, Et, L, Nsm, On, R};

/// The classes under their names in that algorithm. Every neutral one is `On`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    L,
    R,
    /// An Arabic letter.
    Al,
    /// A European digit.
    En,
    /// An Arabic digit.
    An,
    /// A plus or a minus.
    Es,
    /// A sign that goes with a number, such as `%`.
    Et,
    /// A separator inside a number.
    Cs,
    /// A mark.
    Nsm,
    /// It is passed over.
    Bn,
    On,
}

/// Each class holds from its code point to the next. It is exact for Latin-1, Hebrew, Arabic, punctuation and
/// currencies. The letters and marks of other scripts are all `L`, or `R` or `Al` where they run that way.
#[rustfmt::skip]
const CLASSES: &[(u16, Class)] = &[
    (0x0000, Bn), (0x0009, On), (0x000B, Bn), (0x000D, On), (0x000E, Bn), (0x0020, On),
    (0x0023, Et), (0x0026, On), (0x002B, Es), (0x002C, Cs), (0x002D, Es), (0x002E, Cs),
    (0x0030, En), (0x003A, Cs), (0x003B, On), (0x0041, L), (0x005B, On), (0x0061, L),
    (0x007B, On), (0x007F, Bn), (0x0085, On), (0x0086, Bn), (0x00A0, Cs), (0x00A1, On),
    (0x00A2, Et), (0x00A6, On), (0x00AA, L), (0x00AB, On), (0x00AD, Bn), (0x00AE, On),
    (0x00B0, Et), (0x00B2, En), (0x00B4, On), (0x00B5, L), (0x00B6, On), (0x00B9, En),
    (0x00BA, L), (0x00BB, On), (0x00C0, L), (0x00D7, On), (0x00D8, L), (0x00F7, On),
    (0x00F8, L), (0x0300, Nsm), (0x0370, L), (0x0591, Nsm), (0x05BE, R), (0x05BF, Nsm),
    (0x05C0, R), (0x05C1, Nsm), (0x05C3, R), (0x05C4, Nsm), (0x05C6, R), (0x05C7, Nsm),
    (0x05D0, R), (0x0600, An), (0x0606, On), (0x0608, Al), (0x0609, Et), (0x060B, Al),
    (0x060C, Cs), (0x060D, Al), (0x060E, On), (0x0610, Nsm), (0x061B, Al), (0x064B, Nsm),
    (0x0660, An), (0x066A, Et), (0x066B, An), (0x066D, Al), (0x0670, Nsm), (0x0671, Al),
    (0x06D6, Nsm), (0x06DD, An), (0x06DE, On), (0x06DF, Nsm), (0x06E5, Al), (0x06E7, Nsm),
    (0x06E9, On), (0x06EA, Nsm), (0x06EE, Al), (0x06F0, En), (0x06FA, Al), (0x07C0, R),
    (0x0860, Al), (0x0900, L), (0x2000, On), (0x200B, Bn), (0x200E, L), (0x200F, R),
    (0x2010, On), (0x202F, Cs), (0x2030, Et), (0x2035, On), (0x2044, Cs), (0x2045, On),
    (0x2060, Bn), (0x2070, En), (0x2071, L), (0x2074, En), (0x207A, Es), (0x207C, On),
    (0x207F, L), (0x2080, En), (0x208A, Es), (0x208C, On), (0x2090, L), (0x20A0, Et),
    (0x20D0, On), (0x2113, L), (0x2114, On), (0x2126, L), (0x2127, On), (0x212A, L),
    (0x212C, On), (0x2212, Es), (0x2213, Et), (0x2214, On), (0x3005, L), (0xE000, On),
    (0xF900, L), (0xFB1D, R), (0xFB50, Al), (0xFE00, Nsm), (0xFE10, L), (0xFE70, Al),
    (0xFEFF, Bn), (0xFF01, L),
];

impl Class {
    pub fn of(character: char) -> Self {
        // Beyond these are icons and emoji.
        let Ok(code) = u16::try_from(character) else {
            return On;
        };
        let after = CLASSES.partition_point(|&(first, _)| first <= code);
        CLASSES
            .get(after.wrapping_sub(1))
            .map_or(On, |&(_, class)| class)
    }
}

/// Whether it belongs to a script that runs from right to left, and is no digit.
pub const fn is_right_to_left(character: char) -> bool {
    matches!(character as u32, 0x590..0x660 | 0x66D..0x6F0 | 0x6FA..0x900 | 0xFB1D..0xFE00 | 0xFE70..0xFEFF)
}

/// What is shown for a bracket, or for an icon of an arrow, where text runs from right to left.
pub fn mirror_image(character: char) -> Option<char> {
    const PAIRS: [[char; 2]; 9] = [
        ['(', ')'],
        ['[', ']'],
        ['{', '}'],
        ['<', '>'],
        ['«', '»'],
        ['‹', '›'],
        ['≤', '≥'],
        ['\u{F004D}', '\u{F0054}'],
        ['\u{F0141}', '\u{F0142}'],
    ];
    PAIRS.iter().find_map(|&[one, other]| match character {
        _ if character == one => Some(other),
        _ => (character == other).then_some(one),
    })
}
