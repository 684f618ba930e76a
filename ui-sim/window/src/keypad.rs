//! The device's buttons, worked by the pointer or the keyboard.

use eframe::egui::{
    self, Align2, Color32, Context, Event, FontId, Painter, Popup, Pos2, Rect, Role, Sense, Shape,
    Stroke, Ui, Vec2, WidgetInfo, vec2,
};
use ui_core::Key;

use super::look;

/// The height that the buttons take.
pub const HEIGHT: f32 = 3.0 * PITCH.y + 12.0;

const PITCH: Vec2 = vec2(54.0, 40.0);
const CAP: Vec2 = vec2(48.0, 34.0);

struct Button {
    key: Key,
    name: &'static str,
    /// From the OK button, in steps of [`PITCH`].
    place: Vec2,
    face: Face,
    shortcuts: &'static [egui::Key],
}

enum Face {
    /// An arrow that points away from OK.
    Arrow,
    /// The name.
    Name,
    /// The name, over a reminder of the shortcut.
    Hinted(&'static str),
}

#[rustfmt::skip]
const BUTTONS: [Button; 15] = {
    use egui::Key::*;
    const fn button(
        key: Key, name: &'static str, place: Vec2, face: Face, shortcuts: &'static [egui::Key],
    ) -> Button {
        Button { key, name, place, face, shortcuts }
    }
    [
        button(Key::F1,    "F1",    vec2(-3.5, -1.0), Face::Name,           &[Num1]),
        button(Key::F2,    "F2",    vec2(-2.5, -1.0), Face::Name,           &[Num2]),
        button(Key::F3,    "F3",    vec2(-1.5, -1.0), Face::Name,           &[Num3]),
        button(Key::F4,    "F4",    vec2(1.5, -1.0),  Face::Name,           &[Num4]),
        button(Key::F5,    "F5",    vec2(2.5, -1.0),  Face::Name,           &[Num5]),
        button(Key::F6,    "F6",    vec2(3.5, -1.0),  Face::Name,           &[Num6]),
        button(Key::Up,    "Up",    vec2(0.0, -1.0), Face::Arrow,          &[ArrowUp]),
        button(Key::Down,  "Down",  vec2(0.0, 1.0),  Face::Arrow,          &[ArrowDown]),
        button(Key::Left,  "Left",  vec2(-1.0, 0.0), Face::Arrow,          &[ArrowLeft]),
        button(Key::Right, "Right", vec2(1.0, 0.0),  Face::Arrow,          &[ArrowRight]),
        button(Key::Ok,    "OK",    vec2(0.0, 0.0),  Face::Name,           &[Enter, Space]),
        button(Key::Back,  "Back",  vec2(-2.5, 0.0), Face::Hinted("Esc"),  &[Escape, Backspace]),
        button(Key::Cycle, "Cycle", vec2(-3.5, 0.0), Face::Hinted("C"),    &[C]),
        button(Key::Prev,  "Prev",  vec2(2.5, 0.0),  Face::Hinted("PgUp"), &[PageUp]),
        button(Key::Next,  "Next",  vec2(3.5, 0.0),  Face::Hinted("PgDn"), &[PageDown]),
    ]
};

/// The receiver of the keypad's presses.
pub trait Device {
    fn key_down(&mut self, key: Key);
    fn key_up(&mut self, key: Key);
    fn is_held(&self, key: Key) -> bool;
}

#[derive(Default)]
pub struct Keypad {
    under_pointer: Option<Key>,
    /// As of the last pass, since Escape has closed a menu by the time that it is read here.
    is_keyboard_taken: bool,
}

impl Keypad {
    /// Passes the keyboard on to the device, unless a control of the window is using it.
    pub fn read_keyboard(&mut self, context: &Context, device: &mut impl Device) {
        for event in context.input(|input| input.events.clone()) {
            match event {
                // The device's keypad does its own repeating.
                Event::Key {
                    key,
                    pressed,
                    repeat: false,
                    ..
                } => match BUTTONS.iter().find(|it| it.shortcuts.contains(&key)) {
                    Some(button) if !pressed => device.key_up(button.key),
                    Some(button) if !self.is_keyboard_taken => device.key_down(button.key),
                    _ => {}
                },
                // The release would go to another window.
                Event::WindowFocused(false) => {
                    BUTTONS.iter().for_each(|button| device.key_up(button.key));
                }
                _ => {}
            }
        }
    }

    /// Call it when all controls have been shown.
    pub fn end_pass(&mut self, context: &Context) {
        self.is_keyboard_taken = context.egui_wants_keyboard_input() || Popup::is_any_open(context);
    }

    pub fn show(&mut self, ui: &mut Ui, device: &mut impl Device) {
        let middle = ui.max_rect().center_top() + vec2(0.0, 1.5 * PITCH.y);
        for button in &BUTTONS {
            let cap = Rect::from_center_size(middle + button.place * PITCH, CAP);
            // It does not take the keyboard's focus, or Enter would press two buttons.
            let response = ui.interact(
                cap,
                ui.scope_id().with(button.name),
                Sense::CLICK | Sense::DRAG,
            );
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, button.name));

            let was_down = self.under_pointer == Some(button.key);
            let is_down = response.is_pointer_button_down_on();
            // A quick click is over within one pass.
            if !was_down && (is_down || response.clicked()) {
                device.key_down(button.key);
                self.under_pointer = Some(button.key);
            }
            if !is_down && self.under_pointer == Some(button.key) {
                device.key_up(button.key);
                self.under_pointer = None;
            }

            let (fill, ink) = match (device.is_held(button.key), response.hovered()) {
                (true, _) => (look::ACCENT, look::BEZEL),
                (false, true) => (look::HOVER, look::TEXT),
                (false, false) => (look::KEY, look::TEXT),
            };
            let shadow = cap.translate(vec2(0.0, 2.0));
            ui.painter().rect_filled(shadow, 7, look::CHROME);
            ui.painter().rect_filled(cap, 7, fill);
            button.paint_face(ui.painter(), cap.center(), ink);
            let shortcuts: Vec<_> = button.shortcuts.iter().map(|key| key.name()).collect();
            let mut hint = format!("Keyboard: {}", shortcuts.join(" or "));
            match button.key {
                Key::Cycle => hint += "\nA lone button: hold it for OK, and longer for Back",
                key if key.is_own() => hint += "\nA key of the app's own",
                Key::Next | Key::Prev => hint += "\nOr turn the wheel over the panel",
                _ => {}
            }
            response.on_hover_text(hint);
        }
    }
}

impl Button {
    fn paint_face(&self, painter: &Painter, middle: Pos2, ink: Color32) {
        let write = |at, text, size, color| {
            let font = FontId::proportional(size);
            painter.text(at, Align2::CENTER_CENTER, text, font, color);
        };
        match self.face {
            Face::Arrow => {
                let (ahead, aside) = (self.place * 4.0, self.place.rot90() * 6.0);
                let corners = [ahead, aside - ahead, -aside - ahead].map(|at| middle + at);
                painter.add(Shape::convex_polygon(corners.into(), ink, Stroke::NONE));
            }
            Face::Name => write(middle, self.name, 14.0, ink),
            Face::Hinted(shortcut) => {
                write(middle, self.name, 14.0, ink);
                write(middle + vec2(0.0, 30.0), shortcut, 12.0, look::MUTED);
            }
        }
    }
}
