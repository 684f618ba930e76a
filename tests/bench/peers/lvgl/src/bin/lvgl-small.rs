//! The scene in LVGL with a draw buffer of 10 lines, which trades speed for RAM.

#![no_std]
#![no_main]

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut BUFFER: lvgl_apps::Buffer<10> = [[0; _]; _];
    lvgl_apps::run(BUFFER)
}
