//! Reading UTF-8. `str::chars` would need the text pool validated, which links more than all of this.

pub(crate) fn characters(mut text: &[u8]) -> impl Iterator<Item = char> + Clone {
    core::iter::from_fn(move || {
        let character;
        (character, text) = split_first(text)?;
        Some(character)
    })
}

/// The first character, and what follows it.
#[inline]
pub(super) fn split_first(text: &[u8]) -> Option<(char, &[u8])> {
    let (&lead, rest) = text.split_first()?;
    Some(match lead.is_ascii() {
        true => (lead.into(), rest),
        false => decode(lead, rest),
    })
}

fn decode(lead: u8, mut rest: &[u8]) -> (char, &[u8]) {
    // Each further byte uses up one of the lead byte's leading ones.
    let (mut code, mut marker) = (u32::from(lead), 0x40_u32);
    while let [byte @ 0x80..0xC0, after @ ..] = rest {
        (code, marker, rest) = (code << 6 | u32::from(byte & 0x3F), marker << 5, after);
    }
    let character = char::from_u32(code & marker.wrapping_sub(1));
    (character.unwrap_or(char::REPLACEMENT_CHARACTER), rest)
}

/// What comes before `rest`, which is an end of `text`.
pub(super) fn before<'a>(text: &'a [u8], rest: &[u8]) -> &'a [u8] {
    let len = text.len().wrapping_sub(rest.len());
    text.get(..len).unwrap_or_default()
}

/// Whether it begins with a combining accent, from U+0300 on.
#[inline]
pub(super) fn starts_with_accent(text: &[u8]) -> bool {
    matches!(text, [0xCC | 0xCD, ..])
}

/// `==`, which would link `memcmp`.
pub(super) fn are_equal(one: &[u8], other: &[u8]) -> bool {
    one.len() == other.len() && one.iter().zip(other).all(|(one, other)| one == other)
}
