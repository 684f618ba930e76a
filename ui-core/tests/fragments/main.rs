//! Fragments and the screen stack, through the public API.

mod calculator;
mod capacity;
mod events;
#[allow(dead_code, reason = "other tests use the rest of it")]
#[path = "../api/support/lcd.rs"]
mod lcd;
mod lifecycle;
mod random;
mod screens;
mod support;
