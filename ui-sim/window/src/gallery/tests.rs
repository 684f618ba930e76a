//! The gallery's real controls, worked without a display.

use eframe::egui::{self, Event, Modifiers, MouseWheelUnit, TouchPhase, vec2};
use egui_kittest::kittest::Queryable;
use ui_gallery::{ALL, Exhibit, Look};

use super::{Gallery, SIZE, look};

type Desktop = egui_kittest::Harness<'static, Gallery>;

fn open(name: &str) -> Desktop {
    let gallery = Gallery::new(Exhibit::named(name).unwrap()).unwrap();
    egui_kittest::Harness::builder()
        .with_size(SIZE)
        .with_context_setup(look::install)
        .build_ui_state(|ui, gallery| gallery.show(ui), gallery)
}

fn click(desktop: &mut Desktop, label: &str) {
    desktop.get_by_label(label).click();
    desktop.run_steps(2);
}

/// That of the element with the focus, on the colour and on the mono panel.
fn values(desktop: &Desktop) -> [i32; 2] {
    desktop.state().panel_pair.views.each_ref().map(|view| {
        let ui = view.session.harness().ui();
        ui.get(ui.focused().unwrap()).unwrap().value().unwrap()
    })
}

#[test]
fn each_entry_runs_its_exhibit_beside_its_code_and_its_cost() {
    let mut desktop = open("Button");
    for exhibit in ALL {
        desktop.get_by_label(exhibit.name()).scroll_to_me();
        desktop.run_steps(30);
        click(&mut desktop, exhibit.name());
        click(&mut desktop, "OK");
        let cost = look::count(exhibit.flash_bytes().unwrap() as usize);
        desktop.get_by_label(&format!("+{cost} bytes of flash"));
        desktop.get_by_label(exhibit.source());
        let panel_pair = &desktop.state().panel_pair;
        let is_live = (panel_pair.views.iter()).all(|it| exhibit.is_in(it.session.harness().ui()));
        assert!(
            is_live && panel_pair.failure().is_none(),
            "{}",
            exhibit.name()
        );
    }
}

#[test]
fn keys_and_the_wheel_reach_both_panels_and_a_click_only_one() {
    let mut desktop = open("Tabs");
    desktop.key_press(egui::Key::ArrowRight);
    desktop.run();
    assert_eq!(values(&desktop), [1, 1]);

    click(&mut desktop, "OK");
    let mono = desktop.get_all_by_label("Glass").nth(1).unwrap().rect();
    let first_tab = mono.min + mono.size() / 8.0;
    desktop.hover_at(first_tab);
    desktop.event(Event::MouseWheel {
        unit: MouseWheelUnit::Line,
        delta: vec2(0.0, -1.0),
        phase: TouchPhase::Move,
        modifiers: Modifiers::NONE,
        source: egui::MouseWheelSource::Unknown,
    });
    desktop.run_steps(2);
    assert_eq!(values(&desktop), [2, 2]);

    desktop.drag_at(first_tab);
    desktop.drop_at(first_tab);
    desktop.run_steps(2);
    assert_eq!(values(&desktop), [2, 0]);
}

#[test]
fn a_theme_keeps_the_state_and_a_restart_keeps_the_theme() {
    let mut desktop = open("Slider");
    let is_light = |desktop: &Desktop| {
        let theme = desktop.state().panel_pair.views[0]
            .session
            .harness()
            .ui()
            .theme();
        std::ptr::eq(theme.unwrap(), Look::LIGHT.theme())
    };
    click(&mut desktop, "Right");
    assert!(!is_light(&desktop));
    click(&mut desktop, "Light");
    assert_eq!((values(&desktop), is_light(&desktop)), ([75, 75], true));
    click(&mut desktop, "Restart");
    assert_eq!((values(&desktop), is_light(&desktop)), ([70, 70], true));
}
