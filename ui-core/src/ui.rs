//! The public calls with which an app builds, reads and changes a `Ui`.

mod add;
mod edit;
mod effects;
mod focus;
mod inspect;
mod language;
mod links;
mod motion;
mod moving;
mod properties;
mod remove;
mod repaint;
mod scale;
mod screen;
mod value;

pub use edit::Edit;
pub use effects::{Rotation, RoundClip};
pub use inspect::Info;
pub use motion::Transition;
