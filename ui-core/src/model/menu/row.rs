//! Painting one row.

use super::page::{self, Entry, Page};
use super::rules::{self, Reach};
use super::sign;
use crate::model::words::Reading;
use crate::model::{Kind, Property, Store, Value};
use crate::widget::Context;
use crate::widgets::{Pens, mark};
use crate::{Anchor, Color, Point, Rect, Row};

/// The room before each label of a page, for the dot of an override.
pub fn indent(page: Page, store: &Store, cx: &Context<'_>) -> i32 {
    match page {
        Page::Group(group) if page::inherits(group, store) => (cx.line_height() * 5 + 7) >> 3,
        _ => 0,
    }
}

/// The part of a property's row that its value can change.
pub fn changing_part(
    area: Rect,
    (property, is_read_only): (Property, bool),
    indent: i32,
    cx: &Context<'_>,
) -> Rect {
    let [_, _, right, _] = cx.text_padding().edges();
    match (property.kind(), property.shape.editor) {
        _ if indent > 0 || is_read_only => area,
        (Kind::Group, None) => Rect::EMPTY,
        (Kind::Switch, None) => {
            let width = i32::from(right) + 2 * mark::side(cx.line_height());
            area.split_right(width).0
        }
        // A longer value may cut the label.
        _ => area,
    }
}

pub fn paint(row: &mut Row<'_>, page: Page, index: usize, store: &Store) {
    let (cx, area) = (row.context(), row.area);
    let line = cx.line_height();
    // Most strips have only padding.
    if !(area.place(Anchor::Left, area.width(), line + 2)).overlaps(row.movable_canvas().clip()) {
        return;
    }
    let Some(entry) = page.entry(index, store) else {
        return;
    };
    let mut pens = Pens::of_row(row);
    let reach = match entry {
        Entry::Property(property) => rules::reach(property, store),
        _ => Reach::Editable,
    };
    if reach < Reach::ReadOnly {
        dim(row, &mut pens);
    }
    let margin = row.take_start(indent(page, store, cx));
    match entry {
        Entry::Property(property) => {
            if margin.width() > 0 && page::is_override(property, store) {
                sign::dot(margin, line, pens.accent, &mut row.movable_canvas());
            }
            paint_property(row, (property, reach), store, &pens);
        }
        Entry::Reset => {
            paint_chevron(row);
            row.label(store.words().reset);
        }
        Entry::Override(property) => {
            sign::cross(
                row.take_start(line),
                line,
                pens.accent,
                &mut row.movable_canvas(),
            );
            row.take_start(line >> 2);
            row.label_and_value(store.name_of(Some(property)), Reading(store, property));
        }
        Entry::Target(target) => {
            let place = row.take_end(line);
            if store.draft_value(page.property()) == Ok(Value::Reference(target)) {
                mark::tick(place, line, pens.accent, &mut row.movable_canvas());
            }
            row.label(store.name_of(target));
        }
    }
}

/// Has a disabled row painted in the colour for that. Where that would not show, it is struck through.
fn dim(row: &mut Row<'_>, pens: &mut Pens) {
    let (cx, color) = (row.context(), row.text_color);
    let disabled = cx.theme().resolve(Color::DISABLED);
    if row.is_selected() && cx.is_focused() || disabled == cx.theme().resolve(Color::TEXT) {
        let line = row
            .room
            .place(Anchor::Center, row.room.width(), 1)
            .translated(Point::new(0, 1));
        row.movable_canvas().fill(line, color);
    } else {
        (row.text_color, row.value_color, pens.ink, pens.accent) =
            (disabled, disabled, disabled, disabled);
    }
}

fn paint_property(
    row: &mut Row<'_>,
    (property, reach): (Property, Reach),
    store: &Store,
    pens: &Pens,
) {
    let (name, line) = (store.name_of(Some(property)), row.context().line_height());
    match (property.kind(), property.shape.editor) {
        (Kind::Switch | Kind::Reference, _) if reach == Reach::ReadOnly => {}
        (Kind::Switch, None) => {
            let place = row.take_end(2 * mark::side(line) + (line >> 1));
            let track = place.place(Anchor::Right, 2 * mark::side(line), mark::side(line));
            let is_on = store.draft_value(property) == Ok(Value::Switch(true));
            mark::switch(
                track,
                line,
                is_on,
                pens,
                row.value_color,
                &mut row.movable_canvas(),
            );
            return row.label(name);
        }
        (Kind::Group, None) => {
            paint_chevron(row);
            return row.label(name);
        }
        (Kind::Reference, None) => paint_chevron(row),
        _ => {}
    }
    row.label_and_value(name, Reading(store, property));
}

fn paint_chevron(row: &mut Row<'_>) {
    let line = row.context().line_height();
    let place = row.take_end(sign::chevron_width(line) + (line >> 1));
    sign::chevron(
        place,
        Anchor::Right,
        line,
        row.value_color,
        &mut row.movable_canvas(),
    );
}
