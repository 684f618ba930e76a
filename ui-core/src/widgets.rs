//! The built-in widgets. They import only what the crate exports, as a user's widget would.

mod bar;
mod button;
mod canvas_view;
mod chart;
mod gauge;
mod image;
mod panel;
mod spinner;
mod text;
mod track;

pub use bar::Bar;
pub use button::Button;
pub use canvas_view::{CanvasControl, CanvasView};
pub use chart::{Chart, ChartMode, Samples, Series};
pub use gauge::{Gauge, Indicator};
pub use image::Image;
pub use panel::Panel;
pub use spinner::Spinner;
pub use text::Text;
pub use text::{CutText, Marquee, TurnedText, WrappedText};
