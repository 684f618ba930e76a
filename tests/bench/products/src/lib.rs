//! The monitor in the other ways to build an app, played through the same steps.

#![no_std]

mod settings;
mod steps;
mod views;

pub use settings::{MENU, Settings, Units};
pub use steps::{Device, TURN, history, play};
pub use views::{Page, Readings, Running, Viewed};
