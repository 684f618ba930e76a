MEMORY {
    FLASH    : ORIGIN = 0x10000000, LENGTH = 4096K - 64K
    /* No section goes here, so new firmware leaves these sectors as they are. The last one stays free,
       since picotool has a UF2 file erase it. */
    SETTINGS : ORIGIN = 0x10000000 + 4096K - 64K, LENGTH = 16K
    RAM      : ORIGIN = 0x20000000, LENGTH = 512K
}

__settings_start = ORIGIN(SETTINGS);
__settings_end = ORIGIN(SETTINGS) + LENGTH(SETTINGS);

/* The boot ROM looks for this block in the first 4 KB. */
SECTIONS {
    .start_block : ALIGN(4) { KEEP(*(.start_block)); } > FLASH
} INSERT AFTER .vector_table;

_stext = ALIGN(ADDR(.start_block) + SIZEOF(.start_block), 8);
