//! The tree and the properties of a running app.

use std::path::Path;

use eframe::egui::{Role, vec2};
use egui_kittest::kittest::Queryable;
use ui_core::{Bar, Button, Direction, Id, Panel};

use super::{Desktop, Spy, click, open_on};

fn inspecting() -> (Desktop, Spy) {
    let spy = Spy {
        build: |ui| {
            let page = ui.add(Panel::column())?;
            let [first, second] = [("first", "One"), ("second", "Two")].map(|(id, text)| {
                ui.add(Button::new(text).id(Id::new(id)).size(100, 40).parent(page))
            });
            ui.add(
                Bar::new(0..=100)
                    .value(73)
                    .id(Id::new("level"))
                    .parent(page),
            )?;
            ui.link(first?, Direction::Up, second?)
        },
        ..Spy::default()
    };
    let (mut desktop, spy) = open_on(spy, Path::new("."));
    click(&mut desktop, "Inspect");
    (desktop, spy)
}

fn shows(desktop: &Desktop, text: &str) -> bool {
    desktop
        .query_all_by_label(text)
        .chain(desktop.query_all_by_value(text))
        .next()
        .is_some()
}

#[test]
fn it_follows_the_focus_until_a_row_is_selected_and_has_no_controls() {
    let (mut desktop, _) = inspecting();
    assert_eq!(desktop.get_all_by_role(Role::TreeItem).count(), 4);
    assert!(shows(&desktop, "One") && shows(&desktop, r#"{ "up": "second" }"#));
    click(&mut desktop, "Down");
    assert!(shows(&desktop, "Two") && shows(&desktop, "100 × 40 at 0, 40"));

    desktop
        .get_by_role_and_label(Role::TreeItem, "level")
        .click();
    desktop.run();
    click(&mut desktop, "Up");
    assert!(shows(&desktop, "73"));
    for role in [Role::TextInput, Role::MultilineTextInput, Role::SpinButton] {
        assert!(desktop.query_all_by_role(role).next().is_none(), "{role:?}");
    }
}

#[test]
fn picking_selects_and_does_not_touch() {
    let (mut desktop, spy) = inspecting();
    click(&mut desktop, "Pick");
    let at = desktop.get_by_label("Glass").rect().min + vec2(50.0, 60.0) * 2.0;
    desktop.hover_at(at);
    desktop.drag_at(at);
    desktop.drop_at(at);
    desktop.run();
    assert!(shows(&desktop, "Two"));
    assert_eq!(spy.events.take(), []);
    assert_eq!(
        desktop.state().session.harness().focus(),
        Some(Id::new("first"))
    );
}
