//! All that can be read from a `Ui`, as plain data, and what must hold of it at any time.

use std::fmt;
use std::ops::Range;

use ui_core::{Anchor, Depth, Dialog, Direction, Handle, Id, Length, MAX_NESTING, Point, Pool};
use ui_core::{PopupMenu, Rect, Style, Tag, Ui};

pub const DIRECTIONS: [Direction; 4] = [
    Direction::Up,
    Direction::Down,
    Direction::Left,
    Direction::Right,
];

/// `Info` does not tell whether an element is modal, so those that are made so get this tag.
pub const MODAL: Tag = 0xA0DA;

/// What the calls foretell of an element.
#[derive(Clone, Debug, PartialEq)]
pub struct Facts {
    /// 1 for an element on the screen.
    pub level: usize,
    pub id: Id,
    pub is_hidden: bool,
    pub is_disabled: bool,
    pub text: Option<String>,
    pub pooled_bytes: usize,
    pub links: [bool; 4],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub facts: Facts,
    pub is_focusable: bool,
    is_modal: bool,
    pub value: Option<i32>,
    depth: Depth,
    place: (Anchor, Point, Length, Length),
    rect: Rect,
    style: *const Style,
}

/// The elements are in tree order, so those inside one follow it.
#[derive(Clone, Default)]
pub struct Model {
    pub items: Vec<Item>,
    pub handles: Vec<Handle>,
    pub focus: Option<usize>,
    is_editing: bool,
    motions: usize,
}

impl Model {
    pub fn read(ui: &Ui) -> Self {
        let mut model = Self::default();
        for info in ui.elements() {
            let handle = info.handle();
            let parent = info.parent().map(|it| model.index_of(it).unwrap());
            let facts = Facts {
                level: parent.map_or(1, |it| model.items[it].facts.level + 1),
                id: info.id(),
                is_hidden: info.is_hidden(),
                is_disabled: info.is_disabled(),
                text: info.text().map(String::from),
                pooled_bytes: info.pooled_bytes(),
                links: DIRECTIONS.map(|way| ui.linked(handle, way).unwrap().is_some()),
            };
            model.handles.push(handle);
            model.items.push(Item {
                facts,
                is_focusable: info.is_focusable(),
                is_modal: info.tag() == MODAL
                    || ui.find_as::<Dialog>(handle).is_ok()
                    || ui.find_as::<PopupMenu>(handle).is_ok(),
                value: ui.value(handle).ok(),
                depth: info.depth(),
                place: (info.anchor(), info.offset(), info.width(), info.height()),
                rect: info.rect(),
                style: info.style(),
            });
            let index = model.items.len() - 1;
            assert_eq!(model.lineage(index).nth(1), parent);
            // A widget that is hidden is not cued, so its size may be unfinished.
            if !model.is_shown(index) {
                model.items[index].rect = Rect::EMPTY;
            }
        }
        model.focus = ui.focused().map(|it| model.index_of(it).unwrap());
        model.is_editing = ui.is_editing();
        model.motions = ui.usage(Pool::Motions).used();
        model.check(ui);
        model
    }

    fn check(&self, ui: &Ui) {
        for pool in [Pool::Elements, Pool::Text, Pool::Links, Pool::Motions] {
            let usage = ui.usage(pool);
            assert_eq!(usage.used(), self.used(pool), "a leak of {pool:?}");
            assert!(usage.used() <= usage.peak() && usage.peak() <= usage.capacity());
        }
        assert!(self.facts().all(|it| it.level <= MAX_NESTING));
        match self.focus {
            Some(focus) => assert!(self.can_focus(focus), "the focus is astray:\n{self}"),
            None => {
                let could = (0..self.items.len()).find(|&it| self.can_focus(it));
                assert_eq!(could, None, "the focus is lost:\n{self}");
                assert!(!self.is_editing);
            }
        }
    }

    pub fn used(&self, pool: Pool) -> usize {
        match pool {
            Pool::Elements => self.items.len(),
            Pool::Text => self.facts().map(|it| it.pooled_bytes).sum(),
            Pool::Links => self.facts().flat_map(|it| it.links).map(usize::from).sum(),
            _ => self.motions,
        }
    }

    /// All that an input can change.
    pub fn inputs(&self) -> impl PartialEq + fmt::Debug + use<> {
        let items = self
            .items
            .iter()
            .map(|it| (it.facts.text.clone(), it.value));
        (items.collect::<Vec<_>>(), self.focus, self.is_editing)
    }

    pub fn facts(&self) -> impl Iterator<Item = &Facts> {
        self.items.iter().map(|it| &it.facts)
    }

    pub fn index_of(&self, handle: Handle) -> Option<usize> {
        self.handles.iter().position(|&it| it == handle)
    }

    pub fn named(&self, id: Id) -> Option<usize> {
        self.facts().position(|it| it.id == id && id != Id::NONE)
    }

    /// 0 for the screen.
    pub fn level(&self, index: Option<usize>) -> usize {
        index.map_or(0, |it| self.items[it].facts.level)
    }

    /// The element and its ancestors, from the inside out.
    pub fn lineage(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |&it| {
            (0..it).rfind(|&above| self.level(Some(above)) < self.level(Some(it)))
        })
    }

    /// The element and all inside it.
    pub fn subtree(&self, index: usize) -> Range<usize> {
        let level = self.level(Some(index));
        let inside = self.facts().skip(index + 1);
        index..index + 1 + inside.take_while(|it| it.level > level).count()
    }

    fn is_shown(&self, index: usize) -> bool {
        !self.lineage(index).any(|it| self.items[it].facts.is_hidden)
    }

    pub fn can_focus(&self, index: usize) -> bool {
        let is_shown = |index| self.is_shown(index);
        let is_enabled = !(self.lineage(index)).any(|it| self.items[it].facts.is_disabled);
        let modals = (0..self.items.len()).filter(|&it| self.items[it].is_modal && is_shown(it));
        let scope = self.lineage(index).find(|&it| self.items[it].is_modal);
        self.items[index].is_focusable
            && is_shown(index)
            && is_enabled
            && scope == modals.max_by_key(|&it| self.items[it].depth)
    }

    #[track_caller]
    pub fn assert_is_as(&self, foretold: &Self) {
        let is_right = self.facts().eq(foretold.facts()) && self.handles == foretold.handles;
        assert!(is_right, "the tree is\n{self}\nand not\n{foretold}");
    }

    /// All but the handles, which count the elements that a refused call has added and removed.
    #[track_caller]
    pub fn assert_same(&self, other: &Self) {
        let rest = |it: &Self| (it.focus, it.is_editing, it.motions);
        let is_same = self.items == other.items && rest(self) == rest(other);
        assert!(is_same, "the twins differ:\n{self}\nand\n{other}");
    }
}

impl fmt::Display for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, item) in self.items.iter().enumerate() {
            writeln!(f, "  {index}: {item:?}")?;
        }
        let (focus, editing, motions) = (self.focus, self.is_editing, self.motions);
        write!(f, "  focus {focus:?}, editing {editing}, {motions} motions")
    }
}
