//! One screen in a `Ui`, on which hidden things are shown in turn.

use std::collections::HashMap;
use std::iter::successors;

use ui_core::storyboard::Storyboard;
use ui_core::storyboard::script::rehearse;
use ui_core::widget::Bookmark;
use ui_core::{Error, Handle, Id, Info, Touch, Ui};

use super::roles::Roles;
use crate::screens::effect::Effect;
use crate::screens::plan::Plan;
use crate::screens::table::Children;
use crate::screens::{LiveScripts, Screen, ScreenFile};

pub struct Sandbox<'a> {
    pub ui: &'a mut Ui,
    plan: &'a Plan,
    roots: Vec<Handle>,
    /// A look-up by name in the `Ui` takes time for every element.
    handles: HashMap<Id, Handle>,
    changes: Vec<Change>,
}

/// A change to undo, with the earlier value.
enum Change {
    Visible(Handle, bool),
    Page(Handle, Bookmark),
}

impl<'a> Sandbox<'a> {
    pub fn set(file: &'a ScreenFile, screen: Screen, ui: &'a mut Ui) -> Result<Self, Error> {
        file.prepare(ui);
        let shared = file.add_shared(ui, None)?;
        let root = file.add_root(screen, ui, None)?;
        file.fill(screen, ui, root)?;
        rehearse(file, &mut LiveScripts::new(file.clone()), screen, ui)?;
        // As a player does: the focus starts in what is shared only if the screen has no use for it.
        ui.focus_within(root).ok();
        Ok(Self {
            plan: &file.0,
            roots: [root].into_iter().chain(shared).collect(),
            handles: ui.elements().map(|it| (it.id(), it.handle())).collect(),
            changes: Vec::new(),
            ui,
        })
    }

    /// Leaves the `Ui` empty.
    pub fn strike(self) -> Result<(), Error> {
        self.roots.iter().try_for_each(|&it| self.ui.remove(it))
    }

    /// Lets dialogs, tabs and scrolls answer the layout, as they do before a frame.
    pub fn settle(&mut self) {
        // With no finger down, that is all that this does. A frame would start scrolls gliding.
        self.ui.touch(Touch::Cancel);
        self.ui.layout();
    }

    /// The element of a node, if that is on this screen.
    pub fn element(&self, index: usize) -> Option<Info<'_>> {
        let handle = self.handles.get(&self.plan.nodes[index].id.value)?;
        self.ui.get(*handle).ok()
    }

    pub fn parent(&self, element: Info<'_>) -> Option<Info<'_>> {
        self.ui.get(element.parent()?).ok()
    }

    pub fn is_hidden(&self, index: usize) -> bool {
        self.element(index).is_some_and(Info::is_hidden)
    }

    /// Neither it nor anything around it is hidden.
    pub fn is_shown(&self, index: usize) -> bool {
        successors(self.element(index), |&it| self.parent(it)).all(|it| !it.is_hidden())
    }

    pub fn set_visible(&mut self, index: usize, is_visible: bool) -> Result<(), Error> {
        let element = self
            .element(index)
            .filter(|it| it.is_hidden() == is_visible);
        let Some(element) = element.map(Info::handle) else {
            return Ok(());
        };
        self.changes.push(Change::Visible(element, !is_visible));
        self.ui.set_visible(element, is_visible)
    }

    /// Shows a node and all around it, each as the file does: by its tab, or with all else that
    /// the same actions show and hide. Returns whether anything ever does.
    pub fn reveal(&mut self, index: usize, roles: &Roles<'_>) -> Result<bool, Error> {
        let outwards: Vec<_> = successors(Some(index), |&it| self.plan.nodes[it].parent).collect();
        let mut is_ever_shown = true;
        for &index in outwards.iter().rev() {
            if !self.is_hidden(index) {
                continue;
            }
            if let Some((book, page)) = self.page_of(index) {
                self.changes.extend(
                    self.ui
                        .get(book)?
                        .bookmark()
                        .map(|it| Change::Page(book, it)),
                );
                self.ui.resume(book, page)?;
                is_ever_shown &= self.ui.get(book)?.bookmark() == Some(page);
            } else {
                is_ever_shown &= roles.is_ever_shown(index);
                self.follow(roles.shown_by(index), &outwards)?;
                self.set_visible(index, true)?;
            }
        }
        self.settle();
        Ok(is_ever_shown)
    }

    /// Makes the screen as it is now the one to [`restore`](Self::restore).
    pub fn keep(&mut self) {
        self.changes.clear();
    }

    pub fn restore(&mut self) -> Result<(), Error> {
        let mut has_turned_pages = false;
        while let Some(change) = self.changes.pop() {
            match change {
                Change::Visible(element, was_visible) => {
                    self.ui.set_visible(element, was_visible)?;
                }
                Change::Page(book, page) => {
                    self.ui.resume(book, page)?;
                    has_turned_pages = true;
                }
            }
        }
        if has_turned_pages {
            self.settle();
        }
        Ok(())
    }

    /// Applies effects. Overlays are skipped: they do not affect layout, and would only hold the focus.
    fn follow(&mut self, effects: &[Effect], spared: &[usize]) -> Result<(), Error> {
        for effect in effects {
            let (index, is_visible) = match *effect {
                Effect::Show(it) => (it, true),
                Effect::Hide(it) => (it, false),
                Effect::Toggle(it) => (it, self.is_hidden(it)),
                _ => continue,
            };
            if !spared.contains(&index) && !self.plan.nodes[index].is_floating() {
                self.set_visible(index, is_visible)?;
            }
        }
        Ok(())
    }

    /// The element of which a node is a page, and the bookmark of that page.
    fn page_of(&self, index: usize) -> Option<(Handle, Bookmark)> {
        let (nodes, parent) = (&self.plan.nodes, self.plan.nodes[index].parent?);
        let earlier = (parent + 1..index)
            .rev()
            .filter(|&it| nodes[it].parent == Some(parent));
        let (page, book) = match nodes[parent].traits().children {
            Children::Pages => (
                earlier
                    .filter(|&it| !self.element(it).is_some_and(Info::is_overlay))
                    .count(),
                parent,
            ),
            _ => earlier
                .enumerate()
                .find(|it| nodes[it.1].traits().children == Children::FollowingPages)?,
        };
        Some((self.element(book)?.handle(), Bookmark([page as u32, 0])))
    }
}
