//! Cross-compiling with Cargo.

use std::{
    fmt,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::process;

/// A Rust target, by its triple.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Target(&'static str);

impl Target {
    pub const CORTEX_M0: Self = Self("thumbv6m-none-eabi");
    pub const CORTEX_M4F: Self = Self("thumbv7em-none-eabihf");

    /// Fails, saying what to install, if the target's standard library is missing.
    pub fn require(self) -> Result<()> {
        let args = ["--print", "target-libdir", "--target", self.0];
        let libraries = process::stdout(Command::new("rustc").args(args))?;
        ensure!(
            Path::new(libraries.trim()).is_dir(),
            "the Rust target {self} is not installed; run `rustup target add {self}`"
        );
        Ok(())
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

/// A building subcommand of Cargo in `dir`, whose output [`executable`] reads.
pub fn command(dir: &Path, subcommand: &str) -> Command {
    let mut cargo = Command::new("cargo");
    cargo
        .current_dir(dir)
        .args([subcommand, "--locked", "--quiet"])
        .arg("--message-format=json-render-diagnostics");
    cargo
}

/// The same for a chip.
pub fn cross_command(dir: &Path, subcommand: &str, target: Target) -> Command {
    let mut cargo = command(dir, subcommand);
    cargo
        .args(["--target", target.0])
        // Flags meant for the host would replace the workspace's own, and change the image.
        .env_remove("RUSTFLAGS")
        .env_remove("CARGO_ENCODED_RUSTFLAGS");
    cargo
}

/// The path of the binary that Cargo's `messages` say it built.
pub fn executable(messages: &str, bin: &str) -> Result<PathBuf> {
    messages
        .lines()
        .filter_map(|line| serde_json::from_str::<Value>(line).ok())
        .find_map(|message| message["executable"].as_str().map(PathBuf::from))
        .with_context(|| format!("Cargo named no executable for {bin}"))
}

/// Builds one binary of the workspace in `dir` with the release profile, and returns its path.
pub fn build_release(dir: &Path, bin: &str, target: Target) -> Result<PathBuf> {
    target.require()?;
    let mut cargo = cross_command(dir, "build", target);
    executable(
        &process::stdout(cargo.args(["--release", "--bin", bin]))?,
        bin,
    )
}
