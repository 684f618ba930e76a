//! What an image's ELF file says about its size.

use std::{fs, path::Path};

use anyhow::{Result, ensure};
use object::{
    Endianness, Object, ObjectSection, ObjectSymbol,
    elf::{SHF_ALLOC, SHT_NOBITS},
    read::elf::{ElfFile32, SectionHeader},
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
        let header = section.elf_section_header();
        if header.sh_flags(file.endian()) & SHF_ALLOC == 0 {
            continue;
        }
        if header.sh_type(file.endian()) != SHT_NOBITS {
            sizes.flash += section.size();
        }
        if section.address() >= RAM_ORIGIN {
            sizes.statics += section.size();
        }
    }
    Ok(sizes)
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
