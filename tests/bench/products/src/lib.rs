//! The monitor in the other ways to build an app, played through the same steps.

#![no_std]

mod settings;
mod steps;
mod views;

pub use settings::{MENU, Settings, Units};
pub use steps::{Device, TURN, history, play};
pub use views::{Page, Readings, Running, Viewed};

include!(concat!(env!("OUT_DIR"), "/fonts.rs"));

/// The monitor's, with all of ASCII for the labels of a model.
pub static THEME: ui_core::Theme = monitor::look::THEME.font(&TEXT);
