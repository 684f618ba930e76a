/* FONT_8X13 as an LVGL font. The build script generates its two tables. */

#include "lvgl.h"

#include "glyphs.inc"

static const lv_font_fmt_txt_cmap_t ascii = {
    .range_start = ' ',
    .range_length = '~' - ' ' + 1,
    .glyph_id_start = 1,
    .type = LV_FONT_FMT_TXT_CMAP_FORMAT0_TINY,
};

static const lv_font_fmt_txt_dsc_t tables = {
    .glyph_bitmap = bitmaps,
    .glyph_dsc = descriptors,
    .cmaps = &ascii,
    .cmap_num = 1,
    .bpp = 1,
};

const lv_font_t font_8x13 = {
    .get_glyph_dsc = lv_font_get_glyph_dsc_fmt_txt,
    .get_glyph_bitmap = lv_font_get_bitmap_fmt_txt,
    .line_height = 13,
    .dsc = &tables,
};
