//! The Inspect tab: the element tree and the properties of a running app, read-only.

use eframe::egui::{
    self, Frame, Label, Margin, Role, Sense, StrokeKind, WidgetInfo, emath::TSTransform,
};
use embedded_graphics::prelude::RgbColor;
use heck::ToSnakeCase;
use ui_build::table::Record;
use ui_core::{Color, Direction, Handle, Info, Length, Point, Ui, font::icon};

use super::{
    look,
    pointer::{Placement, to_egui},
    property_layout,
    tree::{self, Row, Tone, Tree},
};

#[derive(Default)]
pub struct Inspector {
    tree: Tree,
    selected: Option<Handle>,
    hovered: Option<Handle>,
    /// The next click on the glass selects, and does not touch.
    is_picking: bool,
}

impl Inspector {
    pub fn show(&mut self, ui: &mut egui::Ui, app: &Ui) {
        let selected = self
            .selected
            .or(app.focused())
            .and_then(|it| app.get(it).ok());
        self.selected.take_if(|_| selected.is_none());
        let frame = Frame::new().inner_margin(Margin {
            top: 8,
            ..Margin::ZERO
        });
        let half = ui.available_height() * 0.58;
        egui::Panel::bottom("inspected")
            .frame(frame)
            .resizable(true)
            .default_size(half)
            .show(ui, |ui| {
                property_layout::scrolled(ui, selected.map(Info::handle), |ui| match selected {
                    Some(info) => show_properties(ui, app, info),
                    None => drop(ui.label(look::muted("Select an element."))),
                });
            });
        ui.horizontal(|ui| {
            ui.label(look::heading("Elements"));
            ui.toggle_value(&mut self.is_picking, "Pick")
                .on_hover_text("Select an element by a click on the panel");
        });
        self.hovered = None;
        self.tree.show(
            ui,
            &list(app),
            selected.map(Info::handle).as_slice(),
            |_, row, response| {
                self.hovered = self.hovered.or(response.hovered().then_some(row.item));
                if response.clicked() {
                    self.selected = Some(row.item);
                    response.ctx.request_repaint();
                }
            },
        );
    }

    /// Marks elements on the glass. Returns whether it has the pointer.
    pub fn mark(&mut self, ui: &egui::Ui, app: &Ui, place: &Placement) -> bool {
        let (transform, was_picking) = (
            TSTransform::new(place.glass.min.to_vec2(), place.scale),
            self.is_picking,
        );
        if self.is_picking {
            let response = ui.interact(place.glass, ui.scope_id().with("pick"), Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Pick here"));
            let at = response
                .hover_pos()
                .map(|it| transform.inverse() * it)
                .map(|it| Point::new(it.x as i32, it.y as i32));
            let under = app.elements().filter(|it| {
                it.is_visible() && at.is_some_and(|at| it.visible_rect().contains(at))
            });
            self.hovered = under.max_by_key(|it| it.depth()).map(Info::handle);
            if response.clicked() {
                (self.selected, self.is_picking) = (self.hovered, false);
                ui.ctx().request_repaint();
            }
        }
        for (element, width) in [(self.hovered, 1.0), (self.selected, 2.0)] {
            if let Some(info) = element.and_then(|it| app.get(it).ok()) {
                let area = transform * to_egui(info.rect());
                ui.painter()
                    .rect_stroke(area, 0, (width, look::LINK), StrokeKind::Middle);
            }
        }
        was_picking
    }
}

fn list(app: &Ui) -> Vec<Row<Handle>> {
    let mut way = Vec::new();
    let row = |info: Info<'_>| {
        way.truncate(
            way.iter()
                .position(|it| Some(*it) == info.parent())
                .map_or(0, |it| it + 1),
        );
        way.push(info.handle());
        let (id, widget) = (id_of(info), widget_of(info));
        Row {
            item: info.handle(),
            level: way.len() - 1,
            detail: tree::detail(id.as_ref().map(|_| widget), text_of(info).as_deref()),
            title: id.unwrap_or_else(|| widget.to_owned()),
            tone: if info.is_visible() {
                Tone::Plain
            } else {
                Tone::Faint
            },
            starts_open: true,
        }
    };
    app.elements().map(row).collect()
}

fn id_of(info: Info<'_>) -> Option<String> {
    Some(info.id().path()?.to_string())
}

/// The element's text, with icons spelt as in a file, since the window's font lacks them.
fn text_of(info: Info<'_>) -> Option<String> {
    let spell = |text: String, (name, icon): &(&str, &str)| {
        text.replace(icon, &format!("${{icon:{}}}", name.to_lowercase()))
    };
    Some(icon::ALL.iter().fold(info.text()?.to_owned(), spell))
}

/// Without its modules and its parameters.
fn widget_of(info: Info<'_>) -> &'static str {
    let path = info.widget_name().split('<').next().unwrap_or_default();
    path.rsplit("::").next().unwrap_or_default()
}

fn show_properties(ui: &mut egui::Ui, app: &Ui, info: Info<'_>) {
    property_layout::compact(ui);
    let rect = info.rect();
    let place = format!(
        "{} × {} at {}, {}",
        rect.width(),
        rect.height(),
        rect.left(),
        rect.top()
    );
    property_layout::title(ui, widget_of(info), &place);
    let (values, record) = (describe(app, info), Record::of_widget(info.widget_name()));
    // The table does not list the properties of the app's own widgets.
    for (key, value) in values.iter().filter(|it| record.property(it.0).is_none()) {
        show_value(ui, key, "", value);
    }
    property_layout::sections(ui, record, |ui, property| {
        if let Some((key, value)) = values.iter().find(|it| it.0 == property.name) {
            show_value(ui, key, property.doc, value);
        }
    });
}

fn show_value(ui: &mut egui::Ui, key: &str, doc: &str, value: &str) {
    ui.horizontal(|ui| {
        let (label, _) = property_layout::label(ui, key, look::TEXT);
        ui.add(Label::new(value).truncate().selectable(true))
            .labelled_by(label.id);
        if !doc.is_empty() {
            label.on_hover_text(doc);
        }
    });
}

/// An element's properties, with the keys and the spelling of a screen file.
fn describe(app: &Ui, info: Info<'_>) -> Vec<(&'static str, String)> {
    let cx = info.context();
    let values = [
        ("id", id_of(info)),
        ("tag", (info.tag() != 0).then(|| info.tag().to_string())),
        ("text", text_of(info)),
        ("value", info.value().map(|it| it.to_string())),
        ("x", Some(info.offset().x.to_string())),
        ("y", Some(info.offset().y.to_string())),
        ("width", Some(length(info.width()))),
        ("height", Some(length(info.height()))),
        (
            "anchor",
            Some(format!("{:?}", info.anchor()).to_snake_case()),
        ),
        ("depth", Some(info.depth().to_string())),
        ("overlay", info.is_overlay().then(|| true.to_string())),
        ("visible", Some((!info.is_hidden()).to_string())),
        ("enabled", Some((!info.is_disabled()).to_string())),
        ("links", links(app, info)),
        ("fill", cx.as_ref().map(|it| color(it.fill_color()))),
        ("color", cx.as_ref().map(|it| color(it.text_color()))),
        ("accent", cx.as_ref().map(|it| color(it.accent_color()))),
        (
            "border_width",
            cx.as_ref().map(|it| it.border_width().to_string()),
        ),
        ("radius", cx.as_ref().map(|it| it.radius().to_string())),
    ];
    let present = |(key, value): (_, Option<_>)| Some((key, value?));
    values.into_iter().filter_map(present).collect()
}

fn links(app: &Ui, info: Info<'_>) -> Option<String> {
    let link = |(key, direction)| {
        let target = app.get(app.linked(info.handle(), direction).ok()??).ok()?;
        let name = id_of(target).unwrap_or_else(|| widget_of(target).to_owned());
        Some(format!("{key:?}: {name:?}"))
    };
    let directions = [
        ("up", Direction::Up),
        ("down", Direction::Down),
        ("left", Direction::Left),
        ("right", Direction::Right),
    ];
    let links: Vec<_> = directions.into_iter().filter_map(link).collect();
    (!links.is_empty()).then(|| format!("{{ {} }}", links.join(", ")))
}

fn color(color: Color) -> String {
    match color.to_rgb888() {
        Some(rgb) => format!("#{:02x}{:02x}{:02x}", rgb.r(), rgb.g(), rgb.b()),
        None => "none".to_owned(),
    }
}

fn length(length: Length) -> String {
    match length {
        Length::Px(pixels) => pixels.to_string(),
        Length::FillLess(pixels) => format!("fill-{pixels}"),
        Length::Percent(percent) => format!("{percent}%"),
        Length::Weight(weight) => format!("{weight}fr"),
        other => format!("{other:?}").to_lowercase(),
    }
}
