//! Limits on how a cost grows with the number of elements.

use anyhow::Result;

use super::Limit;
use crate::bench::{
    catalog::{GROWTH, Image, Work},
    figures::{Figure, Ledger},
};

/// How much steeper than from the first size to the second a step may grow on to the third. A
/// quadratic term is over three times as steep there.
pub const SLOPE_PERCENT: u64 = 125;
/// Lets a step of constant cost take another branch.
const SLOPE_ALLOWANCE: u64 = 100;

/// The columns hold building to a straight line.
pub fn steps_but_build() -> impl Iterator<Item = &'static str> {
    let steps = Work::Growth.steps().iter().copied();
    steps.filter(|&step| step != "build")
}

/// Ten times the elements cost at most ten times as much. As in the scene, `first` includes building.
pub fn proportional(ledger: &Ledger) -> Result<Vec<Limit>> {
    let [(small, _), (grown, times), _] = &GROWTH;
    let limit = |step| {
        let cost = |image| {
            let figures = ledger.get(image)?;
            let build = (step == "first").then(|| figures.get(Figure::Instructions("build")));
            anyhow::Ok(figures.get(Figure::Instructions(step)) + build.unwrap_or(0))
        };
        Ok(Limit {
            subject: format!("{}, `{step}` in proportion", grown.name),
            count: cost(grown)?,
            most: cost(small)? * times,
        })
    };
    steps_but_build().map(limit).collect()
}

/// The third size lies on the line through the first two. A ratio alone would let a large fixed
/// cost, such as painting, hide a quadratic one.
pub fn straight(
    ledger: &Ledger,
    sizes: &[(Image, u64); 3],
    steps: impl Iterator<Item = &'static str>,
) -> Result<Vec<Limit>> {
    let [(small, first), (medium, second), (large, third)] = sizes;
    let limit = |step| {
        let cost = |image| anyhow::Ok(ledger.get(image)?.get(Figure::Instructions(step)));
        let rise = cost(medium)?.saturating_sub(cost(small)?);
        let further = rise * (third - second) / (second - first);
        Ok(Limit {
            subject: format!("{}, `{step}` on a straight line", large.name),
            count: cost(large)?,
            most: cost(medium)? + further * SLOPE_PERCENT / 100 + SLOPE_ALLOWANCE,
        })
    };
    steps.map(limit).collect()
}
