//! Snapping to other elements, and else to a grid.

use eframe::egui::Rect;

/// The grid's pitch, in the file's pixels.
pub const GRID: f32 = 4.0;

pub struct SnapGuides {
    /// The edges and middles of the parent and the siblings, across and down.
    lines: [Vec<f32>; 2],
    /// The distance within which an edge snaps to a guide.
    reach: f32,
}

impl SnapGuides {
    pub fn new(others: impl Iterator<Item = Rect>, reach: f32) -> Self {
        let mut lines = [Vec::new(), Vec::new()];
        for rect in others {
            for (axis, lines) in lines.iter_mut().enumerate() {
                lines.extend([rect.min[axis], rect.max[axis], rect.center()[axis]]);
            }
        }
        Self { lines, reach }
    }

    /// The guide that is nearest to one of `edges`, and the offset to it.
    pub fn pull(&self, axis: usize, edges: &[f32]) -> Option<(f32, f32)> {
        let pulls = self.lines[axis]
            .iter()
            .flat_map(|&line| edges.iter().map(move |edge| (line, line - edge)));
        pulls
            .filter(|it| it.1.abs() <= self.reach)
            .min_by(|a, b| a.1.abs().total_cmp(&b.1.abs()))
    }
}

pub fn to_grid(units: f32) -> f32 {
    (units / GRID).round() * GRID
}
