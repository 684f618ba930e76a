//! The counts of images, whether just measured or read from the budgets.

use std::{collections::BTreeMap, fmt};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::{
    catalog::{IMAGES, Image},
    pauses::Pauses,
};

/// The counts of one image. `bus` and `instructions` have one for each of `steps`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figures {
    pub flash: u64,
    /// The part of `flash` that is fonts, where they are counted apart.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fonts: Option<u64>,
    pub ram: u64,
    pub steps: Vec<String>,
    pub bus: Vec<u64>,
    pub instructions: Vec<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pauses: Option<Pauses>,
}

/// Names one count of an image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Flash,
    /// Flash without the fonts.
    Code,
    Fonts,
    Ram,
    Bus(&'static str),
    Instructions(&'static str),
    AllBus,
    AllInstructions,
    /// The most instructions between two chances to pause, in any step.
    BetweenPauses,
    /// The most instructions in a turn before its first chance to pause, in any step.
    BeforeFirstPause,
}

impl Figure {
    /// Every count that is not a sum of others.
    pub fn all_of(image: &Image) -> impl Iterator<Item = Self> {
        let steps = image.work.steps().iter().copied();
        let code = image.counts_fonts().then_some(Self::Code);
        let pauses = image
            .pauses_bin
            .map(|_| [Self::BetweenPauses, Self::BeforeFirstPause]);
        let memory = [Self::Flash, Self::Ram].into_iter().chain(code);
        let memory_and_bus = memory.chain(steps.clone().map(Self::Bus));
        memory_and_bus
            .chain(steps.map(Self::Instructions))
            .chain(pauses.into_iter().flatten())
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flash => f.write_str("flash"),
            Self::Fonts => f.write_str("fonts"),
            Self::Code => f.write_str("flash without fonts"),
            Self::BetweenPauses => f.write_str("instructions between two chances to pause"),
            Self::BeforeFirstPause => {
                f.write_str("instructions before a turn's first chance to pause")
            }
            Self::Ram => f.write_str("RAM"),
            Self::Bus(step) => write!(f, "bus bytes of `{step}`"),
            Self::Instructions(step) => write!(f, "instructions of `{step}`"),
            Self::AllBus => f.write_str("bus bytes of all steps"),
            Self::AllInstructions => f.write_str("instructions of all steps"),
        }
    }
}

impl Figures {
    /// # Panics
    /// If the figure is of a step, of fonts or of pauses that the image does not have.
    pub fn get(&self, figure: Figure) -> u64 {
        let pauses = || self.pauses.as_ref().expect("the image marks no pauses");
        let most = |counts: &[u64]| counts.iter().copied().fold(0, u64::max);
        match figure {
            Figure::Flash => self.flash,
            Figure::Code => self.flash - self.fonts.expect("the fonts are not counted apart"),
            Figure::Fonts => self.fonts.expect("the fonts are not counted apart"),
            Figure::Ram => self.ram,
            Figure::Bus(step) => self.bus[self.index_of(step)],
            Figure::Instructions(step) => self.instructions[self.index_of(step)],
            Figure::AllBus => self.bus.iter().sum(),
            Figure::AllInstructions => self.instructions.iter().sum(),
            Figure::BetweenPauses => most(&pauses().between),
            Figure::BeforeFirstPause => most(&pauses().before_first),
        }
    }

    fn index_of(&self, step: &str) -> usize {
        let index = self.steps.iter().position(|name| name == step);
        index.unwrap_or_else(|| panic!("no step is named `{step}`"))
    }
}

/// The figures of some images, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger(BTreeMap<String, Figures>);

impl Ledger {
    pub fn insert(&mut self, image: &Image, figures: Figures) {
        self.0.insert(image.name.to_owned(), figures);
    }

    /// Fails unless the image is here, with a count for each of its steps.
    pub fn get(&self, image: &Image) -> Result<&Figures> {
        let (name, steps) = (image.name, image.work.steps());
        let figures = self.0.get(name);
        let figures = figures.with_context(|| format!("{name} has no recorded figures"))?;
        let lengths = [figures.bus.len(), figures.instructions.len()];
        ensure!(
            figures.steps == steps && lengths == [steps.len(); 2],
            "{name} was recorded with other steps"
        );
        ensure!(
            figures.fonts.is_some() == image.counts_fonts()
                && figures.pauses.is_some() == image.pauses_bin.is_some(),
            "{name} was recorded with other figures"
        );
        Ok(figures)
    }

    /// The catalog's images, as in `newer` or else as in this.
    pub fn updated_by(&self, newer: &Self) -> Self {
        let latest = IMAGES.iter().filter_map(|image| {
            let figures = newer.get(image).or_else(|_| self.get(image)).ok()?;
            Some((image.name.to_owned(), figures.clone()))
        });
        Self(latest.collect())
    }
}

#[cfg(test)]
impl Ledger {
    /// Every image, with every count the same.
    pub fn flat(count: u64) -> Self {
        let mut ledger = Self::default();
        for image in IMAGES {
            let steps = image.work.steps();
            let figures = Figures {
                flash: count,
                fonts: image.counts_fonts().then_some(0),
                pauses: image.pauses_bin.map(|_| Pauses {
                    between: vec![count; steps.len()],
                    before_first: vec![count; steps.len()],
                }),
                ram: count,
                steps: steps.iter().map(|&step| step.to_owned()).collect(),
                bus: vec![count; steps.len()],
                instructions: vec![count; steps.len()],
            };
            ledger.insert(image, figures);
        }
        ledger
    }

    pub fn with(mut self, image: &Image, figure: Figure, count: u64) -> Self {
        let mut figures = self.get(image).unwrap().clone();
        let first_only = |steps: usize| [vec![count], vec![0; steps - 1]].concat();
        let index_of = |step| self.get(image).unwrap().index_of(step);
        match figure {
            Figure::Flash => figures.flash = count,
            Figure::Ram => figures.ram = count,
            Figure::Bus(step) => figures.bus[index_of(step)] = count,
            Figure::Instructions(step) => figures.instructions[index_of(step)] = count,
            Figure::Fonts => {
                (figures.flash, figures.fonts) = (
                    figures.flash - figures.fonts.unwrap_or(0) + count,
                    Some(count),
                )
            }
            Figure::Code => (figures.flash, figures.fonts) = (count + 500, Some(500)),
            Figure::BetweenPauses => figures.pauses.as_mut().unwrap().between[1] = count,
            Figure::BeforeFirstPause => figures.pauses.as_mut().unwrap().before_first[1] = count,
            Figure::AllBus => figures.bus = first_only(figures.bus.len()),
            Figure::AllInstructions => figures.instructions = first_only(figures.bus.len()),
        }
        self.insert(image, figures);
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bench::catalog::{LVGL, SCENE};

    #[test]
    fn a_step_without_a_count_is_refused() {
        let mut ledger = Ledger::flat(1);
        ledger.0.get_mut(SCENE.name).unwrap().bus.pop();
        assert!(ledger.get(&SCENE).is_err());
    }

    #[test]
    fn an_update_keeps_the_images_that_were_not_measured() {
        let mut newer = Ledger::flat(2);
        newer.0.remove(LVGL.name);
        let ledger = Ledger::flat(1).updated_by(&newer);
        assert_eq!(ledger.get(&SCENE).unwrap().flash, 2);
        assert_eq!(ledger.get(&LVGL).unwrap().flash, 1);
    }
}
