//! Comparing a picture with the PNG file that a test keeps.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use embedded_graphics::prelude::Size;

use crate::{Picture, PictureError};

/// The environment variable that makes a check write its snapshot.
const UPDATE: &str = "UI_SIM_UPDATE";

#[derive(Debug, thiserror::Error)]
pub(crate) enum SnapshotError {
    #[error(
        "there is no snapshot {snapshot}\n  the panel shows: {new}\n\
         Run again with {UPDATE}=1 to accept that."
    )]
    Missing { snapshot: PathBuf, new: PathBuf },
    #[error(
        "{cause}\n  the panel shows: {new}\n\
         Run again with {UPDATE}=1 to accept that."
    )]
    Unreadable { cause: PictureError, new: PathBuf },
    #[error(
        "the panel differs from {snapshot}: {mismatch}\n  the panel shows: {new}\n  \
         the difference:  {diff}\nRun again with {UPDATE}=1 to accept the change."
    )]
    Different {
        snapshot: PathBuf,
        mismatch: Mismatch,
        new: PathBuf,
        diff: PathBuf,
    },
    #[error(transparent)]
    Unwritable(#[from] PictureError),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Mismatch {
    #[error("it is {shown}, and the snapshot is {kept}")]
    Size { shown: Size, kept: Size },
    #[error("{0} of its pixels changed")]
    Pixels(usize),
}

pub(crate) fn check(shown: &Picture, path: &Path) -> Result<(), SnapshotError> {
    let (new, diff) = (
        path.with_extension("new.png"),
        path.with_extension("diff.png"),
    );
    // Remove the files of an earlier failure, which would mislead. Usually there are none.
    for leftover in [&new, &diff] {
        let _ = fs::remove_file(leftover);
    }
    let kept = Picture::load(path);
    if kept.as_ref().is_ok_and(|kept| kept == shown) {
        return Ok(());
    }
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)
            .map_err(|cause| PictureError::new("create", folder, cause.into()))?;
    }
    if env::var_os(UPDATE).is_some_and(|value| !value.is_empty() && value != "0") {
        return Ok(shown.save(path)?);
    }

    shown.save(&new)?;
    let snapshot = path.to_owned();
    Err(match kept {
        Ok(kept) => {
            shown.difference(&kept).save(&diff)?;
            SnapshotError::Different {
                snapshot,
                mismatch: mismatch(shown, &kept),
                new,
                diff,
            }
        }
        Err(cause) if path.exists() => SnapshotError::Unreadable { cause, new },
        Err(_) => SnapshotError::Missing { snapshot, new },
    })
}

fn mismatch(shown: &Picture, kept: &Picture) -> Mismatch {
    if shown.size() == kept.size() {
        return Mismatch::Pixels(shown.count_differences(kept));
    }
    let (shown, kept) = (shown.size(), kept.size());
    Mismatch::Size { shown, kept }
}
