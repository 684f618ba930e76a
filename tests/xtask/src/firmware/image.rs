//! A board's ELF file, and what can be checked without running it.

use std::{fs, ops::Range, path::Path};

use anyhow::{Context, Result, ensure};
use object::{
    Endianness, Object, ObjectSection, ObjectSymbol,
    elf::PT_LOAD,
    read::elf::{ElfFile32, ProgramHeader},
};

const FLASH_ORIGIN: u32 = 0x1000_0000;
const FLASH_SIZE: usize = 2 << 20;
/// The end of the flash, which is left to the settings.
pub const SETTINGS: Range<usize> = FLASH_SIZE - ui_sim::Flash::SIZE..FLASH_SIZE;
const RAM_ORIGIN: u32 = 0x2000_0000;
const BOOT2_SIZE: usize = 256;

type Elf<'a> = ElfFile32<'a, Endianness>;

pub struct Image {
    /// What a probe would write to the flash chip.
    pub flash: Vec<u8>,
    /// The bytes of RAM that statics take.
    pub statics: u32,
    /// The address from which the stack grows down.
    pub stack_top: u32,
    /// The address of the RTT control block.
    pub rtt: u32,
    pub log_table: defmt_decoder::Table,
}

impl Image {
    /// Reads the file, and fails unless a Pico could boot it and it keeps the promises on memory.
    pub fn load(path: &Path) -> Result<Self> {
        let bytes = fs::read(path)?;
        let elf = Elf::parse(&*bytes)?;
        let flash = flash_contents(&elf)?;
        ensure_boot2(&flash)?;
        ensure_no_allocator(&elf)?;
        ensure_ui_in_bss(&elf)?;

        // The vector table follows boot2, and begins with the stack pointer.
        let stack_top = word_at(&flash, BOOT2_SIZE)?;
        let mut statics = 0;
        for section in elf.sections() {
            if section.address() >= RAM_ORIGIN.into() {
                ensure!(
                    section.address() >= stack_top.into(),
                    "the stack can grow into {}: the image was not linked by flip-link",
                    section.name()?
                );
                statics += u32::try_from(section.size())?;
            }
        }

        let rtt = elf.symbol_by_name("_SEGGER_RTT");
        let log_table = defmt_decoder::Table::parse(&bytes)?;
        Ok(Self {
            flash,
            statics,
            stack_top,
            rtt: rtt.context("no RTT control block")?.address().try_into()?,
            log_table: log_table.context("no defmt table")?,
        })
    }
}

fn flash_contents(elf: &Elf) -> Result<Vec<u8>> {
    let endian = elf.endian();
    let mut flash = Vec::new();
    for segment in elf.elf_program_headers() {
        let data = segment.data(endian, elf.data()).ok();
        let data = data.context("a segment lies outside the file")?;
        if segment.p_type(endian) != PT_LOAD || data.is_empty() {
            continue;
        }
        let address = segment.p_paddr(endian);
        let start = address.wrapping_sub(FLASH_ORIGIN) as usize;
        let end = start + data.len();
        ensure!(
            end <= SETTINGS.start,
            "the segment at {address:#x} does not fit the Pico's 2 MB of flash, before the settings"
        );
        flash.resize(flash.len().max(end), 0xFF);
        flash[start..end].copy_from_slice(data);
    }
    Ok(flash)
}

fn word_at(flash: &[u8], offset: usize) -> Result<u32> {
    let word = flash.get(offset..).and_then(<[u8]>::first_chunk);
    Ok(u32::from_le_bytes(*word.context("the image is cut short")?))
}

/// The emulator skips boot2, but the boot ROM refuses one whose last word is not its checksum.
fn ensure_boot2(flash: &[u8]) -> Result<()> {
    let stored = word_at(flash, BOOT2_SIZE - 4)?;
    let computed = crc::Crc::<u32>::new(&crc::CRC_32_MPEG_2).checksum(&flash[..BOOT2_SIZE - 4]);
    ensure!(
        stored == computed,
        "boot2 ends in {stored:#010x}, but its CRC is {computed:#010x}"
    );
    Ok(())
}

fn ensure_no_allocator(elf: &Elf) -> Result<()> {
    // Inlining can leave no symbol of an allocator, but its callers stay in the debug information.
    let inlined = elf.section_by_name(".debug_str");
    let inlined = inlined.context("no debug information")?.data()?;
    let symbols = elf.symbols().filter_map(|symbol| symbol.name_bytes().ok());
    for name in symbols.chain(inlined.split(|&byte| byte == 0)) {
        let name = demangled(&String::from_utf8_lossy(name));
        let is_of_alloc = name.trim_start_matches('<').starts_with("alloc::");
        ensure!(
            !is_of_alloc && !name.contains("__rust_alloc") && name != "malloc",
            "the image links an allocator: {name}"
        );
    }
    Ok(())
}

/// One byte of it that is not zero would put a copy of the whole arena in flash.
fn ensure_ui_in_bss(elf: &Elf) -> Result<()> {
    let is_ui = |name| demangled(name).ends_with("::MEMORY");
    let ui = elf.symbols().find(|symbol| symbol.name().is_ok_and(is_ui));
    let index = ui.and_then(|ui| ui.section_index());
    let section = elf.section_by_index(index.context("no static is named MEMORY")?)?;
    let name = section.name()?;
    ensure!(
        name == ".bss",
        "the static MEMORY is in {name}, not in .bss"
    );
    Ok(())
}

fn demangled(name: &str) -> String {
    format!("{:#}", rustc_demangle::demangle(name))
}
