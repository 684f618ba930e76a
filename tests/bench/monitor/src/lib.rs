//! An air-quality monitor with three screens and a dialog, written as the manual teaches.
//!
//! Its twin in LVGL is in `../peers/lvgl/c/monitor`. The targets are set for these very calls and
//! steps, so do not tune them.

#![no_std]

mod app;
mod display;
pub mod look;
mod steps;

pub use display::{Display, Plain, Rows};
pub use steps::{play, sample};

/// Room for the 23 elements of the settings and the 7 of their dialog.
pub type MonitorUi = ui_core::UiBuf<30, 64, 0, 0>;
