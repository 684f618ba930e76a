//! The images that are measured.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::{
    cargo::{self, Target},
    paths,
};

/// The name of the library's image of the reference scene.
const SUBJECT: &str = "ui-core";

/// In the order in which they are printed.
pub const IMAGES: &[Image] = &[
    Image::library(SUBJECT, "scene", Target::CORTEX_M4F),
    Image::peer("lvgl"),
    Image::peer("lvgl-small"),
    Image::peer("embedded-gui"),
];

/// Where an image is built. Each workspace has its own `empty` image, linked as its others are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Workspace {
    Library,
    Peers,
}

impl Workspace {
    pub fn build(self, bin: &str, target: Target) -> Result<PathBuf> {
        let dir = match self {
            Self::Library => "tests/bench",
            Self::Peers => "tests/bench/peers",
        };
        cargo::build_release(&paths::in_repo(dir), bin, target)
    }
}

/// One binary, built for one target.
pub struct Image {
    /// Its row in the tables and its key in the JSON.
    pub name: &'static str,
    pub bin: &'static str,
    pub workspace: Workspace,
    pub target: Target,
}

impl Image {
    /// A file in `tests/bench/images/src/bin`.
    pub const fn library(name: &'static str, bin: &'static str, target: Target) -> Self {
        Self {
            name,
            bin,
            workspace: Workspace::Library,
            target,
        }
    }

    const fn peer(name: &'static str) -> Self {
        Self {
            name,
            bin: name,
            workspace: Workspace::Peers,
            target: Target::CORTEX_M4F,
        }
    }

    pub fn build(&self) -> Result<PathBuf> {
        self.workspace.build(self.bin, self.target)
    }

    /// Where this image's pictures go under `--frames root`.
    pub fn frames_dir(&self, root: &Path) -> PathBuf {
        match self.name {
            SUBJECT => root.to_owned(),
            name => root.join(name),
        }
    }
}
