//! Tasks that need a cross compiler or an emulator. Run them with `cargo xtask`.

mod bench;
mod cargo;
mod firmware;
mod fonts;
mod gallery;
mod no_panic;
mod opt_levels;
mod outside;
mod package;
mod paths;
mod pictures;
mod process;
mod reference;
mod size;
mod starter;
mod structure;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Measure flash, RAM, bus bytes and instructions on an emulated Cortex-M4
    Bench(bench::Args),
    /// Build the Pico boards, and check each in an emulated RP2040 against the simulator
    Firmware(firmware::Args),
    /// Join the window and an emulated Pico by a pseudo-terminal, edit at both ends, and pull the cable
    #[cfg(target_os = "linux")]
    Link(firmware::link::Args),
    /// Generate the fonts of the library
    Fonts(fonts::Args),
    /// Measure and picture every widget for docs/widgets.md, and prove that unused ones link nothing
    Gallery(gallery::Args),
    /// Generate the pictures of the demo in docs/pictures
    Pictures(pictures::Args),
    /// Generate the JSON Schema and the reference page of screen files
    Reference(reference::Args),
    /// Link all of the library for a Cortex-M0, and fail if a panic path is left
    NoPanic(no_panic::Args),
    /// Test the states of widgets in builds at opt-levels 1, s and z
    OptLevels,
    /// Package the crates, and install ui-sim from the packages and from Git
    Package(package::Args),
    /// Show where the flash of an image goes, by module
    Size(size::Args),
    /// Make a project with `ui-sim new`, test it, follow the tutorial, and run its firmware
    Starter(starter::Args),
    /// Fail on an import that goes the wrong way in the library, and on too many forced inlines
    Structure,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(args) => bench::run(&args),
        Task::Firmware(args) => firmware::run(&args),
        #[cfg(target_os = "linux")]
        Task::Link(args) => firmware::link::run(&args),
        Task::Fonts(args) => fonts::run(&args),
        Task::Gallery(args) => gallery::run(&args),
        Task::Pictures(args) => pictures::run(&args),
        Task::Reference(args) => reference::run(&args),
        Task::NoPanic(args) => no_panic::run(&args),
        Task::OptLevels => opt_levels::run(),
        Task::Package(args) => package::run(&args),
        Task::Size(args) => size::run(&args),
        Task::Starter(args) => starter::run(&args),
        Task::Structure => structure::run(),
    }
}
