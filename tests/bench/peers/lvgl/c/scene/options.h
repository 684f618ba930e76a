/* The scene's part of lv_conf.h. */

/* Only the peak use counts as RAM. A pool that is too small draws wrong pixels silently. */
#define LV_MEM_SIZE (32 * 1024U)

#define LV_FONT_CUSTOM_DECLARE LV_FONT_DECLARE(font_8x13)
#define LV_FONT_DEFAULT &font_8x13
#define LV_TXT_ENC LV_TXT_ENC_ASCII

#define LV_USE_FLEX 0
#define LV_USE_ARC 0
#define LV_USE_CHART 0
#define LV_USE_CHECKBOX 0
#define LV_USE_DROPDOWN 0
#define LV_USE_IMAGE 0
#define LV_USE_MSGBOX 0
#define LV_USE_SLIDER 0
#define LV_USE_SPINBOX 0
#define LV_USE_SWITCH 0
#define LV_USE_TABVIEW 0
#define LV_USE_TEXTAREA 0
