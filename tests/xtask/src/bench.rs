//! `cargo xtask bench`: builds images, runs them under QEMU and prints what they cost.

mod calibration;
mod catalog;
mod elf;
mod frames;
mod measure;
mod output;
#[path = "../../bench/rig/src/protocol.rs"]
mod protocol;
mod qemu;
mod report;

use std::path::PathBuf;

use anyhow::{Context, Result};

use self::{
    catalog::{IMAGES, Workspace},
    measure::Bench,
};
use crate::process::Tool;

const ARM_GCC: Tool = Tool {
    program: "arm-none-eabi-gcc",
    packages: "gcc-arm-none-eabi libnewlib-arm-none-eabi",
};

#[derive(clap::Args)]
pub struct Args {
    /// Also fetch, build and measure LVGL and embedded-gui
    #[arg(long)]
    peers: bool,
    /// Print the figures as JSON, and nothing else
    #[arg(long)]
    json: bool,
    /// Write a PNG per step: the library's scene in DIR, every other image in DIR/<name>
    #[arg(long, value_name = "DIR")]
    frames: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    qemu::QEMU.require()?;
    if args.peers {
        ARM_GCC.require()?;
    }
    calibration::verify()?;

    let mut bench = Bench::default();
    let mut results = Vec::new();
    for image in IMAGES {
        if image.workspace == Workspace::Peers && !args.peers {
            continue;
        }
        eprintln!("measuring {}", image.name);
        let result = bench.measure(image);
        let result = result.with_context(|| format!("cannot measure {}", image.name))?;
        if let Some(dir) = &args.frames {
            result.save_frames(&image.frames_dir(dir))?;
        }
        results.push(result);
    }

    if args.json {
        println!("{}", output::json(&results));
    } else {
        print!("{}", output::tables(&results));
    }
    Ok(())
}
