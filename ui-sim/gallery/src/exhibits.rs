//! The list of exhibits, and how each is wired to its app.

mod bar;
mod button;
mod canvas_control;
mod canvas_view;
mod chart;
mod checkbox;
mod choice;
mod cut_text;
mod date_field;
mod dialog;
mod fader;
mod flex;
mod gauge;
mod graph;
mod grid;
mod image;
mod keyboard;
mod knob;
mod list;
mod log;
mod marquee;
mod meter;
mod number_field;
mod number_pad;
mod pages;
mod panel;
mod popup_menu;
mod qr_code;
mod radio_group;
mod rolling_list;
mod rolling_text;
mod rotation;
mod round_clip;
mod safe_area;
mod scroll;
mod slider;
mod soft_key;
mod spin_box;
mod spinner;
mod swipe_area;
mod tabs;
mod text;
mod text_entry;
mod time_field;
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
    exhibit!(Grid, grid),
    exhibit!(Flex, flex),
    exhibit!(Pages, pages).posed("right"),
    exhibit!(SwipeArea, swipe_area)
        .on_event(|_, ui, event| swipe_area::on_event(ui, event))
        .posed("right"),
    exhibit!(Rotation, rotation).posed("wait:600"),
    exhibit!(RoundClip, round_clip),
    exhibit!(Text, text),
    exhibit!(WrappedText, wrapped_text),
    exhibit!(CutText, cut_text),
    exhibit!(Marquee, marquee).posed("wait:2400"),
    exhibit!(RollingText, rolling_text).posed("wait:2000"),
    exhibit!(TurnedText, turned_text),
    exhibit!(Button, button).on_event(|_, ui, event| button::on_event(ui, event)),
    exhibit!(Bar, bar),
    exhibit!(Meter, meter),
    exhibit!(Toggle, toggle).on_event(|_, ui, event| toggle::on_event(ui, event)).posed("down"),
    exhibit!(Checkbox, checkbox).posed("down"),
    exhibit!(RadioGroup, radio_group).posed("down"),
    exhibit!(Slider, slider).posed("down ok"),
    exhibit!(Fader, fader).posed("right"),
    exhibit!(NumberField, number_field).posed("down ok"),
    exhibit!(SpinBox, spin_box).posed("ok ok"),
    exhibit!(TimeField, time_field).posed("ok ok"),
    exhibit!(DateField, date_field).posed("ok ok up"),
    exhibit!(Choice, choice).posed("down ok"),
    exhibit!(Tabs, tabs),
    exhibit!(TextEntry, text_entry).posed("down ok right"),
    exhibit!(Keyboard, keyboard).posed("down right"),
    exhibit!(NumberPad, number_pad).posed("ok right ok"),
    exhibit!(SoftKey, soft_key).on_event(|_, ui, event| soft_key::on_event(ui, event)).posed("f3"),
    exhibit!(Scroll, scroll).posed("down down down"),
    exhibit!(List, list).lending(|_| &list::Log).posed("down"),
    exhibit!(RollingList, rolling_list).lending(|_| &rolling_list::Tracks).posed("down wait:2400"),
    exhibit!(Log, log)
        .on_event(|_, ui, event| log::on_event(ui, event))
        .lending(|_| &log::Lines)
        .posed("wait:6000"),
    exhibit!(Gauge, gauge),
    exhibit!(Knob, knob),
    exhibit!(Chart, chart)
        .on_event(|models, ui, event| models.history.on_event(ui, event))
        .lending(|models| &models.history)
        .posed("wait:6000"),
    exhibit!(Graph, graph)
        .on_event(|models, ui, event| models.readings.on_event(ui, event))
        .lending(|models| &models.readings)
        .posed("wait:8500"),
    exhibit!(Spinner, spinner).posed("wait:200"),
    exhibit!(Toast, toast).on_event(|_, ui, event| toast::on_event(ui, event)).posed("ok"),
    exhibit!(Dialog, dialog).on_event(|_, ui, event| dialog::on_event(ui, event)).posed("ok"),
    exhibit!(PopupMenu, popup_menu)
        .on_event(|_, ui, event| popup_menu::on_event(ui, event))
        .posed("ok down"),
    exhibit!(Image, image),
    exhibit!(TurnedImage, turned_image),
    exhibit!(QrCode, qr_code),
    exhibit!(CanvasView, canvas_view).lending(|models| &models.spectrum),
    exhibit!(CanvasControl, canvas_control)
        .on_event(|models, ui, event| models.aim.on_event(ui, event))
        .lending(|models| &models.aim),
];

/// The data of the exhibits that have any.
#[derive(Debug)]
pub(crate) struct Models {
    history: chart::History,
    readings: graph::Readings,
    spectrum: canvas_view::Spectrum,
    aim: canvas_control::Aim,
}

impl Models {
    pub const START: Self = Self {
        history: chart::History { tenths: Samples::new(), phase: Angle::ZERO },
        readings: graph::Readings { samples: [Samples::new(), Samples::new()], phase: Angle::ZERO },
        spectrum: canvas_view::Spectrum([35, 70, 92, 80, 55, 62, 44, 30, 36, 18]),
        aim: canvas_control::Aim(Point::new(70, 32)),
    };
}
