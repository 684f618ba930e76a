//! What each end knows of the other, and so what to send when.
//!
//! A frame has all that changed since a state that the other end confirmed, so the next one makes up
//! for any that was lost. States are named by their content and not counted, so a name stays true when
//! either end restarts.

use super::frame::Header;
use crate::Millis;
use crate::model::Store;
use crate::model::codec::{Records, checksum};

const FIRST_RETRY: Millis = Millis::new(250);
const RAREST_RETRY: Millis = Millis::new(8000);

/// A state that this end's store has had.
#[derive(Clone, Copy)]
struct State {
    name: u32,
    /// Every change since has a later stamp, while the store has this number of late merges.
    clock: u32,
    late_merges: u32,
}

impl State {
    /// Every store has had it.
    const FACTORY: Self = Self {
        name: 0,
        clock: 0,
        late_merges: 0,
    };

    fn of(store: &Store) -> Self {
        Self {
            name: checksum(|sink| store.write_since(0, sink)),
            clock: store.clock(),
            late_merges: store.late_merges(),
        }
    }
}

pub struct Link {
    /// The store's, when it was `current`.
    revision: u32,
    current: State,
    sent: State,
    /// The one that frames add to.
    base: State,
    /// The state of this end that the other had, by its last frame.
    confirmed: Option<u32>,
    /// `from` and `to` of the last frame that was taken in.
    taken: (u32, u32),
    /// A frame since then added to a state that this end does not have.
    is_lost: bool,
    owes_answer: bool,
    /// Until it asks again, and the wait after that.
    wait: Millis,
    next_wait: Millis,
}

impl Link {
    pub fn new(store: &Store) -> Self {
        Self {
            revision: store.revision(),
            current: State::of(store),
            sent: State::FACTORY,
            base: State::FACTORY,
            confirmed: None,
            taken: (0, 0),
            is_lost: false,
            owes_answer: false,
            wait: Millis::ZERO,
            next_wait: FIRST_RETRY,
        }
    }

    pub fn is_in_step(&self, store: &Store) -> bool {
        self.revision == store.revision() && !self.asks()
    }

    pub const fn ask_again(&mut self) {
        (self.confirmed, self.wait) = (None, Millis::ZERO);
    }

    pub fn deadline(&self, store: &Store) -> Option<Millis> {
        match self.owes_answer || self.revision != store.revision() {
            true => Some(Millis::ZERO),
            false => self.asks().then_some(self.wait),
        }
    }

    /// The header of a frame that is due, and the clock after which its records are.
    pub fn next_frame(&mut self, store: &Store, elapsed: Millis) -> Option<(Header, u32)> {
        self.wait = self.wait.saturating_sub(elapsed);
        self.follow(store);
        if self.deadline(store)? > Millis::ZERO {
            return None;
        }
        // Another link brought a change that the clock does not single out.
        if self.base.late_merges != self.current.late_merges {
            self.base = State::FACTORY;
        }
        store.note_replica();
        (self.sent, self.owes_answer) = (self.current, false);
        self.wait = self.next_wait;
        self.next_wait = self.wait.saturating_add(self.wait).min(RAREST_RETRY);
        let header = Header {
            asks: self.asks(),
            is_lost: self.is_lost,
            from: self.base.name,
            to: self.current.name,
            has: self.taken.1,
        };
        Some((header, self.base.clock))
    }

    pub fn take(&mut self, header: Header, records: Records<'_>, store: &mut Store) {
        store.note_replica();
        self.follow(store);
        let own = [State::FACTORY, self.base, self.sent, self.current].map(|it| it.name);
        let has_start = own.contains(&header.from)
            || [self.taken.0, self.taken.1].contains(&header.from)
            || header.to == self.current.name;
        self.is_lost = !has_start;
        if has_start {
            self.taken = (header.from, header.to);
            self.merge(records, store);
        }

        // To be the same is to have it, and saves sending a change back to where it came from.
        let confirmed = match header.to == self.current.name {
            true => header.to,
            false => header.has,
        };
        if confirmed == self.current.name {
            self.base = self.current;
        } else if confirmed == self.sent.name {
            self.base = self.sent;
        } else if header.is_lost || confirmed == State::FACTORY.name {
            self.base = State::FACTORY;
        }
        self.confirmed = Some(confirmed);
        self.owes_answer |= header.asks;
        // The other end is there.
        (self.wait, self.next_wait) = (self.wait.min(FIRST_RETRY), FIRST_RETRY);
    }

    fn merge(&mut self, records: Records<'_>, store: &mut Store) {
        let late_merges = store.late_merges();
        let Some(earliest) = store.merge(records) else {
            return;
        };
        // This link knows how far back its own merge reached.
        for state in [&mut self.base, &mut self.sent] {
            if state.late_merges == late_merges {
                state.late_merges = store.late_merges();
                state.clock = state.clock.min(earliest.saturating_sub(1));
            }
        }
        self.follow(store);
    }

    fn follow(&mut self, store: &Store) {
        if self.revision != store.revision() {
            (self.revision, self.current) = (store.revision(), State::of(store));
            (self.wait, self.next_wait) = (Millis::ZERO, FIRST_RETRY);
        }
    }

    fn asks(&self) -> bool {
        self.is_lost || self.confirmed != Some(self.current.name)
    }
}
