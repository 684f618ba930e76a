//! Random calls of every kind, on values that no app should use, held against a plain model.
//!
//! Two `Ui`s get the same calls, but the twin is spared each one that the first has refused, and
//! paints every frame whole. So they stay alike only if a refusal leaves no trace, however hidden.

mod calls;
mod dice;
mod holds;
#[path = "../api/support/lcd.rs"]
#[allow(dead_code, reason = "the other tests use the rest")]
mod lcd;
mod model;
mod tree;
mod widgets;
mod world;

use std::collections::BTreeSet;
use std::hint::black_box;
use std::ops::Range;
use std::panic::catch_unwind;

use calls::{CALLS, Effect};
use dice::{Dice, Stock};
use world::World;

const CALLS_A_SESSION: u64 = 500;

/// The names of the calls that were accepted, and the causes for which any were refused.
type Seen = BTreeSet<String>;

/// One pair of `Ui`s, from new to empty again. `is_traced` prints every step.
fn session(seed: u64, is_traced: bool) -> Seen {
    let stock = Stock::new(seed);
    let (mut world, mut twin) = (World::new(stock), World::new(stock));
    let (mut rng, mut seen) = (fastrand::Rng::with_seed(seed), Seen::new());
    let calls = CALLS.iter().flat_map(|call| vec![call; call.weight]);
    let calls: Vec<_> = calls.collect();
    twin.paints_whole = true;

    for step in 0..CALLS_A_SESSION {
        let (call, dice) = (calls[rng.usize(..calls.len())], rng.u64(..));
        if is_traced {
            println!("{}\n{step}: {}", world.model, call.name);
        }
        if call.effect != Effect::Frame && call.name != "holds::come_up" {
            world
                .holds
                .iter_mut()
                .for_each(|it| it.is_undisturbed = false);
            twin.holds
                .iter_mut()
                .for_each(|it| it.is_undisturbed = false);
        }
        let outcome = (call.make)(&mut world, &mut Dice::new(dice, stock));
        let foretold = world.look();
        match outcome {
            Ok(_) => {
                if matches!(call.effect, Effect::Foretold | Effect::Layout) {
                    world.model.assert_is_as(&foretold);
                }
                let twins = (call.make)(&mut twin, &mut Dice::new(dice, stock));
                twin.look();
                assert_eq!(outcome, twins, "the twin answers otherwise");
                seen.insert(call.name.into());
            }
            Err(cause) => {
                assert_eq!(world.model.handles, foretold.handles);
                if call.effect == Effect::Layout {
                    for it in [&mut world, &mut twin] {
                        it.ui.layout();
                        it.look();
                    }
                }
                seen.insert(format!("{cause:?}").replace(|it: char| !it.is_alphabetic(), " "));
            }
        }
        world.model.assert_same(&twin.model);
        if call.effect == Effect::Frame {
            world.lcd.assert_same(&twin.lcd);
        }
    }
    world.assert_nothing_has_leaked();
    seen.append(&mut world.seen);
    seen
}

fn run(seeds: Range<u64>) {
    let overflow = catch_unwind(|| black_box(u8::MAX) + 1);
    assert!(overflow.is_err(), "this profile has no overflow checks");
    if let Ok(seed) = std::env::var("UI_SEED") {
        session(seed.parse().expect("UI_SEED is a number"), true);
        return;
    }
    let (mut seen, mut failed) = (Seen::new(), Vec::new());
    for seed in seeds {
        match catch_unwind(|| session(seed, false)) {
            Ok(more) => seen.extend(more),
            Err(_) => {
                println!("UI_SEED={seed} repeats that, and prints each step");
                failed.push(seed);
            }
        }
    }
    assert_eq!(failed, [], "the seeds that failed");

    let refusals = "Full Elements,Full Text,Full Links,Full Motions,Stale,NotFound,DuplicateName,\
                    WrongWidget,NoText,NoValue,Format,Cycle,TooDeep,NotFocusable,TooLong,OutOfRange,\
        ended Some(Ok),ended Some(Right),ended None,undisturbed";
    for wanted in refusals.split(',').chain(CALLS.iter().map(|it| it.name)) {
        let is_seen = seen.iter().any(|it| it.starts_with(wanted));
        assert!(is_seen, "no session came to {wanted}");
    }
}

#[test]
fn fifty_thousand_calls() {
    run(0..50_000 / CALLS_A_SESSION);
}

#[test]
#[ignore = "takes a minute"]
fn a_million_calls() {
    run(0..1_000_000 / CALLS_A_SESSION);
}
