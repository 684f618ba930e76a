//! The harness, as the tests of an app would use it.

mod actions;
mod animations;
mod board;
mod flash;
mod heater;
#[cfg(feature = "screens")]
mod live;
mod own_input;
mod pad;
mod probe;
mod recordings;
mod scripts;
mod settings;
mod snapshots;
mod time;
mod touches;
