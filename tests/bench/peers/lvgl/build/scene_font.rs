//! Packs the scene's font in LVGL's 1-bit format, each glyph cropped to its ink.

use std::ops::Range;

use glyphs::{Glyph, HEIGHT, WIDTH};

/// The C definitions of `bitmaps` and `descriptors`.
pub fn tables() -> String {
    let mut bitmaps = Vec::new();
    // Glyph 0 means "missing".
    let mut descriptors = String::from("{0},\n");
    for glyph in glyphs::ascii() {
        let rows = span(HEIGHT, |y| glyph[y] != 0);
        let columns = span(WIDTH, |x| (0..HEIGHT).any(|y| is_ink(&glyph, x, y)));
        descriptors += &format!(
            "{{.bitmap_index = {}, .adv_w = {}, .box_w = {}, .box_h = {}, .ofs_x = {}, .ofs_y = {}}},\n",
            bitmaps.len(),
            WIDTH * 16, // In sixteenths of a pixel.
            columns.len(),
            rows.len(),
            columns.start,
            HEIGHT - rows.end,
        );

        // Rows follow one another without padding; only a glyph starts on a byte.
        let bits: Vec<bool> = rows
            .flat_map(|y| columns.clone().map(move |x| is_ink(&glyph, x, y)))
            .collect();
        bitmaps.extend(bits.chunks(8).map(pack));
    }
    let bitmaps: Vec<_> = bitmaps.iter().map(u8::to_string).collect();
    format!(
        "static const uint8_t bitmaps[] = {{{}}};\n\
         static const lv_font_fmt_txt_glyph_dsc_t descriptors[] = {{\n{descriptors}}};\n",
        bitmaps.join(", ")
    )
}

fn is_ink(glyph: &Glyph, x: usize, y: usize) -> bool {
    glyph[y] & (0x80 >> x) != 0
}

/// From the first to the last index below `length` that has ink.
fn span(length: usize, has_ink: impl Fn(usize) -> bool) -> Range<usize> {
    let start = (0..length).position(&has_ink).unwrap_or(0);
    let end = (0..length).rposition(&has_ink).map_or(0, |last| last + 1);
    start..end
}

fn pack(bits: &[bool]) -> u8 {
    let placed = bits.iter().enumerate();
    placed.map(|(i, &bit)| u8::from(bit) << (7 - i)).sum()
}
