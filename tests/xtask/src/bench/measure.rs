//! Turns an image into its figures.

use std::{
    collections::{HashMap, hash_map::Entry},
    fs,
    path::Path,
};

use anyhow::{Context, Result, ensure};
use image::RgbImage;

use super::{
    catalog::{Image, Workspace},
    elf::{self, Sizes},
    figures::Figures,
    frames,
    pauses::Pauses,
    qemu::Mode,
    report::{Report, Step},
};
use crate::cargo::Target;

/// What an image costs beyond the empty one, and what it drew.
pub struct Measurement {
    pub image: &'static Image,
    pub flash: u64,
    pub fonts: Option<u64>,
    pub pauses: Option<Pauses>,
    /// Static buffers included, and of a static heap only its peak.
    pub statics: u64,
    pub stack: u64,
    pub steps: Vec<Step>,
    /// One for each step.
    pub frames: Vec<RgbImage>,
}

impl Measurement {
    pub fn figures(&self) -> Figures {
        let steps = || self.steps.iter();
        Figures {
            flash: self.flash,
            fonts: self.fonts,
            pauses: self.pauses.clone(),
            ram: self.statics + self.stack,
            steps: steps().map(|step| step.name.clone()).collect(),
            bus: steps().map(|step| step.bus_bytes).collect(),
            instructions: steps().map(|step| step.instructions).collect(),
        }
    }

    pub fn save_frames(&self, dir: &Path) -> Result<()> {
        fs::create_dir_all(dir).with_context(|| format!("cannot create {}", dir.display()))?;
        for (step, frame) in self.steps.iter().zip(&self.frames) {
            let path = dir.join(format!("{}.png", step.name));
            let saved = frame.save(&path);
            saved.with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }
}

/// Measures images, and remembers the baselines that they share.
#[derive(Default)]
pub struct Bench {
    baselines: HashMap<(Workspace, Target), Baseline>,
}

impl Bench {
    pub fn measure(&mut self, image: &'static Image) -> Result<Measurement> {
        let baseline = match self.baselines.entry((image.workspace, image.target)) {
            Entry::Occupied(entry) => *entry.get(),
            Entry::Vacant(entry) => *entry.insert(Baseline::of(image.workspace, image.target)?),
        };
        let elf = image.build()?;
        let sizes = elf::sizes(&elf)?;
        let counted = Report::of(&elf, Mode::Counts)?;
        let recorded = Report::of(&elf, Mode::Frames)?;
        let bus_bytes = |step: &Step| step.bus_bytes;
        let recorded_bytes = recorded.steps.iter().map(bus_bytes);
        ensure!(
            counted.steps.iter().map(bus_bytes).eq(recorded_bytes),
            "the counted run and the recorded run sent different amounts"
        );

        let less = |total: u64, part| total.checked_sub(part).context("smaller than no UI");
        Ok(Measurement {
            image,
            flash: less(sizes.flash, baseline.sizes.flash)?,
            fonts: image
                .counts_fonts()
                .then(|| elf::font_bytes(&elf))
                .transpose()?,
            pauses: Pauses::measure(image)?,
            statics: less(sizes.statics, baseline.sizes.statics + counted.spare_pool)?,
            stack: less(counted.peak_stack(), baseline.stack)?,
            steps: counted.into_counted(image.work.steps())?,
            frames: frames::replay(&recorded)?,
        })
    }
}

/// What the rig costs on its own.
#[derive(Clone, Copy)]
struct Baseline {
    sizes: Sizes,
    stack: u64,
}

impl Baseline {
    fn of(workspace: Workspace, target: Target) -> Result<Self> {
        let elf = workspace.build("empty", target)?;
        elf::ensure_bare(&elf)?;
        Ok(Self {
            sizes: elf::sizes(&elf)?,
            // Not the peak: the rig's own calls lie beside a library's on the stack, not under
            // them, so subtracting them would hide as much of the library's.
            stack: Report::of(&elf, Mode::Counts)?.resting_stack,
        })
    }
}
