//! Cutting fonts to the text in an app's sources.

use std::path::Path;
use std::{env, fs};

use super::FontBuilder;
use crate::CompileError;
use crate::strings::Strings;

/// In `build.rs`: writes `fonts.rs` into `OUT_DIR`, with a static for each of these fonts.
///
/// Each is cut to the strings and icons in the package's `src` and in the screen files at its top, and to
/// numbers. It keeps all of ASCII too if those show that the app has texts typed or formats them freely,
/// unless it was given its own [`characters`](FontBuilder::characters).
///
/// ```no_run
/// use ui_build::shipped;
///
/// ui_build::compile_fonts([("TEXT", shipped::sans_16()), ("BIG", shipped::digits_smooth_40().only("0123456789."))])?;
/// # Ok::<(), ui_build::CompileError>(())
/// ```
pub fn compile_fonts<'a>(
    fonts: impl IntoIterator<Item = (&'a str, FontBuilder<'a>)>,
) -> Result<(), CompileError> {
    write(&Strings::of_package()?, fonts)
}

/// The same for the text in these files and folders: Rust, screen files, and any other that is named itself.
pub fn compile_fonts_for<'a>(
    sources: impl IntoIterator<Item: AsRef<Path>>,
    fonts: impl IntoIterator<Item = (&'a str, FontBuilder<'a>)>,
) -> Result<(), CompileError> {
    write(&Strings::of(sources)?, fonts)
}

fn write<'a>(
    strings: &Strings,
    fonts: impl IntoIterator<Item = (&'a str, FontBuilder<'a>)>,
) -> Result<(), CompileError> {
    strings.watch();
    let mut source = String::new();
    for (name, font) in fonts {
        source += &font
            .for_strings(strings)
            .to_rust(name)
            .map_err(|cause| CompileError::Font(name.to_owned(), cause))?;
    }
    let folder = env::var_os("OUT_DIR").ok_or(CompileError::NoOutDir)?;
    fs::write(Path::new(&folder).join("fonts.rs"), source).map_err(CompileError::Write)
}

impl FontBuilder<'_> {
    /// Keeps what [`compile_fonts_for`] would for these sources, for a build script that writes the font itself.
    pub fn for_sources(
        self,
        sources: impl IntoIterator<Item: AsRef<Path>>,
    ) -> Result<Self, CompileError> {
        Ok(self.for_strings(&Strings::of(sources)?))
    }

    fn for_strings(self, strings: &Strings) -> Self {
        let needed = strings.repertoire(!self.required.is_empty());
        self.keeping(&needed)
    }
}
