//! The row of controls along the top.

use eframe::egui::{Align, Button, ComboBox, Layout, RichText, Ui};
use ui_core::App;
use ui_harness::{Panel, Rotation};

use super::{
    capture::Capture,
    look,
    screen::{Screen, Zoom},
    session::Session,
};

/// Shows the controls. Returns the panel on which to start the app again, if the user asked to.
pub(crate) fn show(
    ui: &mut Ui,
    session: &mut Session<impl App>,
    screen: &mut Screen,
    capture: &mut Capture,
) -> Option<Panel> {
    let panel = session.harness().panel();
    let mut restart = choose(ui, "Panel", 140.0, panel, Panel::known(), |it| {
        it.to_string()
    });
    let (rotation, rotations) = (session.rotation(), Rotation::ALL);
    if let Some(rotation) = choose(ui, "Rotation", 112.0, rotation, rotations, degrees) {
        session.rotate_to(rotation);
    }
    let zooms = Zoom::choices();
    if let Some(zoom) = choose(ui, "Zoom", 112.0, screen.zoom, zooms, |it| it.to_string()) {
        screen.zoom = zoom;
    }
    ui.add_space(4.0);
    ui.checkbox(&mut screen.flashes, "Flash repaints");

    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let width = [104.0, 0.0].into();
        if capture.is_recording() {
            let stop = Button::new(RichText::new("Stop and save").color(look::BEZEL));
            if ui.add(stop.fill(look::ALERT).min_size(width)).clicked() {
                capture.finish_recording(session);
            }
        } else if ui.add(Button::new("Record GIF").min_size(width)).clicked() {
            capture.start_recording(session);
        }
        if ui.button("Screenshot").clicked() {
            capture.screenshot(session);
        }
        if ui.button("Restart").clicked() {
            restart = Some(panel);
        }
    });
    restart
}

/// A drop-down list. Returns the choice if it is not `current`.
pub fn choose<T: Copy + PartialEq>(
    ui: &mut Ui,
    title: &str,
    width: f32,
    current: T,
    choices: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> String,
) -> Option<T> {
    let mut chosen = current;
    let list = ComboBox::from_id_salt(title).width(width);
    let list = list.selected_text(name(current)).show_ui(ui, |ui| {
        for choice in choices {
            ui.selectable_value(&mut chosen, choice, name(choice));
        }
    });
    list.response.on_hover_text(title);
    (chosen != current).then_some(chosen)
}

fn degrees(rotation: Rotation) -> String {
    format!("Rotate {}°", 90 * rotation as u16)
}
