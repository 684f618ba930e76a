//! The characters that need no glyph of their own.

/// The first character of a range, how many more it has, and what they show as. A NUL is nothing.
struct Range(u16, u8, u8);

const fn all(first: char, last: char, shown: char) -> Range {
    Range(
        first as u16,
        (last as u16 - first as u16) as u8,
        shown as u8,
    )
}

/// The first range that has a character counts.
const RANGES: &[Range] = &[
    all('\t', '\r', ' '),
    all('\0', '\u{1F}', '\0'),
    all('\u{7F}', '\u{9F}', '\0'),
    all('\u{A0}', '\u{A0}', ' '),
    all('\u{AD}', '\u{AD}', '\0'),
    all('\u{61C}', '\u{61C}', '\0'),
    all('\u{2000}', '\u{200A}', ' '),
    all('\u{200B}', '\u{200F}', '\0'),
    all('\u{2010}', '\u{2011}', '-'),
    all('\u{202A}', '\u{202E}', '\0'),
    all('\u{2028}', '\u{202F}', ' '),
    all('\u{2060}', '\u{206F}', '\0'),
    all('\u{3000}', '\u{3000}', ' '),
    all('\u{FE00}', '\u{FE0F}', '\0'),
    all('\u{FEFF}', '\u{FEFF}', '\0'),
];

/// What stands for `character`: the plain space or hyphen for their other kinds, and nothing for one
/// that has no ink and no width. A soft hyphen shows only where it `ends_line`.
#[doc(hidden)]
pub fn shown_as(character: char, ends_line: bool) -> Option<char> {
    if character == '\u{AD}' && ends_line {
        return Some('-');
    }
    let holds = |Range(first, more, _): &&Range| {
        u32::from(character).wrapping_sub((*first).into()) <= (*more).into()
    };
    match RANGES.iter().find(holds) {
        Some(&Range(_, _, shown)) => (shown != 0).then_some(shown.into()),
        None => Some(character),
    }
}
