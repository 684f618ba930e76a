/* The sectors are of 16, 16, 16, 16, 64, 128, 128 and 128 KB. The settings need several that are small
   and alike, so they lie between the vector table, in the first, and the program. */
MEMORY {
    FLASH : ORIGIN = 0x08000000, LENGTH = 512K
    RAM   : ORIGIN = 0x20000000, LENGTH = 128K
}

/* No section goes here, so new firmware leaves these sectors as they are. */
__settings_start = ORIGIN(FLASH) + 16K;
__settings_end = ORIGIN(FLASH) + 64K;
_stext = __settings_end;
