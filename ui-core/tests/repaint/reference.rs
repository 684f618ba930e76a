//! The whole screen, painted element after element with embedded-graphics into a framebuffer.
//! Of the `Ui`, it reads only the rectangles and the focus.

use std::convert::Infallible;

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{ContainsPoint, Rectangle, RoundedRectangle};
use embedded_graphics::text::{Baseline, Text};
use ui_core::{Anchor, Color, Handle, Theme, Ui};

use crate::model::{Content, Look, Model, PADDING};

/// Row after row.
const ANCHORS: [Anchor; 9] = {
    use Anchor::*;
    [
        TopLeft,
        Top,
        TopRight,
        Left,
        Center,
        Right,
        BottomLeft,
        Bottom,
        BottomRight,
    ]
};

struct Framebuffer {
    pixels: Vec<Color>,
    width: u32,
    clip: Rectangle,
    theme: &'static Theme,
}

impl Dimensions for Framebuffer {
    fn bounding_box(&self) -> Rectangle {
        self.clip
    }
}

impl DrawTarget for Framebuffer {
    type Color = Color;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Color>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(at, color) in pixels {
            let color = self.theme.resolve(color);
            if self.clip.contains(at) && color != Color::NONE {
                self.pixels[(at.y as u32 * self.width + at.x as u32) as usize] = color;
            }
        }
        Ok(())
    }
}

impl Framebuffer {
    fn fill_where(&mut self, color: Color, is_inside: impl Fn(Point) -> bool) {
        let inside = self.clip.points().filter(|&at| is_inside(at));
        let Ok(()) = self.draw_iter(inside.map(|at| Pixel(at, color)));
    }

    fn text(&mut self, text: &str, look: &Look, color: Color, within: Rectangle, align: Anchor) {
        let cell = look.face.character_size;
        let start = |room: u32, length: u32, side: u32| {
            ((room as i32 - length as i32) * side as i32).div_euclid(2)
        };
        let width = cell.width * text.chars().count() as u32;
        let place = ANCHORS.iter().position(|&anchor| anchor == align).unwrap() as u32;
        let x = start(within.size.width, width, place % 3);
        let y = start(within.size.height, cell.height, place / 3);
        let style = MonoTextStyle::new(look.face, color);
        let at = within.top_left + Point::new(x, y);
        let Ok(_) = Text::with_baseline(text, at, style, Baseline::Top).draw(self);
    }

    /// A text that may stick out into all but a pixel of the padding, and else ends in three full stops.
    fn label(&mut self, text: &str, look: &Look, color: Color, within: Rectangle, align: Anchor) {
        let (cell, room) = (
            look.face.character_size.width as i32,
            within.size.width as i32,
        );
        let place = ANCHORS.iter().position(|&anchor| anchor == align).unwrap();
        let start = |width: i32| ((room - width) * (place % 3) as i32).div_euclid(2);
        let (width, pitch) = (cell * text.chars().count() as i32, cell * 2 / 3);
        if (-start(width)).max(start(width) + width - room) < PADDING.0.into() {
            return self.text(text, look, color, within, align);
        }
        let mut write = |text: &str, x: i32, clip: std::ops::Range<i32>| {
            let (old, left) = (self.clip, within.top_left.x);
            let columns = Rectangle::new(
                Point::new(left + clip.start, -999),
                Size::new(clip.len() as u32, 9999),
            );
            self.clip = old.intersection(&columns);
            self.text(
                text,
                look,
                color,
                within.translate(Point::new(x, 0)),
                ANCHORS[place / 3 * 3],
            );
            self.clip = old;
        };
        if room < 3 * pitch {
            return write(text, 0, -999..999);
        }
        let kept: String = text
            .chars()
            .take(((room - 3 * pitch) / cell) as usize)
            .collect();
        let kept = kept.trim_end_matches(' ');
        let width = cell * kept.chars().count() as i32;
        let end = start(width + 3 * pitch) + width;
        write(kept, end - width, -999..999);
        for dot in 0..3 {
            write(
                ".",
                end + dot * pitch - (cell - pitch) / 2,
                end..end + 3 * pitch,
            );
        }
    }
}

/// A line of text has a stroke through it. Of anything taller, each row has the columns through which
/// a line from the bottom left corner to the top right passes.
fn is_struck(area: Rectangle, line_height: u32, at: Point) -> bool {
    let (Point { x, y }, Size { width, height }) = (at - area.top_left, area.size);
    if height < 2 * line_height {
        return y == height.div_ceil(2) as i32 && (2..width as i32 - 2).contains(&x);
    }
    let edge = |y: i32| width as i32 * (height as i32 - y) / height as i32;
    (edge(y + 1)..edge(y).max(edge(y + 1) + 1)).contains(&x)
}

fn rounded(area: Rectangle, radius: u8) -> RoundedRectangle {
    let radius = u32::from(radius).min(area.size.width.min(area.size.height) / 2);
    RoundedRectangle::with_equal_corners(area, Size::new_equal(radius))
}

fn inset(area: Rectangle, x: u32, y: u32) -> Rectangle {
    let size = area.size.saturating_sub(Size::new(2 * x, 2 * y));
    Rectangle::new(area.top_left + Size::new(x, y), size)
}

/// The fixed colour of every pixel, row after row.
pub fn paint(model: &Model, ui: &Ui) -> Vec<Color> {
    let screen = Rectangle::new(Point::zero(), model.size);
    let rect = |handle| Rectangle::from(ui.get(handle).unwrap().rect());
    let mut frame = Framebuffer {
        pixels: vec![model.theme.resolve(Color::BACKGROUND); screen.points().count()],
        width: model.size.width,
        clip: screen,
        theme: model.theme,
    };

    for handle in model.drawing_order() {
        frame.clip = screen;
        for (clipper, item) in model.lineage(handle) {
            frame.clip = frame.clip.intersection(&rect(clipper));
            if item.overlay {
                break;
            }
        }

        let (item, area) = (model.item(handle), rect(handle));
        let [fill, border, text_color, accent] = colors(model, handle, ui.focused());
        let has_border = model.theme.resolve(border) != Color::NONE;
        let width = if has_border {
            item.look.border_width
        } else {
            0
        };
        let inner = inset(area, width.into(), width.into());
        let shape = rounded(area, item.look.radius);
        let hole = rounded(inner, item.look.radius.saturating_sub(width));
        frame.fill_where(fill, |at| shape.contains(at));
        frame.fill_where(border, |at| shape.contains(at) && !hole.contains(at));

        let is_control = match item.content {
            Content::Button { .. } => model.lineage(handle).any(|(_, item)| item.disabled),
            Content::Text { .. } => item.disabled,
            _ => false,
        };
        if is_control && model.theme.resolve(Color::DISABLED) == model.theme.resolve(Color::TEXT) {
            let line = item.look.face.character_size.height;
            frame.fill_where(Color::DISABLED, |at| is_struck(area, line, at));
        }

        let x = u32::from(PADDING.0).min(area.size.width / 2);
        let y = u32::from(PADDING.1).min(area.size.height / 2);
        let padded = inset(area, x, y);
        match item.content {
            Content::Panel { .. } => {}
            Content::Text { text, align } => frame.text(text, item.look, text_color, padded, align),
            Content::Button { text, align } => {
                frame.label(text, item.look, text_color, padded, align)
            }
            Content::Bar { min, max, value } => {
                let width = inner.size.width as i32;
                let full = ((value - min) * width)
                    .checked_div(max - min)
                    .unwrap_or(width);
                frame.fill_where(accent, |at| {
                    hole.contains(at) && at.x < inner.top_left.x + full
                });
            }
        }
    }
    frame.pixels
}

fn colors(model: &Model, handle: Handle, focus: Option<Handle>) -> [Color; 4] {
    let look = model.item(handle).look;
    let owner = model.lineage(handle).find(|(_, item)| {
        item.overlay || item.modal || matches!(item.content, Content::Button { .. })
    });
    if model.lineage(handle).any(|(_, item)| item.disabled) {
        [
            look.normal[0],
            Color::NONE,
            Color::DISABLED,
            Color::DISABLED,
        ]
    } else if owner.is_some_and(|(owner, _)| Some(owner) == focus) {
        look.focused
    } else {
        look.normal
    }
}
