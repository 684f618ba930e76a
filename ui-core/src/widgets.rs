//! The built-in widgets. They import only what the crate exports, as a user's widget would.

mod bar;
mod button;
mod image;
mod panel;
mod text;

pub use bar::Bar;
pub use button::Button;
pub use image::Image;
pub use panel::Panel;
pub use text::Text;
pub use text::{CutText, Marquee, TurnedText, WrappedText};
