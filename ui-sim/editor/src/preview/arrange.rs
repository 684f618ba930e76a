//! Aligning and distributing the selection.

use eframe::egui::{Button, Rect, Ui, Vec2};
use ui_window::look;

use super::{geometry::Geometry, movable::Movable};
use crate::document::{Document, Edit};

#[derive(Clone, Copy)]
enum Arrangement {
    /// On an axis, the point at this fraction of each element lines up.
    Align(usize, f32),
    /// On an axis, the gaps become equal.
    Distribute(usize),
}

const ALIGNMENTS: [(&str, Arrangement); 6] = [
    ("left", Arrangement::Align(0, 0.0)),
    ("centre", Arrangement::Align(0, 0.5)),
    ("right", Arrangement::Align(0, 1.0)),
    ("top", Arrangement::Align(1, 0.0)),
    ("middle", Arrangement::Align(1, 0.5)),
    ("bottom", Arrangement::Align(1, 1.0)),
];
const DISTRIBUTIONS: [(&str, Arrangement); 2] = [
    ("across", Arrangement::Distribute(0)),
    ("down", Arrangement::Distribute(1)),
];

/// Shows the buttons, and returns the edit of the one that is clicked.
pub fn show(ui: &mut Ui, document: &Document, geometry: Option<&Geometry>) -> Option<Edit> {
    let movables = geometry
        .map(|it| Movable::selected(document, it))
        .unwrap_or_default();
    let mut chosen = None;
    for (verb, least, choices) in [
        ("Align", 2, &ALIGNMENTS[..]),
        ("Distribute", 3, &DISTRIBUTIONS),
    ] {
        ui.label(look::muted(verb));
        for &(face, arrangement) in choices {
            let response = ui.add_enabled(movables.len() >= least, Button::new(face));
            look::name(&response, format!("{verb} {face}"));
            let hint = format!("Select {least} or more elements that no row or column places.");
            chosen = chosen.or(response
                .on_disabled_hover_text(hint)
                .clicked()
                .then_some(arrangement));
        }
        ui.add_space(8.0);
    }
    Some(arrange(movables, chosen?, geometry?.scale))
}

fn arrange(mut movables: Vec<Movable>, arrangement: Arrangement, scale: f32) -> Edit {
    let (Arrangement::Align(axis, _) | Arrangement::Distribute(axis)) = arrangement;
    movables.sort_by(|a, b| a.rect.center()[axis].total_cmp(&b.rect.center()[axis]));
    let whole = movables
        .iter()
        .fold(Rect::NOTHING, |whole, it| whole.union(it.rect));
    let taken: f32 = movables.iter().map(|it| it.rect.size()[axis]).sum();
    let gap = (whole.size()[axis] - taken) / (movables.len() - 1) as f32;
    let mut next = whole.min[axis];
    let edit = |movable: &Movable| {
        let length = movable.rect.size()[axis];
        let start = match arrangement {
            Arrangement::Align(_, share) => whole.min[axis] + share * (whole.size()[axis] - length),
            Arrangement::Distribute(_) => next,
        };
        next += length + gap;
        let mut way = Vec2::ZERO;
        way[axis] = ((start - movable.rect.min[axis]) / scale).round();
        movable.moved(way, [false; 2])
    };
    Edit::Many(movables.iter().map(edit).collect())
}
