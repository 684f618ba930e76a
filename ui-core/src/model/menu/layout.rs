//! The elements inside a menu, and their places.

use super::frame::Frame;
use super::page::{Page, PageKey, shown_indices};
use super::rows::Rows;
use super::title::Title;
use super::{Menu, MenuSpec};
use crate::Length::Fill;
use crate::model::binding::action_group;
use crate::widget::{Cue, Widget};
use crate::{Anchor, Color, Element, Error, Handle, Id, Info, Padding, Rect, Selector, Style, Ui};

const TITLE: Id = Id::new("title");
const ROWS: Id = Id::new("rows");

static ROOMY_ROWS: Style = *Rows::STYLE;
/// For a menu that is less than four lines high.
static TIGHT_ROWS: Style = Rows::STYLE.text_padding(Padding::xy(4, 0));

// The app's rows have the focused colours whenever the list has the focus.
static SELECTED_EXTRA: Style = Style::PLAIN;
static OTHER_EXTRA: Style = Style::PLAIN.focused_text(Color::TEXT);

#[derive(Clone, Copy)]
pub struct Parts {
    pub menu: Handle<Menu>,
    pub spec: &'static MenuSpec,
    pub title: Handle<Title>,
    pub rows: Handle<Rows>,
}

pub fn child<W: Widget>(ui: &Ui, parent: impl Into<Selector>) -> Option<Handle<W>> {
    (ui.get(parent).ok()?.children()).find_map(|it| ui.find_as(it.handle()).ok())
}

impl Parts {
    /// Finds them, and adds them if they are not there yet.
    pub fn of(ui: &mut Ui, menu: Handle<Menu>) -> Result<Self, Error> {
        let (spec, scope) = (ui.widget(menu)?.spec, ui.get(menu)?.id());
        let name = |part| {
            if scope == Id::NONE {
                scope
            } else {
                scope.join(part)
            }
        };
        let (title, rows) = match child(ui, menu).zip(child(ui, menu)) {
            Some(both) => both,
            None => {
                let count = shown_indices(spec.top).count();
                let mut rows = Rows::new(Page::Group(spec.top).key(), count, 0, 0);
                rows.list.set_jumping(spec.jumps);
                let rows = Element::new(rows).anchor(Anchor::Bottom).width(Fill);
                let rows = ui.add(rows.id(name(ROWS)).parent(menu))?;
                let title = Element::new(Title::default()).text(spec.title).width(Fill);
                let title = if spec.has_title {
                    title
                } else {
                    title.hidden()
                };
                let title = ui.add(title.id(name(TITLE)).parent(menu));
                let title = title.or_else(|error| ui.remove(rows).and(Err(error)))?;
                ui.move_before(title, rows)?;
                ui.repaint(menu)?;
                (title, rows)
            }
        };
        Ok(Self {
            menu,
            spec,
            title,
            rows,
        })
    }

    pub fn frame(self, ui: &Ui) -> Option<Handle<Frame>> {
        child(ui, self.menu)
    }

    /// The app's own rows on a page.
    pub fn extras(self, ui: &Ui, page: PageKey) -> impl Iterator<Item = Info<'_>> {
        let all = ui.get(self.rows).into_iter().flat_map(Info::children);
        let is_on_page = move |it: &Info<'_>| {
            !it.is_hidden()
                && !page.is_overrides
                && action_group(ui, it.handle()).unwrap_or(self.spec.top.spot()) == page.spot
        };
        all.filter(is_on_page).take(Rows::MAX_EXTRAS)
    }

    /// A row, counted from the top left corner of the list, and the room beside its text.
    pub fn row(self, ui: &Ui, index: usize) -> Result<(Rect, u8), Error> {
        let Some(cx) = ui.get(self.rows)?.context() else {
            return Ok((Rect::EMPTY, 0));
        };
        let area = ui.widget(self.rows)?.list.row_area(index, &cx);
        let [margin, ..] = cx.text_padding().edges();
        Ok((area.translated(-cx.area().top_left()), margin))
    }

    /// The list gets a whole number of rows, and the title the rest.
    fn divide(self, ui: &mut Ui) -> Result<(), Error> {
        let height = ui.get(self.menu)?.rect().height();
        let line = ui
            .get(self.rows)?
            .context()
            .map_or(0, |cx| cx.font().height());
        let is_tight = height < 4 * i32::from(line);
        ui.set_style(self.rows, if is_tight { &TIGHT_ROWS } else { &ROOMY_ROWS })?;
        if !self.spec.has_title {
            ui.set_height(self.rows, Fill)?;
            ui.layout();
            return Ok(());
        }
        let row = self.row(ui, 0)?.0.height().max(1);
        let rows = ((height as u32 / row.unsigned_abs().max(1)) as i32 - 1).max(1) * row;
        let rest = (height - rows).max(0);
        // With room for one line only, the title has that while it has the focus.
        let (title, drop) = match ui.focused() == Some(self.title.untyped()) {
            _ if rest >= line.into() => (rest, 0),
            true => (height, rows),
            false => (rest >> 1, (rest >> 1) - rest),
        };
        ui.set_height(self.rows, ui.unscaled(rows))?;
        ui.set_offset(self.rows, 0, ui.unscaled(drop))?;
        ui.set_height(self.title, ui.unscaled(title))?;
        ui.layout();
        Ok(())
    }

    /// Moves what the app has put into the menu into the list, which clips it.
    pub fn adopt(self, ui: &mut Ui) -> Result<(), Error> {
        let frame = self.frame(ui).map(Handle::untyped);
        let is_own = |it: Handle| it == self.title || it == self.rows || Some(it) == frame;
        loop {
            let next = ui
                .get(self.menu)?
                .children()
                .find(|it| !is_own(it.handle()) && !it.is_overlay());
            match next.map(Info::handle) {
                Some(extra) => ui.reparent(extra, self.rows)?,
                None => return Ok(()),
            }
        }
    }

    /// Has the list count the app's rows, and scroll by that.
    pub fn count_extras(self, ui: &mut Ui) -> Result<(), Error> {
        let mut rows = ui.widget(self.rows)?;
        let entries = rows.entries();
        self.count(ui, &mut rows, entries);
        ui.set_widget(self.rows, rows)?;
        Ok(())
    }

    pub fn count(self, ui: &Ui, rows: &mut Rows, entries: usize) {
        let extras = self.extras(ui, rows.page).count();
        rows.list.set_count(entries + extras);
        rows.extras = extras as u8;
    }

    fn place_extras(self, ui: &mut Ui) -> Result<(), Error> {
        let (rows, view) = (ui.widget(self.rows)?, ui.get(self.rows)?.rect());
        let mut next = ui.get(self.rows)?.children().next().map(Info::handle);
        while let Some(extra) = next {
            next = ui.get(extra)?.next_sibling();
            let number = self
                .extras(ui, rows.page)
                .position(|it| it.handle() == extra);
            let index = rows.entries() + number.unwrap_or(0);
            let (area, margin) = self.row(ui, index)?;
            // Out of view, all wait at one place.
            let top = match number.is_some() && area.top() < view.height() {
                true => area.top(),
                false => view.height(),
            };
            let style = match index == rows.selected() {
                true => &SELECTED_EXTRA,
                false => &OTHER_EXTRA,
            };
            ui.set_style(extra, style)?;
            ui.set_offset(extra, ui.unscaled(margin.into()), ui.unscaled(top))?;
            ui.set_width(extra, ui.unscaled(area.inset(margin.into(), 0).width()))?;
            ui.set_height(extra, ui.unscaled(area.height()))?;
        }
        Ok(())
    }

    /// Keeps an editor over its row and, if it is higher than that, inside the menu.
    fn place_frame(self, ui: &mut Ui, frame: Handle<Frame>) -> Result<(), Error> {
        let (row, _) = self.row(ui, ui.widget(self.rows)?.selected())?;
        let (menu, view) = (ui.get(self.menu)?.rect(), ui.get(self.rows)?.rect());
        // Where the controls leave nothing of the label, they may need its margin too.
        let label = ui.get(frame)?.children().next().map(Info::rect);
        if label.is_some_and(|it| it.width() == 0 && it.height() > 0) {
            ui.edit(frame)?.margin = 0;
        }
        let lowest = menu.height() - ui.get(frame)?.rect().height();
        let top = (view.top() - menu.top() + row.top()).min(lowest).max(0);
        ui.set_width(frame, ui.unscaled(row.width()))?;
        ui.set_offset(frame, 0, ui.unscaled(top))
    }
}

pub fn arrange(ui: &mut Ui, menu: Handle<Menu>) -> Result<(), Error> {
    let parts = Parts::of(ui, menu)?;
    parts.divide(ui)?;
    parts.adopt(ui)?;
    parts.count_extras(ui)?;
    // What follows goes by where the list has scrolled to.
    Rows::react(ui, parts.rows, Cue::Layout)?;
    parts.place_extras(ui)?;
    parts
        .frame(ui)
        .map_or(Ok(()), |frame| parts.place_frame(ui, frame))
}
