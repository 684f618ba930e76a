//! Each goal holds at its limit, and is missed one past it.

use super::*;
use Figure::{AllBus, AllInstructions, BetweenPauses, Bus, Code, Flash, Instructions, Ram};

fn floor() -> Floor {
    Floor(vec![1000, 0, 1000, 1000, 1000, 1000, 1000, 1000])
}

/// A library that costs nothing, beside an LVGL that is slower than its baseline.
fn perfect() -> Ledger {
    let mut ledger = Ledger::flat(0);
    for peer in [&LVGL, &LVGL_MONITOR] {
        ledger.insert(peer, Ledger::flat(90_000_000).get(peer).unwrap().clone());
    }
    ledger
}

#[track_caller]
fn assert_limit(goal: Goal, ledger: &Ledger, image: &Image, figure: Figure, most: u64) {
    let with = |count| ledger.clone().with(image, figure, count);
    assert_eq!(goal.misses(&with(most), &floor()).unwrap(), [""; 0]);
    let missed = goal.misses(&with(most + 1), &floor()).unwrap();
    assert_eq!(missed.len(), 1, "{missed:?}");
    let all = misses(&with(most + 1), &floor()).unwrap();
    assert!(all.contains(&missed[0]), "{goal}");
}

#[test]
fn fixed_limits() {
    assert_eq!(misses(&perfect(), &floor()).unwrap(), [""; 0]);
    for (image, figure, most) in [
        (MONITOR, Code, 45_000),
        (MONITOR, Ram, 10_000),
        (MONITOR, AllBus, 1_700_000),
        (MONITOR, AllInstructions, 8_300_000),
        (MONITOR_2_ROWS, AllInstructions, 13_900_000),
        (MONITOR_2_ROWS, BetweenPauses, 150_000),
        (SCENE, Flash, 16_000),
        (SCENE, Ram, 4_096),
        (SCENE, Bus("bar"), 1_050 + 256),
        (SCENE, Bus("idle"), 0),
        (SCENE, Instructions("idle"), 199),
        (MENU, Ram, 2_000),
        (MENU_M0, Ram, 2_000),
        (SWEEP, Instructions("sample"), 400_000),
        (VIEW, Code, 68_000),
        (WHOLE, Code, 90_000),
        (WHOLE, Instructions("idle"), 1_000),
        (GENERATED[0], Flash, 32_000),
        (AS_VIEW, Code, 4_000),
    ] {
        let subject = format!("{}, {figure}:", image.name);
        let is_missed = |count| {
            let missed = misses(&perfect().with(&image, figure, count), &floor()).unwrap();
            missed.iter().any(|it| it.starts_with(&subject))
        };
        assert!(!is_missed(most) && is_missed(most + 1), "{subject}");
    }
}

#[test]
fn storage_adds_6_kb_to_a_store() {
    let ledger = perfect().with(&STORE, Flash, 25_000);
    assert_limit(Goal::StorageFlash, &ledger, &STORAGE, Flash, 31_144);
}

#[test]
fn each_step_of_the_monitor_takes_half_of_the_faster_lvgl() {
    let toggle = Instructions("toggle");
    let faster = perfect().with(&LVGL_MONITOR, toggle, 120_000);
    for (ledger, most) in [(perfect(), 66_270), (faster, 60_000)] {
        assert_limit(Goal::MonitorEachStep, &ledger, &MONITOR, toggle, most);
    }
}

#[test]
fn the_faster_lvgl_sets_the_limits() {
    let clock = Instructions("clock");
    let faster = perfect().with(&LVGL, clock, 60_000);
    for (ledger, lvgl) in [(perfect(), 68_559), (faster, 60_000)] {
        let all = 4_894_472 - 68_559 + lvgl;
        assert_limit(Goal::AllSteps, &ledger, &SCENE, clock, all / 5);
        assert_limit(Goal::EachStep, &ledger, &SCENE, clock, lvgl / 3);
        assert_limit(Goal::GrownClock, &ledger, &GROWTH[1].0, clock, lvgl - 1);
    }
}

#[test]
fn growth_is_at_most_proportional_with_building_in_first() {
    let [(small, _), (grown, _), _] = &GROWTH;
    let ledger =
        perfect()
            .with(small, Instructions("add"), 70)
            .with(small, Instructions("first"), 500);
    assert_limit(Goal::Proportional, &ledger, grown, Instructions("add"), 700);
    assert_limit(
        Goal::Proportional,
        &ledger,
        grown,
        Instructions("build"),
        5000,
    );
}

#[test]
fn a_fixed_cost_does_not_hide_a_quadratic_one() {
    for (sizes, step) in [
        (GROWTH, "remove"),
        (COLUMNS, "add"),
        (COLUMNS, "named clear"),
    ] {
        let missed = |cost: fn(u64) -> u64| {
            let ledger = sizes.iter().fold(perfect(), |ledger, (image, size)| {
                ledger.with(image, Instructions(step), cost(*size))
            });
            misses(&ledger, &floor()).unwrap().len()
        };
        assert_eq!(missed(|n| 500_000 + 1000 * n), 0);
        assert_eq!(missed(|n| 500_000 + 1000 * n + 10 * n * n), 1);
    }
}

#[test]
fn a_long_list_costs_what_a_short_one_does() {
    for (figure, most) in [(Ram, 1000), (Instructions("end"), 1030)] {
        let ledger = perfect().with(&SHORT_LIST, figure, 1000);
        assert_limit(Goal::LongList, &ledger, &LONG_LIST, figure, most);
    }
}

#[test]
fn a_screen_file_costs_little_more_than_rust() {
    let ledger = perfect().with(&SCENE, Flash, 10_000);
    assert_limit(Goal::FileFlash, &ledger, &FROM_FILE, Flash, 11_500);
}

#[test]
fn a_missing_image_is_an_error() {
    assert!(misses(&Ledger::default(), &floor()).is_err());
}

#[test]
fn a_goal_is_excused_only_until_it_is_met() {
    let unreached = perfect()
        .with(&MONITOR, Code, 45_001)
        .with(&MONITOR, Instructions("glide"), 8_300_001)
        .with(&SCENE, Flash, 16_001)
        .with(&AS_VIEW, Code, 49_002)
        .with(&VIEW, Code, 68_001)
        .with(&WHOLE, Code, 90_001)
        .with(&GENERATED[0], Flash, 32_001);
    let count = |ledger: &Ledger| faults(ledger, &floor()).unwrap().len();
    assert_eq!(count(&unreached), 0);
    assert_eq!(count(&unreached.clone().with(&MONITOR, Ram, 10_001)), 1);
    assert_eq!(count(&unreached.with(&MONITOR, Code, 45_000)), 1);
}
