//! The stages of a frame: `input -> update -> layout -> damage -> paint -> flush`.

mod buffer;
mod damage;
mod effect;
mod flush;
mod input;
mod layout;
mod motion;
mod news;
mod paint;
mod reaction;
mod state;
mod tree_mut;
mod update;

pub use buffer::{Capacity, UiBuf};
pub(crate) use damage::DamageList;
pub use damage::{ScrollAxis, ScrollRegion};
pub use effect::Effect;
pub(crate) use effect::Pivot;
pub use flush::{Chunk, Frame, Pass, Progress};
pub(crate) use input::{Finger, Presses};
pub(crate) use motion::{Apply, Exit, Motion, MotionHooks, Track};
pub use motion::{Easing, Tween};
pub(crate) use news::News;
pub(crate) use state::Hooks;
pub use state::Ui;
pub(crate) use tree_mut::TreeMut;
pub(crate) use update::{FRAME, Schedule};
