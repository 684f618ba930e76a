//! Repacks the library's smooth fonts in LVGL's 4-bit format, so that both draw the same glyphs.

use std::fmt::Display;

/// A file that `cargo xtask fonts` wrote.
macro_rules! shipped {
    ($name:literal) => {
        FontFile(include_bytes!(concat!(
            "../../../../../ui-core/fonts/",
            $name,
            ".bin"
        )))
    };
}

/// The C definitions that `c/monitor/fonts.c` needs.
pub fn tables() -> String {
    let text = [shipped!("sans_16_basic"), shipped!("sans_16_icons")];
    font("text", &text) + &font("digits", &[shipped!("digits_smooth_40")])
}

/// A font's height, baseline and number of glyphs, then a record for each glyph, then the bitmaps.
struct FontFile(&'static [u8]);

const HEADER: usize = 4;
const RECORD: usize = 12;

struct Glyph {
    code: u32,
    advance: u8,
    /// x, y, width and height in its cell.
    ink: [u8; 4],
    /// A level from 0 to 15 for each pixel of the ink.
    coverage: Vec<u8>,
}

impl FontFile {
    fn height(&self) -> u8 {
        self.0[0]
    }

    fn baseline(&self) -> u8 {
        self.0[1]
    }

    /// All but the first, which is the mark for a missing character.
    fn glyphs(&self) -> impl Iterator<Item = Glyph> {
        let count = usize::from(u16::from_le_bytes([self.0[2], self.0[3]]));
        let (records, bitmaps) = self.0[HEADER..].split_at(RECORD * count);
        let (records, _) = records.as_chunks::<RECORD>();
        records.iter().skip(1).map(|&record| {
            let [code @ .., x, y, width, height, advance, low, middle, high] = record;
            let bitmap = &bitmaps[u32::from_le_bytes([low, middle, high, 0]) as usize..];
            // The library starts each row on a byte, and LVGL only each glyph.
            let stride = usize::from(width).div_ceil(2);
            let row = |index: usize| {
                let pairs = bitmap[index * stride..].iter();
                let levels = pairs.flat_map(|pair| [pair >> 4, pair & 0xF]);
                levels.take(width.into())
            };
            Glyph {
                code: u32::from_le_bytes(code),
                advance,
                ink: [x, y, width, height],
                coverage: (0..height.into()).flat_map(row).collect(),
            }
        })
    }
}

/// Joins files of one height and baseline. The benchmark counts the tables that have `GLYPHS` or
/// `BITMAPS` in their names as fonts.
fn font(name: &str, files: &[FontFile]) -> String {
    let (line, baseline) = (files[0].height(), files[0].baseline());
    let glyphs: Vec<_> = files.iter().flat_map(FontFile::glyphs).collect();
    let mut bitmaps = Vec::new();
    // Glyph 0 means "missing".
    let mut descriptors = vec!["{0}".to_owned()];
    for glyph in &glyphs {
        let [x, y, width, height] = glyph.ink.map(i32::from);
        descriptors.push(format!(
            "{{.bitmap_index = {}, .adv_w = {}, .box_w = {width}, .box_h = {height}, \
             .ofs_x = {x}, .ofs_y = {}}}",
            bitmaps.len(),
            u32::from(glyph.advance) * 16, // In sixteenths of a pixel.
            i32::from(baseline) - y - height,
        ));
        let pairs = glyph.coverage.chunks(2);
        bitmaps.extend(pairs.map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)));
    }
    let codes: Vec<_> = glyphs.iter().map(|glyph| glyph.code).collect();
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
