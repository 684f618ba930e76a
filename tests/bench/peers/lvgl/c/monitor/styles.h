/* The monitor's styles. They stay in flash, as LVGL's manual advises. */

#include "lvgl.h"

LV_FONT_DECLARE(font_digits)

#define RGB(hex) LV_COLOR_MAKE((hex) >> 16, ((hex) >> 8) & 0xFF, (hex) & 0xFF)
#define S(property, ...) LV_STYLE_CONST_##property(__VA_ARGS__)
#define COLOR(property, hex) LV_STYLE_CONST_##property(RGB(hex))
#define FILL(hex) COLOR(BG_COLOR, hex), S(BG_OPA, LV_OPA_COVER)
#define PAD(x, y) S(PAD_LEFT, x), S(PAD_RIGHT, x), S(PAD_TOP, y), S(PAD_BOTTOM, y)
#define SIZE(w, h) S(WIDTH, w), S(HEIGHT, h)
#define FLEX(flow, gap)                                                                            \
    S(LAYOUT, LV_LAYOUT_FLEX), S(FLEX_FLOW, LV_FLEX_FLOW_##flow), S(PAD_ROW, gap),                 \
        S(PAD_COLUMN, gap)
#define ROUND S(RADIUS, LV_RADIUS_CIRCLE)
#define FULL LV_PCT(100)
#define STYLE(name, ...)                                                                           \
    static const lv_style_const_prop_t name##_props[] = {__VA_ARGS__, LV_STYLE_CONST_PROPS_END};   \
    static LV_STYLE_CONST_INIT(name, name##_props)

enum {
    BACKGROUND = 0x0C1218,
    SURFACE = 0x182430,
    RAISED = 0x283848,
    CONTROL = 0x384C60,
    TRACK = 0x384450,
    TEXT = 0xF0F4F8,
    MUTED = 0x98A8B8,
    DISABLED = 0x708090,
    ACCENT = 0xF89C38,
    ON_ACCENT = 0x181008
};

STYLE(s_screen, FILL(BACKGROUND), COLOR(TEXT_COLOR, TEXT), FLEX(COLUMN, 0));
STYLE(s_header, FILL(SURFACE), SIZE(FULL, 28), PAD(8, 4), FLEX(ROW, 0));
STYLE(s_grow, S(FLEX_GROW, 1));
STYLE(s_body, S(WIDTH, FULL), S(FLEX_GROW, 1));
STYLE(s_page, SIZE(FULL, FULL), PAD(8, 8), FLEX(COLUMN, 8));
STYLE(s_top, S(WIDTH, FULL), S(FLEX_GROW, 1), FLEX(ROW, 16),
      S(FLEX_CROSS_PLACE, LV_FLEX_ALIGN_CENTER));
STYLE(s_gauge, SIZE(151, 151), S(ARC_WIDTH, 12), S(ARC_ROUNDED, 1), COLOR(ARC_COLOR, TRACK));
STYLE(s_level, S(ARC_WIDTH, 12), S(ARC_ROUNDED, 1), COLOR(ARC_COLOR, ACCENT));
STYLE(s_digits, S(WIDTH, 90), S(ALIGN, LV_ALIGN_CENTER), S(TEXT_ALIGN, LV_TEXT_ALIGN_CENTER),
      S(TEXT_FONT, &font_digits));
STYLE(s_side, SIZE(LV_SIZE_CONTENT, LV_SIZE_CONTENT), FLEX(COLUMN, 12));
STYLE(s_buttons, SIZE(FULL, 36), FLEX(ROW, 8));
STYLE(s_button, FILL(CONTROL), S(RADIUS, 8), S(HEIGHT, FULL), S(FLEX_GROW, 1));
STYLE(s_focused, FILL(ACCENT), COLOR(TEXT_COLOR, ON_ACCENT));
STYLE(s_center, S(ALIGN, LV_ALIGN_CENTER));
STYLE(s_left, S(ALIGN, LV_ALIGN_LEFT_MID));
STYLE(s_right, S(ALIGN, LV_ALIGN_RIGHT_MID));
STYLE(s_book, PAD(8, 8), S(PAD_ROW, 8));
STYLE(s_tab_bar, FILL(SURFACE), S(RADIUS, 8));
STYLE(s_tab, S(RADIUS, 8), COLOR(TEXT_COLOR, MUTED));
STYLE(s_chart, FILL(SURFACE), SIZE(FULL, FULL), COLOR(LINE_COLOR, TRACK), S(LINE_WIDTH, 1));
STYLE(s_trace, S(LINE_WIDTH, 2));
STYLE(s_rows, SIZE(FULL, FULL), S(PAD_LEFT, 4), S(PAD_RIGHT, 9), S(PAD_TOP, 4), S(PAD_BOTTOM, 4),
      FLEX(COLUMN, 2));
STYLE(s_scrollbar, FILL(MUTED), S(WIDTH, 5), S(RADIUS, 2), PAD(2, 2));
STYLE(s_row, FILL(CONTROL), S(RADIUS, 8), SIZE(FULL, 32), PAD(10, 0));
STYLE(s_switch, SIZE(36, 18), ROUND, S(ALIGN, LV_ALIGN_RIGHT_MID), S(BORDER_WIDTH, 1),
      COLOR(BORDER_COLOR, MUTED));
STYLE(s_no_border, S(BORDER_WIDTH, 0));
STYLE(s_on, FILL(ACCENT), ROUND);
STYLE(s_dark, COLOR(BG_COLOR, ON_ACCENT));
STYLE(s_accent, COLOR(BG_COLOR, ACCENT));
STYLE(s_knob, FILL(MUTED), ROUND, PAD(-3, -3));
STYLE(s_knob_on, COLOR(BG_COLOR, CONTROL));
STYLE(s_slider, FILL(MUTED), SIZE(143, 4), S(ALIGN, LV_ALIGN_RIGHT_MID));
STYLE(s_filled, FILL(ACCENT));
STYLE(s_handle, FILL(ACCENT), ROUND, PAD(7, 7));
STYLE(s_choice, SIZE(120, 20), S(ALIGN, LV_ALIGN_RIGHT_MID));
STYLE(s_list, FILL(RAISED), S(RADIUS, 8), PAD(10, 6), COLOR(TEXT_COLOR, TEXT));
STYLE(s_box, FILL(ACCENT), S(RADIUS, 2), PAD(-1, -1), COLOR(TEXT_COLOR, CONTROL));
STYLE(s_tick, S(BG_IMAGE_SRC, "\U000F012C"));
STYLE(s_number, SIZE(36, 20), S(ALIGN, LV_ALIGN_RIGHT_MID), S(X, -18),
      S(TEXT_ALIGN, LV_TEXT_ALIGN_CENTER));
STYLE(s_minus, S(ALIGN, LV_ALIGN_RIGHT_MID), S(X, -54));
STYLE(s_dim, COLOR(BG_COLOR, 0), S(BG_OPA, 140));
STYLE(s_dialog, FILL(RAISED), S(RADIUS, 8), S(BORDER_WIDTH, 1), COLOR(BORDER_COLOR, DISABLED),
      S(WIDTH, 171), PAD(15, 15), S(PAD_ROW, 12), COLOR(TEXT_COLOR, TEXT));
STYLE(s_answers, S(HEIGHT, 32), S(PAD_COLUMN, 12));
