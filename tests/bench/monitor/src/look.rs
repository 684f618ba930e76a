//! The theme, the styles and the labels with icons.

#![allow(missing_docs, reason = "each is what its name says")]

use ui_core::font::{Chain, digits, sans_16};
use ui_core::{Background, Color, Style, Theme, theme};

static TEXT: Chain = Chain::new(&[&sans_16::BASIC, &sans_16::ICONS]);
static SMOOTH: Background = Background::fill().smooth();

pub static THEME: Theme = theme::DARK.font(&TEXT).radius(8);
pub static HEADER: Style = Style::PLAIN.fill(Color::SURFACE).radius(0);
pub static READING: Style = Style::PLAIN.font(&digits::SMOOTH_40);
pub static CONTROL: Style = Style::BUTTON.background(&SMOOTH);
pub static DIALOG: Style = Style::DIALOG.background(&SMOOTH);
pub static PLOT: Style = Style::PLAIN.fill(Color::SURFACE).radius(0);

// A constant cannot join `icon::FAN` to a literal, so the code points are spelt out.
pub const FAN_LABEL: &str = "\u{F0210} Fan";
pub const TREND_LABEL: &str = "\u{F0150} Trend";
pub const SETUP_LABEL: &str = "\u{F0493} Setup";
