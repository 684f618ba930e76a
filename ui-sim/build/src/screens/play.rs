//! Playing a file that is loaded, through the same [`Player`] as one that is compiled.

use std::collections::HashMap;

use ui_core::model::Assignment;
use ui_core::storyboard::{Kept, Player, Rule, Storyboard};
use ui_core::{Error, Handle, Selector, Ui};

use super::plan::{Node, Tree};
use super::read::Placement;
use super::{LiveScripts, ScreenFile, limits};

/// The player of a file that is loaded.
pub type LivePlayer =
    Player<ScreenFile, { limits::HISTORY.1 }, { limits::KEPT_PLACES }, LiveScripts>;

/// One of the screens of a [`ScreenFile`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Screen(u16);

impl Screen {
    pub(super) fn nth(number: usize) -> Self {
        Self(number as u16)
    }

    pub(super) fn number(self) -> usize {
        self.0.into()
    }
}

/// What a [`ScreenFile`] that is loaded tells the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Message {
    /// The one of the file's `events` that has this name.
    Event(&'static str),
    /// A `set` of a property of the [host](super::Host)'s model.
    Assign(&'static Assignment),
}

impl Node {
    fn add(&self, ui: &mut Ui, parent: Option<Selector>) -> Result<Handle, Error> {
        let placement = Placement {
            id: self.id.value,
            is_exposed: self.is_exposed,
            parent,
        };
        (self.part().add)(ui, placement)
    }

    /// The element that its children go into.
    fn holder(&self, ui: &Ui, this: Handle) -> Result<Handle, Error> {
        let last = ui.get(this)?.children().last();
        let answers = last.filter(|_| self.part().extra.holds_answers);
        Ok(answers.map_or(this, |it| it.handle()))
    }
}

impl ScreenFile {
    /// A player that shows nothing yet.
    #[doc(hidden)]
    pub fn player(&self) -> Box<LivePlayer> {
        let player = LivePlayer::with_scripts(self.clone(), LiveScripts::new(self.clone()));
        Box::new(match &self.0.transitions {
            Some([forth, back]) => player.transitions(forth.value, back.value),
            None => player,
        })
    }

    fn tree(&self, screen: Screen) -> Result<&Tree, Error> {
        self.0.screens.get(screen.number()).ok_or(Error::Stale)
    }

    fn fill_tree(&self, tree: &Tree, ui: &mut Ui, root: Handle) -> Result<(), Error> {
        let mut holders = HashMap::new();
        for index in tree.nodes.clone() {
            let node = &self.0.nodes[index];
            let handle = match node.parent {
                Some(parent) => node.add(ui, holders.get(&parent).copied())?,
                None => root,
            };
            holders.insert(index, node.holder(ui, handle)?.into());
        }
        tree.last_steps.iter().try_for_each(|it| (it.value)(ui))
    }
}

#[doc(hidden)]
impl Storyboard for ScreenFile {
    type Screen = Screen;
    type Message = Message;

    fn first(&self) -> Screen {
        self.0.first
    }

    fn prepare(&self, ui: &mut Ui) {
        for statement in &self.0.preparations {
            // None of these can fail.
            (statement.value)(ui).ok();
        }
    }

    fn add_shared(&self, ui: &mut Ui, parent: Option<Selector>) -> Result<Option<Handle>, Error> {
        let Some(tree) = &self.0.shared else {
            return Ok(None);
        };
        let root = self.0.nodes[tree.nodes.start].add(ui, parent)?;
        self.fill_tree(tree, ui, root).map(|()| Some(root))
    }

    fn add_root(
        &self,
        screen: Screen,
        ui: &mut Ui,
        parent: Option<Selector>,
    ) -> Result<Handle, Error> {
        self.0.nodes[self.tree(screen)?.nodes.start].add(ui, parent)
    }

    fn fill(&self, screen: Screen, ui: &mut Ui, root: Handle) -> Result<(), Error> {
        self.fill_tree(self.tree(screen)?, ui, root)
    }

    fn rules(&self, screen: Screen) -> &[Rule<Message, Screen>] {
        self.tree(screen).map_or(&[], |it| &it.rules)
    }

    fn shared_rules(&self) -> &[Rule<Message, Screen>] {
        &self.0.common.rules
    }

    fn kept(&self) -> &[Kept<Screen>] {
        &self.0.kept
    }

    fn history(&self) -> usize {
        self.0.history()
    }
}
