//! What scrolls, and what floats over a screen.

use ui_core::{Button, Data, Dialog, Id, Labels, List, Millis, Point, PopupMenu, Row, Scroll};
use ui_core::{Toast, Ui};

use crate::tree::{add, element};
use crate::{any, keep, keep_all};

struct Rows;

impl Data for Rows {
    fn row(&self, _: Id, _: usize, row: &mut Row<'_>) {
        keep_all![
            row.area(),
            row.context(),
            row.text_color(),
            row.is_selected()
        ];
        keep_all![row.take_left(any(0)), row.canvas()];
        row.label(any(""));
        row.label_and_value(any(""), any(""));
    }
}

pub fn scrolling(ui: &mut Ui) {
    // Data that escapes as a trait object links all its methods.
    keep_all![&Rows as &dyn Data, Scroll::row()];
    add(
        ui,
        Scroll::column().gap(any(0)).padding(any(0)).jumping(),
        |scroll| {
            scroll.set_position(any(0));
            keep_all![scroll.position(), scroll.max_position()];
        },
    );
    add(ui, List::new(any(0)).selected(any(0)).jumping(), |list| {
        list.set_count(any(0));
        keep_all![list.count(), list.selected()];
    });
    if let Ok(list) = ui.find_as::<List>(element()) {
        keep(List::repaint_row(ui, list, any(0)));
    }
}

pub fn floating(ui: &mut Ui) {
    let entries = || any(Labels::from(&[""]));
    add(
        ui,
        PopupMenu::new(entries()).selected(any(0)).jumping(),
        |menu| {
            menu.set_entries(entries());
            keep_all![menu.entries(), menu.selected()];
        },
    );
    add(
        ui,
        Toast::new(any("")).duration(any(Millis::ZERO)),
        |toast| keep(toast.duration()),
    );
    add(
        ui,
        Dialog::new().undimmed().stay_open().reusable(),
        |dialog| dialog.set_dimmed(any(true)),
    );
    keep_all![
        Dialog::new().ask(ui, any(""), any([Button::new("")])),
        Toast::show(ui, element()),
        Dialog::close(ui, element()),
        ui.move_by(element(), any(Point::zero())),
    ];
}
