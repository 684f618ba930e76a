//! Repainting the rows whose values have changed.

use super::frame::Frame;
use super::layout::Parts;
use super::page::{Entry, Page};
use super::rules::{self, Reach};
use super::title::Title;
use super::{Menu, row};
use crate::model::words::{Name, Reading};
use crate::model::{Kind, Store};
use crate::{Error, Handle, Ui};

pub fn refresh(
    ui: &mut Ui,
    menu: Handle<Menu>,
    store: &mut Store,
    has_news: bool,
) -> Result<(), Error> {
    let parts = Parts::of(ui, menu)?;
    // It was hidden, or a dialog has come over it: the store has cancelled its change.
    if let Some(frame) = parts.frame(ui).filter(|_| !Menu::is_editing(ui)) {
        parts.close(ui, frame, store)?;
    }
    follow_store(ui, parts, store, has_news)?;
    parts.check_lending(ui, store)
}

fn follow_store(ui: &mut Ui, parts: Parts, store: &mut Store, has_news: bool) -> Result<(), Error> {
    let mut rows = ui.widget(parts.rows)?;
    let mut is_up_to_date = rows.round == Some(store.view.round);
    if is_up_to_date && !has_news && store.rules.is_none() {
        return Ok(());
    }
    let page = parts.page(ui, store)?;
    is_up_to_date &= !rules::follow(ui, parts, (page, &mut rows), store)?;
    let (before, entries) = (rows.entries(), page.len(store));
    if rows.round.is_none() && parts.frame(ui).is_none() {
        parts.adopt(ui)?;
        parts.entitle(ui, page, store)?;
    }
    parts.count(ui, &mut rows, entries);
    rows.round = Some(store.view.round.wrapping_add(has_news.into()));
    ui.set_widget(parts.rows, rows)?;

    let root = store.root();
    let is_all_new = match page {
        Page::Group(_) => false,
        Page::Overrides(group) => store.has_news(group),
        Page::Targets(_) => (store.news(root)).any(|it| root.leaf(it).kind() == Kind::Reference),
    };
    if is_all_new || !is_up_to_date {
        return ui.repaint(parts.rows);
    }
    if before != entries {
        ui.repaint_area(parts.rows, parts.row(ui, before.min(entries))?.0)?;
    }
    parts.repaint_news(ui, page, store)
}

impl Parts {
    /// It fails if the menu is one of another model.
    pub fn page(self, ui: &Ui, store: &Store) -> Result<Page, Error> {
        let page = Page::of(ui.widget(self.rows)?.page, store.root());
        let is_own = self.spec.top.model == store.root().model;
        page.filter(|_| is_own).ok_or(Error::OtherModel)
    }

    /// Fails once rows that have the focus were drawn without the store: the user cannot read them.
    pub fn check_lending(self, ui: &Ui, store: &mut Store) -> Result<(), Error> {
        let rows = ui.get(self.rows)?;
        if store.view.was_lent.get() || !rows.is_focused() {
            return Ok(());
        }
        // Look again after the next frame.
        store.view.shown_on = None;
        store.view.is_unlent |= rows.is_drawn() && rows.is_visible() && ui.damage.is_empty();
        if store.view.is_unlent {
            Err(Error::NotLent)
        } else {
            Ok(())
        }
    }

    /// Gives the title the name of a page.
    pub fn entitle(self, ui: &mut Ui, page: Page, store: &Store) -> Result<(), Error> {
        let name = match page {
            Page::Overrides(_) => Name(store.words().reset, None),
            _ if page.property() == self.spec.top => Name(self.spec.title, None),
            _ => Name::of(page.property()),
        };
        Title::set(ui, self.title, name)
    }

    /// Removes an editor, whose label the title may have had.
    pub fn close(self, ui: &mut Ui, frame: Handle<Frame>, store: &Store) -> Result<(), Error> {
        let had_title = ui.widget(frame)?.has_title;
        ui.remove(frame)?;
        let page = self.page(ui, store)?;
        match had_title {
            true => self.entitle(ui, page, store),
            false => Ok(()),
        }
    }

    fn repaint_news(self, ui: &mut Ui, page: Page, store: &Store) -> Result<(), Error> {
        let (rows, view) = (ui.widget(self.rows)?, ui.get(self.rows)?.rect());
        // An editor covers its row, and repaints only what differs.
        let covered = self.frame(ui).map(|_| rows.selected());
        for index in (0..rows.entries()).filter(|&it| Some(it) != covered) {
            let (area, _) = self.row(ui, index)?;
            if area.top() >= view.height() {
                break;
            }
            if area.bottom() > 0
                && let Some(Entry::Property(property) | Entry::Override(property)) =
                    page.entry(index, store)
                && let Some(cx) = ui.get(self.rows)?.context()
                && Reading(store, property).has_news(&cx)
            {
                let indent = row::indent(page, store, &cx);
                let is_read_only = rules::reach(property, store) == Reach::ReadOnly;
                ui.repaint_area(
                    self.rows,
                    row::changing_part(area, (property, is_read_only), indent, &cx),
                )?;
            }
        }
        Ok(())
    }
}
