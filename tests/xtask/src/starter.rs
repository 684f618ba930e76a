//! `cargo xtask starter`: makes a project with `ui-sim new`, and does with it what a newcomer does.
//!
//! The desktop's half takes the crates from Git. The firmware takes them by path, and so shares their
//! build with the boards.

mod pairs;
mod tutorial;

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result, bail, ensure};
use ui_sim::{Panel, Picture};

use crate::{
    cargo::{self, Target},
    firmware, outside,
    paths::in_repo,
    process,
};

const TEMPLATE: &str = "ui-sim/starter";
const SNAPSHOTS: &str = "tests/snapshots";
const UPDATE: &str = "UI_SIM_UPDATE";
const MESSAGES: &str = "--message-format=json-render-diagnostics";

#[derive(clap::Args)]
pub struct Args {
    /// Only write the starter's snapshots again
    #[arg(long)]
    update: bool,
    /// Leave the manifests as they are made, so that the dependencies are built anew
    #[arg(long)]
    untouched: bool,
    /// Only build the firmware, of every board with every panel
    #[arg(long, conflicts_with = "update")]
    every_pair: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let [desktop, chip] = ["tea timer", "tea-timer"].map(|it| scratch.path().join(it));
    let command = outside::build_command()?;
    if args.every_pair {
        return pairs::build(&command, Panel::ALL);
    }
    for (dir, source) in [(&desktop, outside::git_url()?), (&chip, ".".to_owned())] {
        let mut new = Command::new(&command);
        new.arg("new").arg(dir).args(["--source", &source]);
        process::stdout(new.current_dir(in_repo("")))?;
    }
    ensure_formatted(&desktop)?;
    ensure_formatted(&chip.join("firmware"))?;
    if !args.untouched {
        outside::build_like(&desktop, "", "ui-sim")?;
        outside::build_like(&chip.join("firmware"), "firmware", "pico")?;
    }
    if args.update {
        return update_snapshots(&desktop);
    }

    eprintln!("testing the starter");
    let built = process::stdout(test(&desktop)?.arg(MESSAGES))
        .context("if its pictures are meant to change, run `cargo xtask starter --update`")?;
    ensure!(!built.contains("eframe"), "its tests build the window");
    check_simulator(&desktop).context("the starter's simulator")?;
    tutorial::follow(&desktop).context(tutorial::PAGE)?;
    check_firmware(&chip).context("the starter's firmware")?;
    pairs::build(&command, &pairs::ONE_OF_EACH_KIND)
}

fn ensure_formatted(dir: &Path) -> Result<()> {
    let mut cargo = Command::new("cargo");
    let status = cargo.args(["fmt", "--check"]).current_dir(dir).status()?;
    ensure!(status.success(), "the starter is not as rustfmt writes it");
    Ok(())
}

/// Clippy as the compiler of the project's own code. `cargo clippy` would go through every
/// dependency a second time.
fn linted(mut cargo: Command) -> Command {
    cargo.env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver");
    cargo.env("CLIPPY_ARGS", "-Dwarnings").env_remove(UPDATE);
    cargo
}

fn test(project: &Path) -> Result<Command> {
    let mut test = linted(outside::cargo(project, "test")?);
    test.args(["--workspace", "--tests"]);
    Ok(test)
}

fn update_snapshots(project: &Path) -> Result<()> {
    process::stdout(test(project)?.env(UPDATE, "1"))?;
    for entry in fs::read_dir(project.join(SNAPSHOTS))? {
        let (entry, kept) = (entry?, in_repo(TEMPLATE).join(SNAPSHOTS));
        fs::copy(entry.path(), kept.join(entry.file_name()))?;
    }
    Ok(())
}

/// It starts the app before it looks for a display.
fn check_simulator(project: &Path) -> Result<()> {
    eprintln!("building its simulator");
    let mut build = linted(outside::cargo(project, "build")?);
    build.args(["--workspace", "--bin=simulator", "--features=window"]);
    let built = process::stdout(build.arg(MESSAGES))?;
    let run = outside::headless(&cargo::executable(&built, "simulator")?, project).output()?;
    let said = String::from_utf8_lossy(&run.stderr);
    ensure!(said.contains("Unavailable"), "with no display: {said}");
    Ok(())
}

fn check_firmware(project: &Path) -> Result<()> {
    eprintln!("building its firmware");
    Target::CORTEX_M0.require()?;
    let mut build = linted(Command::new("cargo"));
    build.current_dir(project.join("firmware"));
    build.args(["build", "--release", "--quiet", MESSAGES]);
    build.args(["--workspace", "--bin=firmware"]);
    build.arg("--target-dir").arg(in_repo("firmware/target"));
    build.env_remove("RUSTFLAGS");
    let elf = cargo::executable(&process::stdout(&mut build)?, "firmware")?;

    eprintln!("running its firmware");
    // Start, see a second pass, reset, and go back to the first button.
    let keys = "ok wait:1000 down down ok up up";
    let glances = firmware::glance(&elf, Panel::ST7789_320X240, keys)?;
    ensure!(
        glances.iter().all(|it| it.is_core_asleep),
        "it does not sleep"
    );
    let shown: Vec<_> = glances.into_iter().map(|it| it.picture).collect();
    let [first, started, later, .., last] = &shown[..] else {
        bail!("steps are missing");
    };
    let home = Picture::load(project.join(SNAPSHOTS).join("home.png"))?;
    ensure!(*first == home, "its first picture is not home.png");
    ensure!(started != first, "OK does nothing");
    ensure!(later != started, "the time stands still");
    ensure!(*last == home, "its picture after a reset is not home.png");
    let longer = firmware::glance(&elf, Panel::ST7789_320X240, "down ok wait:3000")?;
    ensure!(
        longer.last().is_some_and(|it| it.has_saved),
        "it does not save its time"
    );
    Ok(())
}
