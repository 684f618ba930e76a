/* The air-quality monitor in LVGL: stock widgets, flex layout and no theme. */

#include "port.h"
#include "styles.h"

static lv_obj_t *title, *body, *gauge, *digits, *chart;
static lv_indev_t *keypad;
static lv_group_t *group, *dialog_group;
static lv_chart_series_t *series;
static int32_t samples[100], reading, fan_speed = 50;
static bool eased, auto_fan;
static void trend(void), settings(void), home(void);

static lv_obj_t *styled(lv_obj_t *object, const lv_style_t *style)
{
    if (style)
        lv_obj_add_style(object, style, 0);
    return object;
}

static lv_obj_t *box(lv_obj_t *parent, const lv_style_t *style)
{
    lv_obj_t *object = styled(lv_obj_create(parent), style);
    lv_obj_remove_flag(object, LV_OBJ_FLAG_SCROLLABLE);
    return object;
}

static lv_obj_t *label(lv_obj_t *parent, const lv_style_t *style, const char *text)
{
    lv_obj_t *object = styled(lv_label_create(parent), style);
    lv_label_set_text_static(object, text);
    return object;
}

static void focusable(lv_obj_t *object, lv_group_t *in)
{
    lv_obj_add_style(object, &s_focused, LV_STATE_FOCUSED);
    lv_group_add_obj(in, object);
}

static void go(lv_event_t *event)
{
    ((void (*)(void))lv_event_get_user_data(event))();
}

static void button(lv_obj_t *parent, const char *text, void (*action)(void))
{
    lv_obj_t *object = styled(lv_button_create(parent), &s_button);
    label(object, &s_center, text);
    focusable(object, group);
    if (action)
        lv_obj_add_event_cb(object, go, LV_EVENT_CLICKED, action);
}

static void page(const char *name)
{
    lv_group_remove_all_objs(group);
    lv_obj_clean(body);
    lv_label_set_text_static(title, name);
}

static void show_reading(int32_t value)
{
    lv_arc_set_value(gauge, reading = value);
    lv_label_set_text_fmt(digits, "%d", (int)value);
}

static void home(void)
{
    page("Air quality");
    lv_obj_t *column = box(body, &s_page), *top = box(column, &s_top);
    gauge = styled(lv_arc_create(top), &s_gauge);
    lv_obj_add_style(gauge, &s_level, LV_PART_INDICATOR);
    lv_arc_set_range(gauge, 0, 300);
    digits = label(gauge, &s_digits, "");
    lv_obj_t *side = box(top, &s_side), *buttons = box(column, &s_buttons);
    lv_label_set_text_fmt(lv_label_create(side), "CO2 %d ppm", 612);
    lv_label_set_text_fmt(lv_label_create(side), "%d.%d°C  %d %%", 21, 5, 45);
    button(buttons, "\U000F0210 Fan", NULL);
    button(buttons, "\U000F0150 Trend", trend);
    button(buttons, "\U000F0493 Setup", settings);
    show_reading(reading);
}

static void trend(void)
{
    static const char *const names[] = {"PM2.5", "CO2", "Temp"};
    page("Trend");
    lv_obj_t *book = styled(lv_tabview_create(body), &s_book),
             *bar = styled(lv_tabview_get_tab_bar(book), &s_tab_bar);
    lv_tabview_set_tab_bar_size(book, 33);
    for (int i = 0; i < 3; i++) {
        lv_obj_t *sheet = lv_tabview_add_tab(book, names[i]);
        focusable(styled(lv_obj_get_child(bar, i), &s_tab), group);
        if (i)
            label(sheet, &s_center, "No data yet");
        else
            chart = styled(lv_chart_create(sheet), &s_chart);
    }
    lv_obj_add_style(chart, &s_trace, LV_PART_ITEMS);
    lv_chart_set_div_line_count(chart, 4, 5);
    lv_chart_set_point_count(chart, 100);
    series = lv_chart_add_series(chart, lv_color_hex(ACCENT), LV_CHART_AXIS_PRIMARY_Y);
    lv_chart_set_series_ext_y_array(chart, series, samples);
}

/* A row lights up and comes into view when its control has the focus. */
static void on_focus(lv_event_t *event)
{
    lv_obj_t *control = lv_event_get_current_target(event), *row = lv_obj_get_parent(control);
    lv_event_code_t code = lv_event_get_code(event);
    if (code == LV_EVENT_DEFOCUSED)
        lv_obj_remove_state(row, LV_STATE_FOCUSED);
    if (code != LV_EVENT_FOCUSED)
        return;
    lv_obj_add_state(row, LV_STATE_FOCUSED);
    lv_obj_scroll_to_view(row, eased);
}

static lv_obj_t *row(lv_obj_t *rows, const char *name, lv_obj_t *(*create)(lv_obj_t *),
                     const lv_style_t *style)
{
    lv_obj_t *line = box(rows, &s_row);
    lv_obj_add_style(line, &s_focused, LV_STATE_FOCUSED);
    if (name)
        label(line, &s_left, name);
    lv_obj_t *control = styled(create(line), style);
    lv_obj_remove_flag(control, LV_OBJ_FLAG_SCROLL_ON_FOCUS);
    lv_obj_add_event_cb(control, on_focus, LV_EVENT_ALL, NULL);
    lv_group_add_obj(group, control);
    return control;
}

static lv_obj_t *toggle(lv_obj_t *rows, const char *name, bool on)
{
    lv_obj_t *it = row(rows, name, lv_switch_create, &s_switch);
    lv_obj_add_style(it, &s_no_border, LV_STATE_CHECKED);
    lv_obj_add_style(it, &s_on, LV_PART_INDICATOR | LV_STATE_CHECKED);
    lv_obj_add_style(it, &s_dark, LV_PART_INDICATOR | LV_STATE_CHECKED | LV_STATE_FOCUSED);
    lv_obj_add_style(it, &s_knob, LV_PART_KNOB);
    lv_obj_add_style(it, &s_knob_on, LV_PART_KNOB | LV_STATE_CHECKED);
    lv_obj_add_style(it, &s_accent, LV_PART_KNOB | LV_STATE_CHECKED | LV_STATE_FOCUSED);
    lv_obj_set_state(it, LV_STATE_CHECKED, on);
    return it;
}

/* A key moves LVGL's slider by 1, so it counts in fives. */
static lv_obj_t *slider(lv_obj_t *rows, const char *name, int value)
{
    lv_obj_t *it = row(rows, name, lv_slider_create, &s_slider);
    lv_obj_add_style(it, &s_filled, LV_PART_INDICATOR);
    lv_obj_add_style(it, &s_handle, LV_PART_KNOB);
    lv_obj_add_style(it, &s_dark, LV_PART_INDICATOR | LV_STATE_FOCUSED);
    lv_obj_add_style(it, &s_dark, LV_PART_KNOB | LV_STATE_FOCUSED);
    lv_slider_set_range(it, 0, 20);
    lv_slider_set_value(it, value / 5, LV_ANIM_OFF);
    return it;
}

static void on_auto_fan(lv_event_t *event)
{
    auto_fan = lv_obj_has_state(lv_event_get_target(event), LV_STATE_CHECKED);
}

static void on_fan_speed(lv_event_t *event)
{
    fan_speed = 5 * lv_slider_get_value(lv_event_get_target(event));
}

/* As many frames as ui-core's glide has. */
static void on_scroll(lv_event_t *event)
{
    lv_anim_t *anim = lv_event_get_param(event);
    if (anim)
        lv_anim_set_duration(anim, 176);
}

static void on_answer(lv_event_t *event)
{
    if (lv_obj_get_index(lv_event_get_target(event)))
        auto_fan = false, fan_speed = 50;
    lv_group_remove_all_objs(dialog_group);
    lv_indev_set_group(keypad, group);
    lv_obj_add_state(lv_obj_get_parent(lv_group_get_focused(group)), LV_STATE_FOCUSED);
    lv_msgbox_close(lv_event_get_user_data(event));
}

static void ask(void)
{
    lv_obj_remove_state(lv_obj_get_parent(lv_group_get_focused(group)), LV_STATE_FOCUSED);
    lv_obj_t *dialog = styled(lv_msgbox_create(NULL), &s_dialog);
    styled(lv_obj_get_parent(dialog), &s_dim);
    lv_msgbox_add_text(dialog, "Reset all settings?");
    for (int i = 0; i < 2; i++) {
        lv_obj_t *answer =
            styled(lv_msgbox_add_footer_button(dialog, i ? "Reset" : "Keep"), &s_button);
        lv_obj_add_event_cb(answer, on_answer, LV_EVENT_CLICKED, dialog);
        focusable(answer, dialog_group);
    }
    styled(lv_msgbox_get_footer(dialog), &s_answers);
    lv_indev_set_group(keypad, dialog_group);
}

static void settings(void)
{
    page("Settings");
    lv_obj_t *rows = styled(lv_obj_create(body), &s_rows), *it;
    lv_obj_add_style(rows, &s_scrollbar, LV_PART_SCROLLBAR);
    lv_obj_add_event_cb(rows, on_scroll, LV_EVENT_SCROLL_BEGIN, NULL);
    toggle(rows, "Wi-Fi", true);
    slider(rows, "Brightness", 70);
    it = row(rows, "Units", lv_dropdown_create, &s_choice);
    lv_dropdown_set_options_static(it, "Celsius\nFahrenheit");
    lv_dropdown_set_symbol(it, "\U000F0140");
    styled(lv_dropdown_get_list(it), &s_list);
    it = row(rows, "Key beep", lv_checkbox_create, &s_right);
    lv_checkbox_set_text_static(it, "");
    lv_obj_add_style(it, &s_box, LV_PART_INDICATOR);
    lv_obj_add_style(it, &s_tick, LV_PART_INDICATOR | LV_STATE_CHECKED);
    lv_obj_add_state(it, LV_STATE_CHECKED);
    it = row(rows, "Alarm level", lv_spinbox_create, &s_number);
    lv_spinbox_set_range(it, 0, 300);
    lv_spinbox_set_digit_format(it, 3, 0);
    lv_spinbox_set_step(it, 10);
    lv_spinbox_set_value(it, 150);
    label(lv_obj_get_parent(it), &s_minus, "\U000F0374");
    label(lv_obj_get_parent(it), &s_right, "\U000F0415");
    toggle(rows, "Night mode", false);
    slider(rows, "Volume", 40);
    lv_obj_add_event_cb(toggle(rows, "Auto fan", auto_fan), on_auto_fan, LV_EVENT_VALUE_CHANGED,
                        NULL);
    lv_obj_add_event_cb(slider(rows, "Fan speed", fan_speed), on_fan_speed, LV_EVENT_VALUE_CHANGED,
                        NULL);
    toggle(rows, "LED ring", true);
    toggle(rows, "Child lock", false);
    it = row(rows, NULL, lv_button_create, &s_center);
    label(it, NULL, "Factory reset");
    lv_obj_add_event_cb(it, go, LV_EVENT_CLICKED, ask);
}

static void on_key(lv_event_t *event)
{
    if (lv_indev_get_key(keypad) == LV_KEY_ESC)
        home();
}

static void start(void)
{
    lv_indev_set_group(keypad, group = lv_group_create());
    lv_indev_add_event_cb(keypad, on_key, LV_EVENT_KEY, NULL);
    dialog_group = lv_group_create();
    lv_obj_t *screen = styled(lv_screen_active(), &s_screen), *header = box(screen, &s_header);
    lv_obj_remove_flag(screen, LV_OBJ_FLAG_SCROLLABLE);
    title = label(header, &s_grow, "");
    label(header, NULL, "\U000F05A9");
    body = box(screen, &s_body);
    home();
}

static int32_t sample(uint32_t index)
{
    uint32_t phase = index % 50;
    return 20 + 2 * LV_MIN(phase, 50 - phase) + (index * 2654435761u >> 29);
}

static void press(lv_key_t key, const char *step)
{
    port_tap(key);
    port_settle(step);
}

static void move_focus_down(int rows)
{
    for (int i = 0; i < rows; i++)
        press(LV_KEY_NEXT, PORT_UNCOUNTED);
}

void app_play(rig_t *rig, void *buffer, uint32_t buffer_bytes)
{
    reading = 42;
    for (int i = 0; i < 100; i++)
        samples[i] = sample(i);
    keypad = port_start(rig, buffer, buffer_bytes);
    start();
    port_settle("first");
    port_settle("idle");
    show_reading(43);
    port_settle("gauge");
    show_reading(187);
    port_settle("leap");
    press(LV_KEY_NEXT, "focus");

    press(LV_KEY_ENTER, "trend");
    lv_chart_set_next_value(chart, series, sample(100));
    port_settle("sample");

    settings();
    port_settle("settings");
    press(LV_KEY_NEXT, "row");
    move_focus_down(4);
    press(LV_KEY_NEXT, "scroll");
    eased = true;
    press(LV_KEY_NEXT, "glide");
    eased = false;
    press(LV_KEY_ENTER, "toggle");
    move_focus_down(1);
    press(LV_KEY_RIGHT, "slider");
    move_focus_down(3);
    press(LV_KEY_ENTER, "open");
    press(LV_KEY_ENTER, "close");

    port_report_heap();
}
