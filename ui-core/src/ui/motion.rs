//! Starting tweens, timers and transitions.

mod fade;
mod timer;
mod transition;
mod tweens;

pub use transition::Transition;
