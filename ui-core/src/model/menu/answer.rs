//! What OK and Back do in a menu.

use super::frame::Frame;
use super::layout::Parts;
use super::layout::child;
use super::page::{Entry, Page};
use super::rows::Rows;
use super::rules::{self, Reach};
use super::{Menu, Request, row};
use crate::model::editor::Build;
use crate::model::store::Wait;
use crate::model::{Kind, Property, Store, Value};
use crate::{Element, Error, Event, Handle, Label, Toast, Ui};

type Outcome = Result<Option<Event>, Error>;

pub fn answer(ui: &mut Ui, menu: Handle<Menu>, store: &mut Store, request: Request) -> Outcome {
    let parts = Parts::of(ui, menu)?;
    let Some(explain) = parts.spec.explain else {
        return carry_out(ui, parts, store, request);
    };
    // An editor may need the element of the last message.
    explain(ui, menu, None)?;
    let outcome = carry_out(ui, parts, store, request);
    let refusal = store.view.refusal.filter(|_| store.view.is_refusal_new);
    explain(ui, menu, refusal.map(|it| it.message())).and(outcome)
}

/// Tells the user why a change was dropped, in place of any earlier message.
pub fn explain(ui: &mut Ui, menu: Handle<Menu>, message: Option<Label>) -> Result<(), Error> {
    if let Some(toast) = child::<Toast>(ui, menu) {
        ui.remove(toast)?;
    }
    message.map_or(Ok(()), |it| {
        ui.add(Toast::new(it).parent(menu))
            .and_then(|toast| ui.show(toast))
    })
}

fn carry_out(ui: &mut Ui, parts: Parts, store: &mut Store, request: Request) -> Outcome {
    if let Some(frame) = parts.frame(ui) {
        // The store cancels the draft of an editor that has gone without this.
        if request == Request::Confirm {
            store.accept(None);
        }
        return parts.close(ui, frame, store).map(|()| None);
    }
    let page = parts.page(ui, store)?;
    let mut visit = Visit {
        ui,
        store,
        parts,
        page,
    };
    match request {
        Request::Confirm => visit.confirm(),
        Request::Leave => visit.leave(),
    }
}

struct Visit<'a> {
    ui: &'a mut Ui,
    store: &'a mut Store,
    parts: Parts,
    page: Page,
}

impl Visit<'_> {
    fn confirm(&mut self) -> Outcome {
        self.parts.check_lending(self.ui, self.store)?;
        let rows = self.ui.widget(self.parts.rows)?;
        if let Some(number) = rows.selected().checked_sub(rows.entries()) {
            let extra = self.parts.extras(self.ui, rows.page).nth(number);
            return Ok(extra
                .filter(|it| it.is_enabled())
                .map(|it| Event::Pressed(it.id())));
        }
        let owner = self.page.property();
        match self.page.entry(rows.selected(), self.store) {
            Some(Entry::Property(property)) => self.open(property)?,
            Some(Entry::Reset) => self.enter(Page::Overrides(owner), 0)?,
            Some(Entry::Override(property)) => {
                self.store.reset(property)?;
                self.store.accept(None);
                if self.page.len(self.store) == 0 {
                    return self.leave();
                }
            }
            Some(Entry::Target(target)) => {
                self.set(owner, Value::Reference(target))?;
                return self.leave();
            }
            None => {}
        }
        Ok(None)
    }

    fn open(&mut self, property: Property) -> Result<(), Error> {
        let is_page = property.kind() == Kind::Group && property.shape.editor.is_none();
        if rules::reach(property, self.store)
            < if is_page {
                Reach::ReadOnly
            } else {
                Reach::Editable
            }
        {
            return Ok(());
        }
        if let Some(build) = self.parts.spec.editor_of(property) {
            return self.edit(build, property);
        }
        match self.store.draft_value(property) {
            Ok(Value::Switch(is_on)) => self.set(property, Value::Switch(!is_on)),
            Ok(Value::Reference(target)) => {
                let page = Page::Targets(property);
                let index = page.index_of(Entry::Target(target), self.store);
                self.enter(page, index.unwrap_or(0))
            }
            _ => self.enter(Page::Group(property), 0),
        }
    }

    fn set(&mut self, property: Property, value: Value<'_>) -> Result<(), Error> {
        self.store.set(property, value)?;
        self.store.accept(None);
        Ok(())
    }

    fn edit(&mut self, build: Build, property: Property) -> Result<(), Error> {
        let (area, margin) = self.parts.row(self.ui, 0)?;
        let cx = self.ui.get(self.parts.rows)?.context();
        let indent = cx.map_or(0, |cx| row::indent(self.page, self.store, &cx));
        let margin = margin.saturating_add(indent as u8);
        let frame =
            Element::new(Frame::new(property, margin)).height(self.ui.unscaled(area.height()));
        let frame = frame
            .width(self.ui.unscaled(area.width()))
            .parent(self.parts.menu);
        Frame::open(self.ui, frame, (build, property), self.store)?;
        self.store.view.wait = Wait::Editor(property.spot());
        Ok(())
    }

    fn enter(&mut self, page: Page, selected: usize) -> Result<(), Error> {
        let left = self.ui.widget(self.parts.rows)?.selected();
        let (row, _) = self.parts.row(self.ui, left)?;
        self.ui.edit(self.parts.menu)?.scroll_stack.push(row.top());
        let view = self.ui.get(self.parts.rows)?.rect();
        self.turn_to(page, selected, view.height() - row.height())
    }

    fn leave(&mut self) -> Outcome {
        let Some((page, entry)) = self.page.origin(self.parts.spec.top) else {
            return Ok(Some(Event::Dismissed(self.ui.get(self.parts.menu)?.id())));
        };
        let top = self.ui.edit(self.parts.menu)?.scroll_stack.pop();
        // The way to the overrides, which is last, goes with the last of them.
        let last = page.len(self.store).saturating_sub(1);
        let selected = page.index_of(entry, self.store).unwrap_or(last);
        self.turn_to(page, selected, top).map(|()| None)
    }

    /// Shows a page, with its selected row `top` pixels down the view if it can scroll so.
    fn turn_to(&mut self, page: Page, selected: usize, top: i32) -> Result<(), Error> {
        let Parts {
            spec, rows: list, ..
        } = self.parts;
        let position = selected as i32 * self.parts.row(self.ui, 0)?.0.height() - top;
        let mut rows = Rows::new(page.key(), page.len(self.store), selected, position);
        rows.list.set_jumping(spec.jumps);
        *self.ui.edit(list)? = rows;
        self.parts.count_extras(self.ui)?;
        self.parts.entitle(self.ui, page, self.store)?;
        self.ui.end_holds();
        self.ui.focus(list)
    }
}
