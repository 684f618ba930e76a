//! Places in the repository.

use std::path::{Path, PathBuf};

/// The absolute form of a path from the repository's root, whatever the working directory.
pub fn in_repo(path: impl AsRef<Path>) -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
    root.expect("this crate is in tests/xtask").join(path)
}
