//! An image whose parts have known sizes, and the names of modules.

use std::{fs, process::Command};

use super::{
    breakdown::{Breakdown, Share},
    module::Module,
};
use crate::{cargo::Target, process};

/// `pump::motor::run` has 400 bytes of its own, and inlines 200 from `pump::valve`.
const SOURCES: [(&str, &str); 3] = [
    (
        "main.rs",
        "#![no_std] #![no_main]
        mod pump { pub mod motor; pub mod valve; }
        #[panic_handler] fn panic(_: &core::panic::PanicInfo) -> ! { loop {} }
        #[unsafe(no_mangle)] fn _start() -> &'static [u8; 1000] { pump::motor::run(); &pump::valve::CURVE }",
    ),
    (
        "pump/motor.rs",
        r#"#[inline(never)] pub fn run() {
            unsafe { core::arch::asm!(".rept 200", "nop", ".endr") };
            super::valve::open();
        }"#,
    ),
    (
        "pump/valve.rs",
        r#"pub static CURVE: [u8; 1000] = [7; 1000];
        #[inline(always)] pub fn open() { unsafe { core::arch::asm!(".rept 100", "nop", ".endr") } }"#,
    ),
];

fn image(debug_info: &str) -> Vec<u8> {
    let dir = tempfile::tempdir().unwrap();
    let src = dir.path().join("device/src");
    fs::create_dir_all(src.join("pump")).unwrap();
    for (path, text) in SOURCES {
        fs::write(src.join(path), text).unwrap();
    }
    Target::CORTEX_M0.require().unwrap();
    let (elf, mut rustc) = (dir.path().join("image"), Command::new("rustc"));
    rustc
        .args(["--edition=2024", "--crate-name=device", "-Copt-level=s"])
        .arg(format!("-Cdebuginfo={debug_info}"))
        .arg(format!("--target={}", Target::CORTEX_M0))
        .arg(src.join("main.rs"))
        .arg("-o")
        .arg(&elf);
    process::stdout(&mut rustc).unwrap();
    fs::read(elf).unwrap()
}

fn share(breakdown: &Breakdown, name: &str) -> Share {
    let mut modules = breakdown.modules.iter();
    *modules
        .find(|(module, _)| module.to_string() == name)
        .unwrap()
        .1
}

/// Allows for a function's entry and return.
#[track_caller]
fn assert_near(bytes: u64, least: u64) {
    assert!((least..least + 16).contains(&bytes), "{bytes}");
}

#[test]
fn inlined_code_counts_for_its_function_and_as_written_for_its_source() {
    let elf = image("full");
    let breakdown = Breakdown::of(&elf, 2).unwrap();
    let motor = share(&breakdown, "device::pump::motor");
    let valve = share(&breakdown, "device::pump::valve");
    assert_near(motor.code, 600);
    assert_near(motor.written, 400);
    assert_eq!([valve.code, valve.written, valve.data], [0, 200, 1000]);
    assert_eq!(breakdown.total().code, breakdown.total().written);

    let pump = share(&Breakdown::of(&elf, 1).unwrap(), "device::pump");
    assert_eq!([pump.code, pump.data], [motor.code, 1000]);
}

#[test]
fn without_debug_information_symbols_name_the_modules() {
    let breakdown = Breakdown::of(&image("none"), 2).unwrap();
    assert_near(share(&breakdown, "device::pump::motor").written, 600);
}

#[test]
fn a_file_that_is_no_image_is_refused() {
    assert!(Breakdown::of(b"not an ELF file", 2).is_err());
}

#[test]
fn a_file_names_its_module() {
    for (path, module) in [
        ("/a/ui-core/src/tree/order.rs", "ui_core::tree::order"),
        ("/a/src/b/cortex-m-rt-0.7.5/src/lib.rs", "cortex_m_rt"),
        ("/a/library/core/src/fmt/mod.rs", "core::fmt"),
        ("c/port.c", "c::port"),
    ] {
        assert_eq!(Module::of_file(path).to_string(), module);
    }
}

#[test]
fn a_symbol_names_its_module() {
    for (symbol, module) in [
        ("ui_core::font::BASIC::GLYPHS", "ui_core::font"),
        (
            "<ui_core::text::Text as core::fmt::Debug>::fmt",
            "ui_core::text",
        ),
        ("<T as core::any::Any>::type_id", "(unnamed)"),
        ("memcpy", "(unnamed)"),
    ] {
        assert_eq!(Module::of_symbol(symbol).to_string(), module);
    }
}
