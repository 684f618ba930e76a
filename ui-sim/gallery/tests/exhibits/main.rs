//! What holds for every exhibit, and so for every widget.

mod bench;
mod repaint;
mod scaled;
