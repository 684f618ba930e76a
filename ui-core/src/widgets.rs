//! The built-in widgets. They import only what the crate exports, as a user's widget would.

mod bar;
mod button;
mod canvas_view;
mod chart;
mod choice;
mod control;
mod gauge;
mod image;
mod number_field;
mod panel;
mod spinner;
mod text;
mod track;

pub use bar::Bar;
pub use button::Button;
pub use canvas_view::{CanvasControl, CanvasView};
pub use chart::{Chart, ChartMode, Samples, Series};
pub use gauge::{Gauge, Indicator};
mod radio_group;
mod slider;
mod switch;
mod tabs;
mod text_entry;

pub use choice::Choice;
pub use image::Image;
pub use number_field::{NumberField, Quantity};
pub use panel::Panel;
pub use radio_group::RadioGroup;
pub use slider::Slider;
pub use spinner::Spinner;
pub use switch::{Checkbox, Toggle};
pub use tabs::Tabs;
pub use text::Text;
pub use text::{CutText, Marquee, TurnedText, WrappedText};
pub use text_entry::{TextEntry, charset};
