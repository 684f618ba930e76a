/// For each of the last six pages that were left for a sub-menu, how far the selected row was below
/// the top of the view. Which row that was follows from the sub-menu.
#[derive(Clone, Copy, Debug)]
pub struct ScrollStack(pub u64);

const BITS: u32 = 10;
const MAX: i32 = (1 << BITS) - 1;

impl ScrollStack {
    pub const MASK: u64 = (1 << (6 * BITS)) - 1;

    pub fn push(&mut self, pixels: i32) {
        self.0 = (self.0 << BITS | pixels.clamp(0, MAX) as u64) & Self::MASK;
    }

    /// It is 0 for a page that is forgotten.
    pub fn pop(&mut self) -> i32 {
        let pixels = self.0 as i32 & MAX;
        self.0 >>= BITS;
        pixels
    }
}
