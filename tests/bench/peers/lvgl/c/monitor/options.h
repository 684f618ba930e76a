/* The monitor's part of lv_conf.h. */

/* Only the peak use counts as RAM. A pool that is too small draws wrong pixels silently. */
#define LV_MEM_SIZE (48 * 1024U)
#define LV_DEF_REFR_PERIOD 16

#define LV_FONT_CUSTOM_DECLARE LV_FONT_DECLARE(font_text)
#define LV_FONT_DEFAULT &font_text
#define LV_TXT_ENC LV_TXT_ENC_UTF8

#define LV_USE_FLEX 1
#define LV_USE_ARC 1
#define LV_USE_CHART 1
#define LV_USE_CHECKBOX 1
#define LV_USE_DROPDOWN 1
#define LV_USE_IMAGE 1
#define LV_USE_MSGBOX 1
#define LV_USE_SLIDER 1
#define LV_USE_SPINBOX 1
#define LV_USE_SWITCH 1
#define LV_USE_TABVIEW 1
#define LV_USE_TEXTAREA 1
