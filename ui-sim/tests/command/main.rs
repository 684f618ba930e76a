//! The `ui-sim` command, run as a user would.

mod check;
mod edit;
mod file;
mod gallery;
mod new;
mod panels;
mod play;
mod settings;
mod texts;
mod tour;
mod warnings;

use std::{fs, path::Path, process::Command};

use tempfile::TempDir;

const SETTINGS: &str = include_str!("settings.json");

/// A folder with `text` in `screens.json`.
fn folder_with(text: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("screens.json"), text).unwrap();
    folder
}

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
