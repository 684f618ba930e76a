//! The list of exhibits, and how each is wired to its app.

mod bar;
mod button;
mod canvas_control;
mod canvas_view;
mod chart;
mod checkbox;
mod choice;
mod cut_text;
mod dialog;
mod gauge;
mod image;
mod list;
mod marquee;
mod number_field;
mod panel;
mod popup_menu;
mod radio_group;
mod safe_area;
mod scroll;
mod slider;
mod spinner;
mod tabs;
mod text;
mod text_entry;
mod toast;
mod toggle;
mod turned_image;
mod turned_text;
mod wrapped_text;

use ui_core::{Angle, Point, Samples};

use crate::Exhibit;

macro_rules! exhibit {
    ($widget:ident, $file:ident) => {
        Exhibit::of::<ui_core::$widget>(
            stringify!($widget),
            include_str!(concat!("exhibits/", stringify!($file), ".rs")),
            $file::build,
        )
    };
}

/// An exhibit for every built-in widget, in the order of the manual.
pub const ALL: &[Exhibit] = &[
    exhibit!(Panel, panel),
    exhibit!(SafeArea, safe_area),
    exhibit!(Text, text),
    exhibit!(WrappedText, wrapped_text),
    exhibit!(CutText, cut_text),
    exhibit!(Marquee, marquee).posed("wait:2400"),
    exhibit!(TurnedText, turned_text),
    exhibit!(Button, button).on_event(|_, ui, event| button::on_event(ui, event)),
    exhibit!(Bar, bar),
    exhibit!(Toggle, toggle).on_event(|_, ui, event| toggle::on_event(ui, event)).posed("down"),
    exhibit!(Checkbox, checkbox).posed("down"),
    exhibit!(RadioGroup, radio_group).posed("down"),
    exhibit!(Slider, slider).posed("down ok"),
    exhibit!(NumberField, number_field).posed("down ok"),
    exhibit!(Choice, choice).posed("down ok"),
    exhibit!(Tabs, tabs),
    exhibit!(TextEntry, text_entry).posed("down ok right"),
    exhibit!(Scroll, scroll).posed("down down down"),
    exhibit!(List, list).lending(|_| &list::Log).posed("down"),
    exhibit!(Gauge, gauge),
    exhibit!(Chart, chart)
        .on_event(|models, ui, event| models.history.on_event(ui, event))
        .lending(|models| &models.history)
        .posed("wait:6000"),
    exhibit!(Spinner, spinner).posed("wait:200"),
    exhibit!(Toast, toast).on_event(|_, ui, event| toast::on_event(ui, event)).posed("ok"),
    exhibit!(Dialog, dialog).on_event(|_, ui, event| dialog::on_event(ui, event)).posed("ok"),
    exhibit!(PopupMenu, popup_menu)
        .on_event(|_, ui, event| popup_menu::on_event(ui, event))
        .posed("ok down"),
    exhibit!(Image, image),
    exhibit!(TurnedImage, turned_image),
    exhibit!(CanvasView, canvas_view).lending(|models| &models.spectrum),
    exhibit!(CanvasControl, canvas_control)
        .on_event(|models, ui, event| models.aim.on_event(ui, event))
        .lending(|models| &models.aim),
];

/// The data of the exhibits that have any.
#[derive(Debug)]
pub(crate) struct Models {
    history: chart::History,
    spectrum: canvas_view::Spectrum,
    aim: canvas_control::Aim,
}

impl Models {
    pub const START: Self = Self {
        history: chart::History { tenths: Samples::new(), phase: Angle::ZERO },
        spectrum: canvas_view::Spectrum([35, 70, 92, 80, 55, 62, 44, 30, 36, 18]),
        aim: canvas_control::Aim(Point::new(70, 32)),
    };
}
