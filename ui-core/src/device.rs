//! Input devices: from pins and samples to what [`Ui`](crate::Ui) takes. None knows the `Ui`.

mod keypad;

pub use keypad::{KeyPin, KeyTiming, Keypad};
