//! A tree of rows, of which only those in view are drawn.

use std::collections::HashSet;

use eframe::egui::{
    Align2, FontId, Id, Rect, Response, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, pos2,
    scroll_area::ScrollSource, vec2,
};

use crate::look;

pub const ROW_HEIGHT: f32 = 22.0;
const INDENT: f32 = 14.0;
const LONGEST_DETAIL: usize = 24;

pub struct Row<T> {
    pub item: T,
    pub level: usize,
    pub title: String,
    pub detail: String,
    pub tone: Tone,
    /// Whether the rows inside it are shown at first.
    pub starts_open: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Heading,
    Plain,
    Instance,
    /// Hidden, or not the user's own.
    Faint,
}

#[derive(Default)]
pub struct Tree {
    /// The rows that are not as they started.
    flipped: HashSet<Id>,
    /// The selection that has been brought into view.
    revealed: Option<Id>,
}

impl<T> Row<T> {
    /// Where its title starts.
    pub fn left(&self, area: Rect) -> f32 {
        area.left() + (self.level as f32 + 1.0) * INDENT + 4.0
    }
}

impl Tree {
    /// `react` is called for each row in view.
    pub fn show<T: std::hash::Hash + std::fmt::Debug + PartialEq>(
        &mut self,
        ui: &mut Ui,
        rows: &[Row<T>],
        selection: &[T],
        mut react: impl FnMut(&mut Ui, &Row<T>, &Response),
    ) {
        let id = |row: &Row<T>| Id::unique(("row", &row.item));
        let current = rows
            .iter()
            .position(|it| Some(&it.item) == selection.last());
        let revealed = current.map(|it| id(&rows[it]));
        let news = current.filter(|_| self.revealed != revealed);
        self.revealed = revealed;
        if let Some(index) = news {
            let mut level = rows[index].level;
            for row in rows[..index].iter().rev() {
                if row.level < level {
                    level = row.level;
                    self.set_open(id(row), row, true);
                }
            }
        }
        let (mut shown, mut closed_level) = (Vec::new(), usize::MAX);
        for (index, row) in rows.iter().enumerate() {
            if row.level <= closed_level {
                let has_rows = rows.get(index + 1).is_some_and(|it| it.level > row.level);
                let is_open = has_rows.then(|| row.starts_open != self.flipped.contains(&id(row)));
                closed_level = if is_open == Some(false) {
                    row.level
                } else {
                    usize::MAX
                };
                shown.push((index, is_open));
            }
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let source = ScrollSource::SCROLL_BAR | ScrollSource::MOUSE_WHEEL;
        let area = ScrollArea::vertical()
            .auto_shrink(false)
            .scroll_source(source)
            .animated(false);
        area.show_rows(ui, ROW_HEIGHT, shown.len(), |ui, range| {
            if let Some(place) = shown.iter().position(|it| Some(it.0) == news) {
                let top = ui.cursor().top() + (place as f32 - range.start as f32) * ROW_HEIGHT;
                ui.scroll_to_rect(
                    Rect::from_x_y_ranges(ui.max_rect().x_range(), top..=top + ROW_HEIGHT),
                    None,
                );
            }
            for &(index, is_open) in &shown[range] {
                let row = &rows[index];
                let response = show_row(ui, id(row), row, selection.contains(&row.item));
                if let Some(is_open) = is_open.filter(|&it| show_fold(ui, row, &response, it)) {
                    self.set_open(id(row), row, !is_open);
                }
                react(ui, row, &response);
            }
            scroll_under_drag(ui);
        });
    }

    fn set_open<T>(&mut self, id: Id, row: &Row<T>, is_open: bool) {
        match is_open == row.starts_open {
            true => self.flipped.remove(&id),
            false => self.flipped.insert(id),
        };
    }
}

fn show_row<T>(ui: &mut Ui, id: Id, row: &Row<T>, is_selected: bool) -> Response {
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let response = ui.interact(area, id, Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::selected(Role::TreeItem, true, is_selected, &row.title));
    let painter = ui.painter_at(area);
    if is_selected {
        painter.rect_filled(area, 4, ui.visuals().selection.bg_fill);
    } else if response.hovered() {
        painter.rect_filled(area, 4, look::CONTROL);
    }
    let (size, color) = match row.tone {
        Tone::Heading => (14.0, look::TEXT),
        Tone::Plain => (13.0, look::TEXT),
        Tone::Instance => (13.0, look::INSTANCE),
        Tone::Faint => (13.0, look::MUTED),
    };
    let start = pos2(row.left(area), area.center().y);
    let title = painter.text(
        start,
        Align2::LEFT_CENTER,
        &row.title,
        FontId::proportional(size),
        color,
    );
    let rest = pos2(title.right() + 8.0, start.y + 0.5);
    painter.text(
        rest,
        Align2::LEFT_CENTER,
        &row.detail,
        FontId::proportional(11.5),
        look::MUTED,
    );
    response
}

/// Returns whether it was clicked.
fn show_fold<T>(ui: &Ui, row: &Row<T>, line: &Response, is_open: bool) -> bool {
    let middle = pos2(row.left(line.rect) - 9.0, line.rect.center().y);
    let area = Rect::from_center_size(middle, vec2(INDENT, ROW_HEIGHT));
    let response = ui.interact(area, line.id.with("fold"), Sense::CLICK);
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::DisclosureTriangle,
            true,
            format!("Fold {}", row.title),
        )
    });
    look::triangle(
        ui,
        &response,
        middle,
        if is_open { Vec2::DOWN } else { Vec2::RIGHT },
    );
    response.clicked()
}

/// Scrolls while a drag is near an edge, so that it can reach a row that is out of view.
fn scroll_under_drag(ui: &Ui) {
    let (view, is_dragging) = (
        ui.clip_rect(),
        eframe::egui::DragAndDrop::has_any_payload(ui.ctx()),
    );
    if let Some(at) = ui
        .ctx()
        .pointer_hover_pos()
        .filter(|it| is_dragging && view.contains(*it))
    {
        let way = (view.top() + ROW_HEIGHT / 2.0 - at.y).max(0.0)
            - (at.y - view.bottom() + ROW_HEIGHT / 2.0).max(0.0);
        if way != 0.0 {
            ui.scroll_with_delta(vec2(0.0, way));
            ui.ctx().request_repaint();
        }
    }
}

/// The text after a row's title: the widget's type, and the start of its text.
pub fn detail(kind: Option<&str>, text: Option<&str>) -> String {
    let short = |text: &str| -> String {
        text.lines()
            .next()
            .unwrap_or_default()
            .chars()
            .take(LONGEST_DETAIL)
            .collect()
    };
    let text = text
        .filter(|it| !it.is_empty())
        .map(|it| format!("“{}”", short(it)));
    kind.map(String::from)
        .into_iter()
        .chain(text)
        .collect::<Vec<_>>()
        .join("  ")
}
