//! A retained user interface for small SPI displays: no heap, no framebuffer, no panic, and only
//! the pixels that changed on the bus.
//!
//! ```
//! use ui_core::{Bar, Button, Direction, Event, Id, Key, Length::Fill, Millis, Panel};
//! use ui_core::{Size, Strip, UiBuf, theme};
//! # use embedded_graphics::{mock_display::MockDisplay, pixelcolor::Rgb565};
//! # let mut display = MockDisplay::<Rgb565>::new();
//! # display.set_allow_out_of_bounds_drawing(true);
//!
//! const START: Id = Id::new("start");
//!
//! let mut ui: UiBuf<8> = UiBuf::new();
//! ui.set_screen(Size::new(320, 240), &theme::DARK);
//! let menu = ui.add(Panel::column().gap(4).padding(8).centered())?;
//! let start = ui.add(Button::new("Start").id(START).parent(menu).width(Fill))?;
//! let quit = ui.add(Button::new("Quit").parent(menu).width(Fill))?;
//! let fuel = ui.add(Bar::new(0..=100).parent(menu))?;
//! ui.link(quit, Direction::Down, start)?; // also makes `quit` the Up of `start`
//!
//! let mut buffer = [0; 2 * 320];
//! let mut strip = Strip::rgb565(&mut buffer);
//!
//! // Once a frame:
//! if let Some(Event::Pressed(START)) = ui.input(Key::Ok) {
//!     ui.edit(fuel)?.set_value(50);
//! }
//! ui.update(Millis::new(16));
//! ui.draw(&mut display, &mut strip)?; // any embedded-graphics DrawTarget
//! # assert_eq!(ui.widget(fuel)?.value(), 50);
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```
//!
//! Those are plain calls. Most apps are shorter as a [`ViewApp`], which a [`Runner`] runs.
//!
//! # Features
//!
//! - `defmt`: `defmt::Format` for errors, events and the other plain types.
//! - `inspect`: keeps the strings of names and the values of widgets, for tests and reports on a
//!   host. `ui-sim` turns it on.
//! - `u8g2`: `font::U8g2Font::new`, for the fonts of the crate `u8g2-fonts`.

#![no_std]
#![forbid(unsafe_code)]
#![warn(
    clippy::expect_used,
    clippy::float_arithmetic,
    clippy::indexing_slicing,
    clippy::panic,
    clippy::unreachable,
    clippy::unwrap_used
)]
// What is released has to leave room to grow.
#![warn(clippy::exhaustive_enums, clippy::exhaustive_structs)]

// Each folder imports only from those before it in the order of `docs/architecture.md`.
mod app;
mod base;
mod device;
mod graphics;
pub mod model;
mod pipeline;
mod tree;
mod ui;
pub mod widget;
mod widgets;

pub use app::{App, Failure, Runner, Saver, Screens, Stage, Stimulus, fragment, storyboard};
pub use app::{Editable, Reply, View, ViewApp, Viewer};
pub use base::{Anchor, Angle, Padding, Point, Rect, Size, Turn};
pub use base::{Color, Opacity};
pub use base::{Date, Instant, Millis, Time};
pub use base::{Decimal, Label, Labels, Language, Locale, Plural, format};
pub use base::{Depth, Handle, Id, Selector, Tag, Untyped};
pub use base::{Direction, Event, Input, Key, Touch};
pub use base::{DrawError, Error, Pool};
pub use base::{MAX_LENGTH, MAX_NESTING, Samples, Series, Typed, Usage};
pub use device::{Calibration, CalibrationError, Touchscreen};
pub use device::{Encoder, KeyPin, KeyTiming, Keypad, Pulses, Quadrature};
pub use graphics::{Background, Bitmap, Strip, Style, Theme, font, shape, strip, theme};
pub use pipeline::{Capacity, Chunk, Frame, Pass, Progress, ScrollAxis, ScrollRegion, UiBuf};

pub use pipeline::{Easing, Tween, Ui};
pub use tree::{Element, Length};
pub use ui::{Edit, Info, Rotation, RoundClip, Transition};
pub use widget::{Data, Justify, Row};
pub use widgets::{Bar, Button, Panel, SafeArea, Text};
pub use widgets::{CanvasControl, CanvasView};
pub use widgets::{Chart, ChartMode};
pub use widgets::{Checkbox, Choice, NumberField, Quantity, RadioGroup, Slider, Tabs, Toggle};
pub use widgets::{Curve, Graph, GraphSpec, ValueAxis};
pub use widgets::{CutText, Marquee, TurnedText, WrappedText};
pub use widgets::{DateField, DateOrder, SpinBox, TimeField};
pub use widgets::{Dialog, List, PopupMenu, Scroll, Toast};
pub use widgets::{Fader, Knob, Meter};
pub use widgets::{Flex, Grid, Pages, SwipeArea};
pub use widgets::{Gauge, Indicator, Spinner};
pub use widgets::{Image, TurnedImage};
pub use widgets::{KeyLayout, Keyboard, NumberPad, Qwerty, SoftKey};
pub use widgets::{Log, QrCode, RollingList, RollingText};
pub use widgets::{TextEntry, charset};
