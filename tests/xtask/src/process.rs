//! Running other programs.

use std::{
    io::ErrorKind,
    process::{Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use wait_timeout::ChildExt;

/// A program that Cargo does not provide.
pub struct Tool {
    pub program: &'static str,
    /// The Debian packages that provide it.
    pub packages: &'static str,
}

impl Tool {
    /// Fails, saying what to install, if the program is missing.
    pub fn require(&self) -> Result<()> {
        let Self { program, packages } = self;
        match Command::new(program).arg("--version").output() {
            Ok(_) => Ok(()),
            Err(error) if error.kind() == ErrorKind::NotFound => bail!(
                "{program} is not on the PATH; on Debian or Ubuntu, run `apt install {packages}`"
            ),
            Err(error) => Err(error).with_context(|| format!("cannot start {program}")),
        }
    }
}

/// Runs a command to success and returns its standard output. Its errors reach the terminal.
pub fn stdout(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot start {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}

/// Runs a command to success, or kills it after `limit`.
pub fn run_within(command: &mut Command, limit: Duration) -> Result<()> {
    let program = command.get_program().display().to_string();
    let child = command.spawn();
    let mut child = child.with_context(|| format!("cannot start {program}"))?;
    let Some(status) = child.wait_timeout(limit)? else {
        child.kill()?;
        child.wait()?;
        bail!("{program} was still running after {limit:?}");
    };
    ensure!(status.success(), "{program} ended with {status}");
    Ok(())
}

/// A process that is ended when this is dropped.
pub struct Running(pub std::process::Child);

impl Running {
    pub fn start(command: &mut Command) -> Result<Self> {
        Ok(Self(
            command
                .spawn()
                .with_context(|| format!("cannot start {command:?}"))?,
        ))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}
