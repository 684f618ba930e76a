//! The figures, which are recorded in the gallery's crate for its window to show.

use ui_gallery::{ALL, ALL_BYTES, BASELINE_BYTES};

pub const PATH: &str = "ui-sim/gallery/src/flash.rs";

/// In bytes.
#[derive(Clone)]
pub struct Flash {
    pub baseline: u32,
    /// What all exhibits together add to that.
    pub all: u32,
    /// What each adds alone.
    pub added: Vec<(&'static str, u32)>,
}

impl Flash {
    pub fn recorded() -> Self {
        let added = ALL
            .iter()
            .filter_map(|it| Some((it.name(), it.flash_bytes()?)));
        Self {
            baseline: BASELINE_BYTES,
            all: ALL_BYTES,
            added: added.collect(),
        }
    }

    pub fn of(&self, name: &str) -> Option<u32> {
        let entry = self.added.iter().find(|(known, _)| *known == name);
        entry.map(|&(_, bytes)| bytes)
    }

    /// The figures that are further from `measured` than the benchmark lets an image drift from one
    /// compiler to the next: a hundredth of its whole size.
    pub fn adrift(&self, measured: &Self) -> Vec<String> {
        let each = measured
            .added
            .iter()
            .map(|&(name, new)| (name, self.of(name), new, self.baseline));
        let sums = [
            ("the baseline", Some(self.baseline), measured.baseline, 0),
            ("all together", Some(self.all), measured.all, self.baseline),
        ];
        let complain = |(name, old, new, rest): (&str, Option<u32>, u32, u32)| match old {
            Some(old) if old.abs_diff(new) <= (old + rest).div_ceil(100) => None,
            Some(old) => Some(format!("{name} from {old} to {new}")),
            None => Some(format!("{name} is new")),
        };
        sums.into_iter().chain(each).filter_map(complain).collect()
    }

    pub fn to_rust(&self) -> String {
        let Self {
            baseline,
            all,
            added,
        } = self;
        let line = |(name, bytes): &(&str, u32)| format!("    ({name:?}, {bytes}),\n");
        let added: String = added.iter().map(line).collect();
        format!(
            "//! Written by `cargo xtask gallery`.\n\n\
             /// The flash of the image that each exhibit is added to.\n\
             pub const BASELINE_BYTES: u32 = {baseline};\n\n\
             /// What all exhibits together add to it.\n\
             pub const ALL_BYTES: u32 = {all};\n\n\
             pub(crate) const ADDED_BYTES: &[(&str, u32)] = &[\n{added}];\n"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_may_drift_either_way_by_a_hundredth_of_its_image() {
        let with = |name, bytes| Flash {
            baseline: 9000,
            all: 5000,
            added: vec![(name, bytes)],
        };
        let adrift = |name, bytes| with("Bar", 1000).adrift(&with(name, bytes));
        assert!(adrift("Bar", 900).is_empty() && adrift("Bar", 1100).is_empty());
        assert_eq!(adrift("Bar", 1101), ["Bar from 1000 to 1101"]);
        assert_eq!(adrift("Bar", 899), ["Bar from 1000 to 899"]);
        assert_eq!(adrift("Dial", 1000), ["Dial is new"]);
    }
}
