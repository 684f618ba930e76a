//! `cargo xtask bench`: builds images, runs them under QEMU and prints what they cost.

mod budgets;
mod calibration;
mod catalog;
mod elf;
mod figures;
mod frames;
mod measure;
mod output;
mod pages;
mod pauses;
mod peers;
#[path = "../../bench/rig/src/protocol.rs"]
mod protocol;
mod qemu;
mod reference;
mod repaint;
mod report;
mod stack;
mod table;
mod targets;

pub use elf::is_in_flash;
pub use pages::splice;
pub use table::{Count, Table};

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use self::{
    catalog::{IMAGES, Image},
    figures::Ledger,
    measure::{Bench, Measurement},
    reference::{Comparison, Floor},
    repaint::Repaint,
    stack::Peaks,
};
use crate::process::Tool;

const ARM_GCC: Tool = Tool {
    program: "arm-none-eabi-gcc",
    packages: "gcc-arm-none-eabi libnewlib-arm-none-eabi",
};

#[derive(clap::Args)]
pub struct Args {
    /// Also fetch, build and measure LVGL and embedded-gui, instead of using their recorded figures
    #[arg(long)]
    peers: bool,
    /// Print the figures as JSON, and nothing else
    #[arg(long)]
    json: bool,
    /// Write a PNG per step: the library's scene in DIR, every other image in a folder of its own in DIR
    #[arg(long, value_name = "DIR")]
    frames: Option<PathBuf>,
    /// Fail on a wrong frame, a figure over its budget or target, or a stale table in the docs
    #[arg(long, conflicts_with = "record")]
    check: bool,
    /// Make these figures the budgets, and regenerate the docs' tables, chart and pictures
    #[arg(long)]
    record: bool,
}

pub fn run(args: &Args) -> Result<()> {
    qemu::QEMU.require()?;
    if args.peers {
        ARM_GCC.require()?;
    }
    calibration::verify()?;

    let repaint = Repaint::of_monitor().context("cannot repaint the monitor")?;
    let results = measure_all(args, &repaint)?;
    let (floor, stack) = (Floor::of_scene()?, Peaks::measure()?);
    if args.json {
        println!("{}", output::json(&results, &floor));
    } else {
        print!("{}", output::tables(&results, &floor));
        print!("\n{}", stack.tables());
    }

    let mut measured = Ledger::default();
    let mut wrong_frames = Vec::new();
    for (result, comparison) in &results {
        measured.insert(result.image, result.figures());
        wrong_frames.extend(comparison.faults(result.image));
    }
    complain("wrong frame", &wrong_frames);
    if args.check || args.record {
        ensure!(
            wrong_frames.is_empty(),
            "figures of wrong frames mean nothing; see them with --frames"
        );
    }
    if args.check {
        check(&measured, &floor, &stack, &repaint)?;
    } else if args.record {
        record(&measured, &floor, &stack, &repaint)?;
    }
    Ok(())
}

fn measure_all(args: &Args, repaint: &Repaint) -> Result<Vec<(Measurement, Comparison)>> {
    let mut bench = Bench::default();
    let mut measure = |image: &'static Image| {
        eprintln!("measuring {}", image.name);
        let result = bench.measure(image)?;
        if let Some(dir) = &args.frames {
            result.save_frames(&image.frames_dir(dir))?;
        }
        let comparison = Comparison::of(image, &result.frames, repaint)?;
        anyhow::Ok((result, comparison))
    };
    let images = IMAGES.iter().filter(|it| args.peers || !it.is_peer());
    images
        .map(|image| measure(image).with_context(|| format!("cannot measure {}", image.name)))
        .collect()
}

fn check(measured: &Ledger, floor: &Floor, stack: &Peaks, repaint: &Repaint) -> Result<()> {
    let recorded = budgets::load()?;
    let latest = recorded.updated_by(measured);
    let mut missed = targets::faults(&latest, floor)?;
    let mut count = complain("over budget", &budgets::overruns(measured, &recorded));
    count += complain("over budget", &stack.overruns());
    count += complain("target missed", &missed);
    if missed.is_empty() {
        missed = targets::faults(&recorded, floor)?;
        count += complain("budget past its target", &missed);
    }
    count += complain("peer adrift", &peers::strays(&latest));
    let misrecorded = peers::misrecorded(measured, &recorded)?;
    count += complain("stale until --record --peers", &misrecorded);
    let mut stale = pages::stale(&recorded, floor, &stack.tables())?;
    stale.extend(repaint.stale_pictures());
    count += complain("stale until --record", &stale);
    ensure!(count == 0, "{count} checks failed");
    complain("target not reached yet", &targets::misses(&latest, floor)?);
    eprintln!("every frame and budget holds, and every other target");
    Ok(())
}

fn record(measured: &Ledger, floor: &Floor, stack: &Peaks, repaint: &Repaint) -> Result<()> {
    let has_peers = IMAGES.iter().all(|image| measured.get(image).is_ok());
    let recorded = match has_peers {
        true => measured.clone(),
        false => budgets::load()?.updated_by(measured),
    };
    pages::write(&recorded, floor, &stack.tables())?;
    repaint.write_pictures()?;
    budgets::save(&recorded)?;
    complain("over budget", &stack.overruns());
    complain("target missed", &targets::misses(&recorded, floor)?);
    complain("peer adrift", &peers::strays(measured));
    Ok(())
}

/// Prints the faults, and returns how many there are.
fn complain(kind: &str, faults: &[String]) -> usize {
    for fault in faults {
        eprintln!("{kind}: {fault}");
    }
    faults.len()
}
