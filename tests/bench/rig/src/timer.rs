//! CMSDK timer 0. Under `-icount` it advances by a fixed amount for every instruction.

const CTRL: *mut u32 = 0x4000_0000 as _;
const VALUE: *mut u32 = 0x4000_0004 as _;
const RELOAD: *mut u32 = 0x4000_0008 as _;

pub fn enable() {
    // SAFETY: these are the board's timer registers, and only this module uses them.
    unsafe {
        RELOAD.write_volatile(u32::MAX);
        VALUE.write_volatile(u32::MAX);
        CTRL.write_volatile(1);
    }
}

#[inline(always)]
pub fn restart() {
    // SAFETY: as in `enable`.
    unsafe { VALUE.write_volatile(u32::MAX) }
}

/// Ticks since [`restart`].
#[inline(always)]
pub fn ticks() -> u32 {
    // SAFETY: as in `enable`.
    !unsafe { VALUE.read_volatile() }
}
