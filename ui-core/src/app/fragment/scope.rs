//! A fragment's view of the `Ui`.

mod alter;

use core::fmt;

use super::journal::{Change, Journal, Rank};
use crate::widget::Widget;
use crate::{Button, Dialog, Edit, Element, Error, Event, Handle, Id, Info, Label, Millis};
use crate::{Selector, Ui};

/// Where a fragment is in the tree.
#[derive(Clone, Copy)]
pub(super) struct Place {
    /// The names of the slots down to it.
    pub name: Id,
    pub parent_name: Id,
    /// The parent of those of its elements that name none.
    pub container: Option<Selector>,
    pub rank: Rank,
    /// How many ranks after its own are for its children.
    pub room: u32,
    pub is_screen: bool,
}

impl Place {
    pub const ROOT: Self = Self {
        name: Id::NONE,
        parent_name: Id::NONE,
        container: None,
        rank: Rank(0),
        room: u32::MAX,
        is_screen: false,
    };
}

/// The `Ui` as one fragment sees it.
///
/// Every name is the fragment's own: the `Ui` knows it as that of its slot, [joined](Id::join) with
/// it. What a fragment adds, alters or starts through this is undone when it is unmounted.
pub struct Scope<'a> {
    pub(super) ui: &'a mut Ui,
    pub(super) journal: Journal<'a>,
    pub(super) place: &'a Place,
    pub(super) event: Option<Event>,
}

impl Scope<'_> {
    /// [`Ui::add`]. An element that names no parent goes [inside](super::Slot::inside) its slot's.
    ///
    /// Among its siblings it comes after those of the parent fragment and of earlier slots,
    /// whichever was mounted first.
    #[inline]
    pub fn add<W: Widget>(&mut self, element: Element<W>) -> Result<Handle<W>, Error> {
        self.add_by(element, Ui::add)
    }

    /// The same through any function that adds an element, such as [`Ui::add_row`].
    #[inline]
    pub fn add_by<W: Widget>(
        &mut self,
        element: Element<W>,
        add: impl FnOnce(&mut Ui, Element<W>) -> Result<Handle<W>, Error>,
    ) -> Result<Handle<W>, Error> {
        let handle = add(
            self.ui,
            element.within(self.place.name, self.place.container),
        )?;
        self.adopt(handle.untyped()).map(|()| handle)
    }

    /// [`Ui::add_question`], whose answers have this fragment's names.
    pub fn add_question(
        &mut self,
        dialog: Element<Dialog>,
        message: impl Into<Label>,
        answers: impl IntoIterator<Item = Element<Button>>,
    ) -> Result<Handle<Dialog>, Error> {
        let scope = self.place.name;
        let answers = answers.into_iter().map(|it| it.within(scope, None));
        self.add_by(dialog, |ui, dialog| {
            ui.add_question(dialog, message, answers)
        })
    }

    /// The element to which the parent fragment gave this name: to add to, or to alter.
    pub fn parent_element(&self, name: Id) -> Result<Handle, Error> {
        self.ui.find(self.place.parent_name.join(name))
    }

    /// A named part of one of its elements, such as the `title` of a [`Menu`](crate::model::Menu).
    pub fn part(&self, element: Id, name: Id) -> Result<Handle, Error> {
        self.ui.find(self.id(element).join(name))
    }

    /// In [`event`](super::Fragment::event), the event with the names of the parent fragment.
    pub fn parent_event(&self) -> Option<Event> {
        Some(as_seen_from(self.place.parent_name, self.event?))
    }

    /// [`Ui::get`].
    pub fn get(&self, element: impl Into<Selector>) -> Result<Info<'_>, Error> {
        self.ui.get(self.select(element.into()))
    }

    /// [`Ui::widget`], by name.
    pub fn widget<W: Widget>(&self, name: Id) -> Result<W, Error> {
        self.ui.widget(self.id(name))
    }

    /// [`Ui::edit`], by name.
    pub fn edit<W: Widget>(&mut self, name: Id) -> Result<Edit<'_, W>, Error> {
        self.ui.edit(self.id(name))
    }

    /// [`Ui::focus`].
    pub fn focus(&mut self, element: impl Into<Selector>) -> Result<(), Error> {
        self.ui.focus(self.select(element.into()))
    }

    /// [`Ui::repaint`], for when the [data](crate::Data) that an element shows has changed.
    pub fn repaint(&mut self, element: impl Into<Selector>) -> Result<(), Error> {
        self.ui.repaint(self.select(element.into()))
    }

    /// [`Ui::start_timer`].
    pub fn start_timer(&mut self, timer: Id, after: Millis) -> Result<(), Error> {
        let timer = self.own_timer(timer)?;
        self.ui.start_timer(timer, after)
    }

    /// [`Ui::start_repeating_timer`].
    pub fn start_repeating_timer(&mut self, timer: Id, period: Millis) -> Result<(), Error> {
        let timer = self.own_timer(timer)?;
        self.ui.start_repeating_timer(timer, period)
    }

    /// What the `Ui` and the app's [`Data`](crate::Data) call one of its names.
    pub const fn id(&self, name: Id) -> Id {
        self.place.name.join(name)
    }

    /// Calls a function of the `Ui` and an element, such as `cx.with(SAVED, Toast::show)`.
    pub fn with<T>(&mut self, name: Id, call: impl FnOnce(&mut Ui, Id) -> T) -> T {
        call(self.ui, self.place.name.join(name))
    }

    /// The `Ui` itself, for all else. It knows nothing of scopes, and undoes nothing, though what
    /// is inside one of the fragment's elements goes with that.
    ///
    /// It borrows the whole scope, so for a call with one of its names, use [`with`](Self::with).
    pub fn ui(&mut self) -> &mut Ui {
        self.ui
    }

    #[inline(never)]
    fn select(&self, element: Selector) -> Selector {
        element.within(self.place.name)
    }

    fn own_timer(&mut self, timer: Id) -> Result<Id, Error> {
        let timer = self.id(timer);
        let is_known = |change| matches!(change, Change::Timer { name, .. } if name == timer);
        if !self.journal.iter().any(|it| is_known(it.change)) {
            self.journal.reserve(self.ui)?;
            let (name, stop) = (timer, Ui::stop_timer);
            self.journal
                .record(self.place.rank, Change::Timer { name, stop });
        }
        Ok(timer)
    }

    fn adopt(&mut self, element: Handle) -> Result<(), Error> {
        let rank = self.place.rank;
        if !self.journal.owns(rank, self.ui, element) {
            (self.journal.reserve(self.ui)).inspect_err(|_| _ = self.ui.remove(element))?;
            self.journal.record(
                rank,
                Change::Added {
                    element,
                    is_new: true,
                },
            );
        }
        match self.later_sibling(element) {
            Some(next) => self.ui.move_before(element, next),
            None => Ok(()),
        }
    }

    /// The first sibling of `element` that a fragment of a later rank has added.
    fn later_sibling(&self, element: Handle) -> Option<Handle> {
        let later = || self.journal.iter().filter(|it| it.owner > self.place.rank);
        later().next()?;
        let parent = self.ui.get(element).ok()?.parent();
        let siblings = self.ui.elements().filter(|it| it.parent() == parent);
        (siblings.map(Info::handle)).find(|&sibling| later().any(|it| it.added() == Some(sibling)))
    }
}

/// `event` with the names of the fragment `scope`.
pub(super) fn as_seen_from(scope: Id, mut event: Event) -> Event {
    if let Event::Pressed(id)
    | Event::LongPressed(id)
    | Event::Changed(id)
    | Event::Edited(id)
    | Event::Dismissed(id)
    | Event::SwipedUp(id)
    | Event::SwipedDown(id)
    | Event::SwipedLeft(id)
    | Event::SwipedRight(id)
    | Event::Focused(id)
    | Event::Timer(id) = &mut event
    {
        *id = id.relative_to(scope);
    }
    event
}

impl fmt::Debug for Scope<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Scope").field(&self.place.name).finish()
    }
}
