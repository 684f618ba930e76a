//! The images that are measured.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::{
    cargo::{self, Target},
    paths,
};

pub const MONITOR: Image = Image::named("monitor", "8 rows", Work::Monitor);
const MONITOR_M0: Image = MONITOR.on_m0("monitor-m0", "8 rows, thumbv6m");
pub const MONITOR_2_ROWS: Image = Image {
    pauses_bin: Some("monitor-pauses"),
    ..Image::named("monitor-2-rows", "2 rows", Work::Monitor)
};
const MONITOR_2_ROWS_M0: Image = MONITOR_2_ROWS.on_m0("monitor-2-rows-m0", "2 rows, thumbv6m");
pub const LVGL_MONITOR: Image = Image::peer("lvgl-monitor", "LVGL, 24 rows", Work::Monitor);

pub const AS_VIEW: Image = Image::named("monitor-as-view", "a view", Work::Way);
pub const VIEW: Image = Image::named("monitor-view", "a view, a menu and storage", Work::Way);
pub const WHOLE: Image = Image::named(
    "monitor-fragments",
    "fragments, a menu and storage",
    Work::Way,
);

pub const SCENE: Image = Image::library("ui-core", "ui-core", "scene", Work::Scene);
const SCENE_M0: Image = SCENE.on_m0("ui-core-m0", "ui-core, thumbv6m");
const DRAWN: Image = Image::library(
    "draw-target",
    "ui-core, `DrawTarget`",
    "scene-draw-target",
    Work::Scene,
);
const DRAWN_M0: Image = DRAWN.on_m0("draw-target-m0", "ui-core, `DrawTarget`, thumbv6m");

pub const FROM_FILE: Image = Image::named("scene-file", "ui-core, from a screen file", Work::Scene);

pub const LVGL: Image = Image::peer("lvgl", "LVGL, 24-line buffer", Work::Scene);
pub const LVGL_SMALL: Image = Image::peer("lvgl-small", "LVGL, 10-line buffer", Work::Scene);
pub const EMBEDDED_GUI: Image = Image::peer("embedded-gui", "embedded-gui", Work::Scene);

pub const MENU: Image = Image::library("menu", "menu", "menu", Work::Menu);
pub const MENU_M0: Image = MENU.on_m0("menu-m0", "menu, thumbv6m");
const MENU_FMT: Image = Image::library(
    "menu-format-args",
    "menu, `format_args!`",
    "menu-format-args",
    Work::Menu,
);

/// The growth images, each with how many times the scene's elements it has.
pub const GROWTH: [(Image, u64); 3] = [
    (Image::named("growth-1", "the scene", Work::Growth), 1),
    (Image::named("growth-10", "10 times", Work::Growth), 10),
    (Image::named("growth-40", "40 times", Work::Growth), 40),
];

/// The column images, each with its number of elements.
pub const COLUMNS: [(Image, u64); 3] = [
    (Image::named("column-25", "25 elements", Work::Column), 25),
    (Image::named("column-50", "50 elements", Work::Column), 50),
    (
        Image::named("column-200", "200 elements", Work::Column),
        200,
    ),
];

pub const SHORT_LIST: Image = Image::named("list-100", "100 rows", Work::List);
pub const LONG_LIST: Image = Image::named("list-10000", "10,000 rows", Work::List);

pub const SWEEP: Image =
    Image::named("graph-sweep", "", Work::Graph).on_m0("graph-sweep", "sweep, thumbv6m");
const SCROLL: Image =
    Image::named("graph-scroll", "", Work::Graph).on_m0("graph-scroll", "scroll, thumbv6m");
const FRAGMENTS: Image = Image::named("fragments", "as fragments", Work::Fragments);
pub const STORE: Image = Image::named("model", "with a store", Work::Model);
pub const STORAGE: Image = Image::named("model-storage", "with a store and `Storage`", Work::Model);
const MODEL: [Image; 4] = [
    STORE,
    Image::named("model-bindings", "with a store and a binding", Work::Model),
    STORAGE,
    Image::named("model-replica", "with a store and a `Replica`", Work::Model),
];
pub const GENERATED: [Image; 2] = [
    Image::named("generated-10", "10 properties", Work::Generated),
    Image::named("generated-200", "200 properties", Work::Generated),
];

/// In the order in which they are printed.
pub const IMAGES: &[Image] = &[
    MONITOR,
    MONITOR_2_ROWS,
    MONITOR_M0,
    MONITOR_2_ROWS_M0,
    LVGL_MONITOR,
    AS_VIEW,
    VIEW,
    WHOLE,
    SCENE,
    SCENE_M0,
    DRAWN,
    DRAWN_M0,
    FROM_FILE,
    LVGL,
    LVGL_SMALL,
    EMBEDDED_GUI,
    MENU,
    MENU_M0,
    MENU_FMT,
    GROWTH[0].0,
    GROWTH[1].0,
    GROWTH[2].0,
    COLUMNS[0].0,
    COLUMNS[1].0,
    COLUMNS[2].0,
    SHORT_LIST,
    LONG_LIST,
    SWEEP,
    SCROLL,
    FRAGMENTS,
    MODEL[0],
    MODEL[1],
    MODEL[2],
    MODEL[3],
    GENERATED[0],
    GENERATED[1],
];

/// What an image does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    Monitor,
    /// The monitor in another way to build an app.
    Way,
    Scene,
    Menu,
    Growth,
    Column,
    List,
    Graph,
    Fragments,
    Model,
    Generated,
}

impl Work {
    pub const ALL: [Self; 11] = [
        Self::Monitor,
        Self::Way,
        Self::Scene,
        Self::Menu,
        Self::Growth,
        Self::Column,
        Self::List,
        Self::Graph,
        Self::Fragments,
        Self::Model,
        Self::Generated,
    ];

    /// The steps that its images must report.
    pub const fn steps(self) -> &'static [&'static str] {
        match self {
            Self::Monitor | Self::Way => &[
                "first", "idle", "gauge", "leap", "focus", "trend", "sample", "settings", "row",
                "scroll", "glide", "toggle", "slider", "open", "close",
            ],
            Self::Column => &[
                "add",
                "added",
                "empty",
                "emptied",
                "clear",
                "cleared",
                "named add",
                "named added",
                "named empty",
                "named emptied",
                "named clear",
                "named cleared",
            ],
            Self::Scene => &[
                "first", "idle", "focus", "clock", "bar", "open", "close", "switch",
            ],
            Self::Menu | Self::Fragments | Self::Model | Self::Generated => {
                &["first", "idle", "focus", "value", "switch"]
            }
            Self::Graph => &["first", "idle", "sample", "another"],
            Self::List => &["first", "idle", "select", "scroll", "end", "row"],
            Self::Growth => &[
                "build", "first", "idle", "focus", "clock", "bar", "open", "close", "add", "added",
                "remove", "removed", "switch",
            ],
        }
    }

    pub fn images(self) -> impl Iterator<Item = &'static Image> + Clone {
        IMAGES.iter().filter(move |image| image.work == self)
    }
}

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
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Image {
    /// Its row in the terminal, and its key in the JSON and the budgets.
    pub name: &'static str,
    /// What the docs call it.
    pub label: &'static str,
    pub bin: &'static str,
    /// A twin of `bin` that marks each chance to pause. The marks would spoil the other counts.
    pub pauses_bin: Option<&'static str>,
    pub work: Work,
    pub workspace: Workspace,
    pub target: Target,
}

impl Image {
    /// A binary of the workspace in `tests/bench`.
    const fn library(
        name: &'static str,
        label: &'static str,
        bin: &'static str,
        work: Work,
    ) -> Self {
        Self {
            name,
            label,
            bin,
            pauses_bin: None,
            work,
            workspace: Workspace::Library,
            target: Target::CORTEX_M4F,
        }
    }

    /// One whose file has its name.
    const fn named(name: &'static str, label: &'static str, work: Work) -> Self {
        Self::library(name, label, name, work)
    }

    const fn peer(name: &'static str, label: &'static str, work: Work) -> Self {
        Self {
            workspace: Workspace::Peers,
            ..Self::named(name, label, work)
        }
    }

    const fn on_m0(self, name: &'static str, label: &'static str) -> Self {
        Self {
            name,
            label,
            target: Target::CORTEX_M0,
            ..self
        }
    }

    pub fn is_peer(&self) -> bool {
        self.workspace == Workspace::Peers
    }

    /// Whether its fonts are counted apart. They are a large share of a product, and not the library's.
    pub fn counts_fonts(&self) -> bool {
        matches!(self.work, Work::Monitor | Work::Way)
    }

    pub fn build(&self) -> Result<PathBuf> {
        self.workspace.build(self.bin, self.target)
    }

    /// Where this image's pictures go under `--frames root`.
    pub fn frames_dir(&self, root: &Path) -> PathBuf {
        match *self == SCENE {
            true => root.to_owned(),
            false => root.join(self.name),
        }
    }
}
