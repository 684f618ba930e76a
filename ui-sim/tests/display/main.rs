//! The panel models, driven by the real drivers and by raw bytes.

mod bus;
mod drivers;
mod oled;
mod panels;
mod pictures;
mod support;
mod tft;

use ui_sim::Picture;
