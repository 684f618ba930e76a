use static_cell::ConstStaticCell;

/// The `UiBuf` and the strip, for a `static`. It starts as zeroes, so it takes no flash, and it never
/// passes through the stack.
///
/// `STRIP` is [`COLOR_STRIP`](crate::COLOR_STRIP) for a TFT, and else [`MONO_STRIP`](crate::MONO_STRIP).
pub struct Memory<U, const STRIP: usize> {
    ui: ConstStaticCell<U>,
    strip: ConstStaticCell<[u16; STRIP]>,
}

impl<U, const STRIP: usize> Memory<U, STRIP> {
    /// `ui` is a new `UiBuf`.
    pub const fn new(ui: U) -> Self {
        Self {
            ui: ConstStaticCell::new(ui),
            strip: ConstStaticCell::new([0; STRIP]),
        }
    }

    /// It panics if two boards are given the same memory.
    pub(crate) fn take(&'static self) -> (&'static mut U, &'static mut [u16]) {
        (self.ui.take(), self.strip.take())
    }
}
