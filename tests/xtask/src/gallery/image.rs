//! Linking `tests/gallery`, and reading the result.

use std::fs;

use anyhow::Result;
use object::{Object, ObjectSection, ObjectSymbol};

use crate::{
    cargo::{self, Target},
    paths::in_repo,
    process,
};

/// Code, constants and the initial values of statics.
const FLASH_SECTIONS: [&str; 3] = [".text", ".rodata", ".data"];

pub struct Image {
    pub flash: u32,
    /// Demangled, of all that takes room.
    pub symbols: Vec<String>,
}

impl Image {
    /// `choice` is the name of a widget, `all` or `none`.
    pub fn link(choice: &str) -> Result<Self> {
        Target::CORTEX_M4F.require()?;
        let mut build =
            cargo::cross_command(&in_repo("tests/gallery"), "build", Target::CORTEX_M4F);
        let messages = process::stdout(build.arg("--release").env("EXHIBIT", choice))?;
        let bytes = fs::read(cargo::executable(&messages, "exhibit")?)?;
        let file = object::File::parse(&*bytes)?;

        let sections = FLASH_SECTIONS
            .iter()
            .filter_map(|name| file.section_by_name(name));
        let mut symbols = Vec::new();
        for symbol in file.symbols().filter(|it| it.size() > 0) {
            symbols.push(format!("{:#}", rustc_demangle::demangle(symbol.name()?)));
        }
        Ok(Self {
            flash: sections.map(|it| it.size()).sum::<u64>().try_into()?,
            symbols,
        })
    }
}
