//! `cargo xtask size`: shows where the flash of an image goes.
//!
//! | column | what is counted |
//! | --- | --- |
//! | code | The module's functions, with all that was inlined into them. |
//! | as written | The code that comes from the module's source, wherever it was inlined. What `core` inlines counts for its caller. |
//! | data | Its named constants, such as fonts, and the initial values of its statics. |
//! | copies | The symbols of one name, such as the instances of a generic function. |
//!
//! Code gets its module from the path of its source file, and data from the name of its symbol. `(unnamed)` is the rest: string
//! literals, vtables, padding and symbols without a path.
//! The sum is that of the whole image, so for a benchmark image it includes the rig.

mod breakdown;
mod module;
#[cfg(test)]
mod tests;

use std::{
    cmp::Reverse,
    fs,
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, Result};

use self::breakdown::{Breakdown, Share};
use crate::bench::Table;

/// Longer names of symbols are cut, so that the table fits a terminal.
const NAME_WIDTH: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    /// A 32-bit ELF file. Without debug information, only its symbols' names tell their modules
    elf: PathBuf,
    /// How many levels of modules to show below each crate
    #[arg(long, default_value_t = 2)]
    depth: usize,
    /// How many of the largest symbols to list
    #[arg(long, default_value_t = 20)]
    symbols: usize,
}

pub fn run(args: &Args) -> Result<()> {
    let read = || Breakdown::of(&fs::read(&args.elf)?, args.depth);
    let breakdown = read().with_context(|| format!("cannot read {}", args.elf.display()))?;
    let (modules, symbols) = (modules(&breakdown), symbols(&breakdown, args.symbols));
    match write!(io::stdout(), "{modules}\n{symbols}") {
        // A reader such as `head` has seen enough.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}

fn modules(breakdown: &Breakdown) -> Table {
    let columns = |share: &Share| [share.code, share.written, share.data];
    let mut modules: Vec<_> = breakdown.modules.iter().collect();
    modules.sort_by_key(|(_, share)| Reverse(share.code + share.data));
    let mut table = Table::new("bytes of flash", ["code", "as written", "data"]);
    for (module, share) in modules {
        table.counts(&module.to_string(), columns(share));
    }
    table.counts("all", columns(&breakdown.total()));
    table
}

fn symbols(breakdown: &Breakdown, count: usize) -> Table {
    let mut symbols: Vec<_> = breakdown.symbols.iter().collect();
    symbols.sort_by_key(|(_, copies)| Reverse(copies.bytes));
    let mut table = Table::new("largest symbols", ["bytes", "copies"]);
    for (name, copies) in symbols.into_iter().take(count) {
        let name: String = name.chars().take(NAME_WIDTH).collect();
        table.counts(&name, [copies.bytes, copies.count]);
    }
    table
}
