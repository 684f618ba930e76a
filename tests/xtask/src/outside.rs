//! Using the crates from outside the checkout, as a user does, but without building the
//! dependencies again that the checkout's own builds have left.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};
use toml::{Table, toml};

use crate::{paths::in_repo, process};

/// The root workspace optimises these for its many tests. Here that costs more than it saves.
const UNOPTIMISED: [&str; 3] = ["ui-build", "ui-core", "ui-harness"];

/// Where the root workspace builds.
pub fn target_dir() -> Result<PathBuf> {
    let mut cargo = Command::new("cargo");
    cargo.args(["metadata", "--no-deps", "--format-version=1"]);
    let metadata = process::stdout(cargo.current_dir(in_repo("")))?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    let dir = metadata["target_directory"].as_str();
    Ok(dir.context("Cargo named no target folder")?.into())
}

/// A subcommand of Cargo that builds for the host in `dir`, into the root workspace's folder.
pub fn cargo(dir: &Path, subcommand: &str) -> Result<Command> {
    let mut cargo = Command::new("cargo");
    cargo.current_dir(dir).args([subcommand, "--quiet"]);
    cargo.arg("--target-dir").arg(target_dir()?);
    for name in UNOPTIMISED {
        cargo.arg(format!("--config=profile.dev.package.{name}.opt-level=0"));
    }
    // Nothing that is built here is built a second time.
    cargo.env("CARGO_INCREMENTAL", "0");
    Ok(cargo)
}

/// Gives the package in `dir` the profiles of a `workspace` of the checkout. Builds with other
/// profiles share nothing.
pub fn adopt_profiles(dir: &Path, workspace: &str) -> Result<()> {
    let mut profiles = manifest(&in_repo(workspace))?;
    profiles.retain(|key, _| key == "profile");
    edit_manifest(dir, |manifest| manifest.extend(profiles))
}

/// Has the workspace in `dir` choose the versions, profiles and features of its dependencies as a
/// `workspace` of the checkout does for its `member`.
///
/// The features come from a new member that depends on that one. Cargo counts them in with
/// `--workspace`, and builds neither as long as only tests or binaries are asked for.
pub fn build_like(dir: &Path, workspace: &str, member: &str) -> Result<()> {
    // Cargo keeps the versions that it finds there, and drops the rest.
    fs::copy(
        in_repo(workspace).join("Cargo.lock"),
        dir.join("Cargo.lock"),
    )?;
    adopt_profiles(dir, workspace)?;

    let member = in_repo(workspace).join(member);
    let name = manifest(&member)?["package"]["name"].clone();
    let path = member.display().to_string();
    let features = toml! {
        package = { name = "features", edition = "2024" }
        lib = { path = "lib.rs", test = false }
        dependencies = { member = { package = name, path = path } }
    };
    fs::create_dir(dir.join("features"))?;
    fs::write(dir.join("features/Cargo.toml"), features.to_string())?;
    fs::write(dir.join("features/lib.rs"), "")?;
    edit_manifest(dir, |it| {
        it.extend(toml! { workspace = { members = ["features"] } })
    })
}

pub fn manifest(dir: &Path) -> Result<Table> {
    Ok(fs::read_to_string(dir.join("Cargo.toml"))?.parse()?)
}

fn edit_manifest(dir: &Path, edit: impl FnOnce(&mut Table)) -> Result<()> {
    let mut manifest = manifest(dir)?;
    edit(&mut manifest);
    Ok(fs::write(dir.join("Cargo.toml"), manifest.to_string())?)
}

/// The URL of a repository whose one commit is the working tree, with its uncommitted changes.
///
/// The same files give the same URL and commit, which Cargo does not fetch or build again.
pub fn git_url() -> Result<String> {
    let repository = target_dir()?.join("working-tree.git");
    let git = |args: &[&str]| {
        let mut git = Command::new("git");
        git.current_dir(in_repo("")).env("GIT_DIR", &repository);
        // In a hook, this is the checkout's own.
        git.env_remove("GIT_INDEX_FILE");
        for role in ["AUTHOR", "COMMITTER"] {
            git.env(format!("GIT_{role}_NAME"), "xtask");
            git.env(format!("GIT_{role}_EMAIL"), "");
            git.env(format!("GIT_{role}_DATE"), "2000-01-01T00:00:00Z");
        }
        process::stdout(git.args(args)).map(|it| it.trim().to_owned())
    };
    git(&["init", "--quiet", "--bare"])?;
    git(&["read-tree", "--empty"])?;
    git(&["--work-tree=.", "add", "--all"])?;
    let commit = git(&["commit-tree", "-m", "Working tree", &git(&["write-tree"])?])?;
    git(&["update-ref", "HEAD", &commit])?;
    Ok(format!("file://{}", repository.display()))
}

/// A program in `dir` that finds no display to open a window on.
pub fn headless(program: &Path, dir: &Path) -> Command {
    let mut command = Command::new(program);
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(name);
    }
    command.current_dir(dir);
    command
}

/// `ui-sim`, as the root's `cargo test` builds it. Any other way would build it again.
pub fn build_command() -> Result<PathBuf> {
    let mut cargo = crate::cargo::command(&in_repo(""), "test");
    process::stdout(cargo.args(["--no-run", "--test=command"]))?;
    Ok(target_dir()?.join("debug/ui-sim"))
}
