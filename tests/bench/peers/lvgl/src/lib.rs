//! The bridge between the rig and the app in `c/` that is linked.

#![no_std]
#![expect(unsafe_code, reason = "calls C and is called by it")]

use core::{ffi::c_void, slice};

use rig::{Panel, Rig};

/// A draw buffer of this many lines, in words because LVGL wants it aligned to four bytes.
pub type Buffer<const LINES: usize> = [[u32; 320 / 2]; LINES];

unsafe extern "C" {
    fn app_play(rig: *mut c_void, buffer: *mut c_void, buffer_bytes: u32);
}

/// Measures the app.
pub fn run<const LINES: usize>(buffer: &'static mut Buffer<LINES>) -> ! {
    let mut rig = Rig::start(Panel::Tft);
    let bytes = size_of_val(buffer) as u32;
    // SAFETY: C has sole use of the rig and of the buffer during the call, and never runs again.
    unsafe { app_play((&raw mut rig).cast(), buffer.as_mut_ptr().cast(), bytes) };
    rig.finish()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rig_flush(
    rig: &mut Rig,
    x: u32,
    y: u32,
    width: u32,
    height: u32,
    pixels: *const u16,
) {
    rig.sink.window(x, y, width, height);
    // SAFETY: LVGL passes its aligned draw buffer, holding the area's pixels with no padding.
    let pixels = unsafe { slice::from_raw_parts(pixels, (width * height) as usize) };
    rig.sink.words(pixels);
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rig_end_step(rig: &mut Rig, name: *const u8, length: usize) {
    // SAFETY: the app passes ASCII literals with their lengths.
    rig.end_step(unsafe { str::from_utf8_unchecked(slice::from_raw_parts(name, length)) });
}

#[unsafe(no_mangle)]
extern "C" fn rig_report_pool(rig: &mut Rig, size: u32, peak: u32) {
    rig.report_pool(size, peak);
}
