/* The reference scene in LVGL. Styles and fixed text stay in flash, as its manual advises. */

#include "port.h"

#define RGB(hex) LV_COLOR_MAKE((hex) >> 16, ((hex) >> 8) & 0xFF, (hex) & 0xFF)

/* Without a theme nothing is opaque until a style says so. */
#define FILL(hex) LV_STYLE_CONST_BG_COLOR(RGB(hex)), LV_STYLE_CONST_BG_OPA(LV_OPA_COVER)

#define STYLE(name, ...)                                                                           \
    static const lv_style_const_prop_t name##_props[] = {__VA_ARGS__, LV_STYLE_CONST_PROPS_END};   \
    static LV_STYLE_CONST_INIT(name, name##_props)

STYLE(screen_style, FILL(0x101820), LV_STYLE_CONST_TEXT_COLOR(RGB(0xFFFFFF)));
STYLE(header_style, FILL(0x203040));
STYLE(card_style, FILL(0x203040), LV_STYLE_CONST_RADIUS(4));
STYLE(dialog_style, FILL(0x405060), LV_STYLE_CONST_RADIUS(4));
STYLE(button_style, FILL(0x304860), LV_STYLE_CONST_RADIUS(4));
STYLE(focused_style, LV_STYLE_CONST_BG_COLOR(RGB(0xE07020)));
STYLE(track_style, FILL(0x101820));
STYLE(charge_style, FILL(0x40C060));

/* Where a 13-pixel line starts in a 28-pixel box. LVGL's own centring gives 8. */
#define TEXT_TOP 7

/* The objects that later steps change. */
typedef struct {
    lv_obj_t *title, *clock, *body, *bar, *value, *dialog, *no;
    lv_group_t *menu_group, *dialog_group;
} settings_t;

static lv_obj_t *place(lv_obj_t *object, const lv_style_t *style, int x, int y, int w, int h)
{
    if (style) {
        lv_obj_add_style(object, style, LV_PART_MAIN);
    }
    lv_obj_remove_flag(object, LV_OBJ_FLAG_SCROLLABLE);
    lv_obj_set_pos(object, x, y);
    lv_obj_set_size(object, w, h);
    return object;
}

static lv_obj_t *label(lv_obj_t *parent, lv_align_t align, int x, int y, const char *text)
{
    lv_obj_t *object = lv_label_create(parent);
    lv_label_set_text_static(object, text);
    lv_obj_align(object, align, x, y);
    return object;
}

static lv_obj_t *button(lv_obj_t *parent, lv_group_t *group, int x, int y, int w, const char *text)
{
    lv_obj_t *object = place(lv_button_create(parent), &button_style, x, y, w, 28);
    lv_obj_add_style(object, &focused_style, LV_STATE_FOCUSED);
    label(object, LV_ALIGN_TOP_MID, 0, TEXT_TOP, text);
    lv_group_add_obj(group, object);
    return object;
}

static void build_settings(settings_t *ui)
{
    static const char *const names[] = {"Display", "Sound", "Network", "Power", "Storage", "About"};
    lv_obj_t *screen = lv_screen_active();
    lv_obj_add_style(screen, &screen_style, LV_PART_MAIN);
    lv_obj_remove_flag(screen, LV_OBJ_FLAG_SCROLLABLE);

    lv_obj_t *header = place(lv_obj_create(screen), &header_style, 0, 0, 320, 28);
    ui->title = label(header, LV_ALIGN_TOP_LEFT, 8, TEXT_TOP, "Settings");
    ui->clock = label(header, LV_ALIGN_TOP_RIGHT, -8, TEXT_TOP, "12:34");

    ui->body = place(lv_obj_create(screen), NULL, 8, 36, 304, 193);
    ui->menu_group = lv_group_create();
    for (int row = 0; row < 6; row++) {
        button(ui->body, ui->menu_group, 0, 33 * row, 180, names[row]);
    }

    lv_obj_t *card = place(lv_obj_create(ui->body), &card_style, 188, 0, 116, 193);
    label(card, LV_ALIGN_TOP_LEFT, 8, 8, "Battery");
    ui->bar = place(lv_bar_create(card), &track_style, 8, 28, 100, 12);
    lv_obj_add_style(ui->bar, &charge_style, LV_PART_INDICATOR);
    lv_bar_set_value(ui->bar, 50, LV_ANIM_OFF);
    ui->value = label(card, LV_ALIGN_TOP_LEFT, 8, 48, "50%");

    ui->dialog = place(lv_obj_create(screen), &dialog_style, 60, 70, 200, 100);
    lv_obj_add_flag(ui->dialog, LV_OBJ_FLAG_HIDDEN);
    label(ui->dialog, LV_ALIGN_TOP_MID, 0, 16, "Erase all data?");
    ui->dialog_group = lv_group_create();
    ui->no = button(ui->dialog, ui->dialog_group, 16, 56, 76, "No");
    button(ui->dialog, ui->dialog_group, 108, 56, 76, "Yes");
}

static void build_about(lv_obj_t *parent, lv_group_t *group)
{
    static const char *const lines[] = {
        "Model TH-200", "Firmware 1.4.2", "Serial 00A1-77F3", "Uptime 12 days",
    };
    for (int row = 0; row < 4; row++) {
        label(parent, LV_ALIGN_TOP_LEFT, 0, 4 + 20 * row, lines[row]);
    }
    button(parent, group, 0, 165, 180, "Back");
}

void app_play(rig_t *rig, void *buffer, uint32_t buffer_bytes)
{
    settings_t ui;
    lv_indev_t *keypad = port_start(rig, buffer, buffer_bytes);
    build_settings(&ui);
    lv_indev_set_group(keypad, ui.menu_group);
    port_frame("first");
    port_frame("idle");

    port_tap(LV_KEY_NEXT);
    port_frame("focus");

    lv_label_set_text_fmt(ui.clock, "%02d:%02d", 12, 35);
    port_frame("clock");

    lv_bar_set_value(ui.bar, 51, LV_ANIM_OFF);
    lv_label_set_text_fmt(ui.value, "%d%%", 51);
    port_frame("bar");

    /* Changing groups leaves the old button looking focused. */
    lv_obj_t *opener = lv_group_get_focused(ui.menu_group);
    lv_obj_remove_state(opener, LV_STATE_FOCUSED);
    lv_obj_remove_flag(ui.dialog, LV_OBJ_FLAG_HIDDEN);
    lv_indev_set_group(keypad, ui.dialog_group);
    lv_group_focus_obj(ui.no);
    port_frame("open");

    lv_obj_add_flag(ui.dialog, LV_OBJ_FLAG_HIDDEN);
    lv_indev_set_group(keypad, ui.menu_group);
    lv_obj_add_state(opener, LV_STATE_FOCUSED);
    port_frame("close");

    /* Emptied first, or each deleted button would pass the focus on to the next. */
    lv_group_remove_all_objs(ui.menu_group);
    lv_group_delete(ui.dialog_group);
    lv_obj_delete(ui.dialog);
    lv_obj_clean(ui.body);
    lv_label_set_text_static(ui.title, "About");
    build_about(ui.body, ui.menu_group);
    port_frame("switch");

    port_report_heap();
}
