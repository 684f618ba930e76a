//! The `ui-sim` command, run as a user would.

mod gallery;
mod play;
mod settings;
mod tour;

use std::{path::Path, process::Command};

struct Run {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

/// Runs the command in `folder`, with no display.
fn ui_sim(folder: &Path, args: &[&str]) -> Run {
    let output = Command::new(env!("CARGO_BIN_EXE_ui-sim"))
        .args(args)
        .current_dir(folder)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET")
        .output()
        .unwrap();
    Run {
        code: output.status.code(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}
