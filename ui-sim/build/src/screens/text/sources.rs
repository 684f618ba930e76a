use std::cell::OnceCell;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use unicode_normalization::UnicodeNormalization;

use crate::screens::limits;

/// One of the [`Sources`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(usize);

impl FileId {
    /// The file that was opened, as against those that it includes.
    pub const MAIN: Self = Self(0);
}

/// Bytes of a file's text, counted after its byte-order mark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub file: FileId,
    pub start: usize,
    pub end: usize,
}

/// The JSON files that were read.
#[derive(Clone, Debug, Default)]
pub struct Sources(Vec<Source>);

#[derive(Clone, Debug)]
struct Source {
    path: PathBuf,
    text: Rc<str>,
    line_starts: OnceCell<Vec<usize>>,
}

impl Sources {
    pub fn add(&mut self, path: &Path, text: &str) -> FileId {
        let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
        self.0.push(Source {
            path: path.to_owned(),
            text: text.into(),
            line_starts: OnceCell::new(),
        });
        FileId(self.0.len() - 1)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn path(&self, file: FileId) -> &Path {
        &self.0[file.0].path
    }

    pub fn text(&self, file: FileId) -> &str {
        &self.0[file.0].text
    }

    /// A path that is written in `file`, perhaps on Windows. A string is read with its accents composed, and a
    /// name on disk may have them apart.
    pub fn beside(&self, file: FileId, path: &str) -> PathBuf {
        let written = self.path(file).with_file_name(path);
        if written.exists() {
            return written;
        }
        let portable = self.path(file).with_file_name(path.replace('\\', "/"));
        portable.iter().fold(PathBuf::new(), |folder, name| {
            let is_same = |other: &OsString| {
                other
                    .to_string_lossy()
                    .nfc()
                    .eq(name.to_string_lossy().nfc())
            };
            let entries = Path::new(".")
                .join(&folder)
                .read_dir()
                .into_iter()
                .flatten()
                .flatten();
            match folder.join(name).exists() {
                true => folder.join(name),
                false => folder.join(
                    entries
                        .map(|it| it.file_name())
                        .find(is_same)
                        .as_deref()
                        .unwrap_or(name),
                ),
            }
        })
    }

    /// The line and the column, in characters, both from 1.
    pub fn position(&self, span: Span) -> (usize, usize) {
        let Source {
            text, line_starts, ..
        } = &self.0[span.file.0];
        let ends = || text.match_indices('\n').map(|(at, _)| at + 1);
        let starts = line_starts.get_or_init(|| [0].into_iter().chain(ends()).collect());
        let at = text.floor_char_boundary(span.start);
        let line = starts.partition_point(|&start| start <= at);
        (line, text[starts[line - 1]..at].chars().count() + 1)
    }

    /// `file:line:column`.
    pub fn place(&self, span: Span) -> String {
        let (line, column) = self.position(span);
        format!("{}:{line}:{column}", self.path(span.file).display())
    }
}

/// Reads no further than `most`, so that a huge file is refused at once.
pub fn read_bytes(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    (File::open(path)?.take(most as u64 + 1)).read_to_end(&mut bytes)?;
    match bytes.len() > most {
        true => Err(io::Error::other(format!(
            "it is larger than the limit of {} MiB",
            most >> 20
        ))),
        false => Ok(bytes),
    }
}

/// With an error, the text before the first byte that is not UTF-8.
pub fn read_text(path: &Path) -> Result<String, (String, String)> {
    let bytes = read_bytes(path, limits::FILE_BYTES)
        .map_err(|error| (String::new(), format!("cannot read the file: {error}")))?;
    String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let cause = "the file is not UTF-8 from here on: save it in that encoding";
        (String::from_utf8_lossy(valid).into(), cause.into())
    })
}
