//! Texts that do more than a line, shapes, and the widgets that only show.

use ui_core::font::{FIXED_6X10, Font, Line, Paragraph};
use ui_core::shape::{Arc, Segment, Shape};
use ui_core::widget::{Canvas, Changes};
use ui_core::{Anchor, Angle, CanvasView, Chart, ChartMode, Color, Gauge, Indicator, Point, Rect};
use ui_core::{Samples, Spinner, Text, Turn, Ui};

use crate::tree::add;
use crate::{any, keep, keep_all};

fn angle() -> Angle {
    any(Angle::ZERO)
}

pub fn texts(ui: &mut Ui) {
    let (text, anchor) = (|| Text::new(any("")), || any(Anchor::Left));
    add(ui, text().wrap(), |text| text.set_align(anchor()));
    add(ui, text().ellipsis(), |text| text.set_align(anchor()));
    add(ui, text().marquee(), |text| {
        text.set_align(anchor());
        text.set_running(any(true));
    });
    add(ui, text().turned(any(Turn::None)), |text| {
        text.set_align(anchor());
        text.set_turn(any(Turn::Quarter));
    });
    keep(lines as fn(&mut Canvas<'_>, &mut Changes<'_>));
}

fn lines(canvas: &mut Canvas<'_>, changes: &mut Changes<'_>) {
    let font: &dyn Font = any(&FIXED_6X10);
    let (text, area, anchor, color) = any(("", Rect::EMPTY, Anchor::Left, Color::NONE));
    let line = any(Line::new(text, font, area, anchor));
    let (cut, lines) = any((line.ellipsis(), Paragraph::new(text, font, area, anchor)));
    keep_all![
        line.placed(area, anchor).shifted(any(0)),
        line.characters().last(),
        line.for_each_change(any(line), keep),
        (cut.is_cut(), cut.bounds(), cut.paint(color, canvas)),
        cut.mark_changes(any(&cut), changes),
        line.ellipsis_beyond(any(0)),
        line.paint_cut(any(0), color, canvas),
        line.mark_cut_changes(any(line), any(0), changes),
        (lines.size(), lines.paint(color, canvas)),
        lines.mark_changes(any(&lines), changes),
    ];
}

fn shapes(canvas: &mut Canvas<'_>, changes: &mut Changes<'_>) {
    let (area, point, color) = (any(Rect::EMPTY), || any(Point::zero()), any(Color::NONE));
    let needle = Segment::radial(area, angle(), any(0..0), any(0));
    let arc = Arc::new(area, angle(), angle(), any(0));
    let shapes: &[&dyn Shape] = &[&needle, &arc];
    keep_all![
        canvas.line(point(), point(), any(0), color),
        canvas.fill_shape(any(&arc as &dyn Shape), color),
        changes.mark_shapes(any(shapes)),
        Angle::degrees(any(0)).to_degrees(),
        (angle().part(any(0), any(0)), angle().normalized()),
        (angle().sin(), angle().cos(), -angle() + angle() - angle()),
    ];
}

pub fn widgets(ui: &mut Ui) {
    keep(shapes as fn(&mut Canvas<'_>, &mut Changes<'_>));
    let gauge = Gauge::new(any(0..=0)).value(any(0)).ticks(any(0));
    let gauge = gauge.angles(angle(), angle()).thickness(any(0));
    add(ui, gauge.indicator(any(Indicator::Both)), |gauge| {
        gauge.set_range(any(gauge.range()));
        gauge.set_value(any(gauge.value()));
        gauge.set_angles(angle(), angle());
        gauge.set_indicator(any(Indicator::Both));
        gauge.set_thickness(any(0));
        gauge.set_ticks(any(0));
    });
    add(ui, Spinner::new(), |_| {});
    add(ui, CanvasView::new(), |_| {});
    add(ui, CanvasView::new().interactive(), |it| keep(it.touched()));
    let chart = Chart::new(any(0..=0)).mode(any(ChartMode::Scroll));
    add(ui, chart.grid(any(0), any(0)).filled(), |chart| {
        chart.set_range(any(chart.range()));
        chart.set_mode(any(ChartMode::Scroll));
        chart.set_grid(any(0), any(0));
        chart.set_filled(any(false));
    });

    let mut samples = any(Samples::<8>::new());
    if let Ok(chart) = ui.add(Chart::new(any(0..=0))) {
        keep(Chart::push(ui, chart, &mut samples, any(0)));
    }
    let series = any(samples.series());
    keep_all![series.by_age(any(0)), series.iter().max(), samples.clear()];
}
