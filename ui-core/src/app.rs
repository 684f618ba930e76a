//! Ways to build a whole app on a `Ui`.

mod application;
pub mod fragment;
pub mod storyboard;

pub use application::App;
