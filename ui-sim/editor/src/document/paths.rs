//! The paths of other files in a screen file. They are relative to its folder.

use std::path::{Path as FilePath, PathBuf};

use super::{Change, Document, Edit, Place, draft::Names};
use crate::{
    file_picker::FileKind,
    recovery::resolved,
    source::{Node, Path, Snippet},
};

/// The size of a font that has just been added, in pixels.
const FONT_SIZE: u8 = 16;

/// What a chosen file is for.
#[derive(Clone, Debug)]
pub enum FileUse {
    /// Its path becomes the value of this key.
    Key(Path),
    /// Its path joins this list.
    Item(Path),
    /// It is defined in `images` or `fonts`, and this key, if any, gets its name.
    Definition(Option<Path>),
}

#[derive(Clone, Debug)]
pub struct FileRequest {
    pub kind: FileKind,
    pub place: Place,
    pub purpose: FileUse,
}

fn folder_of(file: &FilePath) -> PathBuf {
    resolved(&FilePath::new(".").join(file.parent().unwrap_or(file)))
}

/// The way from the folder of `screens` to `file`, with the slashes that every system reads.
fn relative(file: &FilePath, screens: &FilePath) -> Snippet {
    let file = folder_of(file).join(file.file_name().unwrap_or_default());
    let path = pathdiff::diff_paths(&file, folder_of(screens)).unwrap_or(file);
    Snippet::name(
        &path
            .to_string_lossy()
            .replace(std::path::MAIN_SEPARATOR, "/"),
    )
}

impl Document {
    /// The edit that puts a chosen file to its use.
    pub fn use_of(&self, request: FileRequest, file: &FilePath) -> Edit {
        let (path, place) = (relative(file, &self.path), request.place);
        let key = match request.purpose {
            FileUse::Key(key) => return Edit::Change(place, vec![Change::Set(key, path)]),
            FileUse::Item(list) => return Edit::Change(place, vec![Change::Append(list, path)]),
            FileUse::Definition(key) => key,
        };
        let is_font = request.kind == FileKind::Font;
        let section = if is_font { "fonts" } else { "images" };
        let taken = self
            .parsed
            .outline()
            .definitions(section)
            .map(|it| it.0.to_owned());
        let name =
            Names(taken.collect()).take(&file.file_stem().unwrap_or_default().to_string_lossy());
        let has_own_size = file
            .extension()
            .is_some_and(|it| it.eq_ignore_ascii_case("bdf"));
        let size = (is_font && !has_own_size).then(|| ("size", Snippet::raw(FONT_SIZE)));
        let definition = Change::Set(
            Path::of(&[section, &name]),
            Snippet::object([("file", path)].into_iter().chain(size)),
        );
        let naming = key.map(|it| Edit::Change(place, vec![Change::Set(it, Snippet::name(&name))]));
        Edit::Many(
            [Edit::Change(Place::file(), vec![definition])]
                .into_iter()
                .chain(naming)
                .collect(),
        )
    }

    /// The text with which a file at `path` has the same includes, fonts and pictures.
    pub fn text_at(&self, path: &FilePath) -> String {
        let Some(mut source) = self.parsed.source().cloned() else {
            return self.text.clone();
        };
        let (top, old) = (source.root(), folder_of(&self.path));
        let items = |key| top.get(key).map_or(&[][..], Node::items);
        let assets = items("images")
            .iter()
            .chain(items("fonts"))
            .map(|it| it.get("file").unwrap_or(it));
        let moved = |node: &Node| {
            let written = node
                .as_str()
                .filter(|it| !it.contains("://") && !it.replace("$$", "").contains('$'))?;
            let file = PathBuf::from(written.replace("$$", "$"));
            file.is_relative().then(|| {
                (
                    node.span(),
                    relative(&old.join(file), path).json().to_owned(),
                )
            })
        };
        let pieces = top
            .get("$schema")
            .into_iter()
            .chain(items("include"))
            .chain(assets)
            .filter_map(moved);
        let pieces = pieces.filter(|_| old != folder_of(path)).collect();
        match source.splice(pieces) {
            Ok(()) => self.with_mark(source.text()),
            Err(_) => self.text.clone(),
        }
    }

    /// Goes on as the file at `path`, with the text that [`text_at`](Self::text_at) gave.
    pub fn move_to(&mut self, path: PathBuf, text: String) {
        self.path = path;
        self.replace(text);
    }
}
