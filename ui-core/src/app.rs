//! Ways to build a whole app on a `Ui`.

mod application;
pub mod fragment;
mod runner;
mod screens;
pub mod storyboard;
mod view;

pub use application::App;
pub(crate) use runner::Tended;
pub use runner::{Failure, Runner, Saver, Stage, Stimulus};
pub use screens::Screens;
pub use view::{Editable, Reply, View, ViewApp, Viewer};
