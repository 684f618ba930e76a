//! The status bar: problems, the arena's use, and the cost on the bus.

use eframe::egui::{Align, Button, Grid, Layout, RichText, ScrollArea, Ui};
use ui_build::{Needs, Problem, Severity};
use ui_harness::Panel;
use ui_window::look;

use super::{document::ParsedFile, preview::Preview};

pub const HEIGHT: f32 = 116.0;
const COSTS_WIDTH: f32 = 330.0;

pub struct Finding {
    problem: Problem,
    /// The second panel, if the problem occurs only on that one.
    only_on: Option<Panel>,
}

/// The errors, or else the warnings on both panels.
pub fn findings(parsed: &ParsedFile, first: Panel, second: Option<Panel>) -> Vec<Finding> {
    let warnings = |panel: Panel| {
        parsed
            .file()
            .into_iter()
            .flat_map(move |it| it.warnings(panel, panel.theme()))
    };
    let common: Vec<_> = parsed.errors().cloned().chain(warnings(first)).collect();
    let further: Vec<_> = second
        .into_iter()
        .flat_map(warnings)
        .filter(|it| !common.contains(it))
        .collect();
    let on = |only_on| move |problem| Finding { problem, only_on };
    common
        .into_iter()
        .map(on(None))
        .chain(further.into_iter().map(on(second)))
        .collect()
}

/// Returns the problem that was clicked.
pub fn show<'a>(
    ui: &mut Ui,
    problems: &'a [Finding],
    needs: Option<Needs>,
    previews: &[Preview],
) -> Option<&'a Problem> {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().interact_size.y = 18.0;
    ui.spacing_mut().button_padding.y = 0.0;
    let size = ui.available_size();
    ui.horizontal_top(|ui| {
        let list = ui.allocate_ui_with_layout(
            [(size.x - COSTS_WIDTH).max(0.0), size.y].into(),
            Layout::top_down(Align::Min),
            |ui| list(ui, problems, previews),
        );
        ui.vertical(|ui| costs(ui, needs, previews));
        list.inner
    })
    .inner
}

fn list<'a>(ui: &mut Ui, problems: &'a [Finding], previews: &[Preview]) -> Option<&'a Problem> {
    ui.label(look::heading("Problems"));
    let mut clicked = None;
    let failure = previews.iter().find_map(Preview::failure);
    if let Some(error) = failure {
        ui.label(RichText::new(format!("The preview has stopped. {error}")).color(look::ALERT));
    } else if problems.is_empty() {
        ui.label(look::muted("No problems"));
    }
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for Finding { problem, only_on } in problems {
            let panel = only_on.map(|it| format!("on {it}, ")).unwrap_or_default();
            let color = if problem.severity() == Severity::Error {
                look::ALERT
            } else {
                look::LINK
            };
            let name = problem.path().file_name().unwrap_or_default().display();
            let text = format!(
                "{name}:{}:{}  {panel}{}",
                problem.line(),
                problem.column(),
                problem.message()
            );
            let whole = problem
                .notes()
                .fold(text, |text, note| format!("{text}\n{note}"));
            let button = Button::new(RichText::new(whole).size(13.0).color(color))
                .frame_when_inactive(false)
                .wrap();
            if ui
                .add(button)
                .on_hover_text(RichText::new(problem.to_string()).monospace())
                .clicked()
            {
                clicked = Some(problem);
            }
        }
    });
    clicked
}

fn costs(ui: &mut Ui, needs: Option<Needs>, previews: &[Preview]) {
    ui.label(look::heading("Arena"));
    let arena = |it: Needs| {
        let elements = look::counted(it.elements(), "element");
        let text = look::counted(it.text(), "byte");
        let links = look::counted(it.links(), "link");
        format!("{elements}, {text} of text, {links}")
    };
    ui.label(RichText::new(needs.map(arena).unwrap_or_default()).size(13.0));
    ui.add_space(4.0);
    ui.label(look::heading("Last action on the bus"));
    Grid::new("costs").min_col_width(0.0).show(ui, |ui| {
        for (panel, cost) in previews
            .iter()
            .filter_map(|it| Some((it.panel(), it.cost()?)))
        {
            let time = look::millis(panel.spi_clock().time_for(cost.bytes));
            let text = format!(
                "{}: {} bytes, {time} ms",
                cost.trigger,
                look::count(cost.bytes)
            );
            ui.label(RichText::new(text).size(13.0))
                .on_hover_text(format!("{} windows", cost.windows));
            ui.label(look::muted(panel.to_string()).small());
            ui.end_row();
        }
    });
}
