/* The library's smooth fonts as LVGL fonts. The build script generates their tables. */

#include "lvgl.h"

#include "glyphs.inc"

#define FONT(name)                                                                                 \
    static const lv_font_fmt_txt_dsc_t name##_tables = {                                           \
        .glyph_bitmap = name##_BITMAPS,                                                            \
        .glyph_dsc = name##_GLYPHS,                                                                \
        .cmaps = name##_GLYPHS_maps,                                                               \
        .cmap_num = sizeof name##_GLYPHS_maps / sizeof *name##_GLYPHS_maps,                        \
        .bpp = 4,                                                                                  \
    };                                                                                             \
    const lv_font_t font_##name = {                                                                \
        .get_glyph_dsc = lv_font_get_glyph_dsc_fmt_txt,                                            \
        .get_glyph_bitmap = lv_font_get_bitmap_fmt_txt,                                            \
        .line_height = name##_height,                                                              \
        .base_line = name##_descent,                                                               \
        .dsc = &name##_tables,                                                                     \
    }

FONT(text);
FONT(digits);
