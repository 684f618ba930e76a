//! `ui-sim new`: a starter project.

mod board;
mod folder;
mod name;
mod source;
mod template;

use std::{ffi::OsStr, path::Path};

use ui_sim::Panel;

pub use self::board::Board;
use self::{folder::NewFolder, source::Source, template::Project};
use crate::Failure;

pub fn run(dir: &Path, source: Option<&OsStr>, board: Board, panel: Panel) -> Result<(), Failure> {
    let kilohertz = board.kilohertz_for(panel)?;
    let source = match source {
        Some(source) => Source::parse(source)?,
        None => Source::of_this_command()?,
    };
    let mut folder = NewFolder::create(dir)?;
    let name = name::of_folder(folder.name());
    let project = Project {
        name: &name,
        source: &source,
        board,
        panel,
        kilohertz,
    };
    for (path, contents) in project.files() {
        folder.write(path, &contents)?;
    }
    for (path, contents) in source.lock_files() {
        folder.write(path, &contents)?;
    }
    folder.keep();

    let (dir, board) = (dir.display(), board.facts().name);
    crate::print(&format!(
        "Made `{name}` in {dir}, with ui-core from {source}\n\n\
         In that folder:\n  \
           cargo run --features window    the app in the simulator\n  \
           cargo test                     its tests\n\n\
         README.md says how to put it on the {board}.\n"
    ))
}
