//! Plain values that everything else is made of: geometry, colour, time, names, texts and errors.

mod calendar;
mod color;
mod declared;
mod error;
pub mod format;
mod geometry;
mod handle;
mod id;
mod input;
mod label;
mod locale;
mod opacity;
mod samples;
mod time;
mod touch;
mod usage;

pub use calendar::{Date, Time};
pub use color::Color;
pub(crate) use color::Rgb;
pub(crate) use declared::{Declared, Defined};
pub use error::{DrawError, Error, Pool};
pub use format::Decimal;
pub use geometry::{Anchor, Angle, Padding, Rect, Turn};
pub(crate) use geometry::{Axis, Mirror, PerAxis, Pose, Shares, Side, Span, clamp, limit, signed};
pub use handle::{Handle, Selector, Typed, Untyped};
pub(crate) use handle::{Resolve, Slot};
pub use id::Id;
pub(crate) use input::KeySet;
pub use input::{Direction, Event, Input, Key};
pub use label::{Label, Labels, Language};
pub(crate) use label::{LabelList, Wording};
pub(crate) use locale::MirrorSupport;
pub use locale::{Locale, Plural};
pub use opacity::Opacity;
pub use samples::{Samples, Series};
pub use time::{Instant, Millis};
pub use touch::Touch;
pub use usage::Usage;

pub use embedded_graphics::geometry::{Point, Size};

/// An element's bucket in the drawing order. Higher depths are drawn over lower ones.
pub type Depth = u8;

/// A number on an element that means something to the app only.
pub type Tag = u16;

/// How many levels of elements can be inside one another.
///
/// The limit lets layout keep its stack in a fixed array, where recursion would not be bounded.
pub const MAX_NESTING: usize = 16;

/// The largest length, offset and screen side, in pixels.
pub(crate) const MAX_PIXELS: i32 = (1 << 13) - 1;

/// The longest an element gets, and the furthest from the origin that it starts. Its end then fits
/// an `i16`, and one that has been pulled in is still off any screen.
pub const MAX_LENGTH: i32 = (1 << 14) - 1;
