//! What the app costs: memory in the `UiBuf`, and bytes and time on the bus.

use std::{collections::VecDeque, ops::RangeInclusive};

use eframe::egui::{
    Align, Align2, Color32, DragValue, FontId, Layout, Rect, RichText, Sense, Ui, pos2, vec2,
};
use ui_core::{App, Pool, Usage};
use ui_harness::{Hertz, Refresh, RefreshKind};

use super::{
    look,
    session::{Frame, Session},
};

const POOLS: [(&str, Pool); 4] = [
    ("Elements", Pool::Elements),
    ("Text bytes", Pool::Text),
    ("Links", Pool::Links),
    ("Motions", Pool::Motions),
];

const MEGAHERTZ: RangeInclusive<f64> = 0.1..=200.0;
const ROW_HEIGHT: f32 = 19.0;

pub(super) fn show(ui: &mut Ui, session: &Session<impl App>, clock: &mut Hertz) {
    ui.label(look::heading("Memory"));
    for (name, pool) in POOLS {
        gauge(ui, name, session.harness().ui().usage(pool));
    }
    ui.add_space(6.0);
    ui.separator();
    ends(ui, look::heading("SPI bus"), |ui| {
        choose_clock(ui, clock, session.harness().panel().spi_clock())
    });
    if let Some(last) = session.frames().front() {
        let bytes = last.traffic.bytes();
        ui.columns_const(|[left, right]| {
            figure(left, look::count(bytes), "bytes in the last frame");
            figure(right, look::millis(clock.time_for(bytes)), "ms on the wire");
        });
        if let Some(refresh) = last.traffic.refreshes().last() {
            ui.add_space(6.0);
            ui.columns_const(|[left, right]| {
                figure(left, kind_of(refresh).to_owned(), "refresh of the e-paper");
                figure(
                    right,
                    look::count(refresh.time.as_millis() as usize),
                    "ms for the refresh",
                );
            });
        }
    }
    ui.add_space(10.0);
    history(
        ui,
        session.frames(),
        *clock,
        session.harness().panel().is_epaper(),
    );
}

/// A row with a label at its left end, and what `right` adds at the other.
fn ends(ui: &mut Ui, left: RichText, right: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.label(left);
        ui.with_layout(Layout::right_to_left(Align::Center), right);
    });
}

fn gauge(ui: &mut Ui, name: &str, usage: Usage) {
    let (used, peak, capacity) = (usage.used(), usage.peak(), usage.capacity());
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 18.0;
        ends(ui, name.into(), |ui| {
            ui.label(look::muted(format!("{used} of {capacity}, peak {peak}")));
        });
    });
    let (track, _) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
    ui.painter().rect_filled(track, 3, look::CONTROL);
    for (amount, color) in [
        (peak, look::ACCENT.gamma_multiply(0.35)),
        (used, look::ACCENT),
    ] {
        if amount > 0 {
            let width = track.width() * amount as f32 / capacity as f32;
            let bar = track.with_max_x(track.left() + width);
            ui.painter().rect_filled(bar, 3, color);
        }
    }
    ui.add_space(2.0);
}

fn choose_clock(ui: &mut Ui, clock: &mut Hertz, rated: Hertz) {
    let in_megahertz = |clock: Hertz| f64::from(clock.get()) / 1e6;
    let mut megahertz = in_megahertz(*clock);
    let field = DragValue::new(&mut megahertz)
        .range(MEGAHERTZ)
        .speed(0.25)
        .max_decimals(2)
        .suffix(" MHz");
    let hint = format!(
        "The SPI clock: drag, or click and type. This controller is rated for {} MHz.",
        in_megahertz(rated)
    );
    if ui.add(field).on_hover_text(hint).changed() {
        *clock = Hertz::new((megahertz * 1e6).round() as u32).unwrap_or(*clock);
    }
    if *clock > rated {
        ui.label(RichText::new("over its rating").small().color(look::ALERT));
    }
}

fn figure(ui: &mut Ui, number: String, view: &str) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.label(RichText::new(number).size(28.0));
    ui.label(look::muted(view).small());
}

fn kind_of(refresh: &Refresh) -> &'static str {
    if refresh.kind == RefreshKind::Full {
        "full"
    } else {
        "partial"
    }
}

/// As many of the latest frames as there is room for.
fn history(ui: &mut Ui, frames: &VecDeque<Frame>, clock: Hertz, is_epaper: bool) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let titles = [
        "#",
        "cause",
        if is_epaper { "refresh" } else { "windows" },
        "bytes",
        "ms",
    ]
    .map(str::to_owned);
    let line = row(ui, titles, look::MUTED);
    let stroke = (1.0, look::LINE);
    ui.painter().hline(line.x_range(), line.bottom(), stroke);
    ui.add_space(4.0);
    let room = (ui.available_height() / ROW_HEIGHT) as usize;
    for (age, frame) in frames.iter().take(room).enumerate() {
        let bytes = frame.traffic.bytes();
        let refreshes = frame.traffic.refreshes();
        let time = clock.time_for(bytes) + refreshes.iter().map(|it| it.time).sum();
        let cells = [
            frame.number.to_string(),
            frame.trigger.to_string(),
            refreshes
                .last()
                .map_or(frame.traffic.windows().to_string(), |it| {
                    kind_of(it).to_owned()
                }),
            look::count(bytes),
            look::millis(time),
        ];
        row(ui, cells, if age == 0 { look::ACCENT } else { look::TEXT });
    }
}

fn row(ui: &mut Ui, cells: [String; 5], color: Color32) -> Rect {
    /// Where each cell is anchored, as a share of the row's width.
    const COLUMNS: [(f32, Align2); 5] = [
        (0.0, Align2::LEFT_CENTER),
        (0.15, Align2::LEFT_CENTER),
        (0.54, Align2::RIGHT_CENTER),
        (0.78, Align2::RIGHT_CENTER),
        (1.0, Align2::RIGHT_CENTER),
    ];
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
    for (text, (share, align)) in cells.into_iter().zip(COLUMNS) {
        let anchor = pos2(row.left() + share * row.width(), row.center().y);
        let font = FontId::monospace(12.0);
        ui.painter().text(anchor, align, text, font, color);
    }
    row
}
