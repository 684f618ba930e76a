//! The host side of `ui-core`: real display drivers on models of their controllers.
//!
//! A [`Harness`] runs an [`App`](ui_core::App) under `cargo test`, and a `Window` runs it on the
//! desktop.
//!
//! # Features
//!
//! All are on by default. With `default-features = false` the harness builds alone.
//!
//! - `window`: `Window` and `Editor`, on egui.
//! - `screens`: `LiveScreens`, which plays a screen file.
//! - `cli`: the `ui-sim` command.
//!
//! # Testing a display driver
//!
//! A [`Glass`] stands in for one display module, described by a [`Panel`]. A driver talks to it
//! through the embedded-hal ends in [`hal`]. It decodes the bytes as the controller would, and
//! gives back the [`Picture`] on the glass and the [`Traffic`] that made it.
//!
//! ```
//! use embedded_graphics::{pixelcolor::{Rgb565, Rgb888}, prelude::*};
//! use mipidsi::{Builder, interface::SpiInterface, models::ST7789, options::ColorInversion};
//! use ui_sim::{Glass, Panel};
//!
//! let glass = Glass::new(Panel::ST7789_240X240);
//! let mut buffer = [0; 512];
//! let mut display = Builder::new(ST7789, SpiInterface::new(glass.spi(), glass.dc(), &mut buffer))
//!     .display_size(240, 240)
//!     .invert_colors(ColorInversion::Inverted)
//!     .init(&mut glass.delay())
//!     .unwrap();
//! glass.take_traffic();
//!
//! display.clear(Rgb565::RED).unwrap();
//! assert_eq!(glass.picture().pixel(Point::zero()), Some(Rgb888::RED));
//! assert_eq!(glass.take_traffic().bytes(), 11 + 2 * 240 * 240);
//! ```

pub use ui_harness::{
    Action, Board, BusError, Flash, FlashError, Glass, Harness, HarnessError, Hertz, Panel,
    Picture, PictureError, Recording, Refresh, RefreshKind, RefreshPolicy, Rotation, Script,
    ScriptError, Step, Traffic, UnknownPanel, hal,
};

#[cfg(feature = "screens")]
pub use ui_build::{
    Arguments, Host, Needs, Problem, Problems, ScreenFile, ScreenShape, ScriptValue, Severity,
};
#[cfg(feature = "screens")]
pub use ui_harness::LiveScreens;

#[cfg(feature = "window")]
pub use ui_editor::Editor;
#[cfg(feature = "window")]
pub use ui_window::{Window, WindowError};
