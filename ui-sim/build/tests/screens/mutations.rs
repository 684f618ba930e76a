//! Good files with a few of their words changed.

use fastrand::Rng;

use crate::exercise::exercise;
use crate::mutate::mutate;
use crate::support::{SETTINGS, fixture};

#[test]
fn a_changed_file_is_played_or_refused() {
    let path = fixture("format-1/screens.json");
    for (text, rounds) in [
        (SETTINGS, 300),
        (include_str!("../fixtures/format-1/scripts.json"), 400),
        (include_str!("../fixtures/templates.json"), 300),
        (include_str!("../fixtures/format-1/screens.json"), 60),
    ] {
        assert!(exercise(&path, text));
        let mut accepted = 0;
        for seed in 0..rounds {
            let changed = mutate(text, &mut Rng::with_seed(seed)).unwrap();
            let outcome = std::panic::catch_unwind(|| exercise(&path, &changed));
            accepted += u64::from(outcome.unwrap_or_else(|_| panic!("seed {seed}:\n{changed}")));
        }
        assert!(
            (rounds / 20..rounds).contains(&accepted),
            "{accepted} of {rounds}"
        );
    }
}
