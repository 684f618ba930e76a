//! `cargo xtask firmware`: builds the Pico boards, runs each image in an emulated RP2040, and holds what
//! it does against the simulator.

mod board;
mod checks;
mod compare;
mod emulator;
mod examples;
mod glance;
mod image;
#[cfg(target_os = "linux")]
pub mod link;
mod log;
mod scenario;
mod settings;
mod twin;

use std::{fs, io::ErrorKind, path::PathBuf, process::Command};

use anyhow::{Context, Result, ensure};

pub use self::glance::glance;
use self::{
    board::{BOARDS, Board},
    checks::Figures,
    emulator::Emulator,
    examples::EXAMPLES,
    image::Image,
};
use crate::{
    bench::{Count, Table, splice},
    cargo::{self, Target},
    paths::in_repo,
};

const PAGE: &str = "docs/performance.md";

#[derive(clap::Args)]
pub struct Args {
    /// Check only this board
    #[arg(long, value_name = "NAME", value_parser = names())]
    board: Option<String>,
    /// Write what each board's display showed after every step, as PNGs in a folder of its own in DIR
    #[arg(long, value_name = "DIR")]
    frames: Option<PathBuf>,
    /// Write the figures into docs/performance.md
    #[arg(long)]
    record: bool,
}

fn names() -> Vec<&'static str> {
    let boards = BOARDS.iter().map(|it| it.name);
    boards.chain(EXAMPLES.iter().map(|it| it.name)).collect()
}

pub fn run(args: &Args) -> Result<()> {
    Target::CORTEX_M0.require()?;
    require_flip_link()?;
    let emulator = Emulator::install()?;

    let mut results = Vec::new();
    let is_chosen = |name| args.board.as_ref().is_none_or(|it| it == name);
    for example in EXAMPLES.iter().filter(|it| is_chosen(it.name)) {
        let frames = args.frames.as_ref().map(|dir| dir.join(example.name));
        (example.check(&build(example.name)?, frames.as_deref())).context(example.name)?;
    }
    for board in BOARDS.iter().filter(|it| is_chosen(it.name)) {
        let figures = check(board, &emulator, args);
        results.push((board, figures.context(board.name)?));
    }
    if results.is_empty() {
        return Ok(());
    }
    let table = table(&results).to_string();
    print!("{table}");
    if args.record {
        record(&table)?;
    }

    // After the table, which shows by how much.
    for (board, figures) in &results {
        let (ratio, limit) = (figures.first_frame.ratio(), board.ratio_limit);
        if let Some(limit) = limit {
            ensure!(
                ratio <= limit,
                "{}: the first frame takes {ratio:.3} times its time on the wire, and may take {limit}",
                board.name
            );
        }
    }
    Ok(())
}

fn require_flip_link() -> Result<()> {
    // It has no option to only say hello, so any answer will do.
    let answer = Command::new("flip-link").output();
    ensure!(
        !answer.is_err_and(|error| error.kind() == ErrorKind::NotFound),
        "flip-link is not on the PATH; run `cargo install flip-link --locked`"
    );
    Ok(())
}

fn build(name: &str) -> Result<PathBuf> {
    eprintln!("building {name}");
    cargo::build_release(&in_repo("firmware").join(name), name, Target::CORTEX_M0)
}

fn check(board: &Board, emulator: &Emulator, args: &Args) -> Result<Figures> {
    let image = Image::load(&build(board.name)?)?;
    eprintln!("running {}", board.name);
    let frames = args.frames.as_ref().map(|dir| dir.join(board.name));
    checks::run(board, &image, emulator, frames.as_deref())
}

fn table(results: &[(&Board, Figures)]) -> Table {
    type Cell = fn(&Figures) -> String;
    fn ms(time: std::time::Duration) -> String {
        format!("{:.2}", time.as_secs_f64() * 1e3)
    }
    let rows: [(&str, Cell); 11] = [
        ("flash, bytes", |it| Count(it.flash as u64).to_string()),
        ("statics with the strip, bytes", |it| {
            Count(it.statics.into()).to_string()
        }),
        ("peak stack, bytes", |it| Count(it.stack.into()).to_string()),
        ("steps equal to the simulator", |it| it.steps.to_string()),
        ("steps equal in their bytes too", |it| {
            it.exact_steps.to_string()
        }),
        ("instructions in an idle second", |it| {
            Count(it.idle.into()).to_string()
        }),
        ("first frame on the wire, ms", |it| ms(it.first_frame.wire)),
        ("from its first to its last byte, ms", |it| {
            ms(it.first_frame.duration())
        }),
        ("ratio", |it| format!("{:.3}", it.first_frame.ratio())),
        ("from its layout to its last byte, ms", |it| {
            ms(it.first_frame.with_layout())
        }),
        ("ratio with the layout", |it| {
            let frame = &it.first_frame;
            format!("{:.3}", frame.with_layout().div_duration_f64(frame.wire))
        }),
    ];

    let mut table = Table::new("the demo", results.iter().map(|(board, _)| board.name));
    for (label, cell) in rows {
        table.row(label, results.iter().map(|(_, figures)| cell(figures)));
    }
    table
}

fn record(table: &str) -> Result<()> {
    let page = splice(&fs::read_to_string(in_repo(PAGE))?, "pico", table);
    let page = page.with_context(|| format!("{PAGE} lacks the `pico` markers"))?;
    fs::write(in_repo(PAGE), page).with_context(|| format!("cannot write {PAGE}"))?;
    eprintln!("wrote {PAGE}");
    Ok(())
}
