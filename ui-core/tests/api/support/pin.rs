//! A pin that a test sets, and a clock.

use std::{cell::Cell, rc::Rc};

use embedded_hal::digital::{ErrorKind, ErrorType, InputPin};
use ui_core::Instant;

/// Reads high while it is open, as a button to ground does.
#[derive(Clone)]
pub struct Pin(pub Rc<Cell<Result<bool, ErrorKind>>>);

impl Pin {
    pub fn open() -> Self {
        Self(Rc::new(Cell::new(Ok(true))))
    }

    pub fn close_if(&self, is_closed: bool) {
        self.0.set(Ok(!is_closed));
    }
}

impl ErrorType for Pin {
    type Error = ErrorKind;
}

impl InputPin for Pin {
    fn is_high(&mut self) -> Result<bool, ErrorKind> {
        self.0.get()
    }

    fn is_low(&mut self) -> Result<bool, ErrorKind> {
        self.0.get().map(|is_high| !is_high)
    }
}

pub const fn at(millis: u32) -> Instant {
    Instant::from_millis(millis)
}
