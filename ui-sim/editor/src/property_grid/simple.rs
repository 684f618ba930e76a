//! Flags, numbers and texts.

use std::ops::RangeInclusive;

use eframe::egui::{DragValue, Response, Ui};
use ui_build::table::{Kind, MAX_PIXELS};
use ui_window::look;

use super::{Change, Edit, Field, Json, PropertyGrid, Snippet, TextField, Value};
use crate::{document::Place, text_field};

const BYTE: RangeInclusive<i64> = 0..=255;
const LENGTHS: [&str; 6] = [
    "64",
    r#""fit""#,
    r#""fill""#,
    r#""fill-8""#,
    r#""50%""#,
    r#""1fr""#,
];

/// Shows a dash for no number. Returns a new one.
fn drag(
    ui: &mut Ui,
    number: Option<f64>,
    range: Option<RangeInclusive<i64>>,
) -> (Response, Option<Snippet>) {
    let mut value = number.unwrap_or_else(|| {
        range
            .as_ref()
            .map_or(0, |it| 0.clamp(*it.start(), *it.end())) as f64
    });
    let (before, mut control) = (
        value,
        DragValue::new(&mut value).clamp_existing_to_range(false),
    );
    control = match range {
        Some(range) => control.range(range).max_decimals(0).speed(0.3),
        None => control.max_decimals(9).speed(0.1),
    };
    if number.is_none() {
        control = control.custom_formatter(move |it, _| {
            if it == before {
                "–".into()
            } else {
                it.to_string()
            }
        });
    }
    let response = ui.add(control);
    (
        response,
        (value != before && value.is_finite()).then(|| Snippet::raw(value + 0.0)),
    )
}

impl PropertyGrid<'_> {
    pub(super) fn flag(&mut self, ui: &mut Ui, field: &Field<'_>) -> Response {
        let mut is_on = field.value.map_or(field.default == Some("true"), |it| {
            matches!(it.node.value, Value::Flag(true))
        });
        let is_open = field.value.is_none() && field.default.is_none();
        let response =
            ui.add(eframe::egui::Checkbox::without_text(&mut is_on).indeterminate(is_open));
        if response.changed() {
            // A flag without a default is usually on, so the first click switches it off.
            self.set(field, Snippet::raw(is_on && !is_open));
        }
        response
    }

    pub(super) fn number(&mut self, ui: &mut Ui, field: &Field<'_>) -> Response {
        let range = match field.kind {
            Kind::Integer(min, max) => Some(min..=max),
            Kind::Length => Some(0..=MAX_PIXELS),
            Kind::Padding => Some(BYTE),
            _ => None,
        };
        let number = field.value.and_then(|it| it.node.as_number());
        let (response, new) = drag(
            ui,
            number.or(field.default.and_then(|it| it.parse().ok())),
            range,
        );
        new.into_iter().for_each(|it| self.set(field, it));
        response
    }

    pub(super) fn pair(&mut self, ui: &mut Ui, field: &Field<'_>) -> Response {
        let range = if let Kind::Pair(min, max) = field.kind {
            min..=max
        } else {
            BYTE
        };
        let items = field.value.into_iter().flat_map(Json::items);
        let mut numbers: Vec<_> = items.map(|it| it.node.as_number()).collect();
        numbers.resize(numbers.len().max(2), None);
        let drags = numbers.into_iter().enumerate().map(|(index, number)| {
            let (response, new) = drag(ui, number, Some(range.clone()));
            // The line's label names the first number.
            if index > 0 {
                look::name(&response, format!("{} {}", field.label, index + 1));
            }
            self.changes.extend(new.map(|it| match number {
                Some(_) => Change::Set(field.path.join(index), it),
                None => Change::Set(field.path.clone(), Snippet::list([it.clone(), it])),
            }));
            response
        });
        drags.collect::<Vec<_>>().swap_remove(0)
    }

    pub(super) fn length(&mut self, ui: &mut Ui, field: &Field<'_>) -> Response {
        self.forms(
            ui,
            field,
            LENGTHS.map(|it| {
                (
                    it.trim_matches('"').replace("64", "pixels"),
                    Snippet::raw(it),
                )
            }),
        );
        if field.value.is_some_and(|it| it.node.as_number().is_some()) {
            return self.number(ui, field);
        }
        let (response, typed) =
            TextField::new(field.id(ui), field.as_str().unwrap_or_default()).show(ui);
        match typed.as_deref().map(str::trim) {
            Some("") => self.changes.push(Change::Remove(field.path.clone())),
            Some(typed) => self.set(
                field,
                typed
                    .parse::<u32>()
                    .map_or(Snippet::string(typed), Snippet::raw),
            ),
            None => {}
        }
        response
    }

    pub(super) fn padding(&mut self, ui: &mut Ui, field: &Field<'_>) -> Response {
        let first = field.value.map(|it| it.items().next().unwrap_or(it));
        let edge = Snippet::raw(first.map_or("0", Json::text));
        let forms = [
            ("all sides", 1),
            ("x, y", 2),
            ("left, top, right, bottom", 4),
        ]
        .map(|(name, count)| {
            (
                name.to_owned(),
                if count == 1 {
                    edge.clone()
                } else {
                    Snippet::list(vec![edge.clone(); count])
                },
            )
        });
        self.forms(ui, field, forms);
        match field.value.is_some_and(|it| it.node.is_list()) {
            true => self.pair(ui, field),
            false => self.number(ui, field),
        }
    }

    /// A menu of the ways in which a value can be written.
    fn forms<const N: usize>(
        &mut self,
        ui: &mut Ui,
        field: &Field<'_>,
        forms: [(String, Snippet); N],
    ) {
        ui.menu_button("…", |ui| {
            for (name, value) in forms {
                if ui.button(name).clicked() {
                    self.set(field, value);
                }
            }
        });
    }

    /// Edits a text, which the preview shows as it is typed.
    pub(super) fn text(&mut self, ui: &mut Ui, field: &Field<'_>) -> Response {
        let mut text = field.as_str().unwrap_or_default().to_owned();
        self.text_menu(ui, field);
        let control = text_field::lines(&mut text).id(field.id(ui));
        let response = ui.add(control.desired_width(ui.available_width()));
        if response.changed() {
            self.set(field, Snippet::string(&text));
        }
        text_field::leave_on_enter(ui, &response);
        response
    }

    pub(super) fn name(&mut self, ui: &mut Ui, field: &Field<'_>) -> Response {
        self.file_button(ui, field);
        let (response, typed) =
            TextField::new(field.id(ui), field.as_str().unwrap_or_default()).show(ui);
        match typed.as_deref() {
            Some("") => self.changes.push(Change::Remove(field.path.clone())),
            Some(typed) if self.is_in_section(field) => {
                let entry = Place::Entry(field.path.clone());
                self.edits.push(Edit::Rename(entry, typed.to_owned()));
            }
            Some(typed) => self.set(field, Snippet::string(typed)),
            None => {}
        }
        response
    }

    /// Whether the field is an item of a top-level list, which other keys may refer to.
    fn is_in_section(&self, field: &Field<'_>) -> bool {
        self.shows_file()
            && field.path.key_at(0) != Some("include")
            && field.path.steps().len() == 2
            && field.path.index().is_some()
    }
}
