#include "port.h"

#include "lvgl_private.h"

void rig_flush(rig_t *rig, uint32_t x, uint32_t y, uint32_t width, uint32_t height,
               const uint16_t *pixels);
void rig_end_step(rig_t *rig, const char *name, size_t length);
void rig_report_pool(rig_t *rig, uint32_t size, uint32_t peak);

static rig_t *the_rig;
static uint32_t tapped;

static void flush(lv_display_t *display, const lv_area_t *area, uint8_t *pixels)
{
    rig_flush(the_rig, area->x1, area->y1, lv_area_get_width(area), lv_area_get_height(area),
              (const uint16_t *)pixels);
    lv_display_flush_ready(display);
}

static void read_keypad(lv_indev_t *keypad, lv_indev_data_t *data)
{
    LV_UNUSED(keypad);
    data->state = tapped ? LV_INDEV_STATE_PRESSED : LV_INDEV_STATE_RELEASED;
    if (tapped) {
        data->key = tapped;
        data->continue_reading = true;
        tapped = 0;
    }
}

lv_indev_t *port_start(rig_t *rig, void *buffer, uint32_t buffer_bytes)
{
    the_rig = rig;
    lv_init();

    lv_display_t *display = lv_display_create(320, 240);
    lv_display_set_buffers(display, buffer, NULL, buffer_bytes, LV_DISPLAY_RENDER_MODE_PARTIAL);
    lv_display_set_flush_cb(display, flush);

    lv_indev_t *keypad = lv_indev_create();
    lv_indev_set_type(keypad, LV_INDEV_TYPE_KEYPAD);
    lv_indev_set_read_cb(keypad, read_keypad);
    return keypad;
}

void port_tap(lv_key_t key)
{
    tapped = key;
}

static void turn(void)
{
    /* Neither the keypad's timer nor the display's runs until its period has passed. */
    lv_tick_inc(LV_DEF_REFR_PERIOD);
    lv_timer_handler();
}

void port_frame(const char *step)
{
    turn();
    rig_end_step(the_rig, step, lv_strlen(step));
}

void port_settle(const char *step)
{
    do {
        turn();
    } while (lv_anim_count_running() || lv_display_get_default()->inv_p);
    rig_end_step(the_rig, step, lv_strlen(step));
}

void port_report_heap(void)
{
    /* Read directly, because lv_mem_monitor would add to the flash. */
    rig_report_pool(the_rig, LV_MEM_SIZE, LV_GLOBAL_DEFAULT()->tlsf_state.max_used);
}
