//! Where the starter finds the crates, which no registry has.

use std::{env, ffi::OsStr, fmt, fs, path::Path};

use toml_writer::ToTomlValue;

use crate::Failure;

const ADVICE: &str = "pass --source with the folder of a checkout of ui-core, or with its Git URL";
const LOCK_FILES: [&str; 2] = ["Cargo.lock", "firmware/Cargo.lock"];
const GIT_SCHEMES: [&str; 5] = ["file", "git", "http", "https", "ssh"];

/// A crate that the starter names.
pub struct Crate {
    pub name: &'static str,
    /// In a checkout.
    folder: &'static str,
}

impl Crate {
    pub const ALL: [Self; 3] = [
        Self::new("ui-core", "ui-core"),
        Self::new("ui-sim", "ui-sim"),
        Self::new("ui-board", "firmware/board"),
    ];

    const fn new(name: &'static str, folder: &'static str) -> Self {
        Self { name, folder }
    }
}

pub enum Source {
    /// The absolute path of a checkout.
    Checkout(String),
    Git {
        url: String,
        commit: Option<String>,
    },
}

impl Source {
    /// The value of `--source`. A URL is not fetched, so it is Cargo that finds a wrong one.
    pub fn parse(source: &OsStr) -> Result<Self, Failure> {
        let path = Path::new(source);
        match source.to_str().and_then(git_url) {
            Some(url) if !path.exists() => Self::repository(url),
            _ => Self::checkout(path),
        }
    }

    /// What the running command was built from.
    pub fn of_this_command() -> Result<Self, Failure> {
        let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).parent();
        let source = checkout.and_then(|checkout| {
            Self::installed_from_git(checkout).or_else(|| Self::checkout(checkout).ok())
        });
        Ok(source.ok_or(format!(
            "the crates are not published, and this ui-sim was not built from a checkout that is \
             still there: {ADVICE}"
        ))?)
    }

    /// The keys of a dependency that say where it is.
    pub fn to_toml(&self, of: &Crate) -> String {
        match self {
            Self::Checkout(root) => {
                format!("path = {}", format!("{root}/{}", of.folder).to_toml_value())
            }
            Self::Git { url, commit: None } => format!("git = {}", url.to_toml_value()),
            Self::Git {
                url,
                commit: Some(commit),
            } => format!(
                "git = {}, rev = {}",
                url.to_toml_value(),
                commit.to_toml_value()
            ),
        }
    }

    /// Those of a checkout, which have the same paths in the starter. From them Cargo keeps the
    /// versions that the crates were tested with, and drops what the project does not need.
    pub fn lock_files(&self) -> Vec<(&'static str, Vec<u8>)> {
        let Self::Checkout(root) = self else {
            return Vec::new();
        };
        let read = |path| Some((path, fs::read(Path::new(root).join(path)).ok()?));
        LOCK_FILES.into_iter().filter_map(read).collect()
    }

    fn checkout(path: &Path) -> Result<Self, Failure> {
        let refuse = |why: String| format!("the source {} {why}; {ADVICE}", path.display());
        let root = dunce::canonicalize(path);
        let root = root.map_err(|error| refuse(format!("cannot be opened: {error}")))?;
        for folder in ["ui-core", "ui-sim"] {
            if !root.join(folder).join("Cargo.toml").is_file() {
                return Err(refuse(format!("has no {folder}/Cargo.toml")).into());
            }
        }
        let root = root.to_str();
        let root = root.ok_or_else(|| refuse("has a path that is not UTF-8".to_owned()))?;
        Ok(Self::Checkout(root.to_owned()))
    }

    fn repository(url: String) -> Result<Self, Failure> {
        let (scheme, place) = url.split_once("://").unwrap_or_default();
        if !GIT_SCHEMES.contains(&scheme) || place.is_empty() || url.contains(char::is_control) {
            return Err(format!("{url:?} is not a URL that Git can fetch; {ADVICE}").into());
        }
        Ok(Self::Git { url, commit: None })
    }

    /// `cargo install --git` builds in a cache that Cargo may clear, and notes the URL and the
    /// commit beside the folder `bin`: `ui-sim 0.1.0 (git+URL?branch=NAME#COMMIT)`.
    fn installed_from_git(checkout: &Path) -> Option<Self> {
        let command = env::current_exe().ok()?;
        let notes = fs::read(command.parent()?.with_file_name(".crates2.json")).ok()?;
        let notes: serde_json::Value = serde_json::from_slice(&notes).ok()?;
        let prefix = concat!("ui-sim ", env!("CARGO_PKG_VERSION"), " (git+");
        let mut installs = notes["installs"].as_object()?.keys();
        let origin = installs.find_map(|it| it.strip_prefix(prefix)?.strip_suffix(')'))?;
        let (url, commit) = origin.rsplit_once('#')?;
        // The cache's folder is named after the commit. If not, the note is of an earlier command.
        let is_this = commit.starts_with(checkout.file_name()?.to_str()?);
        is_this.then(|| Self::Git {
            url: url.split_once('?').map_or(url, |(url, _)| url).to_owned(),
            commit: Some(commit.to_owned()),
        })
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Checkout(place) | Self::Git { url: place, .. }) = self;
        f.write_str(place)
    }
}

/// Cargo does not take Git's short form, `git@host:path`.
fn git_url(text: &str) -> Option<String> {
    if text.contains("://") {
        return Some(text.to_owned());
    }
    let (host, path) = text.split_once(':')?;
    let path = path.trim_start_matches('/');
    (host.contains('@') && !host.contains('/')).then(|| format!("ssh://{host}/{path}"))
}
