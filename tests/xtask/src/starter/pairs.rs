//! Builds the firmware of starters for each board, just as `ui-sim new` makes it.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use object::{
    Object, ObjectSymbol,
    elf::PT_LOAD,
    read::elf::{ElfFile32, ProgramHeader},
};
use ui_sim::Panel;

use super::{MESSAGES, ensure_formatted, linted};
use crate::{cargo, paths::in_repo, process};

/// Each with the family that its boot ROM wants in a UF2 file.
const BOARDS: [(&str, Option<u32>); 5] = [
    ("pico", Some(0xE48B_FF56)),
    ("pico2", Some(0xE48B_FF59)),
    ("stm32f411", None),
    ("nrf52840", None),
    ("esp32c3", None),
];

/// Between them, they have every line that a template can have.
pub const ONE_OF_EACH_KIND: [Panel; 4] = [
    Panel::ST7789_240X240,
    Panel::SH1106_128X64,
    Panel::SSD1680_296X128,
    Panel::SHARP_400X240,
];

pub fn build(command: &Path, panels: &[Panel]) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let project = scratch.path().join("tea-timer");
    for (board, family) in BOARDS {
        for panel in panels {
            if project.exists() {
                fs::remove_dir_all(&project)?;
            }
            let mut new = Command::new(command);
            new.arg("new").arg(&project).current_dir(in_repo(""));
            process::stdout(new.args([
                "--source",
                ".",
                "--board",
                board,
                "--panel",
                panel.name(),
            ]))?;
            build_one(&project, family)
                .with_context(|| format!("the starter for {board} and {panel}"))?;
            println!("{board} with {panel}: built");
        }
    }
    Ok(())
}

fn build_one(project: &Path, family: Option<u32>) -> Result<()> {
    let firmware = project.join("firmware");
    ensure_formatted(&firmware)?;
    let mut build = linted(Command::new("cargo"));
    build.current_dir(&firmware).env_remove("RUSTFLAGS");
    build.args(["build", "--release", "--quiet", MESSAGES]);
    build.arg("--target-dir").arg(in_repo("firmware/target"));
    let elf = cargo::executable(&process::stdout(&mut build)?, "firmware")?;
    // Without its linker script, a build succeeds and is empty.
    let bytes = fs::read(&elf)?;
    ensure!(
        ElfFile32::<object::Endianness>::parse(&*bytes)?.entry() != 0,
        "it has no entry point"
    );
    let Some(family) = family else { return Ok(()) };

    let readme = fs::read_to_string(project.join("README.md"))?;
    let line = readme.lines().find(|it| it.starts_with("elf2flash"));
    let words: Vec<_> = line.context("its README has no UF2")?.split(' ').collect();
    let uf2 = firmware.join("firmware.uf2");
    process::stdout(
        Command::new(words[0])
            .args(&words[1..4])
            .arg(&elf)
            .arg(&uf2),
    )?;
    check_uf2(&fs::read(uf2)?, &bytes, family)
}

/// It must be for this chip, hold every byte of the program, and leave the settings alone.
fn check_uf2(uf2: &[u8], elf: &[u8], family: u32) -> Result<()> {
    let elf = ElfFile32::<object::Endianness>::parse(elf)?;
    let settings = elf
        .symbol_by_name("__settings_start")
        .context("no room for settings")?;
    let mut flash = std::collections::HashMap::new();
    for block in uf2.as_chunks::<512>().0 {
        let word = |index: usize| u32::from_le_bytes(block.as_chunks().0[index]);
        let (address, length) = (word(3), word(4));
        ensure!(
            word(7) == family,
            "the UF2 file is for the family {:#x}",
            word(7)
        );
        ensure!(
            u64::from(address + length) <= settings.address(),
            "the UF2 file reaches the settings"
        );
        flash.extend((address..).zip(&block[32..][..length as usize]));
    }
    let endian = elf.endian();
    for segment in elf
        .elf_program_headers()
        .iter()
        .filter(|it| it.p_type(endian) == PT_LOAD)
    {
        let (start, bytes) = (
            segment.p_paddr(endian),
            segment.data(endian, elf.data()).unwrap_or_default(),
        );
        let is_whole = (start..)
            .zip(bytes)
            .all(|(address, byte)| flash.get(&address) == Some(&byte));
        ensure!(is_whole, "the UF2 file lacks the segment at {start:#x}");
    }
    Ok(())
}
