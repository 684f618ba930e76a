//! Where a text may go on in the next line.

use embedded_graphics::geometry::Point;

use super::{FAR, Font, Line, before_rest};
use crate::base::Color;
use crate::graphics::Canvas;

impl<'a> Line<'a> {
    /// Takes off what goes into the first line, and returns it without the spaces at its end. That
    /// is at least one character, however little room there is.
    pub(super) fn take_line(&mut self) -> &'a [u8] {
        let (text, mut cursor) = (self.text, Self { x: 0, ..*self });
        // A break is what follows the last glyph of this line, and the start of the next line.
        let (mut natural, mut forced) = (None, None);
        let (mut after_glyph, mut previous) = (text, '\n');
        let (end, rest) = loop {
            let here = cursor.text;
            let character = match cursor.next_character() {
                None | Some('\n') => break (after_glyph, cursor.text),
                Some(character) => character,
            };
            cursor.x = cursor.x.min(FAR);
            if is_space(character) {
                previous = ' ';
                continue;
            }
            if after_glyph.len() < text.len() && !is_glue(previous) && !is_glue(character) {
                forced = Some((after_glyph, here));
                if may_break(previous, character) {
                    natural = forced;
                }
            }
            if cursor.x > self.room && here.len() < text.len() {
                break natural.or(forced).unwrap_or((after_glyph, here));
            }
            after_glyph = cursor.text;
            previous = match (previous, character) {
                // A sign stays with its number.
                (' ' | '\n', '-') => '+',
                _ => character,
            };
        };
        self.text = rest;
        before_rest(text, end)
    }
}

fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\r')
}

/// The no-break spaces.
fn is_glue(character: char) -> bool {
    matches!(character, '\u{A0}' | '\u{202F}')
}

fn may_break(previous: char, next: char) -> bool {
    let opens = matches!(previous, '(' | '（' | '「' | '『' | '《' | '【');
    let closes = matches!(
        next,
        '!' | ')' | ',' | '.' | ':' | ';' | '?' | '、' | '。' | 'ー'
    ) || matches!(
        next,
        '！' | '）' | '，' | '：' | '；' | '？' | '」' | '』' | '》' | '】'
    );
    matches!(previous, ' ' | '-' | '‐' | '–' | '—')
        || (is_cjk(previous) || is_cjk(next)) && !opens && !closes
}

/// Ideographs, kana, Hangul syllables and the full-width forms.
fn is_cjk(character: char) -> bool {
    matches!(
        u32::from(character),
        0x2E80..=0x9FFF | 0xAC00..=0xD7AF | 0xF900..=0xFAFF | 0xFF00..=0xFF9F | 0x2_0000..=0x3_FFFF
    )
}

/// A font in which every kind of space is the plain one, since small fonts lack the others.
#[derive(Clone, Copy)]
pub(super) struct Spaced<'a>(pub &'a dyn Font);

fn plain(character: char) -> char {
    match is_space(character) || is_glue(character) {
        true => ' ',
        false => character,
    }
}

impl Font for Spaced<'_> {
    fn height(&self) -> u8 {
        self.0.height()
    }

    fn advance(&self, character: char) -> u8 {
        self.0.advance(plain(character))
    }

    fn paint(&self, character: char, at: Point, color: Color, canvas: &mut Canvas<'_>) {
        self.0.paint(plain(character), at, color, canvas);
    }
}
