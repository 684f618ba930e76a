//! What a board says of its app.

use defmt::{Display2Format, error, info};
use ui_core::{Event, Failure, Key, Pool, Stimulus, Touch, Ui};

const POOLS: [Pool; 4] = [Pool::Elements, Pool::Text, Pool::Links, Pool::Motions];

pub fn stimulus(stimulus: &Stimulus) {
    match stimulus {
        Stimulus::Key(input) if input.key() != Key::None => info!("input {}", input),
        Stimulus::Touch(touch) if !matches!(touch, Touch::Drag(_)) => info!("touch {}", touch),
        _ => {}
    }
}

pub fn event(event: &Event) {
    // That comes as a failure too.
    if !matches!(event, Event::Failed(_)) {
        info!("event {}", event);
    }
}

/// A refused call changes nothing, so the app can go on.
pub fn failure(outcome: Result<(), Failure<impl core::fmt::Display>>) {
    match outcome {
        Ok(()) => {}
        Err(Failure::Refused(stage, cause)) => error!("{} failed: {}", stage, cause),
        Err(Failure::Storage(cause)) => error!("the storage failed: {}", Display2Format(&cause)),
    }
}

/// The most that each pool has held, which tells the capacities that the `UiBuf` needs.
#[derive(Default)]
pub struct Peaks([usize; POOLS.len()]);

impl Peaks {
    pub fn log_new(&mut self, ui: &Ui) {
        for (pool, logged) in POOLS.into_iter().zip(&mut self.0) {
            let usage = ui.usage(pool);
            if usage.peak() > *logged {
                *logged = usage.peak();
                info!("peak {} {} of {}", pool, usage.peak(), usage.capacity());
            }
        }
    }
}
