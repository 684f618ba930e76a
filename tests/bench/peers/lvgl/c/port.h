/* Connects LVGL to the rig: a display, a keypad and a clock. */

#ifndef PORT_H
#define PORT_H

#include "lvgl.h"

/* Opaque here; defined in Rust. */
typedef struct rig rig_t;

/* Starts LVGL with one partial draw buffer, and returns its keypad. */
lv_indev_t *port_start(rig_t *rig, void *buffer, uint32_t buffer_bytes);

/* Has the keypad report a press and a release of `key` in the next frame. */
void port_tap(lv_key_t key);

/* Runs one frame and ends the step. */
void port_frame(const char *step);

/* Runs frames until nothing moves, and ends the step. */
void port_settle(const char *step);

/* The name of a step that only prepares the next, as in the rig's protocol.rs. */
#define PORT_UNCOUNTED ""

/* Reports the most heap that was in use. */
void port_report_heap(void);

#endif
