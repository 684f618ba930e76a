//! The file that holds a flash's image.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
};

/// The image of a [`Flash`](super::Flash) cannot be read or written. The file is as it was.
#[derive(Clone, Debug, thiserror::Error)]
#[error("cannot {verb} the flash image {}: {cause}", .path.display())]
pub struct FlashError {
    verb: &'static str,
    path: PathBuf,
    cause: String,
}

#[derive(Clone, Debug)]
pub(super) struct ImageFile(PathBuf);

impl ImageFile {
    pub fn new(path: &Path) -> Self {
        Self(path.to_owned())
    }

    /// Up to `limit` bytes of it, or `None` if it is missing.
    pub fn read(&self, limit: usize) -> Result<Option<Vec<u8>>, FlashError> {
        match read(&self.0, limit) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
            outcome => outcome.map(Some).map_err(self.cannot("read")),
        }
    }

    pub fn replace(&self, bytes: &[u8]) -> Result<(), FlashError> {
        replace(&self.0, bytes).map_err(self.cannot("write"))
    }

    fn cannot(&self, verb: &'static str) -> impl FnOnce(io::Error) -> FlashError {
        move |cause| FlashError {
            verb,
            path: self.0.clone(),
            cause: cause.to_string(),
        }
    }
}

fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    // A save would put a file in the place of a device or a pipe.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?
        .take(limit as u64)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = fs::read_link(path).map_or(path.to_owned(), |it| path.with_file_name(it));
    fs::create_dir_all(target.parent().unwrap_or(path))?;
    crate::replace_file(path, bytes)
}
