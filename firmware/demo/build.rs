//! Compiles the screens that are in a file, and cuts the fonts to the text of all languages.

use ui_build::shipped;

fn main() -> Result<(), ui_build::CompileError> {
    ui_build::compile_screens("about.json")?;
    // All that is typed is in a `Charset`, which the fonts keep by themselves. So they need no more of ASCII.
    let text = |font: ui_build::FontBuilder<'static>| font.characters([' ']);
    let number = "0123456789-.,";
    ui_build::compile_fonts([
        ("PIXEL", text(shipped::pixel_12())),
        ("SMALL", text(shipped::sans_12())),
        ("MEDIUM", text(shipped::sans_16())),
        ("LARGE", text(shipped::sans_22())),
        ("SHARP_22", shipped::digits_sharp_22().only(number)),
        ("SHARP_36", shipped::digits_sharp_36().only(number)),
        ("SMOOTH_40", shipped::digits_smooth_40().only(number)),
        ("SMOOTH_64", shipped::digits_smooth_64().only(number)),
    ])
}
