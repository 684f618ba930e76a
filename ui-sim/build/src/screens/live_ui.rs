//! A `Ui` whose capacities are chosen while the program runs.

use std::ops::{Deref, DerefMut};
use std::{fmt, thread};

use ui_core::{Ui, UiBuf};

use super::Needs;
use super::limits::CAPACITY;

/// For what the app adds to the screens of the file.
const SPARE: usize = 32;
const MOTIONS: usize = super::limits::MOTIONS + 16;

type Buffer = Box<dyn DerefMut<Target = Ui> + Send>;

/// A `UiBuf` on the heap, large enough for a file that is loaded.
pub struct LiveUi(Buffer);

impl LiveUi {
    /// An empty one that holds `needs`, with some room to spare.
    pub fn new(needs: Needs) -> Self {
        // A look-up by name takes time for every slot, so one size will not do.
        Self(match needs.elements.max(needs.links) + SPARE {
            ..=128 if needs.text <= 512 => buffer::<128, 1024>(),
            ..=512 => buffer::<512, CAPACITY>(),
            513..=1536 => buffer::<1536, CAPACITY>(),
            1537..=6144 => buffer::<6144, CAPACITY>(),
            _ => buffer::<CAPACITY, CAPACITY>(),
        })
    }
}

/// A value passes through the stack on its way into a box, and these can be larger than the caller's.
fn buffer<const ELEMENTS: usize, const TEXT: usize>() -> Buffer {
    let size = size_of::<UiBuf<ELEMENTS, TEXT, ELEMENTS, MOTIONS>>();
    let roomy = thread::Builder::new().stack_size(8 * size + (1 << 20));
    let make = || Box::new(UiBuf::<ELEMENTS, TEXT, ELEMENTS, MOTIONS>::new()) as Buffer;
    let made = roomy.spawn(make).expect("out of memory").join();
    made.expect("`UiBuf::new` does not panic")
}

impl Deref for LiveUi {
    type Target = Ui;

    fn deref(&self) -> &Ui {
        &self.0
    }
}

impl DerefMut for LiveUi {
    fn deref_mut(&mut self) -> &mut Ui {
        &mut self.0
    }
}

impl fmt::Debug for LiveUi {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
