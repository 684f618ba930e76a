//! Placeholder data for lists, charts and canvases, where no app lends any.

use std::{collections::HashMap, f64::consts::TAU, ops::RangeInclusive};

use embedded_graphics::{
    prelude::*,
    primitives::{Line, PrimitiveStyle},
};
use ui_core::{
    Chart, Data, Graph, Id, Row, Samples, Series, Ui,
    widget::{Canvas, Context},
};

const SAMPLES: usize = 48;

#[derive(Default)]
pub(super) struct PlaceholderData {
    charts: HashMap<Id, Vec<Samples<SAMPLES>>>,
}

impl PlaceholderData {
    /// Makes samples for the charts that are in `ui` now.
    pub fn follow(&mut self, ui: &Ui) {
        let charts = ui.elements().filter_map(|info| {
            let ranges: Vec<_> = match (info.widget::<Chart>(), info.widget::<Graph>()) {
                (Some(chart), _) => vec![chart.range()],
                (_, graph) => graph?
                    .spec()
                    .ranges()
                    .map(|it| it.unwrap_or(0..=100))
                    .collect(),
            };
            Some((info.id(), ranges.into_iter().zip(0..).map(waves).collect()))
        });
        self.charts = charts.collect();
    }
}

/// A slow wave with a ripple on it, within the middle four fifths of `range`.
fn waves((range, curve): (RangeInclusive<i16>, u8)) -> Samples<SAMPLES> {
    let (low, high) = (f64::from(*range.start()), f64::from(*range.end()));
    let mut samples = Samples::new();
    for index in 0..SAMPLES {
        let angle = TAU * index as f64 / SAMPLES as f64 + 1.7 * f64::from(curve);
        let level = 0.5 + 0.3 * (1.5 * angle).sin() + 0.1 * (5.0 * angle).sin();
        samples.push((low + level * (high - low)).round() as i16);
    }
    samples
}

impl Data for PlaceholderData {
    /// A crossed box, as in a wireframe.
    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let (area, color) = (cx.area(), cx.text_color());
        let (left, top) = (area.left(), area.top());
        let (right, bottom) = (left + area.width() - 1, top + area.height() - 1);
        canvas.outline(area, 0, 1, color);
        for (from, to) in [(top, bottom), (bottom, top)] {
            let line = Line::new(Point::new(left, from), Point::new(right, to));
            let Ok(()) = (line.into_styled(PrimitiveStyle::with_stroke(color, 1))).draw(canvas);
        }
    }

    fn samples(&self, chart: Id) -> Option<Series<'_>> {
        self.curve(chart, 0)
    }

    fn curve(&self, graph: Id, index: usize) -> Option<Series<'_>> {
        self.charts.get(&graph)?.get(index).map(Samples::series)
    }

    fn row(&self, _: Id, index: usize, row: &mut Row<'_>) {
        row.label(format!("Row {}", index + 1).as_str());
    }
}
