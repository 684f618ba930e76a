//! The ring of values that a chart shows.

/// The latest `N` values of a measurement, for a [`Chart`](crate::Chart). The app owns it, and lends
/// it through [`Data::samples`](crate::Data::samples). `N` is from 1 to 32,768.
///
/// ```
/// use ui_core::Samples;
///
/// let mut tenths: Samples<3> = Samples::new();
/// for reading in [210, 212, 215, 214] {
///     tenths.push(reading);
/// }
/// assert!(tenths.series().iter().eq([212, 215, 214]));
/// ```
#[derive(Clone, Debug)]
pub struct Samples<const N: usize> {
    ring: [i16; N],
    /// Where the next goes.
    next: u16,
    len: u16,
}

impl<const N: usize> Samples<N> {
    /// None yet. It is all zeroes, so a static one takes no flash.
    pub const fn new() -> Self {
        const { assert!(N > 0 && N <= 1 << 15, "a ring holds 1 to 32,768 samples") };
        Self {
            ring: [0; N],
            next: 0,
            len: 0,
        }
    }

    /// Adds one, in place of the oldest if it is full. While a chart shows them, use
    /// [`Chart::push`](crate::Chart::push), or else call [`Ui::repaint`](crate::Ui::repaint).
    pub fn push(&mut self, value: i16) {
        if let Some(place) = self.ring.get_mut(usize::from(self.next)) {
            *place = value;
        }
        let after = self.series().after(value);
        (self.next, self.len) = (after.next, after.len);
    }

    /// Forgets them all.
    pub const fn clear(&mut self) {
        (self.next, self.len) = (0, 0);
    }

    /// The values, to read or to lend.
    pub const fn series(&self) -> Series<'_> {
        Series {
            ring: &self.ring,
            next: self.next,
            len: self.len,
            newest: None,
        }
    }
}

impl<const N: usize> Default for Samples<N> {
    fn default() -> Self {
        Self::new()
    }
}

/// [`Samples`] of any capacity, to read.
#[derive(Clone, Copy, Debug)]
pub struct Series<'a> {
    ring: &'a [i16],
    next: u16,
    len: u16,
    /// One that is not in the ring yet.
    newest: Option<i16>,
}

impl Series<'_> {
    /// The value of a sample that was not measured. A [`Graph`](crate::Graph) leaves a gap for it.
    pub const MISSING: i16 = i16::MIN;

    /// How many there is room for.
    pub const fn capacity(self) -> usize {
        self.ring.len()
    }

    /// How many there are.
    pub const fn len(self) -> usize {
        self.len as usize
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.len == 0
    }

    /// The one that came `age` before the newest.
    #[inline]
    pub fn by_age(self, age: usize) -> Option<i16> {
        if age >= self.len() {
            return None;
        }
        let stored = || self.ring.get(self.mirror(age)).copied();
        self.newest.filter(|_| age == 0).or_else(stored)
    }

    /// All of them, from the oldest to the newest.
    pub fn iter(self) -> impl Iterator<Item = i16> + Clone {
        (0..self.len())
            .rev()
            .filter_map(move |age| self.by_age(age))
    }

    /// Visits all of them in any order, which is quicker than [`iter`](Self::iter).
    pub(crate) fn for_each_unordered(self, mut visit: impl FnMut(i16)) {
        let replaced = self.newest.map_or(usize::MAX, |_| self.mirror(0));
        for (place, &value) in self.ring.iter().take(self.len()).enumerate() {
            visit(self.newest.filter(|_| place == replaced).unwrap_or(value));
        }
    }

    /// What they will be once `value` is pushed.
    pub(crate) fn after(self, value: i16) -> Self {
        let (next, capacity) = (self.next + 1, self.capacity() as u16);
        Self {
            next: if next < capacity { next } else { 0 },
            len: capacity.min(self.len + 1),
            newest: Some(value),
            ..self
        }
    }

    /// From a place in the ring, which fills from 0 and then starts over, to its age, or back.
    pub(crate) fn mirror(self, index: usize) -> usize {
        let (next, count) = (usize::from(self.next), index.wrapping_add(1));
        let wrapped = (next + self.capacity()).wrapping_sub(count);
        next.checked_sub(count).unwrap_or(wrapped)
    }
}
