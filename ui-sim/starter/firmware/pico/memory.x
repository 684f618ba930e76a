MEMORY {
    /* The boot ROM runs these 256 bytes to set up the flash chip. */
    BOOT2    : ORIGIN = 0x10000000, LENGTH = 256
    FLASH    : ORIGIN = 0x10000100, LENGTH = 2048K - 256 - 16K
    /* The last four sectors. No section goes here, so new firmware leaves them as they are. */
    SETTINGS : ORIGIN = 0x10000000 + 2048K - 16K, LENGTH = 16K
    RAM      : ORIGIN = 0x20000000, LENGTH = 256K
}

__settings_start = ORIGIN(SETTINGS);
__settings_end = ORIGIN(SETTINGS) + LENGTH(SETTINGS);

SECTIONS {
    .boot2 ORIGIN(BOOT2) : { KEEP(*(.boot2)); } > BOOT2
} INSERT BEFORE .text;
