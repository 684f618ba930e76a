//! Fractions of a length on the screen.

/// A fraction in sixteen bits, which are finer than any screen and spare a 64-bit division.
pub fn narrowed(mut part: u32, mut whole: u32) -> (u32, u32) {
    while whole > u32::from(u16::MAX) {
        (part, whole) = (part >> 1, whole >> 1);
    }
    (part, whole)
}
