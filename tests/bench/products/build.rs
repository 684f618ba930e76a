//! Cuts the font, and links every image with cortex-m-rt's script.

fn main() -> Result<(), ui_build::CompileError> {
    println!("cargo::rustc-link-arg-bins=-Tlink.x");
    ui_build::compile_fonts_for(
        ["src", "../monitor/src/look.rs"],
        [("TEXT", ui_build::shipped::sans_16())],
    )
}
