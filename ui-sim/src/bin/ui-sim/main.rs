//! The `ui-sim` command.

mod demo;
mod device;
mod gallery;
mod play;
mod report;

use std::{error::Error, path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};
use ui_gallery::Exhibit;

use self::device::Device;

type Failure = Box<dyn Error>;

/// Runs the built-in demo on a simulated SPI display.
///
/// With no command it opens a window. Where there is no display, it records a tour as a GIF and
/// prints the path.
#[derive(Parser)]
#[command(
    version,
    args_conflicts_with_subcommands = true,
    override_usage = "ui-sim [--panel <PANEL>] [--flash <FILE>]\n       \
                      ui-sim play [--panel <PANEL>] [--keys <KEYS>] --out <DIR> [--flash <FILE>]\n       \
                      ui-sim gallery [WIDGET]"
)]
struct Cli {
    #[command(flatten)]
    device: Device,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Plays keys without a window, and writes a PNG for each and report.json
    #[command(
        override_usage = "ui-sim play [--panel <PANEL>] [--keys <KEYS>] --out <DIR> [--flash <FILE>]"
    )]
    Play {
        #[command(flatten)]
        device: Device,
        /// Separated by spaces: up down left right ok back next prev cycle hold:KEY tap:X,Y
        /// hold:X,Y drag:X,Y,X,Y wait:MS set:PROPERTY=VALUE undo redo
        #[arg(long, default_value = "", hide_default_value = true)]
        keys: String,
        /// The folder for the frames and the report, which replace those of an earlier run
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
    },
    /// Opens a window on every widget, with its code and its cost in flash
    #[command(override_usage = "ui-sim gallery [WIDGET]")]
    Gallery {
        /// The one to show first
        #[arg(default_value = "Button", ignore_case = true, value_parser = gallery::parser())]
        widget: &'static Exhibit,
    },
}

fn main() -> ExitCode {
    // Bad usage exits with 2 here.
    let cli = Cli::parse();
    let outcome = match cli.command {
        Some(Command::Play { device, keys, out }) => play::run(&device, &keys, &out),
        Some(Command::Gallery { widget }) => gallery::show(widget),
        None => demo::show(cli.device),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
