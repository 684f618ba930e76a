//! Repacks the monitor's fonts in LVGL's 4-bit format, so that both draw the same glyphs. LVGL is spared
//! the kerning.

#[path = "../../../monitor/fonts.rs"]
mod monitor;

use std::fmt::Display;

use ui_build::PackedFont;

/// The C definitions that `c/monitor/fonts.c` needs.
pub fn tables() -> String {
    let fonts = monitor::fonts("../../monitor".as_ref()).expect("the monitor's sources are there");
    let [text, digits] = fonts.map(|it| it.pack().expect("the monitor is built with them"));
    font("text", &text) + &font("digits", &digits)
}

/// The benchmark counts the tables that have `GLYPHS` or `BITMAPS` in their names as fonts.
fn font(name: &str, packed: &PackedFont) -> String {
    let (line, baseline, glyphs) = (packed.height, packed.baseline, &packed.glyphs);
    let mut bitmaps = Vec::new();
    // Glyph 0 means "missing".
    let mut descriptors = vec!["{0}".to_owned()];
    for glyph in glyphs {
        let [x, y, width, height] = glyph.ink;
        descriptors.push(format!(
            "{{.bitmap_index = {}, .adv_w = {}, .box_w = {width}, .box_h = {height}, \
             .ofs_x = {x}, .ofs_y = {}}}",
            bitmaps.len(),
            u32::from(glyph.advance) * 16, // In sixteenths of a pixel.
            i32::from(baseline) - y - height,
        ));
        let pairs = glyph.levels.chunks(2);
        bitmaps.extend(pairs.map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)));
    }
    let codes: Vec<_> = glyphs
        .iter()
        .map(|glyph| u32::from(glyph.character))
        .collect();
    [
        format!(
            "enum {{{name}_height = {line}, {name}_descent = {}}};\n",
            line - baseline
        ),
        array("uint8_t", &format!("{name}_BITMAPS"), bitmaps),
        array(
            "lv_font_fmt_txt_glyph_dsc_t",
            &format!("{name}_GLYPHS"),
            descriptors,
        ),
        character_maps(name, &codes),
    ]
    .concat()
}

/// A map for ASCII, and one for each further range that offsets of 16 bits can reach. `codes` are
/// sorted.
fn character_maps(name: &str, codes: &[u32]) -> String {
    let range_of = |code: u32| (code < 0x80, code >> 16);
    let (mut lists, mut maps, mut first_id) = (String::new(), Vec::new(), 1);
    for range in codes.chunk_by(|&a, &b| range_of(a) == range_of(b)) {
        let (start, count) = (range[0], range.len());
        let length = (range[count - 1] - start + 1) as usize;
        // LVGL indexes a range without gaps, and searches the list of any other.
        let format = if length == count {
            ".type = LV_FONT_FMT_TXT_CMAP_FORMAT0_TINY".to_owned()
        } else {
            let list = format!("{name}_GLYPHS_from_{start}");
            lists += &array("uint16_t", &list, range.iter().map(|code| code - start));
            format!(
                ".type = LV_FONT_FMT_TXT_CMAP_SPARSE_TINY, .unicode_list = {list}, \
                 .list_length = {count}"
            )
        };
        maps.push(format!(
            "{{.range_start = {start}, .range_length = {length}, \
             .glyph_id_start = {first_id}, {format}}}"
        ));
        first_id += count;
    }
    lists
        + &array(
            "lv_font_fmt_txt_cmap_t",
            &format!("{name}_GLYPHS_maps"),
            maps,
        )
}

fn array(kind: &str, name: &str, items: impl IntoIterator<Item: Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    format!("static const {kind} {name}[] = {{{}}};\n", items.join(", "))
}
