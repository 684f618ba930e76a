//! The sharp icons, which are drawn in a text file: outlines do not survive at nine pixels.

use std::collections::BTreeMap;

use ui_core::font::icon;

use crate::font::BdfFont;
use crate::font::bitmap::Bitmap;
use crate::font::glyph::Glyph;

/// Each paragraph is a line of names, over their pictures side by side.
const ART: &str = include_str!("../../../fonts/icons.txt");

pub fn font() -> BdfFont {
    let lines: Vec<_> = ART.lines().collect();
    let mut glyphs = BTreeMap::new();
    for (names, rows) in lines
        .split(|line| line.trim().is_empty())
        .filter_map(<[_]>::split_first)
    {
        for (column, name) in names.split_whitespace().enumerate() {
            let picture: Vec<_> = rows
                .iter()
                .filter_map(|row| row.split_whitespace().nth(column))
                .collect();
            let text = icon::ALL.iter().filter(|(known, _)| *known == name);
            // It reaches a row above capitals of seven, and a row below.
            let glyph = Glyph {
                advance: 10,
                ink: Bitmap::from_art(&picture).moved(0, -8),
            };
            glyphs.extend(
                text.flat_map(|it| it.1.chars())
                    .map(|it| (it, glyph.clone())),
            );
        }
    }
    BdfFont {
        glyphs,
        unknown_charset: None,
    }
}
