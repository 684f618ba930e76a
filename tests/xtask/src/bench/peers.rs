//! The peers' baselines: what a separate rig measured by the same method.
//!
//! They keep this rig's builds honest. A peer that is built badly would loosen the targets.

use super::{
    catalog::{EMBEDDED_GUI, Image, LVGL, LVGL_SMALL, Work},
    figures::{Figure, Ledger},
    table::Count,
};

/// A count for each step of the scene.
type PerStep = [u64; Work::Scene.steps().len()];

const TOLERANCE_PERCENT: u64 = 10;

pub const LVGL_INSTRUCTIONS: PerStep = [
    2_252_345, 2_693, 238_376, 68_559, 95_592, 584_398, 427_787, 1_224_722,
];
const LVGL_BUS: PerStep = [153_710, 0, 20_182, 1_759, 3_562, 50_124, 50_124, 122_172];
const EMBEDDED_GUI_INSTRUCTIONS: PerStep = [
    3_240_780, 41, 596_969, 234_089, 467_266, 1_641_713, 1_230_510, 2_698_159,
];
const EMBEDDED_GUI_BUS: PerStep = [153_710, 0, 20_182, 1_051, 1_870, 50_948, 50_948, 119_107];

fn baselines() -> Vec<(Image, Figure, u64)> {
    let mut all = vec![
        (LVGL, Figure::Flash, 91_360),
        (LVGL, Figure::Ram, 27_372),
        (LVGL_SMALL, Figure::Flash, 91_360),
        (LVGL_SMALL, Figure::Ram, 18_412),
        (LVGL_SMALL, Figure::AllInstructions, 6_215_379),
        (EMBEDDED_GUI, Figure::Flash, 48_272),
        (EMBEDDED_GUI, Figure::Ram, 44_340),
    ];
    for (image, bus, instructions) in [
        (LVGL, LVGL_BUS, LVGL_INSTRUCTIONS),
        (EMBEDDED_GUI, EMBEDDED_GUI_BUS, EMBEDDED_GUI_INSTRUCTIONS),
    ] {
        for (index, step) in Work::Scene.steps().iter().enumerate() {
            all.push((image, Figure::Bus(step), bus[index]));
            all.push((image, Figure::Instructions(step), instructions[index]));
        }
    }
    all
}

/// Names every figure of the peers in `measured` that is too far from its baseline, either way.
pub fn strays(measured: &Ledger) -> Vec<String> {
    let stray = |(image, figure, baseline): (Image, Figure, u64)| {
        let count = measured.get(&image).ok()?.get(figure);
        (count.abs_diff(baseline) * 100 > baseline * TOLERANCE_PERCENT).then(|| {
            let (name, count, baseline) = (image.name, Count(count), Count(baseline));
            format!("{name}, {figure}: {count}, not within {TOLERANCE_PERCENT} % of {baseline}")
        })
    };
    baselines().into_iter().filter_map(stray).collect()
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
        assert_eq!(strays(&Ledger::flat(1)).len(), 7 + 2 * 2 * 8);
    }
}
