//! Lengths in percent along a row or column.

/// Hands out parts of a length so that no pixel is lost between them.
#[derive(Clone, Copy)]
pub(super) struct Percents {
    /// What 100 % is.
    whole: i32,
    /// The hundredths of a pixel that have not been handed out.
    carry: u32,
    /// The sum of the parts so far.
    taken: u32,
    /// The pixels of a gap after each child so far.
    pub gaps: i32,
}

impl Percents {
    pub fn of(whole: i32) -> Self {
        Self {
            whole,
            carry: 0,
            taken: 0,
            gaps: 0,
        }
    }

    pub fn take(&mut self, percent: i32) -> i32 {
        let hundredths = (self.whole * percent) as u32 + self.carry;
        (self.carry, self.taken) = (hundredths % 100, self.taken + percent as u32);
        (hundredths / 100) as i32
    }

    /// For the next walk over the same children. Parts of no more than 100 % in all shrink to leave
    /// room for the gaps. More than that is meant to overflow, as the pages of a scroll do.
    pub fn fitted(self, room: i32, gap: i32) -> Self {
        let spare = (room + gap - self.gaps).max(0) as u32;
        let whole = (100 * spare)
            .checked_div(self.taken)
            .filter(|_| self.taken <= 100);
        Self::of(whole.map_or(room, |whole| room.min(whole as i32)))
    }
}
