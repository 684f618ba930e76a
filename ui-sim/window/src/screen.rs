//! The panel's glass: whole-number zoom, and a flash over what was repainted.

use std::{fmt, time::Duration};

use eframe::egui::{
    Color32, ColorImage, Context, CursorIcon, Painter, Rect, Role, Sense, Stroke, StrokeKind,
    TextureHandle, TextureOptions, Ui, Vec2, WidgetInfo, emath::GuiRounding, pos2, vec2,
};
use embedded_graphics::{
    prelude::{Point, PointsIter, RgbColor, Size},
    primitives::Rectangle,
};
use ui_core::App;

use super::{look, pointer::Placement, session::Session};

/// The width of the frame around the glass.
const BEZEL: f32 = 12.0;

/// How long a flash takes to fade.
const FLASH: Duration = Duration::from_millis(600);

/// How many of the monitor's pixels make one of the panel's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// As many as there is room for.
    Fit,
    Times(u8),
}

impl Zoom {
    pub fn choices() -> impl Iterator<Item = Self> {
        [Self::Fit].into_iter().chain((1..=8).map(Self::Times))
    }

    fn factor(self, panel: Vec2, room: Vec2) -> f32 {
        match self {
            Self::Fit => (room / panel).min_elem().floor().max(1.0),
            Self::Times(factor) => factor.into(),
        }
    }
}

impl fmt::Display for Zoom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fit => f.write_str("Zoom to fit"),
            Self::Times(factor) => write!(f, "Zoom {factor}×"),
        }
    }
}

pub struct Screen {
    pub zoom: Zoom,
    pub flashes: bool,
    /// The picture, and the number of the frame that it is from.
    texture: Option<(TextureHandle, Option<u64>)>,
}

impl Default for Screen {
    fn default() -> Self {
        Self {
            zoom: Zoom::Fit,
            flashes: true,
            texture: None,
        }
    }
}

impl Screen {
    /// Drops the picture of a session that has ended.
    pub fn forget(&mut self) {
        self.texture = None;
    }

    /// Shows the glass in the middle of `room`, or from its corner if it is larger.
    pub fn show(&mut self, ui: &mut Ui, room: Vec2, session: &Session<impl App>) -> Placement {
        let texture = self.texture(ui.ctx(), session);
        let (panel, density) = (texture.resolution_vec2(), ui.pixels_per_point());
        let border = Vec2::splat(2.0 * BEZEL);
        let scale = self.zoom.factor(panel, (room - border) * density) / density;
        let (area, _) = ui.allocate_exact_size(room.max(panel * scale + border), Sense::hover());
        // Off the monitor's grid, the panel's pixels would differ in size.
        let corner = (area.center() - panel * scale / 2.0).round_to_pixels(density);
        let glass = Rect::from_min_size(corner, panel * scale);

        let response = ui.interact(
            glass,
            ui.scope_id().with("glass"),
            Sense::CLICK | Sense::DRAG,
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Glass"));
        response.on_hover_cursor(CursorIcon::PointingHand);

        let painter = ui.painter();
        let (edge, is_round) = (
            Stroke::new(1.0, look::KEY),
            session.harness().panel().is_round(),
        );
        if is_round {
            painter.circle(
                glass.center(),
                glass.width() / 2.0 + BEZEL,
                look::BEZEL,
                edge,
            );
        } else {
            painter.rect(
                glass.expand(BEZEL),
                10,
                look::BEZEL,
                edge,
                StrokeKind::Inside,
            );
            painter.rect_stroke(glass, 0, (1.0, look::BACKDROP), StrokeKind::Outside);
        }
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        painter.image(texture.id(), glass, whole, Color32::WHITE);
        if self.flashes {
            flash(&painter.with_clip_rect(glass), glass, scale, session);
        }
        Placement { glass, scale }
    }

    fn texture(&mut self, context: &Context, session: &Session<impl App>) -> TextureHandle {
        let frame = session.frames().front().map(|frame| frame.number);
        if let Some((texture, _)) = self.texture.as_ref().filter(|(_, shown)| *shown == frame) {
            return texture.clone();
        }
        let picture = session.harness().picture();
        let Size { width, height } = picture.size();
        let (panel, points) = (
            session.harness().panel(),
            Rectangle::new(Point::zero(), picture.size()).points(),
        );
        let pixels = picture
            .pixels()
            .zip(points)
            .map(|(color, point)| match panel.hides(point) {
                true => Color32::TRANSPARENT,
                false => Color32::from_rgb(color.r(), color.g(), color.b()),
            });
        let image = ColorImage::new([width as usize, height as usize], pixels.collect());
        let texture = context.load_texture("glass", image, TextureOptions::NEAREST);
        self.texture = Some((texture.clone(), frame));
        texture
    }
}

fn flash(painter: &Painter, glass: Rect, scale: f32, session: &Session<impl App>) {
    let mut tint = 0.2;
    // The first frame is the whole screen, which is no news.
    for frame in session.frames().iter().filter(|frame| frame.number > 0) {
        let age = session.now().saturating_sub(frame.drawn_at);
        if age >= FLASH {
            break;
        }
        let strength = 1.0 - age.div_duration_f32(FLASH);
        let fill = look::FLASH.gamma_multiply(tint * strength);
        let edge = Stroke::new(1.5, look::FLASH.gamma_multiply(strength));
        for area in frame.traffic.rectangles() {
            let offset = vec2(area.top_left.x as f32, area.top_left.y as f32);
            let size = vec2(area.size.width as f32, area.size.height as f32);
            let area = Rect::from_min_size(glass.min + offset * scale, size * scale);
            painter.rect(area, 0, fill, edge, StrokeKind::Inside);
        }
        // Older frames keep only their edges, or their tints would add up and hide an animation.
        tint = 0.0;
        painter.ctx().request_repaint();
    }
}
