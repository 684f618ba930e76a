//! Putting pixels into a strip: the canvas, shapes, fonts, images, styles and themes.

mod background;
mod canvas;
pub mod font;
mod image;
mod look;
pub mod shape;
pub mod strip;
mod style;
pub mod theme;

pub use background::Background;
pub use canvas::Canvas;
pub(crate) use canvas::{AppData, Argb, Disc, Mask, Mirroring, Pen, Ring, Rounded, Texel};
pub use image::Bitmap;
pub(crate) use look::{Look, LookState};
pub use strip::Strip;
pub use style::Style;
pub(crate) use style::{Colors, Limits, StyleFlags};
pub use theme::Theme;
