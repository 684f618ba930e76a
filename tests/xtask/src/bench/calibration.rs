//! Checks the rig and the emulator against the `calibration` image, whose costs are known.

use std::fmt::Debug;

use anyhow::{Context, Result, bail, ensure};

use super::{
    catalog::{IMAGES, Workspace},
    frames::{self, UNSENT},
    pauses::Longest,
    qemu::Mode,
    report::Report,
};
use crate::cargo::Target;

/// Fails unless instructions, marks, stack, bus bytes and pixels all come out exactly.
pub fn verify() -> Result<()> {
    for target in [Target::CORTEX_M4F, Target::CORTEX_M0] {
        if IMAGES.iter().any(|image| image.target == target) {
            verify_on(target).with_context(|| format!("cannot calibrate the rig on {target}"))?;
        }
    }
    Ok(())
}

fn verify_on(target: Target) -> Result<()> {
    let elf = Workspace::Library.build("calibration", target)?;
    let counted = Report::of(&elf, Mode::Counts)?;
    let [_, _, short, short_marks, _, long, long_marks, stack, bus] = &counted.steps[..] else {
        bail!("the image ran {} steps", counted.steps.len());
    };
    let spun = long.instructions.saturating_sub(short.instructions);
    expect("instructions in a million turns", spun, 2_000_000)?;
    let marked = |step| Longest::of(step).map(|it| it.between_pauses);
    let spun = marked(&long_marks.marks)?.saturating_sub(marked(&short_marks.marks)?);
    expect("instructions between two marks", spun, 2_000_000)?;
    let reached = stack.peak_stack.saturating_sub(counted.resting_stack);
    expect("bytes of stack", reached, 1024)?;
    expect("bus bytes", bus.bus_bytes, 11 + 2 * 8)?;

    let frame = frames::replay(&Report::of(&elf, Mode::Frames)?)?.pop();
    let frame = frame.context("no frame was recorded")?;
    let drawn = frame.enumerate_pixels().filter(|pixel| *pixel.2 != UNSENT);
    let drawn: Vec<_> = drawn.map(|(x, y, color)| (x, y, color.0)).collect();
    let rows = (20..).zip([[255, 0, 0], [0, 255, 0], [0, 0, 255], [255; 3]]);
    let card = rows.flat_map(|(y, color)| [(10, y, color), (11, y, color)]);
    expect("pixels", drawn, card.collect())
}

fn expect<T: PartialEq + Debug>(what: &str, measured: T, known: T) -> Result<()> {
    ensure!(
        measured == known,
        "{what}: measured {measured:?}, not {known:?}"
    );
    Ok(())
}
