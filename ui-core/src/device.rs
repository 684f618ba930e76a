//! Input devices: from pins and samples to what [`Ui`](crate::Ui) takes. None knows the `Ui`.

mod calibration;
mod encoder;
mod key_pin;
mod keypad;
mod quadrature;
mod queue;
mod touchscreen;

pub use calibration::{Calibration, CalibrationError};
pub use encoder::Encoder;
pub use key_pin::KeyPin;
pub use keypad::{KeyTiming, Keypad};
pub use quadrature::{Pulses, Quadrature};
pub use touchscreen::Touchscreen;
