//! The pages of a view, on the stack of [`Screens`].

use super::View;
use super::pass::{Pass, Phase};
use crate::Length::Fill;
use crate::app::screens::Route;
use crate::tree::Flags;
use crate::{Error, Event, Handle, Panel, Screens, Ui};

/// [`Screens`] without their capacities.
pub trait Pages<P> {
    fn visit(&self, is_wanted: bool) -> (P, u32);
    fn open(&mut self, page: P) -> Result<(), Error>;
    fn back(&mut self) -> bool;
    fn replace(&mut self, page: P);
    fn route(&self) -> Option<Route>;
    fn depart(&mut self, ui: &Ui, old: Handle);
    fn arrive(&mut self, ui: &mut Ui, old: Option<Handle>, new: Option<Handle>);
}

impl<P: Copy, const DEPTH: usize> Pages<P> for Screens<P, DEPTH> {
    fn visit(&self, is_wanted: bool) -> (P, u32) {
        self.visit(is_wanted)
    }

    fn open(&mut self, page: P) -> Result<(), Error> {
        self.open(page)
    }

    fn back(&mut self) -> bool {
        self.back()
    }

    fn replace(&mut self, page: P) {
        self.replace(page);
    }

    fn route(&self) -> Option<Route> {
        self.route()
    }

    fn depart(&mut self, ui: &Ui, old: Handle) {
        // Asking the type keeps all of this out of an app without pages.
        if size_of::<P>() > 0 {
            self.depart(ui, &old);
        }
    }

    fn arrive(&mut self, ui: &mut Ui, old: Option<Handle>, new: Option<Handle>) {
        match size_of::<P>() {
            0 => self.stay(),
            _ => _ = self.arrive(ui, old, new, &new.unwrap_or(Handle::SCREEN)),
        }
    }
}

impl<P> View<'_, P> {
    /// Describes the page that is on top, as a column that fills the room that is left. What is
    /// described outside of this stays as it is from page to page. Call it once in a view.
    ///
    /// Back closes the top page. The one that comes back has its focus and its scrolling again. If
    /// a page that is opened does not fit into the `Ui`, the one before it stays.
    #[track_caller]
    pub fn pages(&mut self, content: impl FnOnce(&mut Self, P)) {
        self.inside(Panel::new().size(Fill, Fill), |view| {
            let phase = view.pass.phase;
            let (page, visit) = view.pages.visit(phase != Phase::Event);
            let route = view.pages.route();
            if let (Phase::Mark, Some(route)) = (phase, route)
                && let Some(old) = view.pass.page(Role::Shown)
            {
                view.pages.depart(view.pass.ui, old);
                view.pass.let_go(old, route.moves());
            }
            let earlier = view.pass.failure.take();
            let new = view.keyed(visit, |view| view.add(Panel::column().size(Fill, Fill)));
            view.pass.begin_screen();
            view.fill(|view| content(view, page));
            if let (Phase::Apply, Some(route), false) = (phase, route, view.pass.is_outdated) {
                view.finish(route, new.handle().map(Handle::untyped));
            }
            view.pass.failure = earlier.or(view.pass.failure);
        });
        if self.pass.event == Some(Event::Back) && self.back() {
            self.pass.event = None;
        }
    }

    /// The page on top.
    pub fn page(&self) -> P {
        self.pages.visit(true).0
    }

    /// Puts a page on top.
    pub fn open(&mut self, page: P) {
        let opened = self.pages.open(page);
        self.pass.is_outdated |= self.pass.check(opened).is_some();
    }

    /// Takes the top page off, unless it is the only one. Returns whether it did.
    pub fn back(&mut self) -> bool {
        let went = self.pages.back();
        self.pass.is_outdated |= went;
        went
    }

    /// Puts a page in the place of the top one.
    pub fn replace(&mut self, page: P) {
        self.pages.replace(page);
        self.pass.is_outdated = true;
    }

    /// Takes the user to the page that has been built, or has it built again if that may help.
    fn finish(&mut self, route: Route, new: Option<Handle>) {
        let pass = &mut self.pass;
        let old = pass.page(Role::Leaving);
        let is_whole = pass.failure.is_none_or(|it| it == Error::NeedsKey);
        if is_whole || old.is_none() && !route.opens {
            return self.pages.arrive(pass.ui, old, new);
        }
        for page in [new, old].into_iter().flatten() {
            pass.ui.remove(page).ok();
        }
        pass.is_outdated = true;
        if old.is_some() {
            // It may fit without a transition.
            pass.failure = None;
        } else {
            self.pages.arrive(pass.ui, None, None);
            self.pages.back();
        }
    }
}

/// Which of the two pages of a transition.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Shown,
    Leaving,
}

impl Pass<'_> {
    fn page(&self, role: Role) -> Option<Handle> {
        let tree = self.ui.tree();
        let holder = tree.look_up(self.level.parent?.into())?;
        let mut node = holder;
        loop {
            node = tree.child_after(node, holder)?;
            if node.has(Flags::DESCRIBED) == (role == Role::Shown) {
                return Some(node.handle());
            }
        }
    }

    /// Removes the old page, or makes it a root of its own, which no run touches while it slides out.
    fn let_go(&mut self, old: Handle, moves: bool) {
        for page in [self.page(Role::Leaving), Some(old).filter(|_| !moves)]
            .into_iter()
            .flatten()
        {
            self.ui.remove(page).ok();
        }
        if let Some(node) = self.ui.look_up(old.into()) {
            node.lower(Flags::DESCRIBED);
            node.raise(Flags::SEEN);
        }
    }
}
