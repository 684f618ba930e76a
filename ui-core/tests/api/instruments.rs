//! What instruments and watches are built from.

mod directions;
mod effects;
mod graph;
mod keys;
mod layouts;
mod numbers;
mod repaint;
mod rows;
mod touch;
