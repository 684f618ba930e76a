//! A list of actions, each with the control that its operand needs.

use eframe::egui::{
    PopupCloseBehavior, Response, Ui, Vec2,
    containers::menu::{MenuButton, MenuConfig},
};
use ui_build::table::{ACTION, Kind, Property};
use ui_window::look;

use super::{
    Change, Edit, Field, Json, Origin, Path, PropertyGrid, Snippet, Source, blank,
    compound::add_by_name, small_button,
};
use crate::document::Place;

impl PropertyGrid<'_> {
    pub(super) fn actions(&mut self, ui: &mut Ui, field: &Field<'_>) {
        self.line(ui, field, |grid, ui| grid.add_action(ui, field));
        let actions: Vec<_> = match field.value {
            Some(list) if list.node.is_list() => list
                .items()
                .enumerate()
                .map(|(index, it)| (field.path.join(index), it))
                .collect(),
            alone => alone
                .map(|it| (field.path.clone(), it))
                .into_iter()
                .collect(),
        };
        let is_alone = actions.len() == 1;
        for (path, action) in actions {
            let first = self.changes.len();
            ui.indent(&path, |ui| self.action(ui, &path, action));
            // An action has one key, so removing that removes the action. An empty list would not mean "nothing".
            for change in &mut self.changes[first..] {
                if matches!(change, Change::Remove(it) if *it == path || it.parent() == path) {
                    *change = match field.origin {
                        _ if !is_alone => Change::Remove(path.clone()),
                        Origin::Inherited => Change::Set(field.path.clone(), Snippet::raw("null")),
                        _ => Change::Remove(field.path.clone()),
                    };
                }
            }
        }
    }

    fn action(&mut self, ui: &mut Ui, path: &Path, action: Json<'_>) {
        let key = action
            .items()
            .next()
            .filter(|_| action.node.items().len() == 1);
        let property = key.and_then(|it| ACTION.property(it.node.key()));
        let raise = |grid: &mut Self, ui: &mut Ui| {
            if let Some(index @ 1..) = path.index() {
                let button = small_button(
                    ui,
                    "",
                    format!("Raise action {}", index + 1),
                    "Do it earlier",
                );
                look::triangle(ui, &button, button.rect.center(), Vec2::UP);
                grid.changes
                    .extend(button.clicked().then(|| Change::Raise(path.clone())));
            }
        };
        let Some(property) = property else {
            let word = action.node.as_str().filter(|it| *it == "back");
            let field = Field::new(
                path.clone(),
                word.unwrap_or("action"),
                Kind::Any,
                Some(action),
            );
            return self.line(ui, &field, |grid, ui| {
                raise(grid, ui);
                if word.is_some() {
                    ui.label(look::muted("to the screen before"))
                } else {
                    grid.raw(ui, &field)
                }
            });
        };
        let field = Field::of(property, path, Some(action));
        match property.kind {
            Kind::Name if field.as_str().is_some() => self.line(ui, &field, |grid, ui| {
                raise(grid, ui);
                grid.choose(ui, &field, |grid| grid.operands(property, path))
            }),
            Kind::Map(_) if key.is_some_and(|it| it.node.is_object()) => {
                self.line(ui, &field, |grid, ui| {
                    raise(grid, ui);
                    let target = menu(ui, "Add a target", |ui| grid.pick_target(ui, &field));
                    if let (_, Some((name, value))) = &target {
                        grid.changes
                            .push(Change::Set(field.path.join(name.as_str()), value.clone()));
                    }
                    target.0
                });
                key.into_iter()
                    .flat_map(Json::items)
                    .for_each(|it| self.target(ui, &field, it));
            }
            _ => self.field(ui, &field),
        }
    }

    /// The choices for an action's operand. The table says only that it is a name.
    fn operands(&self, action: &Property, path: &Path) -> Vec<String> {
        let catalog = &self.catalog;
        match (action.name, action.kind) {
            (_, Kind::Theme) => catalog.names("themes", ui_build::table::BASE_THEMES),
            ("open", _) => catalog.listed("screens"),
            ("send", _) => catalog.listed("events"),
            ("language", _) => catalog.listed("languages"),
            ("start" | "stop", _) => catalog.timers(path),
            _ => self.ids(path),
        }
    }

    fn ids(&self, action: &Path) -> Vec<String> {
        self.catalog
            .ids(action)
            .into_iter()
            .map(|it| it.0)
            .collect()
    }

    /// An action is added complete, so that the file never has an error in between.
    fn add_action(&mut self, ui: &mut Ui, field: &Field<'_>) -> Response {
        let (response, action) = menu(ui, "Add action", |ui| {
            let mut chosen = ui.button("back").clicked().then(|| Snippet::string("back"));
            for property in ACTION.properties() {
                if matches!(property.kind, Kind::Script) {
                    let action = Snippet::object([(property.name, blank(property.kind))]);
                    chosen = chosen.or(ui.button(property.name).clicked().then_some(action));
                    continue;
                }
                let submenu = ui.menu_button(property.name, |ui| match property.kind {
                    Kind::Map(_) => self
                        .pick_target(ui, field)
                        .map(|(name, it)| Snippet::object([(name.as_str(), it)])),
                    _ => self
                        .pick_operand(ui, field, property)
                        .map(|it| Snippet::name(&it)),
                });
                let action = submenu
                    .inner
                    .flatten()
                    .map(|it| Snippet::object([(property.name, it)]));
                chosen = chosen.or(action);
            }
            chosen
        });
        self.changes
            .extend(action.map(|it| Change::Append(field.path.clone(), it)));
        response
    }

    fn pick_operand(
        &mut self,
        ui: &mut Ui,
        field: &Field<'_>,
        action: &Property,
    ) -> Option<String> {
        let names = self.operands(action, &field.path);
        let chosen = pick(ui, &names).map(|it| names[it].clone());
        if action.name != "send" {
            return chosen;
        }
        let new = add_by_name(ui, field).1;
        if let Some(event) = new.as_ref().filter(|it| !names.contains(it)) {
            let declaration = Change::Append(Path::of(&["events"]), Snippet::string(event));
            self.edits
                .push(Edit::Change(Place::file(), vec![declaration]));
        }
        chosen.or(new)
    }

    /// Chooses the target: a variable or an element from the list, or a typed property of the model.
    fn pick_target(&mut self, ui: &mut Ui, field: &Field<'_>) -> Option<(String, Snippet)> {
        let variables = self
            .catalog
            .document
            .parsed()
            .outline()
            .definitions("variables");
        let variables =
            variables.filter_map(|(name, json)| Some((name.to_owned(), first_value_of(json)?)));
        let elements = self
            .ids(&field.path)
            .into_iter()
            .map(|it| (it, Snippet::raw("{}")));
        let is_new = |(name, _): &(String, _)| field.value.is_none_or(|it| it.get(name).is_none());
        let (names, values): (Vec<_>, Vec<_>) = variables.chain(elements).filter(is_new).unzip();
        let element = pick(ui, &names).map(|it| (names[it].clone(), values[it].clone()));
        if self.top().is_none_or(|it| it.get("model").is_none()) {
            return element;
        }
        ui.label(look::muted("Or a property of the model:"));
        element.or(add_by_name(ui, field).1.map(|it| (it, blank(Kind::Any))))
    }

    fn target(&mut self, ui: &mut Ui, set: &Field<'_>, target: Json<'_>) {
        let name = target.node.key();
        let field = Field::new(set.path.join(name), name, Kind::Any, Some(target));
        let ids = self.catalog.ids(&set.path);
        let record = ids.into_iter().find(|it| it.0 == name).and_then(|it| it.1);
        let Some(record) = record.filter(|_| target.node.is_object()) else {
            return self.field(ui, &field);
        };
        let settable = record.properties().filter(|it| it.is_settable);
        let (written, others): (Vec<&Property>, Vec<_>) =
            settable.partition(|it| target.get(it.name).is_some());
        self.line(ui, &field, |grid, ui| {
            let names: Vec<_> = others.iter().map(|it| it.name.to_owned()).collect();
            let (response, chosen) = menu(ui, "Add a property", |ui| pick(ui, &names));
            let change = |it: &Property| {
                Some(Change::Set(
                    field.path.join(it.name),
                    grid.first_value(it.kind)?,
                ))
            };
            let change = chosen.and_then(|it| change(others[it]));
            grid.changes.extend(change);
            response
        });
        ui.indent(&field.path, |ui| {
            written.into_iter().for_each(|it| {
                self.field(
                    ui,
                    &Field {
                        can_follow: false,
                        ..Field::of(it, &field.path, Some(target))
                    },
                )
            });
        });
    }
}

/// The first value of the variable that has this definition.
fn first_value_of(json: &str) -> Option<Snippet> {
    let source = Source::parse(json).ok()?;
    let whole = Json::root(&source);
    let first_option = || whole.get("options")?.items().next();
    Some(Snippet::raw(
        whole
            .get("value")
            .or_else(first_option)
            .unwrap_or(whole)
            .text(),
    ))
}

/// A menu that closes on a choice, and not on a click into a field.
fn menu<T>(
    ui: &mut Ui,
    title: &str,
    content: impl FnOnce(&mut Ui) -> Option<T>,
) -> (Response, Option<T>) {
    let config = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let (response, shown) = MenuButton::new(title)
        .config(config)
        .ui(ui, |ui| content(ui).inspect(|_| ui.close()));
    (response, shown.and_then(|it| it.inner))
}

fn pick(ui: &mut Ui, names: &[String]) -> Option<usize> {
    let area = eframe::egui::ScrollArea::vertical().max_height(320.0);
    let height = ui.spacing().interact_size.y;
    area.show_rows(ui, height, names.len(), |ui, range| {
        range.filter(|&it| ui.button(&names[it]).clicked()).last()
    })
    .inner
}
