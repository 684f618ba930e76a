//! The monitor in LVGL with a draw buffer of 24 lines, a tenth of the screen.

#![no_std]
#![no_main]

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut BUFFER: lvgl_apps::Buffer<24> = [[0; _]; _];
    lvgl_apps::run(BUFFER)
}
