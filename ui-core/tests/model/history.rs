//! Undo and redo.

use fastrand::Rng;
use ui_core::model::{Model, ShortText, StoreBuf, Value};

use crate::support::{BRIGHTNESS, Mode, Outcome, Settings, change_at_random, overrides};

fn dim<const UNDO: usize>(
    store: &mut StoreBuf<Settings, UNDO>,
    level: u8,
) -> &mut StoreBuf<Settings, UNDO> {
    store.edit(|it| it.brightness = level).unwrap();
    store
}

#[test]
fn the_oldest_whole_steps_give_way() -> Outcome {
    let mut store: StoreBuf<Settings, 3> = StoreBuf::new();
    store.edit(|it| (it.brightness, it.mode) = (1, Mode::Off))?;
    store.commit();
    dim(&mut store, 2).commit();
    dim(&mut store, 3).commit();
    assert!(store.undo() && store.undo() && !store.undo());
    assert_eq!((store.get().brightness, store.get().mode), (1, Mode::Off));
    Ok(())
}

#[test]
fn a_step_larger_than_the_ring_counts_but_ends_the_history() -> Outcome {
    let mut store: StoreBuf<Settings, 2> = StoreBuf::new();
    dim(&mut store, 1).commit();
    store.edit(|it| it.day.name = ShortText::new("Day").unwrap())?;
    assert!(store.commit() && dim(&mut store, 2).amend() && !store.undo());
    assert_eq!(store.get().day.name.as_str(), "Day");
    assert!(dim(&mut store, 3).commit() && store.undo());
    assert_eq!(store.get().brightness, 2);

    let mut forgetful: StoreBuf<Settings, 0> = StoreBuf::new();
    assert!(dim(&mut forgetful, 1).commit() && !forgetful.undo() && !forgetful.redo());
    Ok(())
}

#[test]
fn amendments_are_one_step_in_one_word_but_not_across_an_undo() {
    let mut store: StoreBuf<Settings, 2> = StoreBuf::new();
    dim(&mut store, 1).commit();
    dim(&mut store, 2).commit();
    (3..=10).for_each(|level| assert!(dim(&mut store, level).amend()));
    assert!(store.undo());
    assert_eq!(store.get().brightness, 1);
    assert!(dim(&mut store, 5).amend() && !store.can_redo() && store.undo());
    assert_eq!(store.get().brightness, 1);
}

#[test]
fn an_undo_leaves_the_draft_what_it_has_changed() -> Outcome {
    let mut store: StoreBuf<Settings> = StoreBuf::new();
    store.edit(|it| (it.brightness, it.mode) = (1, Mode::Off))?;
    store.commit();
    store.set(BRIGHTNESS, Value::Number(2))?;
    store.undo();
    assert_eq!(store.get(), &Settings::factory());
    assert_eq!(
        (store.draft().brightness, store.draft().mode),
        (2, Mode::Heat)
    );
    Ok(())
}

#[test]
fn undo_and_redo_walk_through_the_states_that_were_committed() {
    for seed in 0..40 {
        let (mut random, mut store) = (Rng::with_seed(seed), StoreBuf::<Settings, 37>::new());
        let (mut states, mut at) = (vec![(store.get().clone(), overrides(&store))], 0);
        for _ in 0..60 {
            match random.u8(..5) {
                0 | 1 => at -= usize::from(store.undo()),
                2 => {
                    assert_eq!(store.can_redo(), at + 1 < states.len(), "seed {seed}");
                    at += usize::from(store.redo());
                }
                _ => {
                    (0..random.u8(1..4)).for_each(|_| change_at_random(&mut store, &mut random));
                    let drafted = store.draft().clone();
                    if store.commit() {
                        at += 1;
                        states.truncate(at);
                        states.push((drafted, overrides(&store)));
                    }
                }
            }
            assert_eq!(
                (store.get().clone(), overrides(&store)),
                states[at],
                "seed {seed}"
            );
            assert_eq!(store.draft(), store.get(), "seed {seed}");
        }
    }
}

#[test]
fn a_factory_reset_that_would_be_final_is_known_before_its_commit() -> Outcome {
    #[derive(Clone, Model)]
    struct Mixer {
        levels: [u8; 20],
    }
    for (changed, is_undoable) in [(16, true), (17, false), (20, false)] {
        let mut store: StoreBuf<Mixer> = StoreBuf::new();
        store.edit(|it| it.levels[..changed].fill(1))?;
        store.commit();
        store.restore_factory();
        assert_eq!(store.can_undo_commit(), is_undoable);
        assert!(store.commit());
        assert_eq!(store.undo(), is_undoable);
    }
    Ok(())
}

#[test]
fn whether_a_commit_or_an_amendment_can_be_undone_is_foretold() {
    let (mut random, mut store) = (Rng::with_seed(1), StoreBuf::<Settings, 5>::new());
    let mut outcomes = std::collections::BTreeSet::new();
    for _ in 0..1000 {
        (0..random.u8(1..6)).for_each(|_| change_at_random(&mut store, &mut random));
        let amends = random.bool();
        let (foretold, has_changed) = match amends {
            true => (store.can_undo_amend(), store.amend()),
            false => (store.can_undo_commit(), store.commit()),
        };
        if has_changed {
            assert_eq!(store.can_undo(), foretold);
            outcomes.insert((amends, foretold));
        }
    }
    assert_eq!(outcomes.len(), 4);
}
