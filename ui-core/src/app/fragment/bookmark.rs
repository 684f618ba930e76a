//! Where the user was, in a form that outlasts the elements.

use super::journal::Journal;

use crate::{Handle, Id, Info, List, Scroll, Tabs, Ui};

/// How many scrolls, lists, menus and tabs are remembered that are not at their start.
const VIEWS: usize = 4;

/// An element by its name, or else by its place under a name or in its fragment.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Key(u32);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct ScrollPlace {
    pub position: i32,
    pub selected: usize,
}

/// Widgets of a later layer, which implements [`KeepsPlace`] for this.
pub enum LaterWidgets {}

/// Both return `None` for an element that is none of these widgets.
pub trait KeepsPlace {
    fn place(ui: &Ui, element: Handle) -> Option<ScrollPlace>;
    fn set_place(ui: &mut Ui, element: Handle, place: ScrollPlace) -> Option<()>;
}

#[derive(Clone, Copy)]
pub struct Bookmark {
    focus: Option<Key>,
    views: [Option<(Key, ScrollPlace)>; VIEWS],
}

impl Bookmark {
    pub fn of(ui: &Ui, journal: &Journal<'_>) -> Self {
        let mut moved = ui.elements().filter_map(|it| {
            let view =
                ScrollPlace::of(ui, it.handle()).filter(|&view| view != ScrollPlace::default())?;
            Some((Key::of(it.handle(), ui, journal)?, view))
        });
        Self {
            focus: ui.focused().and_then(|it| Key::of(it, ui, journal)),
            views: core::array::from_fn(|_| moved.next()),
        }
    }

    /// Scrolls only what has just been added: whatever stayed is where the user left it. Returns
    /// whether it has put the focus back.
    pub fn restore(&self, ui: &mut Ui, journal: &Journal<'_>, moves_focus: bool) -> bool {
        for &(key, view) in self.views.iter().flatten() {
            let is_new = |it| {
                journal
                    .addition_around(ui, it)
                    .is_some_and(|it| it.is_new())
            };
            let is_candidate =
                |it: Info<'_>| ScrollPlace::of(ui, it.handle()).is_some() && is_new(it.handle());
            if let Some(element) = key.find(ui, journal, &is_candidate) {
                view.restore(ui, element);
            }
        }
        let key = self.focus.filter(|_| moves_focus);
        let element = key.and_then(|key| key.find(ui, journal, &|it| it.is_focusable()));
        // It may be disabled by now, or under a dialog.
        element.is_some_and(|element| ui.focus(element).is_ok())
    }
}

impl Key {
    /// `None` for an element without a name that is no fragment's.
    fn of(mut element: Handle, ui: &Ui, journal: &Journal<'_>) -> Option<Self> {
        let mut way = 0_u32;
        loop {
            let info = ui.get(element).ok()?;
            if info.id() != Id::NONE {
                return Some(Self(way ^ info.id().to_hash()));
            }
            let owner = |it| journal.addition_of(it).map(|it| it.owner);
            let own = owner(element);
            let before = ui.elements().take_while(|it| it.handle() != element);
            let index =
                before.filter(|it| it.parent() == info.parent() && owner(it.handle()) == own);
            way = (way + index.count() as u32 + 1).wrapping_mul(0x9E37_79B1) >> 1;
            match own {
                Some(rank) => return Some(Self(way ^ rank.0)),
                None => element = info.parent()?,
            }
        }
    }

    fn find(
        self,
        ui: &Ui,
        journal: &Journal<'_>,
        is_candidate: &dyn Fn(Info<'_>) -> bool,
    ) -> Option<Handle> {
        let mut candidates = ui
            .elements()
            .filter(|&it| is_candidate(it))
            .map(Info::handle);
        candidates.find(|&it| Self::of(it, ui, journal) == Some(self))
    }
}

impl ScrollPlace {
    fn of(ui: &Ui, element: Handle) -> Option<Self> {
        let (position, selected) = if let Ok(scroll) = ui.find_as::<Scroll>(element) {
            (ui.widget(scroll).ok()?.position(), 0)
        } else if let Ok(list) = ui.find_as::<List>(element) {
            let list = ui.widget(list).ok()?;
            (list.position(), list.selected()?)
        } else if let Ok(tabs) = ui.find_as::<Tabs>(element) {
            (0, ui.widget(tabs).ok()?.selected())
        } else {
            return LaterWidgets::place(ui, element);
        };
        Some(Self { position, selected })
    }

    fn restore(self, ui: &mut Ui, element: Handle) -> Option<()> {
        if let Ok(scroll) = ui.find_as::<Scroll>(element) {
            ui.edit(scroll).ok()?.set_position(self.position);
        } else if let Ok(list) = ui.find_as::<List>(element) {
            let mut list = ui.edit(list).ok()?;
            list.set_selected(self.selected);
            list.set_position(self.position);
        } else if let Ok(tabs) = ui.find_as::<Tabs>(element) {
            ui.edit(tabs).ok()?.set_selected(self.selected);
        } else {
            return LaterWidgets::set_place(ui, element, self);
        }
        Some(())
    }
}
