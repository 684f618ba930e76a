//! Runs `ui-core/tests/states.rs` at the opt-levels at which the compiler has got such code wrong.

use anyhow::{Context, Result};

use crate::{cargo, paths::in_repo, process};

/// As TOML values.
const LEVELS: [&str; 3] = ["1", "\"s\"", "\"z\""];

pub fn run() -> Result<()> {
    for level in LEVELS {
        let mut cargo = cargo::command(&in_repo(""), "test");
        cargo
            .args(["-p", "ui-core", "--test", "states"])
            // A folder of its own, so that it neither waits for the other builds nor outdates them.
            .args(["--target-dir", "target/opt-levels"])
            // Incremental builds optimise in smaller pieces, which hides the fault.
            .env("CARGO_INCREMENTAL", "0")
            .arg("--config")
            .arg(format!("profile.dev.package.ui-core.opt-level={level}"));
        process::stdout(&mut cargo).with_context(|| format!("at opt-level {level}"))?;
        println!("opt-level {level}: the states are kept");
    }
    Ok(())
}
