//! The panel models, driven by the real drivers and by raw bytes.

mod bring_up;
mod bus;
mod cards;
mod drivers;
mod epaper;
mod faults;
mod modules;
mod offsets;
mod oled;
mod panels;
mod pictures;
mod recovery;
mod reference;
mod repaint;
mod scrolling;
mod support;
mod tft;
mod touch;
mod wrong_settings;
