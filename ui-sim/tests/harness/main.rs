//! The harness, as the tests of an app would use it.

mod actions;
mod animations;
mod board;
mod pad;
mod probe;
mod recordings;
mod scripts;
mod snapshots;
mod time;
mod touches;
