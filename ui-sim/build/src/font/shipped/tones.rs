//! The letters of Vietnamese for the small pixel fonts, which have them only without their tones.

use unicode_normalization::UnicodeNormalization;

use crate::font::BdfFont;
use crate::font::bitmap::Bitmap;
use crate::font::glyph::Glyph;

const DOT_BELOW: char = '\u{323}';
const TONES: [(char, &[&str]); 5] = [
    ('\u{300}', &["#.", ".#"]),
    ('\u{301}', &[".#", "#."]),
    ('\u{303}', &[".#.#", "#.#."]),
    ('\u{309}', &["##", ".#"]),
    (DOT_BELOW, &["#"]),
];

/// Adds those that it lacks, each within `ascent` rows above the baseline.
pub fn complete(mut font: BdfFont, ascent: i32) -> BdfFont {
    for letter in 'Ạ'..='ỹ' {
        if let Some(glyph) = with_tone(&font, letter, ascent) {
            font.glyphs.entry(letter).or_insert(glyph);
        }
    }
    font
}

fn with_tone(font: &BdfFont, letter: char, ascent: i32) -> Option<Glyph> {
    let parts = || [letter].into_iter().nfd();
    let &(tone, art) = TONES
        .iter()
        .find(|(tone, _)| parts().any(|it| it == *tone))?;
    let vowel = parts().filter(|&it| it != tone).nfc().next()?;
    let Glyph { advance, ink } = font.glyphs.get(if vowel == 'i' && tone != DOT_BELOW {
        &'ı'
    } else {
        &vowel
    })?;
    let mark = Bitmap::from_art(art);
    let middle = (advance - 1 - mark.width()) / 2;
    let mut ink = match (tone, vowel) {
        (DOT_BELOW, 'y') => ink.with(mark.moved(advance - 1, 1)),
        (DOT_BELOW, _) => ink.with(mark.moved(middle, 1)),
        // Over another accent, it goes to the side.
        (_, 'â' | 'ê' | 'ô' | 'Â' | 'Ê' | 'Ô') => {
            ink.with(mark.moved(advance - 1 - mark.width(), ink.top - mark.height()))
        }
        (_, 'ă' | 'Ă' | 'ơ' | 'Ơ' | 'ư' | 'Ư') => {
            ink.with(mark.moved(middle, ink.top - mark.height()))
        }
        _ => ink.with(mark.moved(middle, ink.top - 1 - mark.height())),
    };
    while -ink.top > ascent {
        ink = ink.shortened();
    }
    Some(Glyph {
        advance: *advance,
        ink,
    })
}
