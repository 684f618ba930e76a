//! Runs an image on the emulated board.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result};

use super::protocol::{RECORD_FRAMES, REPORT_FILE};
use crate::process::{self, Tool};

pub const QEMU: Tool = Tool {
    program: "qemu-system-arm",
    packages: "qemu-system-arm",
};

/// An instruction takes two to this power of virtual nanoseconds. That is over three timer ticks,
/// so rounding recovers the exact count.
const ICOUNT_SHIFT: u32 = 7;
/// The board's timers run at 25 MHz.
const TICK_NANOSECONDS: u64 = 40;
const TIME_LIMIT: Duration = Duration::from_secs(60);

/// What a run is for. Recording executes more instructions, so the counts need a run without it.
#[derive(Clone, Copy)]
pub enum Mode {
    Counts,
    Frames,
}

/// Runs the image to its end and returns the records that it wrote.
pub fn run(elf: &Path, mode: Mode) -> Result<Vec<u8>> {
    let line = match mode {
        Mode::Counts => "counts",
        Mode::Frames => RECORD_FRAMES,
    };
    let dir = tempfile::tempdir()?;
    let mut qemu = Command::new(QEMU.program);
    qemu.current_dir(&dir)
        .args(["-M", "mps2-an386", "-nographic", "-semihosting-config"])
        .arg(format!("enable=on,target=native,arg={line}"))
        .arg("-icount")
        .arg(format!("shift={ICOUNT_SHIFT},align=off,sleep=off"))
        .arg("-kernel")
        .arg(elf)
        .stdin(Stdio::null())
        .stdout(Stdio::null());
    process::run_within(&mut qemu, TIME_LIMIT)
        .with_context(|| format!("{} panicked, faulted or hung", elf.display()))?;
    fs::read(dir.path().join(REPORT_FILE.to_str()?)).context("the image wrote no report")
}

/// The number of instructions that took this many timer ticks.
pub fn instructions(ticks: u32) -> u64 {
    let half = 1 << (ICOUNT_SHIFT - 1);
    (u64::from(ticks) * TICK_NANOSECONDS + half) >> ICOUNT_SHIFT
}
