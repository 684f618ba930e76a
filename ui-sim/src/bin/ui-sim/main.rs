//! The `ui-sim` command.

mod demo;
mod gallery;
mod play;
mod report;

use std::{error::Error, path::PathBuf, process::ExitCode};

use clap::{
    Args, Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use ui_gallery::Exhibit;
use ui_sim::Panel;

type Failure = Box<dyn Error>;

/// Runs the built-in demo on a simulated SPI display.
///
/// With no command it opens a window. Where there is no display, it records a tour as a GIF and
/// prints the path.
#[derive(Parser)]
#[command(
    version,
    args_conflicts_with_subcommands = true,
    override_usage = "ui-sim [--panel <PANEL>]\n       \
                      ui-sim play [--panel <PANEL>] [--keys <KEYS>] --out <DIR>\n       \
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
    #[command(override_usage = "ui-sim play [--panel <PANEL>] [--keys <KEYS>] --out <DIR>")]
    Play {
        #[command(flatten)]
        device: Device,
        /// Separated by spaces: up down left right ok back next prev cycle hold:KEY tap:X,Y
        /// hold:X,Y drag:X,Y,X,Y wait:MS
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

#[derive(Args)]
struct Device {
    /// The display module
    #[arg(long, default_value_t, ignore_case = true, value_parser = panel_parser())]
    panel: Panel,
}

fn panel_parser() -> impl TypedValueParser<Value = Panel> {
    PossibleValuesParser::new(Panel::ALL.iter().map(|panel| panel.name()))
        .try_map(|name| name.parse::<Panel>())
}

fn main() -> ExitCode {
    // Bad usage exits with 2 here.
    let cli = Cli::parse();
    let outcome = match cli.command {
        Some(Command::Play { device, keys, out }) => play::run(device.panel, &keys, &out),
        Some(Command::Gallery { widget }) => gallery::show(widget),
        None => demo::show(cli.device.panel),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
