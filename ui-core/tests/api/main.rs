//! What the documentation promises, checked through the public API alone.

mod arena;
mod basics;
mod blending;
mod calibration;
mod canvas;
mod capacity;
mod damage;
mod depth;
mod encoder;
mod flow;
mod focus;
mod fonts;
mod frames;
mod geometry;
mod keypad;
mod layout;
mod links;
mod looks;
mod navigation;
mod overlapped;
mod relayout;
mod support;
mod text;
mod time;
mod touchscreen;
mod widgets;
