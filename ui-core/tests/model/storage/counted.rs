//! Settings that tell which save they are from.

use ui_core::model::{Found, Model, ShortText};

use crate::flash::Device;

/// Its first and its last record both change with every save. The fixtures of format 1 have it.
#[derive(Clone, Debug, PartialEq, Model)]
pub struct Counted {
    pub first: u16,
    text: ShortText<12>,
    notes: ShortText<40>,
    last: u16,
}

/// Number 0 is the defaults. The notes look like the start of an image.
pub fn settings(number: u16) -> Counted {
    let text = "x".repeat(1 + usize::from(number % 11));
    let notes = "UIst".repeat(1 + usize::from(number % 10));
    match number {
        0 => Counted::factory(),
        _ => Counted {
            first: number,
            text: ShortText::new(&text).unwrap(),
            notes: ShortText::new(&notes).unwrap(),
            last: number,
        },
    }
}

impl<const WORD: usize, const PAGE: usize, const READ: usize> Device<Counted, WORD, PAGE, READ> {
    /// Commits the settings with that number, and returns whether they were saved.
    pub fn save_number(&mut self, number: u16) -> bool {
        self.change(|it| *it = settings(number));
        self.save().is_ok()
    }

    /// That of the settings which it has loaded. They must be whole.
    #[track_caller]
    pub fn number(&self) -> u16 {
        let number = self.store.get().first;
        assert_eq!(self.store.get(), &settings(number));
        assert_eq!(
            self.found == Found::Settings,
            number != 0,
            "{:?}",
            self.found
        );
        number
    }

    /// That of the next start.
    #[track_caller]
    pub fn stored(&mut self) -> u16 {
        self.restart::<Counted>().number()
    }
}
