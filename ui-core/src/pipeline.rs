//! The stages of a frame: `input -> update -> layout -> damage -> paint -> flush`.

mod buffer;
mod damage;
mod flush;
mod input;
mod layout;
mod motion;
mod paint;
mod tree_mut;
mod update;

pub(crate) use buffer::Pools;
pub use buffer::{Capacity, UiBuf};
pub use damage::Changes;
pub(crate) use damage::{Alignment, DamageList};
pub use flush::{Chunk, Frame, Progress};
pub use input::{Direction, Event, Input, Key};
pub(crate) use input::{Finger, Link, Links, Reactions};
pub(crate) use layout::MAX_LENGTH;
pub use motion::{Easing, Transition, Tween};
pub(crate) use motion::{Motion, Motions};
pub(crate) use tree_mut::TreeMut;
pub(crate) use update::{FRAME, Schedule};
