//! Work whose cost is known beforehand, by which the xtask checks the rig and the emulator.

#![no_std]
#![no_main]

use core::{arch::asm, hint::black_box};

use rig::{Mark, Panel, Rig};

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut rig = Rig::start(Panel::Tft);
    rig.end_step("start");
    spin(&mut rig, 1);
    spin(&mut rig, 1_000_001);
    reach_1024_bytes_down();
    rig.end_step("stack");

    // One row each of red, green, blue and white, each by another route.
    rig.sink.window(10, 20, 2, 4);
    rig.sink.pixels(&[0xF8, 0x00, 0xF8, 0x00]);
    rig.sink.words(&[0x07E0; 2]);
    rig.sink.fill(0x001F, 2);
    rig.sink.drain(core::iter::repeat(0xFFFF), 2);
    rig.end_step("bus");
    rig.finish()
}

/// Spins for a whole step, and then between two marks. Not inlined, so that the rest is the same
/// for any `turns`.
#[inline(never)]
fn spin(rig: &mut Rig, turns: u32) {
    rig.end_step("call");
    count_down(turns);
    rig.end_step("spin");
    rig.mark(Mark::Frame);
    count_down(turns);
    rig.mark(Mark::Done);
    rig.end_step("marks");
}

/// Takes two instructions a turn.
#[inline(always)]
#[expect(unsafe_code, reason = "only assembly has a known length")]
fn count_down(turns: u32) {
    // SAFETY: only counts a register down.
    unsafe { asm!("2: subs {0}, #1", "bne 2b", inout(reg) black_box(turns) => _) };
}

#[inline(always)]
#[expect(unsafe_code, reason = "only assembly has a known frame")]
fn reach_1024_bytes_down() {
    // SAFETY: writes one word of free stack, and restores the stack pointer.
    unsafe {
        asm!(
            ".rept 4", "sub sp, #256", ".endr",
            "str {zero}, [sp]",
            ".rept 4", "add sp, #256", ".endr",
            zero = in(reg) 0,
        );
    }
}
