//! Putting pixels into a strip: the canvas, shapes, fonts, images, styles and themes.

mod background;
mod canvas;
pub mod font;
mod image;
pub mod shape;
pub mod strip;
mod style;
pub mod theme;

pub use background::Background;
pub use canvas::Canvas;
pub(crate) use canvas::{Argb, Inside, Texel};
pub use image::Bitmap;
pub use strip::Strip;
pub(crate) use style::Colors;
pub use style::Style;
pub use theme::Theme;
