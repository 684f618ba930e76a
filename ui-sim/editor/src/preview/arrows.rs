//! Links, drawn from one element to another.

use eframe::egui::{Color32, Painter, Rect, Shape, Stroke, Vec2, epaint::CubicBezierShape};
use ui_window::look;

use super::{direction, geometry::Geometry};
use crate::document::{ParsedFile, Side};

pub fn paint(
    painter: &Painter,
    parsed: &ParsedFile,
    geometry: &Geometry,
    selected: &[usize],
    place: impl Fn(Rect) -> Rect,
) {
    for (from, start) in geometry.shown() {
        for side in Side::ALL {
            let Some(to) = parsed.own_link(from, side) else {
                continue;
            };
            let reverse = parsed.own_link(to, side.opposite());
            // A link that is written at both ends is drawn once.
            let is_mirror = reverse == Some(from) && matches!(side, Side::Up | Side::Left);
            if let Some(end) = geometry
                .get(to)
                .and_then(|it| it.visible)
                .filter(|_| !is_mirror)
            {
                let is_selected = selected.contains(&from) || selected.contains(&to);
                let color = if is_selected {
                    look::LINK
                } else {
                    look::LINK.gamma_multiply(0.7)
                };
                arrow(
                    painter,
                    [place(start), place(end)],
                    side,
                    reverse.is_none_or(|it| it == from),
                    color,
                );
            }
        }
    }
}

/// A curve that leaves on the link's side and enters on the opposite one. A link that wraps, such as from
/// the last item of a menu to the first, curves out beside the elements.
fn arrow(painter: &Painter, [from, to]: [Rect; 2], side: Side, goes_back: bool, color: Color32) {
    let (ahead, aside) = (direction(side), direction(side).rot90().abs());
    let goes_round = (to.center() - from.center()).dot(ahead) <= 0.0;
    let foot = |rect: Rect, way: Vec2| {
        let inset = (rect.size() * 0.3).min(Vec2::splat(12.0));
        rect.center()
            + way * (rect.size() / 2.0 - inset)
            + aside * rect.size() * if goes_round { 0.44 } else { 0.36 }
    };
    let (start, end) = (foot(from, ahead), foot(to, -ahead));
    let bend = if goes_round {
        ahead * 44.0 + aside * 70.0
    } else {
        ahead * (end - start).dot(ahead) / 2.0
    };
    let back = if goes_round {
        aside * 70.0 - ahead * 44.0
    } else {
        -bend
    };
    let points = [start, start + bend, end + back, end];
    for stroke in [
        Stroke::new(4.0, look::BEZEL.gamma_multiply(0.6)),
        Stroke::new(1.75, color),
    ] {
        painter.add(CubicBezierShape::from_points_stroke(
            points,
            false,
            Color32::TRANSPARENT,
            stroke,
        ));
    }
    for (tip, outwards) in [(end, back), (start, bend)]
        .into_iter()
        .take(1 + usize::from(goes_back))
    {
        let way = outwards.normalized();
        let corners = [
            tip - way * 2.0,
            tip + way * 6.0 + way.rot90() * 4.5,
            tip + way * 6.0 - way.rot90() * 4.5,
        ];
        painter.add(Shape::convex_polygon(corners.into(), color, Stroke::NONE));
    }
}
