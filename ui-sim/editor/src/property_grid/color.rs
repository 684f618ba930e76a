//! A colour: one of the theme's roles, or any other.

use eframe::egui::{
    Color32, Grid, Label, Popup, PopupCloseBehavior, Rect, Response, RichText, Role, Sense,
    StrokeKind, Ui, WidgetInfo,
    color_picker::{self, Alpha},
    vec2,
};
use embedded_graphics::prelude::RgbColor;
use ui_build::table::{COLORS, color_of};
use ui_window::look;

use super::{Field, LINE_HEIGHT, PropertyGrid, Snippet};

const ROLES_PER_ROW: usize = 2;

impl PropertyGrid<'_> {
    pub(super) fn color(&mut self, ui: &mut Ui, field: &Field<'_>) -> Response {
        let current = field
            .as_str()
            .or(field.default)
            .and_then(|it| self.resolve(it));
        let button = swatch(ui, current, &format!("Choose {}", field.label));
        let popup = Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        popup.show(|ui| {
            ui.label(look::heading("Roles, which follow the theme"));
            Grid::new("roles").show(ui, |ui| {
                for names in COLORS.chunks(ROLES_PER_ROW) {
                    for &name in names {
                        let line = ui.horizontal(|ui| {
                            let label =
                                Label::new(RichText::new(name).size(12.5)).sense(Sense::CLICK);
                            swatch(ui, self.resolve(name), name) | ui.add(label)
                        });
                        if line.inner.clicked() {
                            self.set(field, Snippet::string(name));
                            ui.close();
                        }
                    }
                    ui.end_row();
                }
            });
            ui.separator();
            ui.spacing_mut().slider_width = 260.0;
            let mut color = current.unwrap_or(Color32::GRAY);
            if color_picker::color_picker_color32(ui, &mut color, Alpha::Opaque) {
                self.set(field, Snippet::color([color.r(), color.g(), color.b()]));
            }
        });
        self.name(ui, field)
    }

    fn resolve(&self, name: &str) -> Option<Color32> {
        let color = self.catalog.theme.resolve(color_of(name)?).to_rgb888()?;
        Some(Color32::from_rgb(color.r(), color.g(), color.b()))
    }
}

/// Shows a colour. The swatch for no colour is struck through.
fn swatch(ui: &mut Ui, color: Option<Color32>, name: &str) -> Response {
    let (area, response): (Rect, _) =
        ui.allocate_exact_size(vec2(32.0, LINE_HEIGHT - 2.0), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::ColorWell, true, name));
    let edge = (
        1.0,
        if response.hovered() {
            look::TEXT
        } else {
            look::HOVER
        },
    );
    ui.painter().rect(
        area,
        4,
        color.unwrap_or(Color32::TRANSPARENT),
        edge,
        StrokeKind::Inside,
    );
    if color.is_none() {
        let inside = area.shrink(3.0);
        ui.painter()
            .line_segment([inside.left_bottom(), inside.right_top()], edge);
    }
    response
}
