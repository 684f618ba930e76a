//! What an image's ELF file says about its size.

use std::{fs, path::Path};

use anyhow::{Result, ensure};
use object::{
    Endianness, Object, ObjectSection, ObjectSymbol,
    elf::{SHF_ALLOC, SHT_NOBITS},
    read::elf::{ElfFile32, ElfSection32, SectionHeader},
};

/// Where the rig's `memory.x` puts RAM.
const RAM_ORIGIN: u64 = 0x2000_0000;

/// Parts of the names of routines that a library must pay for itself.
const SHARED_ROUTINES: [&str; 8] = [
    "4core3fmt",
    "memcpy",
    "memmove",
    "memset",
    "memclr",
    "memcmp",
    "idiv",
    "ldiv",
];

/// Parts of the names of a font's tables, in the library and in LVGL's port.
const FONT_TABLES: [&str; 2] = ["GLYPHS", "BITMAPS"];

/// Sizes in bytes.
#[derive(Clone, Copy, Default)]
pub struct Sizes {
    /// Code, constants and the initial values of statics.
    pub flash: u64,
    pub statics: u64,
}

pub fn sizes(elf: &Path) -> Result<Sizes> {
    let bytes = fs::read(elf)?;
    let file = ElfFile32::<Endianness>::parse(&*bytes)?;
    let mut sizes = Sizes::default();
    for section in file.sections() {
        if is_in_flash(&section) {
            sizes.flash += section.size();
        }
        if is_allocated(&section) && section.address() >= RAM_ORIGIN {
            sizes.statics += section.size();
        }
    }
    Ok(sizes)
}

/// Whether the section is code, constants or the initial values of statics.
pub fn is_in_flash(section: &ElfSection32<'_, '_>) -> bool {
    let kind = section
        .elf_section_header()
        .sh_type(section.elf_file().endian());
    is_allocated(section) && kind != SHT_NOBITS
}

fn is_allocated(section: &ElfSection32<'_, '_>) -> bool {
    section
        .elf_section_header()
        .sh_flags(section.elf_file().endian())
        & SHF_ALLOC
        != 0
}

/// The bytes of the fonts' tables.
pub fn font_bytes(elf: &Path) -> Result<u64> {
    let bytes = fs::read(elf)?;
    let mut total = 0;
    for symbol in ElfFile32::<Endianness>::parse(&*bytes)?.symbols() {
        let name = symbol.name()?;
        if FONT_TABLES.iter().any(|part| name.contains(part)) {
            total += symbol.size();
        }
    }
    ensure!(
        total > 0,
        "no symbol has any of {FONT_TABLES:?} in its name"
    );
    Ok(total)
}

/// Fails if subtracting this image would hide the cost of formatting, copying or dividing.
pub fn ensure_bare(elf: &Path) -> Result<()> {
    let bytes = fs::read(elf)?;
    for symbol in ElfFile32::<Endianness>::parse(&*bytes)?.symbols() {
        let name = symbol.name()?;
        ensure!(
            symbol.size() == 0 || !SHARED_ROUTINES.iter().any(|part| name.contains(part)),
            "the empty image links {name}, so no library would be charged for it"
        );
    }
    Ok(())
}
