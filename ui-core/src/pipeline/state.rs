//! The state on which all stages run.

use super::reaction::Taken;
use crate::base::{Event, Handle, Millis, Selector};
use crate::pipeline::{DamageList, Finger, News, Presses, Schedule, TreeMut};
use crate::tree::{Node, Pools, Root, Tree};
use crate::widget::{Abilities, Cue};

/// A user interface of any capacity.
///
/// A [`UiBuf`](crate::UiBuf) owns the memory and dereferences to this, as a `PathBuf` does to a `Path`. Functions
/// take `&mut Ui`, and are compiled once. The type parameter is not for users.
#[repr(C)] // Small fields first, where the short forms of Thumb loads reach them.
pub struct Ui<P: ?Sized = dyn Pools> {
    pub(crate) root: Root,
    pub(crate) schedule: Schedule,
    pub(crate) presses: Presses,
    pub(crate) news: News,
    pub(crate) hooks: Hooks,

    pub(crate) finger: Finger,
    pub(crate) damage: DamageList,
    pub(crate) pools: P,
}

/// The parts of stages that only some widgets need. The first that does sets each, so that an app
/// without any links none of it.
pub(crate) struct Hooks {
    /// Set by a widget that reacts or is adjusted.
    pub cues: Option<&'static CueHooks>,
    pub time: Option<&'static TimeHooks>,
}

pub(crate) struct TimeHooks {
    /// Lets time pass for motions and widgets.
    pub update: fn(&mut Ui, Millis),
    /// Repeats the hold of a finger.
    pub hold: Option<fn(&mut Ui) -> Option<Event>>,
}

static TIMED: TimeHooks = TimeHooks {
    update: Ui::pass_time,
    hold: None,
};

pub(crate) struct CueHooks {
    /// Gives a cue that arises at an element to the widgets that hear it.
    pub route: fn(&mut Ui, Handle, &Cue) -> Option<Taken>,
    /// Cues the widgets that react to a layout or to the focus.
    pub react: Option<fn(&mut Ui)>,
}

static ADJUSTING: CueHooks = CueHooks {
    route: Ui::route_by_kind,
    react: None,
};
static REACTING: CueHooks = CueHooks {
    route: Ui::route_by_kind,
    react: Some(Ui::cue_changes),
};

impl Hooks {
    pub const NONE: Self = Self {
        cues: None,
        time: None,
    };

    pub fn react(&self) -> Option<fn(&mut Ui)> {
        self.cues?.react
    }
}

impl Ui {
    #[inline(never)]
    pub(crate) fn tree(&self) -> Tree<'_> {
        Tree::new(&self.root, &self.pools)
    }

    #[inline(never)]
    pub(crate) fn tree_mut(&mut self) -> TreeMut<'_> {
        TreeMut {
            tree: Tree::new(&self.root, &self.pools),
            damage: &mut self.damage,
        }
    }

    #[inline(never)]
    pub(crate) fn look_up(&self, element: Selector) -> Option<&Node> {
        self.tree().look_up(element)
    }

    /// Links the parts of the stages that a widget with these abilities needs.
    #[inline]
    pub(crate) fn support(&mut self, abilities: Abilities) {
        if abilities.contains(Abilities::REACTS) {
            self.hooks.cues = Some(&REACTING);
        } else if abilities.contains(Abilities::ADJUSTABLE) {
            self.hooks.cues.get_or_insert(&ADJUSTING);
        }
        if abilities.contains(Abilities::TIMED) {
            self.hooks.time.get_or_insert(&TIMED);
        }
        if abilities.contains(Abilities::SCROLLS) {
            self.damage.support_scrolling();
        }
    }
}
