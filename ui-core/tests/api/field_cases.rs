//! Faults that users have met in other libraries for small displays, each with the right result.
//!
//! Those of a panel need a model of its controller: the corners at each rotation are in
//! `ui-sim/harness/tests/display/offsets.rs`, the wrong settings in `bring_up.rs` beside it, and red as
//! `F8 00` on both routes is in `tests/tests/routes.rs`.

mod input;
mod limits;
mod pixels;
