//! The one call of a build script.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{env, fmt, fs, io};

use super::{Host, Problems, ScreenFile, read};
use crate::FontError;
use crate::strings::Strings;

/// In `build.rs`: compiles `NAME.json` into `NAME.rs` in Cargo's `OUT_DIR`, and has Cargo do so
/// again when the file or anything that it names changes.
///
/// ```no_run
/// fn main() -> Result<(), ui_build::CompileError> {
///     ui_build::compile_screens("screens.json")
/// }
/// ```
///
/// The app puts it into a module: `mod screens { include!(concat!(env!("OUT_DIR"), "/screens.rs")); }`.
pub fn compile_screens(path: impl AsRef<Path>) -> Result<(), CompileError> {
    static WRITTEN: Mutex<BTreeMap<PathBuf, PathBuf>> = Mutex::new(BTreeMap::new());
    let path = path.as_ref();
    let of_app = Strings::of_source()?;
    let plan = read::read(path, None, &Host::new(), of_app.clone(), None)
        .map_err(CompileError::Problems)?;
    if plan.cuts_fonts {
        of_app.watch();
    }
    let file = ScreenFile(plan.into());
    file.files().iter().for_each(|file| watch(file));
    let folder = env::var_os("OUT_DIR").ok_or(CompileError::NoOutDir)?;
    let name = Path::new(path.file_name().unwrap_or_default()).with_extension("rs");
    let mut written = WRITTEN.lock().unwrap_or_else(PoisonError::into_inner);
    let first = written.entry(name.clone()).or_insert(path.to_owned());
    if first != path {
        return Err(CompileError::SameName(first.clone(), path.to_owned()));
    }
    fs::write(Path::new(&folder).join(name), file.to_rust()).map_err(CompileError::Write)
}

/// Has Cargo run the build script again when `path` changes.
pub fn watch(path: &Path) {
    // A line break in a name must not start another order to Cargo.
    let name = path.display().to_string().replace(['\n', '\r'], " ");
    println!("cargo::rerun-if-changed={name}");
}

/// Why [`compile_screens`] or [`compile_fonts`](crate::compile_fonts) failed.
#[derive(thiserror::Error)]
#[non_exhaustive]
pub enum CompileError {
    /// The file has errors.
    #[error(transparent)]
    Problems(Problems),
    /// The font of this name could not be converted.
    #[error("the font {0}: {1}")]
    Font(String, FontError),
    /// A source with text could not be read.
    #[error("cannot read {}: {}", .0.display(), .1)]
    Read(PathBuf, io::Error),
    /// It was not called by a build script.
    #[error("OUT_DIR is not set: call this from build.rs")]
    NoOutDir,
    /// Two files would be compiled into one.
    #[error("{0:?} and {1:?} would be compiled into the same file: rename one")]
    SameName(PathBuf, PathBuf),
    /// The source could not be written.
    #[error("cannot write to OUT_DIR: {0}")]
    Write(io::Error),
}

/// As it is displayed, since this is what `main` of a build script prints.
impl fmt::Debug for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
