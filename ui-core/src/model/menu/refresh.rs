//! Repainting the rows whose values have changed.

use super::layout::Parts;
use super::page::{Entry, Page};
use super::{Menu, row};
use crate::model::{Kind, Store};
use crate::{Error, Handle, Ui};

pub fn refresh(
    ui: &mut Ui,
    menu: Handle<Menu>,
    store: &Store,
    has_news: bool,
) -> Result<(), Error> {
    let parts = Parts::of(ui, menu)?;
    if parts.spec.top.model != store.root().model {
        return Err(Error::OtherModel);
    }
    // It was hidden, or a dialog has come over it: the store has cancelled its change.
    if let Some(frame) = parts.frame(ui).filter(|_| !Menu::is_editing(ui)) {
        ui.remove(frame)?;
    }
    let mut rows = ui.widget(parts.rows)?;
    let is_up_to_date = rows.round == Some(store.view.round);
    if is_up_to_date && !has_news {
        return Ok(());
    }
    let page = parts.page(ui, store)?;
    let (before, entries) = (rows.entries(), page.len(store));
    rows.list.set_count(entries + usize::from(rows.extras));
    rows.round = Some(store.view.round.wrapping_add(has_news.into()));
    *ui.edit(parts.rows)? = rows;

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
        let top = self.spec.top;
        let page = Page::of(ui.widget(self.rows)?.page, store.root());
        let is_own = store.root().at(top.spot()) == Some(top);
        page.filter(|_| is_own).ok_or(Error::NotFound(top.id()))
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
                && let Some(Entry::Property(property)) = page.entry(index, store)
                && store.has_news(property)
                && let Some(cx) = ui.get(self.rows)?.context()
            {
                let indent = row::indent(page, store, &cx);
                ui.repaint_area(self.rows, row::changing_part(area, property, indent, &cx))?;
            }
        }
        Ok(())
    }
}
