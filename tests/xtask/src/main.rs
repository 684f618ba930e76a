//! Tasks that need a cross compiler or an emulator. Run them with `cargo xtask`.

mod bench;
mod cargo;
mod paths;
mod process;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Measure flash, RAM, bus bytes and instructions on an emulated Cortex-M4
    Bench(bench::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(args) => bench::run(&args),
    }
}
