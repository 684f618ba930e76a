//! The mouse as a finger on the glass, and its wheel as an encoder.

use eframe::egui::{Event, MouseWheelUnit, PointerButton, Pos2, Rect, Ui, Vec2, pos2};
use ui_core::{App, Key, Point};

use super::session::Session;

/// How far a touchpad scrolls for one click of the encoder.
const POINTS_PER_CLICK: f32 = 40.0;

/// Where the panel is shown.
pub struct Placement {
    pub glass: Rect,
    /// The size of one of its pixels.
    pub scale: f32,
}

impl Placement {
    /// A drag beyond the glass goes along its edge.
    fn nearest_pixel(&self, position: Pos2) -> Point {
        let last = (self.glass.size() / self.scale).round() - Vec2::splat(1.0);
        let pixel = ((position - self.glass.min) / self.scale).clamp(Vec2::ZERO, last);
        Point::new(pixel.x as i32, pixel.y as i32)
    }
}

#[derive(Default)]
pub struct Pointer {
    /// The part of a click that the wheel has turned.
    turned: f32,
}

impl Pointer {
    /// Goes by single events, since a quick click is over within one pass.
    pub fn read(&mut self, ui: &Ui, place: &Placement, session: &mut Session<impl App>) {
        let context = ui.ctx();
        // Not scrolled out of sight, and not under a menu.
        let is_in_view = |position| {
            let top = context.layer_id_at(position);
            ui.clip_rect().contains(position) && top.is_none_or(|top| top == ui.layer_id())
        };
        for event in context.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton {
                    pos,
                    button: PointerButton::Primary,
                    pressed,
                    ..
                } => {
                    if !pressed {
                        session.finger_up();
                    } else if place.glass.contains(pos) && is_in_view(pos) {
                        session.finger_down(place.nearest_pixel(pos));
                    }
                }
                // While a button is down, the window system reports moves outside the window too.
                Event::PointerMoved(pos) if session.is_touched() => {
                    match context.content_rect().contains(pos) {
                        true => session.finger_down(place.nearest_pixel(pos)),
                        false => session.cancel_touch(),
                    }
                }
                Event::PointerGone | Event::WindowFocused(false) => session.cancel_touch(),
                Event::MouseWheel { unit, delta, .. }
                    if context.pointer_hover_pos().is_some_and(is_in_view) =>
                {
                    let clicks = match unit {
                        MouseWheelUnit::Point => delta.y / POINTS_PER_CLICK,
                        MouseWheelUnit::Line | MouseWheelUnit::Page => delta.y,
                    };
                    self.turn(clicks, session);
                }
                _ => {}
            }
        }
    }

    fn turn(&mut self, clicks: f32, session: &mut Session<impl App>) {
        self.turned += clicks;
        let key = if self.turned < 0.0 {
            Key::Next
        } else {
            Key::Prev
        };
        for _ in 0..self.turned.abs() as u8 {
            session.click(key);
        }
        self.turned = self.turned.fract();
    }
}

/// A rectangle of the panel, in egui's type.
pub fn to_egui(rect: ui_core::Rect) -> Rect {
    Rect::from_min_max(
        pos2(rect.left() as f32, rect.top() as f32),
        pos2(rect.right() as f32, rect.bottom() as f32),
    )
}
