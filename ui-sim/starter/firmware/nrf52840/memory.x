/* With no bootloader and no SoftDevice. */
MEMORY {
    FLASH    : ORIGIN = 0x00000000, LENGTH = 1024K - 16K
    /* The last four pages. No section goes here, so new firmware leaves them as they are. */
    SETTINGS : ORIGIN = 1024K - 16K, LENGTH = 16K
    RAM      : ORIGIN = 0x20000000, LENGTH = 256K
}

__settings_start = ORIGIN(SETTINGS);
__settings_end = ORIGIN(SETTINGS) + LENGTH(SETTINGS);
