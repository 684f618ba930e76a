//! The panel models, driven by the real drivers and by raw bytes.

mod bring_up;
mod bus;
mod drivers;
mod faults;
mod offsets;
mod oled;
mod panels;
mod pictures;
mod support;
mod tft;
mod wrong_settings;

use ui_harness::Picture;
