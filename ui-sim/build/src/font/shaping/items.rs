//! Cutting a text into the pieces that are shaped by themselves.

use harfrust::{Script, unicode::script};
use ui_core::font::packing::{is_right_to_left, shown_as};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

use crate::font::face::Face;

/// Text of one face, one script and one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item<'a> {
    pub text: &'a str,
    /// The index of its face.
    pub face: usize,
}

/// Whether its glyph depends on no neighbour.
pub fn is_simple(character: char) -> bool {
    const SIMPLE: [Script; 9] = [
        Script::COMMON,
        Script::UNKNOWN,
        Script::LATIN,
        Script::GREEK,
        Script::CYRILLIC,
        Script::HAN,
        Script::HIRAGANA,
        Script::KATAKANA,
        Script::HANGUL,
    ];
    match is_right_to_left(character) {
        true => false,
        false => {
            character.is_numeric()
                || !is_combining_mark(character) && SIMPLE.contains(&script(character.into()))
        }
    }
}

/// What must be the same all through an item.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Simple,
    /// It is never kerned, so it is an item by itself.
    Digit,
    Shaped(Script),
}

/// What has no glyph of its own is left out.
pub fn split<'a>(text: &'a str, faces: &[Face<'_>]) -> Vec<Item<'a>> {
    let mut items: Vec<(usize, usize, usize, Kind)> = Vec::new();
    for (start, grapheme) in text.grapheme_indices(true) {
        let Some(first) = grapheme.chars().next() else {
            continue;
        };
        let is_joiner = |it: char| matches!(it, '\u{200C}' | '\u{200D}') && !is_simple(first);
        let len = grapheme.find(|it| shown_as(it, false) != Some(it) && !is_joiner(it));
        let grapheme = &grapheme[..len.unwrap_or(grapheme.len())];
        let shows = |face: &Face<'_>| {
            let has = |it| is_joiner(it) || face.has(it);
            grapheme.chars().all(has) || grapheme.nfc().all(has)
        };
        let Some(face) = faces
            .iter()
            .position(shows)
            .filter(|_| !grapheme.is_empty())
        else {
            continue;
        };
        let kind = match first {
            '0'..='9' if faces[face].has_tabular_digits => Kind::Digit,
            _ if is_simple(first) => Kind::Simple,
            // The tatweel belongs to no script.
            '\u{640}' => Kind::Shaped(Script::ARABIC),
            _ => Kind::Shaped(script(first.into())),
        };
        match items.last_mut() {
            Some((_, end, last_face, last))
                if (*end, *last_face) == (start, face)
                    && *last != Kind::Digit
                    && (*last == kind || first == ' ') =>
            {
                *end += grapheme.len();
            }
            _ => items.push((start, start + grapheme.len(), face, kind)),
        }
    }
    items
        .into_iter()
        .map(|(start, end, face, _)| Item {
            text: &text[start..end],
            face,
        })
        .collect()
}
