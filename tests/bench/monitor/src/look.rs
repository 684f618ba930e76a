//! The theme, the styles and the labels with icons.

#![allow(missing_docs, reason = "each is what its name says")]

use ui_core::font::icon;
use ui_core::{Background, Color, Style, Theme, concat_text, theme};

include!(concat!(env!("OUT_DIR"), "/fonts.rs"));

static SMOOTH: Background = Background::fill().smooth();

pub static THEME: Theme = theme::DARK.font(&TEXT).radius(8);
pub static HEADER: Style = Style::PLAIN.fill(Color::SURFACE).radius(0);
pub static READING: Style = Style::PLAIN.font(&DIGITS);
pub static CONTROL: Style = Style::BUTTON.background(&SMOOTH);
pub static DIALOG: Style = Style::DIALOG.background(&SMOOTH);
pub static PLOT: Style = Style::PLAIN.fill(Color::SURFACE).radius(0);

pub const FAN_LABEL: &str = concat_text!(icon::FAN, " Fan");
pub const TREND_LABEL: &str = concat_text!(icon::CLOCK, " Trend");
pub const SETUP_LABEL: &str = concat_text!(icon::SETTINGS, " Setup");
