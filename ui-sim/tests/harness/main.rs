//! The harness, as the tests of an app would use it.

mod actions;
mod probe;
mod recordings;
mod scripts;
mod snapshots;
mod time;
