//! Finds how deep the stack went by painting its free part.

use core::arch::asm;

/// Four different bytes, so that neither a `memset` nor a run of pixels looks like paint.
const PAINT: u32 = 0xC5A3_19E7;

unsafe extern "C" {
    /// The highest address of the stack, from the linker script.
    static mut _stack_start: u32;
    /// The lowest, just above the statics.
    static mut _stack_end: u32;
}

#[inline(always)]
fn pointer() -> *mut u32 {
    let sp;
    // SAFETY: only reads a register.
    unsafe { asm!("mov {}, sp", out(reg) sp, options(nomem, preserves_flags)) };
    sp
}

fn depth_of(word: *mut u32) -> u32 {
    ((&raw mut _stack_start).addr() - word.addr()) as u32
}

/// Bytes in use, the caller's frame included.
#[inline(always)]
pub fn depth() -> u32 {
    depth_of(pointer())
}

/// Paints everything below the caller's frame.
#[inline(always)]
pub fn paint() {
    // SAFETY: nothing lives between the statics and the stack pointer: interrupts are off, and
    // the loop is in assembly so that it cannot itself use the stack.
    unsafe {
        asm!(
            "b 3f",
            "2: stmia {word}!, {{{paint}}}",
            "3: cmp {word}, sp",
            "blo 2b",
            word = inout(reg) &raw mut _stack_end => _,
            paint = in(reg) PAINT,
        );
    }
}

/// The greatest depth in bytes since [`paint`].
#[inline(always)]
pub fn peak() -> u32 {
    let mut word = &raw mut _stack_end;
    // SAFETY: `word` is aligned and stays within the free part of the stack.
    while word < pointer() && unsafe { word.read_volatile() } == PAINT {
        word = word.wrapping_add(1);
    }
    assert!(word != &raw mut _stack_end, "the stack overflowed");
    depth_of(word)
}
