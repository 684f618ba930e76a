//! Where a value is in its range.

/// A fraction in sixteen bits, which are finer than any screen and spare a 64-bit division.
pub fn narrowed(mut part: u32, mut whole: u32) -> (u32, u32) {
    while whole > u32::from(u16::MAX) {
        (part, whole) = (part >> 1, whole >> 1);
    }
    (part, whole)
}

/// `value`, or the nearer of two ends that it is beyond. They may be in either order.
pub fn between(value: i32, one: i32, other: i32) -> i32 {
    value.min(one.max(other)).max(one.min(other))
}
