//! The four links of an element, as slots to drop another on.

use eframe::egui::{Align2, FontId, Popup, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};
use ui_window::look;

use super::{
    document::{Edit, ParsedFile, Place, Side},
    intent::{Dragged, Intent},
};

const HEIGHT: f32 = 24.0;
const GAP: f32 = 3.0;

pub fn show(ui: &mut Ui, parsed: &ParsedFile, place: &Place) -> Vec<Intent> {
    let (area, _) = ui.allocate_exact_size(
        vec2(ui.available_width(), 3.0 * (HEIGHT + GAP) + 6.0),
        Sense::hover(),
    );
    let size = vec2(area.width() * 0.36, HEIGHT);
    let font = FontId::proportional(13.0);
    ui.painter().text(
        area.center(),
        Align2::CENTER_CENTER,
        "links",
        font,
        look::MUTED,
    );
    let edits = Side::ALL.into_iter().filter_map(|side| {
        let way = super::preview::direction(side)
            * vec2((area.width() - size.x) / 2.0 - 8.0, HEIGHT + GAP);
        let target = slot(
            ui,
            Rect::from_center_size(area.center() + way, size),
            side,
            label(parsed, place, side),
        )?;
        Some(Intent::Edit(Edit::Link(place.clone(), side, target)))
    });
    edits.collect()
}

/// The name at the other end, and whether the link is written only there.
fn label(parsed: &ParsedFile, place: &Place, side: Side) -> Option<(String, bool)> {
    let written = parsed
        .node(&place.object())
        .and_then(|it| it.get("links")?.word(side.key()));
    written.map(|it| (it.to_owned(), false)).or_else(|| {
        let neighbour = parsed.neighbour(parsed.element_of(place)?, side)?;
        let element = &parsed.outline().elements[neighbour.element];
        Some((
            element.name.as_deref().or(element.widget())?.to_owned(),
            neighbour.is_implied,
        ))
    })
}

/// Returns a new target, or `None` inside for none.
fn slot(
    ui: &mut Ui,
    area: Rect,
    side: Side,
    label: Option<(String, bool)>,
) -> Option<Option<Place>> {
    let response = ui.interact(area, ui.scope_id().with(side.key()), Sense::CLICK);
    response
        .widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Link {}", side.key())));
    let is_offered = response
        .dnd_hover_payload::<Dragged>()
        .is_some_and(|it| matches!(*it, Dragged::Places(_)));
    let fill = if label.is_some() {
        look::CONTROL
    } else {
        look::CHROME
    };
    let edge = if is_offered {
        (2.0, look::ACCENT)
    } else {
        (1.0, look::LINE)
    };
    ui.painter().rect(area, 5, fill, edge, StrokeKind::Inside);
    let (text, color) = match &label {
        Some((name, is_implied)) => (
            name.as_str(),
            if *is_implied { look::MUTED } else { look::LINK },
        ),
        None => (side.key(), look::HOVER.lerp_to_gamma(look::MUTED, 0.5)),
    };
    ui.painter_at(area.shrink(3.0)).text(
        area.center(),
        Align2::CENTER_CENTER,
        text,
        FontId::proportional(13.0),
        color,
    );

    if let Some(Dragged::Places(places)) = response.dnd_release_payload().as_deref() {
        return Some(places.last().cloned());
    }
    let menu =
        label.and_then(|_| Popup::menu(&response).show(|ui| ui.button("Remove link").clicked()));
    response
        .on_hover_text("Drag an element here from the tree. Without a link, the nearest is next.");
    menu.is_some_and(|it| it.inner).then_some(None)
}
