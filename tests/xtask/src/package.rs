//! `cargo xtask package`: packages the crates, installs `ui-sim` from the packages and from Git, and
//! runs each outside the checkout.

mod contents;

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    time::UNIX_EPOCH,
};

use anyhow::{Context, Result, ensure};

use crate::{outside, paths::in_repo, process};

/// The last depends on all the others, so installing it builds every package.
const CRATES: [&str; 10] = [
    "ui-derive",
    "ui-core",
    "ui-build",
    "ui-demo",
    "ui-display",
    "ui-gallery",
    "ui-harness",
    "ui-window",
    "ui-editor",
    COMMAND,
];
const COMMAND: &str = "ui-sim";
const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(clap::Args)]
pub struct Args {
    /// Also have Cargo build each package by itself, as it does before it publishes one
    #[arg(long)]
    verify: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let [packages, git] = ["packages", "git"].map(|it| scratch.path().join(it));
    fs::create_dir(&packages)?;
    fs::create_dir(&git)?;

    eprintln!("packaging");
    let archives = package(args)?;
    for name in CRATES {
        let archive = archives.join(format!("{name}-{VERSION}.crate"));
        // With the archive's own dates, Cargo would take an earlier build for a current one.
        let mut tar = Command::new("tar");
        process::stdout(tar.arg("-xmzf").arg(&archive).current_dir(&packages))?;
        let files = contents::check(name, &unpacked(&packages, name)).context(name)?;
        let bytes = fs::metadata(archive)?.len();
        println!("{name:12}{files:4} files{bytes:8} bytes");
    }
    from_packages(&packages).context("installed from the packages")?;
    from_git(&git).context("installed from Git")
}

/// Returns the folder of the archives.
fn package(args: &Args) -> Result<PathBuf> {
    let mut cargo = Command::new("cargo");
    cargo.args(["package", "--locked", "--quiet", "--allow-dirty"]);
    cargo.args(CRATES.map(|name| format!("--package={name}")));
    cargo.args((!args.verify).then_some("--no-verify"));
    process::stdout(cargo.current_dir(in_repo("")))?;
    Ok(outside::target_dir()?.join("package"))
}

fn unpacked(dir: &Path, name: &str) -> PathBuf {
    dir.join(format!("{name}-{VERSION}"))
}

fn from_packages(dir: &Path) -> Result<()> {
    eprintln!("installing from the packages");
    let package = unpacked(dir, COMMAND);
    outside::adopt_profiles(&package, "")?;
    let mut install = install(dir)?;
    for name in CRATES.into_iter().filter(|&name| name != COMMAND) {
        let path = toml::Value::from(unpacked(dir, name).display().to_string());
        install.arg(format!("--config=patch.crates-io.{name}.path={path}"));
    }
    process::stdout(install.arg("--path").arg(package))?;
    for name in CRATES {
        fs::remove_dir_all(unpacked(dir, name))?;
    }
    ensure_demo_runs(dir)?;

    let new = installed(dir).args(["new", "kettle"]).output()?;
    let asks = new.status.code() == Some(1) && String::from_utf8(new.stderr)?.contains("--source");
    ensure!(asks, "`new` does not ask where the crates are");
    Ok(())
}

fn from_git(dir: &Path) -> Result<()> {
    eprintln!("installing from Git");
    let url = outside::git_url()?;
    // Cargo would take the siblings' build from an earlier commit for a current one. A setting that is
    // new each time, on the crate that all depend on, prevents that. So high a limit changes no code.
    let units = UNIX_EPOCH.elapsed()?.as_secs() as u32;
    let anew = format!("--config=profile.dev.package.ui-derive.codegen-units={units}");
    process::stdout(install(dir)?.args(["--git", &url, COMMAND, &anew]))?;
    ensure_demo_runs(dir)?;

    process::stdout(installed(dir).args(["new", "kettle"]))?;
    let manifest = outside::manifest(&dir.join("kettle"))?;
    let library = &manifest["dependencies"]["ui-core"];
    let is_pinned = library.get("git").is_some() && library.get("rev").is_some();
    ensure!(is_pinned, "`new` takes the library from {library}");
    Ok(())
}

fn install(root: &Path) -> Result<Command> {
    let mut cargo = outside::cargo(root, "install")?;
    cargo.args(["--locked", "--debug", "--root"]).arg(root);
    Ok(cargo)
}

fn installed(root: &Path) -> Command {
    outside::headless(&root.join("bin").join(COMMAND), root)
}

/// With no display it records a tour of every screen. A small panel keeps that short.
fn ensure_demo_runs(root: &Path) -> Result<()> {
    let run = installed(root).args(["--panel=ssd1306-128x64"]).output()?;
    let said = String::from_utf8_lossy(&run.stderr);
    ensure!(run.status.success(), "the demo failed: {said}");
    let tour = String::from_utf8(run.stdout)?;
    let tour = fs::read(tour.trim()).context("the demo recorded no tour")?;
    ensure!(tour.starts_with(b"GIF89a"), "the tour is not a GIF");
    Ok(())
}
