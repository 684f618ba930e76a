//! Plain values that everything else is made of: geometry, colour, time, names, texts and errors.

mod color;
mod error;
pub mod format;
mod geometry;
mod handle;
mod id;
mod label;
mod opacity;
mod time;
mod touch;

pub use color::Color;
pub(crate) use color::Rgb;
pub use error::{DrawError, Error, Pool};
pub use format::Decimal;
pub use geometry::{Anchor, Angle, Rect, Turn};
pub(crate) use geometry::{Axis, PerAxis, Shares, Side, Span, limit, signed};
pub(crate) use handle::Resolve;
pub use handle::{Handle, Selector, Typed, Untyped};
pub use id::Id;
pub use label::{Label, Labels, Language};
pub use opacity::Opacity;
pub use time::{Instant, Millis};
pub use touch::Touch;

pub use embedded_graphics::geometry::{Point, Size};

/// An element's bucket in the drawing order. Higher depths are drawn over lower ones.
pub type Depth = u8;

/// A number on an element that means something to the app only.
pub type Tag = u16;
