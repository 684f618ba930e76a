//! Counts an image's instructions, bus bytes and stack on QEMU's `mps2-an386` board.
//!
//! ```ignore
//! #[cortex_m_rt::entry]
//! fn main() -> ! {
//!     static mut STRIP: [u8; 640] = [0; 640];
//!
//!     let mut rig = Rig::start(Panel::Tft);
//!     rig.sink.window(0, 0, 320, 1);
//!     rig.sink.pixels(STRIP);
//!     rig.end_step("first");
//!     rig.end_step("idle");
//!     rig.finish()
//! }
//! ```
//!
//! Steps follow one another with no gap, so all the work after [`Rig::start`] counts towards one
//! of them. State may live in statics or on the stack: both count as RAM.

#![no_std]

mod draw_target;
#[expect(unsafe_code, reason = "a fault handler is an unsafe function")]
mod host;
mod protocol;
mod sink;
#[expect(unsafe_code, reason = "reads and writes below the stack pointer")]
mod stack;
#[expect(unsafe_code, reason = "memory-mapped registers")]
mod timer;

use core::hint::black_box;

use protocol::Tag;
pub use protocol::{Mark, Panel, UNCOUNTED};
pub use sink::Sink;

/// A measurement in progress.
pub struct Rig {
    /// Where the image sends its pixels.
    pub sink: Sink,
}

impl Rig {
    /// Begins the first step. Call it first in `main`.
    #[inline(always)]
    pub fn start(panel: Panel) -> Self {
        let rig = Self::connect(panel, stack::depth());
        begin_step();
        rig
    }

    #[inline(never)]
    fn connect(panel: Panel, depth: u32) -> Self {
        // Taking their addresses links the whole rig, unspecialised, into every image, so that
        // subtracting the empty image removes the rig and nothing else.
        black_box(Self::connect as *const ());
        black_box(Self::end_step as *const ());
        black_box(Self::report_pool as *const ());
        Sink::link_all();

        let sink = Sink::new(panel);
        sink.report.record(Tag::Start, &[panel as u32, depth], &[]);
        timer::enable();
        Self { sink }
    }

    /// Reports all that happened since the previous step as `name`, and begins the next step.
    #[inline(never)]
    pub fn end_step(&mut self, name: &str) {
        let ticks = timer::ticks();
        // Read before reporting and painted again after, so that reporting leaves no mark.
        let peak = stack::peak();
        let counts = [ticks, self.sink.take_bus_bytes(), peak];
        self.sink.report.record(Tag::Step, &counts, name.as_bytes());
        begin_step();
    }

    /// Reports the time since the last mark. It restarts the timer, so that reporting is in no
    /// stretch, and the step's own count of instructions then means nothing.
    #[inline(never)]
    pub fn mark(&mut self, mark: Mark) {
        let numbers = [mark as u32, timer::ticks()];
        self.sink.report.record(Tag::Mark, &numbers, &[]);
        timer::restart();
    }

    /// Has a static heap of `size` bytes count as only the `peak` that was used of it.
    /// Call it after the last step.
    #[inline(never)]
    pub fn report_pool(&mut self, size: u32, peak: u32) {
        self.sink.report.record(Tag::Pool, &[size, peak], &[]);
    }

    /// Stops the emulator.
    pub fn finish(self) -> ! {
        semihosting::process::exit(0)
    }
}

#[inline(always)]
fn begin_step() {
    stack::paint();
    timer::restart();
}
