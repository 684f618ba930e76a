//! The peers' baselines: what a separate rig measured by the same method.
//!
//! They keep this rig's builds honest. A peer that is built badly would loosen the targets.

use anyhow::Result;

use super::{
    catalog::{EMBEDDED_GUI, IMAGES, Image, LVGL, LVGL_MONITOR, LVGL_SMALL, Work},
    figures::{Figure, Ledger},
    table::Count,
};

/// A count for each step of the scene.
type PerStep = [u64; Work::Scene.steps().len()];

/// A count for each step of the monitor.
type PerMonitorStep = [u64; Work::Monitor.steps().len()];

const TOLERANCE_PERCENT: u64 = 10;
/// How far a peer may be from its recorded figures, for the drift from one compiler to the next.
const DRIFT_PERCENT: u64 = 1;

const MONITOR_INSTRUCTIONS: PerMonitorStep = [
    3_056_962, 2_825, 387_412, 1_014_105, 348_234, 3_359_287, 1_680_059, 5_609_659, 757_087,
    1_889_495, 17_336_503, 132_540, 220_586, 4_099_260, 1_824_696,
];
const MONITOR_BUS: PerMonitorStep = [
    153_710, 0, 9_894, 45_646, 13_846, 152_265, 94_317, 152_265, 39_340, 135_779, 1_378_699, 1_307,
    17_078, 153_710, 153_710,
];
const LVGL_INSTRUCTIONS: PerStep = [
    2_252_345, 2_693, 238_376, 68_559, 95_592, 584_398, 427_787, 1_224_722,
];
const LVGL_BUS: PerStep = [153_710, 0, 20_182, 1_759, 3_562, 50_124, 50_124, 122_172];
const EMBEDDED_GUI_INSTRUCTIONS: PerStep = [
    3_240_780, 41, 596_969, 234_089, 467_266, 1_641_713, 1_230_510, 2_698_159,
];
const EMBEDDED_GUI_BUS: PerStep = [153_710, 0, 20_182, 1_051, 1_870, 50_948, 50_948, 119_107];

fn baselines() -> Vec<(Image, Figure, u64)> {
    let mut all = vec![
        (LVGL_MONITOR, Figure::Flash, 141_828),
        (LVGL_MONITOR, Figure::Code, 126_510),
        (LVGL_MONITOR, Figure::Ram, 35_388),
        (LVGL, Figure::Flash, 91_360),
        (LVGL, Figure::Ram, 27_372),
        (LVGL_SMALL, Figure::Flash, 91_360),
        (LVGL_SMALL, Figure::Ram, 18_412),
        (LVGL_SMALL, Figure::AllInstructions, 6_215_379),
        (EMBEDDED_GUI, Figure::Flash, 48_272),
        (EMBEDDED_GUI, Figure::Ram, 44_340),
    ];
    for (image, bus, instructions) in [
        (LVGL_MONITOR, &MONITOR_BUS[..], &MONITOR_INSTRUCTIONS[..]),
        (LVGL, &LVGL_BUS, &LVGL_INSTRUCTIONS),
        (EMBEDDED_GUI, &EMBEDDED_GUI_BUS, &EMBEDDED_GUI_INSTRUCTIONS),
    ] {
        for (index, step) in image.work.steps().iter().enumerate() {
            all.push((image, Figure::Bus(step), bus[index]));
            all.push((image, Figure::Instructions(step), instructions[index]));
        }
    }
    all
}

/// A peer's instructions in each step: the lower of its baseline and this rig's count.
pub fn least_instructions(ledger: &Ledger, peer: &Image) -> Result<Vec<(Figure, u64)>> {
    let counts = ledger.get(peer)?;
    let least = |(image, figure, baseline): (Image, Figure, u64)| {
        (image == *peer && matches!(figure, Figure::Instructions(_)))
            .then(|| (figure, baseline.min(counts.get(figure))))
    };
    Ok(baselines().into_iter().filter_map(least).collect())
}

/// Names every figure of the peers in `ledger` that is too far from its baseline.
pub fn strays(ledger: &Ledger) -> Vec<String> {
    further_than(TOLERANCE_PERCENT, ledger, baselines())
}

/// Names every figure of the peers in `measured` that is not as recorded.
pub fn misrecorded(measured: &Ledger, recorded: &Ledger) -> Result<Vec<String>> {
    let mut known = Vec::new();
    for image in IMAGES.iter().filter(|image| image.is_peer()) {
        let counts = recorded.get(image)?;
        known.extend(Figure::all_of(image).map(|figure| (*image, figure, counts.get(figure))));
    }
    Ok(further_than(DRIFT_PERCENT, measured, known))
}

/// Compares either way, and leaves out the images that `ledger` lacks.
fn further_than(percent: u64, ledger: &Ledger, known: Vec<(Image, Figure, u64)>) -> Vec<String> {
    let stray = |(image, figure, known): (Image, Figure, u64)| {
        let count = ledger.get(&image).ok()?.get(figure);
        (count.abs_diff(known) * 100 > known * percent).then(|| {
            let (name, count, known) = (image.name, Count(count), Count(known));
            format!("{name}, {figure}: {count}, not within {percent} % of {known}")
        })
    };
    known.into_iter().filter_map(stray).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_peer_strays_beyond_a_tenth_either_way() {
        for (flash, is_stray) in [
            (82_223, true),
            (82_224, false),
            (100_496, false),
            (100_497, true),
        ] {
            let faults = strays(&Ledger::flat(0).with(&LVGL, Figure::Flash, flash));
            let is_named = faults.iter().any(|it| it.starts_with("lvgl, flash"));
            assert_eq!(is_named, is_stray, "{flash}");
        }
    }

    #[test]
    fn every_baseline_is_held() {
        assert_eq!(strays(&Ledger::flat(1)).len(), 10 + 2 * (15 + 2 * 8));
    }

    #[test]
    fn a_recorded_figure_is_wrong_beyond_a_hundredth_either_way() {
        for (count, faults) in [(989, 1), (990, 0), (1010, 0), (1011, 1)] {
            let measured =
                Ledger::flat(1000).with(&LVGL_MONITOR, Figure::Instructions("glide"), count);
            let named = misrecorded(&measured, &Ledger::flat(1000)).unwrap();
            assert_eq!(named.len(), faults, "{count}");
        }
    }
}
