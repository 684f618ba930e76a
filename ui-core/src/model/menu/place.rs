//! Where the user is in a menu, for whoever removes it and adds it again.

use super::Menu;
use super::layout::child;
use super::page::Page;
use super::rows::Rows;
use crate::app::fragment::{KeepsPlace, LaterWidgets, ScrollPlace};
use crate::{Handle, Ui};

/// Where the user is in a [`Menu`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MenuPlace {
    selected: usize,
    position: i32,
}

impl MenuPlace {
    /// On this row of the top level, which is scrolled by so many pixels.
    pub const fn new(selected: usize, position: i32) -> Self {
        Self { selected, position }
    }

    /// The selected row.
    pub const fn selected(self) -> usize {
        self.selected
    }

    /// How many pixels the rows are scrolled.
    pub const fn position(self) -> i32 {
        self.position
    }
}

impl Menu {
    /// Where the user is, while it shows its top level.
    pub fn place(ui: &Ui, this: Handle<Self>) -> Option<MenuPlace> {
        let rows = ui.widget(top_rows(ui, this)?).ok()?;
        Some(MenuPlace::new(rows.selected(), rows.list.position()))
    }

    /// Goes back to a [`place`](Self::place), if it shows its top level.
    pub fn set_place(ui: &mut Ui, this: Handle<Self>, place: MenuPlace) {
        if let Some(Ok(mut rows)) = top_rows(ui, this).map(|rows| ui.edit(rows)) {
            // It may be a row of the app's. The next layout counts those.
            let entries = rows.entries();
            rows.list.set_count(entries + Rows::MAX_EXTRAS);
            rows.extras = Rows::MAX_EXTRAS as u8;
            rows.list.set_position(place.position);
            rows.list.set_selected(place.selected);
        }
    }
}

impl KeepsPlace for LaterWidgets {
    fn place(ui: &Ui, element: Handle) -> Option<ScrollPlace> {
        let MenuPlace { selected, position } = Menu::place(ui, ui.find_as(element).ok()?)?;
        Some(ScrollPlace { position, selected })
    }

    fn set_place(ui: &mut Ui, element: Handle, place: ScrollPlace) -> Option<()> {
        let menu = ui.find_as(element).ok()?;
        Menu::set_place(ui, menu, MenuPlace::new(place.selected, place.position));
        Some(())
    }
}

fn top_rows(ui: &Ui, this: Handle<Menu>) -> Option<Handle<Rows>> {
    let (rows, top) = (child::<Rows>(ui, this)?, ui.widget(this).ok()?.spec.top);
    (ui.widget(rows).ok()?.page == Page::Group(top).key()).then_some(rows)
}
