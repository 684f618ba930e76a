use crate::Id;

/// The screens that Back returns to, each with the element that had the focus.
#[derive(Debug)]
pub struct History<S, const N: usize> {
    visits: [Option<(S, Id)>; N],
    len: usize,
}

impl<S: Copy, const N: usize> History<S, N> {
    /// Not a constant, which would be copied from flash and so link `memcpy`.
    #[inline]
    pub const fn new() -> Self {
        Self {
            visits: [None; N],
            len: 0,
        }
    }

    /// Beyond `most` it forgets the second oldest, so that Back still ends at the first screen.
    pub fn push(&mut self, screen: S, focus: Id, most: usize) {
        let visits = self.visits.get_mut(..most.min(N)).unwrap_or_default();
        let mut visit = Some((screen, focus));
        if let Some(free) = visits.get_mut(self.len) {
            (*free, self.len) = (visit, self.len + 1);
        } else if let [_, later @ ..] = visits {
            for place in later.iter_mut().rev() {
                visit = core::mem::replace(place, visit);
            }
        }
    }

    pub fn pop(&mut self) -> Option<(S, Id)> {
        self.len = self.len.checked_sub(1)?;
        *self.visits.get(self.len)?
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn screens(&self) -> impl Iterator<Item = S> {
        let visits = self.visits.iter().take(self.len);
        visits.filter_map(|visit| Some(visit.as_ref()?.0))
    }
}
