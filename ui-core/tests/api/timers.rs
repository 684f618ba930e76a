//! Timers and their events.

use ui_core::{Error, Event, Id, Millis, Panel, Pool, Tween, Ui, UiBuf};

use crate::support::{Outcome, id};

const A: Id = id("a");
const B: Id = id("b");

/// The timers that run out as `time` passes, and how long a main loop may then sleep.
fn pass(ui: &mut Ui, time: u32) -> (Vec<Id>, Option<u32>) {
    ui.update(Millis::new(time));
    let timers = std::iter::from_fn(|| ui.next_event()).map(|event| match event {
        Event::Timer(id) => id,
        _ => panic!("{event:?} is no timer"),
    });
    (timers.collect(), ui.deadline().map(Millis::get))
}

fn drawn() -> UiBuf<1, 0, 0, 2> {
    let mut ui = UiBuf::new();
    ui.set_screen(ui_core::Size::new(1, 1), &ui_core::theme::MONO);
    crate::support::Lcd::of(&mut ui);
    ui
}

#[test]
fn timers_come_once_each_and_in_the_order_that_they_ran_out() -> Outcome {
    let mut ui = drawn();
    ui.start_timer(A, Millis::new(300))?;
    ui.start_timer(B, Millis::new(100))?;
    assert_eq!(pass(&mut ui, 60_000), (vec![], Some(100)));
    assert!(!ui.is_animating());
    assert_eq!(pass(&mut ui, 99), (vec![], Some(1)));
    assert_eq!(pass(&mut ui, 1000), (vec![B, A], None));
    Ok(())
}

#[test]
fn starting_again_starts_over_and_takes_no_second_place() -> Outcome {
    let mut ui = drawn();
    ui.start_timer(A, Millis::new(100))?;
    ui.start_timer(B, Millis::new(500))?;
    pass(&mut ui, 0);
    pass(&mut ui, 90);
    ui.start_timer(A, Millis::new(100))?;
    assert_eq!(pass(&mut ui, 90), (vec![], Some(100)));
    let refused = ui.start_timer(id("c"), Millis::ZERO);
    assert_eq!(refused, Err(Error::Full(Pool::Motions)));
    Ok(())
}

#[test]
fn a_repeating_timer_keeps_its_beat_and_gives_one_event_for_a_long_sleep() -> Outcome {
    let mut ui = drawn();
    ui.start_repeating_timer(A, Millis::new(100))?;
    pass(&mut ui, 0);
    assert_eq!(pass(&mut ui, 130), (vec![A], Some(70)));
    assert_eq!(pass(&mut ui, 100_010), (vec![A], Some(60)));
    ui.start_repeating_timer(A, Millis::ZERO)?;
    assert_eq!(pass(&mut ui, 0), (vec![], Some(1)));
    assert_eq!(pass(&mut ui, u32::MAX), (vec![A], Some(1)));
    Ok(())
}

#[test]
fn a_timer_that_has_run_out_waits_to_be_collected_unless_it_is_stopped() -> Outcome {
    let mut ui = drawn();
    ui.start_timer(A, Millis::new(10))?;
    pass(&mut ui, 0);
    ui.update(Millis::new(10));
    assert_eq!(ui.deadline(), Some(Millis::ZERO));
    ui.stop_timer(A);
    assert_eq!(pass(&mut ui, 0), (vec![], None));
    Ok(())
}

#[test]
fn what_a_handler_starts_comes_after_the_next_update_however_short() -> Outcome {
    let mut ui = drawn();
    let panel = ui.add(Panel::new())?;
    for round in 1..5 {
        match round % 2 {
            0 => ui.start_timer(A, Millis::ZERO)?,
            _ => ui.animate_offset(panel, round, 0, Tween::new(Millis::ZERO).then(A))?,
        }
        assert_eq!(ui.next_event(), None);
        assert_eq!(ui.deadline(), Some(Millis::ZERO));
        assert_eq!(pass(&mut ui, 0).0, [A]);
    }
    Ok(())
}
