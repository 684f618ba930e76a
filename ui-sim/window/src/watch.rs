//! Noticing that files have been saved.
//!
//! It asks for their stamps by path, so it follows a file that is replaced, deleted and made again,
//! or behind a link, and one whose folder does not exist yet.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, SystemTime},
};

const INTERVAL: Duration = Duration::from_millis(40);

/// How many intervals a file may be missing or empty while an editor saves it.
const PATIENCE: u32 = 12;

#[derive(Clone, PartialEq, Eq)]
struct Stamp {
    bytes: u64,
    modified: Option<SystemTime>,
    created: Option<SystemTime>,
}

fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = fs::metadata(path).ok()?;
    Some(Stamp {
        bytes: metadata.len(),
        modified: metadata.modified().ok(),
        created: metadata.created().ok(),
    })
}

/// Some files, as they were at one time.
#[derive(Clone, PartialEq, Eq)]
pub struct Stamps(Vec<(PathBuf, Option<Stamp>)>);

impl Stamps {
    pub fn of<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> Self {
        Self(
            paths
                .into_iter()
                .map(|it| (it.clone(), stamp(it)))
                .collect(),
        )
    }

    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.0.iter().map(|it| &it.0)
    }

    /// Whether a file has gone or been emptied since `before`.
    fn lost_any(&self, before: &Self) -> bool {
        let mut pairs = self.0.iter().zip(&before.0);
        pairs.any(|(now, then)| now != then && now.1.as_ref().is_none_or(|it| it.bytes == 0))
    }
}

/// Waits for one save, on a thread that ends with that or with this.
pub struct Watch {
    saved: Receiver<()>,
    _alive: Sender<()>,
}

impl Watch {
    /// Calls `wake` once the files differ from `before`, and have stopped changing.
    pub fn new(before: Stamps, wake: impl FnOnce() + Send + 'static) -> Self {
        let ((tell, saved), (_alive, dropped)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            let (mut last, mut calm) = (before.clone(), 0);
            while dropped.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                let now = Stamps::of(before.paths());
                calm = if now == last {
                    PATIENCE.min(calm + 1)
                } else {
                    0
                };
                let enough = if now.lost_any(&before) { PATIENCE } else { 1 };
                if now != before && calm >= enough {
                    tell.send(()).ok();
                    return wake();
                }
                last = now;
            }
        });
        Self { saved, _alive }
    }

    pub fn was_saved(&self) -> bool {
        self.saved.try_recv().is_ok()
    }
}
