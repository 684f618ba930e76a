//! An exhibit's source, with its imports and comments dimmed and its strings in colour.

use eframe::egui::{FontId, Label, TextFormat, Ui, text::LayoutJob};

use crate::look;

pub(super) fn show(ui: &mut Ui, source: &str) {
    let mut job = LayoutJob::default();
    for line in source.split_inclusive('\n') {
        let colors = match line.starts_with("use ") || line.trim_start().starts_with("//") {
            true => [look::MUTED; 2],
            false => [look::TEXT, look::ACCENT],
        };
        for (index, part) in line.split('"').enumerate() {
            let is_string = index % 2 == 1;
            let format = TextFormat {
                line_height: Some(18.0),
                ..TextFormat::simple(FontId::monospace(12.0), colors[usize::from(is_string)])
            };
            let quote = if is_string { "\"" } else { "" };
            job.append(&format!("{quote}{part}{quote}"), 0.0, format);
        }
    }
    ui.add(Label::new(job).extend().selectable(true));
}
