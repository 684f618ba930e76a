//! Beside the panel: what is wrong with the file, its variables, and what it has sent.

use std::path::Path;

use eframe::egui::{self, Color32, Frame, Label, RichText, ScrollArea, Ui};
use ui_build::{Problem, Severity};
use ui_harness::LiveScreens;

use super::{FileReloader, State};
use crate::look;

pub const WIDTH: f32 = 380.0;

const CAUTION: Color32 = Color32::from_rgb(0xF0, 0xC0, 0x5A);
const EVENTS_SHOWN: usize = 5;

pub fn show(ui: &mut Ui, reloader: &FileReloader, screens: &LiveScreens) {
    let pane = egui::Panel::left("file").frame(look::bar(16));
    let pane = pane.default_size(WIDTH).size_range(240.0..=900.0);
    pane.show(ui, |ui| {
        ui.take_available_space();
        let sent = egui::Panel::bottom("events").frame(Frame::new());
        (sent.resizable(false)).show(ui, |ui| {
            variables(ui, screens);
            events(ui, screens.events());
        });
        ui.label(look::heading("File"));
        let name = reloader.path.file_name().unwrap_or_default();
        let name = ui.add(Label::new(name.to_string_lossy()).truncate());
        name.on_hover_text(reloader.path.display().to_string());
        let way: Vec<_> = screens.history().chain([screens.screen()]).collect();
        ui.add(Label::new(look::muted(format!("Screen: {}", way.join(" / ")))).truncate());
        ui.add_space(10.0);
        let area = ScrollArea::vertical().auto_shrink(false);
        area.show(ui, |ui| problems(ui, reloader));
    });
}

fn problems(ui: &mut Ui, reloader: &FileReloader) {
    let stale = "This version is not shown.";
    let (summary, color, list): (_, _, Vec<_>) = match &reloader.state {
        State::Broken(errors) => {
            let summary = format!("{}. {stale}", look::counted(errors.iter().len(), "error"));
            (summary, look::ALERT, errors.iter().collect())
        }
        State::Refused(cause) => (format!("{cause}. {stale}"), look::ALERT, Vec::new()),
        State::Shown if reloader.warnings.is_empty() => {
            let summary = "No problems. Each save is shown at once.";
            (summary.to_owned(), look::MUTED, Vec::new())
        }
        State::Shown => {
            let summary = look::counted(reloader.warnings.len(), "warning");
            (summary, CAUTION, reloader.warnings.iter().collect())
        }
    };
    ui.label(RichText::new(summary).color(color));
    let folder = reloader.path.parent().unwrap_or(Path::new(""));
    for (number, problem) in list.into_iter().enumerate() {
        ui.push_id(number, |ui| card(ui, problem, folder));
    }
}

fn card(ui: &mut Ui, problem: &Problem, folder: &Path) {
    let color = match problem.severity() {
        Severity::Warning => CAUTION,
        _ => look::ALERT,
    };
    let frame = Frame::new().fill(look::CHROME.lerp_to_gamma(color, 0.1));
    frame.corner_radius(5).inner_margin(10).show(ui, |ui| {
        ui.set_width(ui.available_width());
        let path = problem
            .path()
            .strip_prefix(folder)
            .unwrap_or(problem.path());
        let place = format!("{}:{}:{}", path.display(), problem.line(), problem.column());
        ui.add(Label::new(RichText::new(place).monospace().color(color)).selectable(true));
        ui.add(Label::new(problem.message()).selectable(true));
        let font = egui::TextStyle::Monospace.resolve(ui.style());
        let columns = ui.available_width() / ui.fonts_mut(|it| it.glyph_width(&font, ' '));
        if let Some(excerpt) = problem.excerpt(columns as usize) {
            let excerpt = Label::new(look::muted(excerpt).monospace());
            ScrollArea::horizontal().show(ui, |ui| ui.add(excerpt.extend().selectable(true)));
        }
        for note in problem.notes() {
            ui.add(Label::new(look::muted(note).small()).selectable(true));
        }
    });
}

fn variables(ui: &mut Ui, screens: &LiveScreens) {
    let lines: Vec<_> = screens
        .variables()
        .map(|(name, value)| format!("{name} = {value}"))
        .collect();
    if !lines.is_empty() {
        ui.add_space(10.0);
        ui.label(look::heading("Variables"));
        ScrollArea::vertical().max_height(160.0).show(ui, |ui| {
            ui.label(RichText::new(lines.join("\n")).monospace())
        });
    }
}

fn events(ui: &mut Ui, events: &[&str]) {
    ui.add_space(10.0);
    ui.label(look::heading("Events sent"));
    if events.is_empty() {
        ui.label(look::muted("None yet"));
    }
    let latest = events.iter().enumerate().rev().take(EVENTS_SHOWN);
    for (index, name) in latest {
        let is_newest = index + 1 == events.len();
        let color = if is_newest { look::ACCENT } else { look::MUTED };
        let line = RichText::new(format!("{:>3}  {name}", index + 1));
        ui.add(Label::new(line.monospace().color(color)).truncate());
    }
}
