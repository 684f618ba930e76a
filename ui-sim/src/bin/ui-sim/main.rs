//! The `ui-sim` command.

mod demo;
mod device;
mod file;
mod gallery;
mod new;
mod play;
mod report;
mod texts;
mod tour;

use std::{
    error::Error,
    ffi::OsString,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{Parser, Subcommand};
use ui_gallery::Exhibit;
use ui_sim::Panel;

use self::device::Device;

type Failure = Box<dyn Error>;

/// Runs a screen file, or the built-in demo, on a simulated SPI display.
///
/// With no command it opens a window, which shows each save of the file. Where there is no display,
/// it records a tour as a GIF and prints the path.
#[derive(Parser)]
#[command(
    version,
    args_conflicts_with_subcommands = true,
    override_usage = "ui-sim [FILE] [--panel <PANEL>] [--flash <FILE>] [--link <PORT> [--baud <RATE>]]\n       \
                      ui-sim play [FILE] [--panel <PANEL>] [--keys <KEYS>] --out <DIR> [--flash <FILE>]\n       \
                      ui-sim check <FILE> [--panel <PANEL>] [--deny-warnings]\n       \
                      ui-sim edit <FILE> [--panel <PANEL>]\n       \
                      ui-sim new <DIR> [--board <BOARD>] [--panel <PANEL>] [--source <PATH_OR_GIT_URL>]\n       \
                      ui-sim texts <FILE> [--export <FILE> | --import <FILE>] [--language <LANGUAGE>]\n       \
                      ui-sim schema\n       \
                      ui-sim gallery [WIDGET]"
)]
struct Cli {
    /// The screen file. Without one, the built-in demo
    file: Option<PathBuf>,
    #[command(flatten)]
    device: Device,
    /// A serial port that leads to a board or another window. Both ends then share the demo's settings
    #[arg(long, value_name = "PORT")]
    link: Option<PathBuf>,
    /// The baud rate of the link
    #[arg(long, value_name = "RATE", default_value_t = 115_200, requires = "link", value_parser = clap::value_parser!(u32).range(1..))]
    baud: u32,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Plays keys without a window, and writes a PNG for each and report.json
    #[command(
        override_usage = "ui-sim play [FILE] [--panel <PANEL>] [--keys <KEYS>] --out <DIR> [--flash <FILE>]"
    )]
    Play {
        /// The screen file. Without one, the built-in demo
        file: Option<PathBuf>,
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
    /// Reports the errors and warnings of a screen file, and the capacity that it needs
    #[command(override_usage = "ui-sim check <FILE> [--panel <PANEL>] [--deny-warnings]")]
    Check {
        /// The screen file
        file: PathBuf,
        #[arg(long, help = device::panel_help("The display module to lay it out on. Without one, the file's size or else the default panel"))]
        panel: Option<Panel>,
        /// Exits with 1 on a warning too
        #[arg(long)]
        deny_warnings: bool,
    },
    /// Opens a screen file in the editor
    #[command(override_usage = "ui-sim edit <FILE> [--panel <PANEL>]")]
    Edit {
        /// The screen file. One that is missing is made when it is first saved
        file: PathBuf,
        #[arg(long, help = device::panel_help("The display module of the preview. Without one, the first of the file's size"))]
        panel: Option<Panel>,
    },
    /// Makes a starter project: an app, a simulator, tests, and firmware with DMA, sleep and stored settings
    #[command(
        override_usage = "ui-sim new <DIR> [--board <BOARD>] [--panel <PANEL>] [--source <PATH_OR_GIT_URL>]"
    )]
    New {
        /// A new or an empty folder, after which the package is named
        dir: PathBuf,
        /// What the firmware is for
        #[arg(long, value_enum, default_value_t, ignore_case = true)]
        board: new::Board,
        #[arg(long, default_value_t, help = device::panel_help("The display module"))]
        panel: Panel,
        /// A checkout of ui-core, or its Git URL. Without one, what this command was built from
        #[arg(long, value_name = "PATH_OR_GIT_URL")]
        source: Option<OsString>,
    },
    /// Reports the translations that are missing, and sends texts to a translator or takes them back
    #[command(
        override_usage = "ui-sim texts <FILE> [--export <FILE> [--force] | --import <FILE>] [--language <LANGUAGE>] [--deny-missing]"
    )]
    Texts(texts::Args),
    /// Prints the JSON Schema of screen files, for completion in an editor
    #[command(override_usage = "ui-sim schema")]
    Schema,
    /// Opens a window on every widget, with its code and its cost in flash
    #[command(override_usage = "ui-sim gallery [WIDGET]")]
    Gallery {
        /// The one to show first
        #[arg(default_value = "Button", ignore_case = true, value_parser = gallery::parser())]
        widget: &'static Exhibit,
    },
}

/// A reader that has seen enough, as `head` has, is no failure.
fn print(text: &str) -> Result<(), Failure> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => Ok(outcome?),
    }
}

fn main() -> ExitCode {
    // Bad usage exits with 2 here.
    let cli = Cli::parse();
    let outcome = match cli.command {
        Some(Command::Play {
            file,
            device,
            keys,
            out,
        }) => play::run(file.as_deref(), &device, &keys, &out),
        Some(Command::Check {
            file,
            panel,
            deny_warnings,
        }) => file::check(&file, panel, deny_warnings),
        Some(Command::Gallery { widget }) => gallery::show(widget),
        Some(Command::Edit { file, panel }) => file::edit(&file, panel),
        Some(Command::New {
            dir,
            board,
            panel,
            source,
        }) => new::run(&dir, source.as_deref(), board, panel),
        Some(Command::Texts(args)) => texts::run(&args),
        Some(Command::Schema) => print(&ui_build::json_schema()),
        None => match cli.file {
            Some(_) if cli.link.is_some() => Err("without its app, a screen file has no settings to link: give your own `Window` the port".into()),
            Some(path) => {
                cli.device.warn_if_flash_is_idle();
                file::show(&path, cli.device.panel)
            }
            None => demo::show(cli.device, cli.link, cli.baud),
        },
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // Each begins with its place, which editors and terminals make a link of.
        Err(error) if error.is::<ui_build::Problems>() => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
