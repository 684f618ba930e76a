//! The layout of a list of properties, shared by the inspector and the editor.

use std::{fmt::Debug, hash::Hash};

use eframe::egui::{
    Align2, CollapsingHeader, Color32, FontId, Rect, Response, RichText, Role, ScrollArea, Sense,
    Ui, WidgetInfo, scroll_area::ScrollSource, vec2,
};
use ui_build::table::{Property, Record};

use super::look;

pub const LINE_HEIGHT: f32 = 22.0;
const LABEL_WIDTH: f32 = 118.0;

/// Gives `ui` the tight spacing and the small font of a list of properties.
pub fn compact(ui: &mut Ui) {
    let style = ui.style_mut();
    style.spacing.item_spacing = vec2(4.0, 3.0);
    style.spacing.button_padding = vec2(6.0, 2.0);
    style.spacing.interact_size = vec2(34.0, LINE_HEIGHT);
    style.spacing.indent = 12.0;
    style.override_font_id = Some(FontId::proportional(13.0));
}

/// Shows a property's name in the left column. Also returns the area of the text.
pub fn label(ui: &mut Ui, name: &str, color: Color32) -> (Response, Rect) {
    // An indented label is narrower, so that all values stay in one column.
    let width = (LABEL_WIDTH - (ui.cursor().left() - ui.clip_rect().left())).max(40.0);
    let (area, response) = ui.allocate_exact_size(vec2(width, LINE_HEIGHT), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, name));
    let (start, font) = (area.left_center(), FontId::proportional(13.0));
    let text = ui
        .painter_at(area)
        .text(start, Align2::LEFT_CENTER, name, font, color);
    (response, text)
}

/// A list that starts at its top for each new `subject`. Text that is half typed for one does not appear in the next.
pub fn scrolled(ui: &mut Ui, subject: impl Hash + Debug, content: impl FnOnce(&mut Ui)) {
    let (key, shown) = (ui.scope_id().with("subject"), ui.scope_id().with(&subject));
    let mut area = ScrollArea::vertical()
        .id_salt("properties")
        .auto_shrink(false);
    if ui.data(|it| it.get_temp(key)) != Some(shown) {
        ui.data_mut(|it| it.insert_temp(key, shown));
        area = area.vertical_scroll_offset(0.0);
    }
    area.scroll_source(ScrollSource::SCROLL_BAR | ScrollSource::MOUSE_WHEEL)
        .show(ui, |ui| ui.push_id(subject, content));
}

pub fn title(ui: &mut Ui, title: &str, doc: &str) {
    ui.label(RichText::new(title).size(17.0));
    if !doc.is_empty() {
        ui.label(look::muted(doc.replace('`', "")).size(12.0));
    }
    ui.add_space(4.0);
}

/// A record's own properties, and then each group that it shares with others.
pub fn sections(
    ui: &mut Ui,
    record: &'static Record,
    mut show: impl FnMut(&mut Ui, &'static Property),
) {
    let (identity, rest) = record.shared.split_at(record.shared.len().min(1));
    identity
        .iter()
        .flat_map(|it| it.own)
        .chain(record.own)
        .for_each(|it| show(ui, it));
    for group in rest {
        ui.add_space(4.0);
        let header = CollapsingHeader::new(look::heading(group.name))
            .id_salt(group.name)
            .default_open(true);
        header.show_unindented(ui, |ui| group.own.iter().for_each(|it| show(ui, it)));
    }
}
