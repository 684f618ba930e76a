//! The window's colours and type, and how it writes numbers.

use std::time::Duration;

use eframe::egui::{
    Color32, Context, CornerRadius, FontId, Frame, Margin, Pos2, Response, RichText, Shape, Stroke,
    TextStyle, Theme, Ui, Vec2, style::ScrollStyle, vec2,
};

pub const BACKDROP: Color32 = Color32::from_rgb(0x2B, 0x2F, 0x36);
pub const CHROME: Color32 = Color32::from_rgb(0x1B, 0x1E, 0x23);
pub const BEZEL: Color32 = Color32::from_rgb(0x10, 0x11, 0x14);
pub const LINE: Color32 = Color32::from_rgb(0x3A, 0x40, 0x49);
pub const CONTROL: Color32 = Color32::from_rgb(0x30, 0x35, 0x3D);
pub const KEY: Color32 = Color32::from_rgb(0x42, 0x48, 0x53);
pub const HOVER: Color32 = Color32::from_rgb(0x50, 0x58, 0x65);
pub const TEXT: Color32 = Color32::from_rgb(0xE6, 0xE9, 0xEE);
pub const MUTED: Color32 = Color32::from_rgb(0x9A, 0xA3, 0xB0);
pub const ACCENT: Color32 = Color32::from_rgb(0x5A, 0xB0, 0xF5);
pub const ALERT: Color32 = Color32::from_rgb(0xFF, 0x7B, 0x72);
pub const FLASH: Color32 = Color32::from_rgb(0xFF, 0x3D, 0xC8);
/// Templates and overrides.
pub const INSTANCE: Color32 = Color32::from_rgb(0xC3, 0xA6, 0xFF);
/// Navigation links, warnings and the inspector's outlines.
pub const LINK: Color32 = Color32::from_rgb(0xFF, 0xC8, 0x57);

pub fn install(context: &Context) {
    context.set_theme(Theme::Dark);
    context.style_mut_of(Theme::Dark, |style| {
        style.text_styles.extend([
            (TextStyle::Body, FontId::proportional(14.0)),
            (TextStyle::Button, FontId::proportional(14.0)),
            (TextStyle::Small, FontId::proportional(12.0)),
            (TextStyle::Monospace, FontId::monospace(12.0)),
        ]);
        style.spacing.item_spacing = vec2(8.0, 6.0);
        style.spacing.button_padding = vec2(10.0, 4.0);
        style.spacing.interact_size.y = 26.0;
        style.spacing.combo_height = 400.0;
        style.spacing.icon_width = 16.0;
        // A floating bar would lie over the buttons at the end of a line.
        style.spacing.scroll = ScrollStyle::solid();
        style.interaction.selectable_labels = false;

        let visuals = &mut style.visuals;
        visuals.window_fill = CHROME;
        visuals.selection.bg_fill = ACCENT.gamma_multiply(0.3);
        visuals.selection.stroke.color = TEXT;
        let widgets = &mut visuals.widgets;
        widgets.noninteractive.bg_stroke.color = LINE;
        widgets.noninteractive.fg_stroke.color = TEXT;
        for (state, fill) in [
            (&mut widgets.inactive, CONTROL),
            (&mut widgets.open, KEY),
            (&mut widgets.hovered, KEY),
            (&mut widgets.active, HOVER),
        ] {
            (state.bg_fill, state.weak_bg_fill) = (fill, fill);
            state.bg_stroke = Stroke::NONE;
            state.fg_stroke.color = TEXT;
            state.corner_radius = CornerRadius::same(5);
        }
    });
}

/// The background of a bar at the window's edge, with `padding` above and below its content.
pub fn bar(padding: i8) -> Frame {
    let margin = Margin::symmetric(16, padding);
    Frame::new().fill(CHROME).inner_margin(margin)
}

pub fn muted(text: impl Into<String>) -> RichText {
    RichText::new(text).color(MUTED)
}

pub fn heading(text: &str) -> RichText {
    muted(text.to_uppercase()).small().extra_letter_spacing(1.2)
}

/// `20182` as `20,182`.
pub fn count(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", count(number / 1000), number % 1000),
    }
}

pub fn millis(time: Duration) -> String {
    format!("{:.2}", time.as_secs_f64() * 1000.0)
}

/// Such as `1 error` and `1,002 elements`.
pub fn counted(number: usize, noun: &str) -> String {
    format!(
        "{} {noun}{}",
        count(number),
        if number == 1 { "" } else { "s" }
    )
}

/// The window's font has no arrows.
pub fn triangle(ui: &Ui, response: &Response, middle: Pos2, way: Vec2) {
    let (tip, color) = (way * 2.5, if response.hovered() { TEXT } else { MUTED });
    let corners = [tip, tip.rot90() * 1.6 - tip, -tip.rot90() * 1.6 - tip].map(|it| middle + it);
    ui.painter()
        .add(Shape::convex_polygon(corners.into(), color, Stroke::NONE));
}

/// What a screen reader calls a control that has no label beside it.
pub fn name(response: &Response, name: impl Into<String>) {
    response
        .ctx
        .accesskit_node_builder(response.id, |node| node.set_label(name.into()));
}
