//! A file that has been read: all that it takes to play it, or to write it as Rust.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::PathBuf;

use ui_core::storyboard::{Action, Kept, Rule};
use ui_core::{Id, Size, Transition};

use super::dual::{Code, Dual, Statement};
use super::effect::Effect;
use super::play::{Message, Screen};
use super::read::{Part, Props};
use super::scope::Scopes;
use super::script::{Expr, Program};
use super::table::{Shows, Traits};
use super::text::{At, Sources};

pub type LiveAction = Action<Message, Screen>;

#[derive(Default)]
pub struct Plan {
    pub sources: Sources,
    pub scopes: Scopes,
    /// Every file that was read, including fonts and pictures.
    pub files: Vec<PathBuf>,
    /// The nodes of all trees, each after its parent.
    pub nodes: Vec<Node>,
    pub screens: Vec<Tree>,
    pub shared: Option<Tree>,
    /// The rules and the scripts that hold on every screen: those of `shared`, and the file's own. It has no nodes.
    pub common: Tree,
    pub program: Program,
    /// The way forth and the way back.
    pub transitions: Option<[Dual<Transition>; 2]>,
    pub first: Screen,
    pub size: Option<Size>,
    /// The source of the file's own.
    pub theme: Option<Code>,
    pub preparations: Vec<Statement>,
    pub kept: Vec<Kept<Screen>>,
    pub kept_codes: Vec<Code>,
    pub needs: Needs,
    pub events: Vec<Named>,
    pub languages: Vec<Named>,
    /// Its fonts depend on the text that they show.
    pub cuts_fonts: bool,
    /// An action sets a property of the model.
    pub assigns: bool,
    pub exports: Vec<Exports>,
    /// The source of fonts and images.
    pub assets: BTreeSet<&'static str>,
}

/// A name in the file, and its Rust name.
#[derive(Clone, Default)]
pub struct Named {
    pub name: &'static str,
    pub rust: String,
}

/// A module of constants of one type.
pub struct Exports {
    pub module: &'static str,
    pub rust_type: &'static str,
    pub constants: Vec<(String, Code)>,
}

/// A screen, or what all screens share.
#[derive(Default)]
pub struct Tree {
    /// The tree's name as a variant of `Screen`.
    pub named: Named,
    /// Its module in `ids`.
    pub module: String,
    /// A range of the plan's nodes. The first is the root.
    pub nodes: Range<usize>,
    /// The statements that run once all elements have been added.
    pub last_steps: Vec<Statement>,
    /// The effects of each list of actions.
    pub effects: Vec<Vec<Effect>>,
    pub links: usize,
    pub rules: Vec<Rule<Message, Screen>>,
    /// The source of the rules, including those that need a model where there is none.
    pub rule_codes: Vec<Code>,
    /// The statements that copy controls into their variables.
    pub takes: Vec<Expr>,
    /// Those that give keys the values of their expressions.
    pub follows: Vec<Expr>,
    /// Its timers and tweens.
    pub motions: usize,
}

pub struct Node {
    pub at: At,
    /// Its index among the plan's nodes.
    pub parent: Option<usize>,
    /// The name of its constant, if it has an id that the app can use.
    pub constant: Option<String>,
    /// One that has no name in the file gets a number.
    pub id: Dual<Id>,
    /// Something refers to it, so that firmware needs the id too.
    pub needs_id: bool,
    pub is_exposed: bool,
    /// `None` after an error.
    pub props: Option<Props>,
    /// `None` after an error.
    pub part: Option<Part>,
}

/// The capacities of a `UiBuf` that a file's largest screen takes, with what is shared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Needs {
    pub(crate) elements: usize,
    pub(crate) text: usize,
    pub(crate) links: usize,
    pub(crate) motions: usize,
}

impl Needs {
    /// Elements, with those that dialogs and menus add while they are open.
    pub const fn elements(self) -> usize {
        self.elements
    }

    /// Bytes of formatted text.
    pub const fn text(self) -> usize {
        self.text
    }

    /// Links.
    pub const fn links(self) -> usize {
        self.links
    }

    /// Timers and tweens.
    pub const fn motions(self) -> usize {
        self.motions
    }
}

impl Node {
    /// Whether it can show text that is not in the file.
    pub fn has_open_text(&self) -> bool {
        let Some(props) = &self.props else {
            return false;
        };
        let shows = self.traits().shows;
        props.has("reserve")
            || matches!(shows, Shows::Typing | Shows::AppText)
            || props.has("bind") && shows != Shows::NoValue
    }

    pub fn traits(&self) -> Traits {
        self.props
            .as_ref()
            .map_or(Traits::named(None), |it| it.record.traits)
    }
    /// For the nodes of a plan, which is only made of a file without errors.
    pub fn part(&self) -> &Part {
        self.part
            .as_ref()
            .expect("a node without a part has had an error")
    }

    /// Its `type`, if that is built in.
    pub fn widget(&self) -> &'static str {
        self.props.as_ref().map_or("", |it| it.record.name)
    }

    /// It starts hidden, and closes by itself.
    pub fn is_floating(&self) -> bool {
        self.traits().floats
    }

    pub fn is_focusable(&self) -> bool {
        self.part.as_ref().is_some_and(|it| it.is_focusable)
    }
}

impl Plan {
    pub fn language(&self, number: u8) -> ui_core::Language {
        super::read::language(
            number,
            self.languages
                .get(usize::from(number))
                .map_or("", |it| it.name),
        )
        .value
    }

    /// Both screens are in the arena during a transition.
    pub fn screens_at_once(&self) -> usize {
        if self.transitions.is_some() && self.screens.len() > 1 {
            2
        } else {
            1
        }
    }

    pub fn kept_places(&self) -> usize {
        self.kept.iter().map(Kept::places).sum()
    }

    pub fn history(&self) -> usize {
        let (least, most) = super::limits::HISTORY;
        self.screens.len().clamp(least, most)
    }
}
