//! Finding the element that had the focus again, after its file has changed.

use ui_core::{Id, Info, Ui};

/// An element, by all that may still be true of it.
#[derive(Clone)]
pub(super) struct Place {
    id: Id,
    text: Option<String>,
    /// How many focusable elements come before it.
    rank: usize,
}

impl Place {
    pub fn of_focus(ui: &Ui) -> Option<Self> {
        let focus = ui.focused()?;
        let (rank, info) = focusable(ui)
            .enumerate()
            .find(|it| it.1.handle() == focus)?;
        Some(Self {
            id: info.id(),
            text: info.text().map(str::to_owned),
            rank,
        })
    }

    /// Gives the focus to the element of the same name, or else to the nearest of the same text, or
    /// else to the one that has taken its rank.
    pub fn focus(&self, ui: &mut Ui) {
        let likeness = |(rank, info): &(usize, Info<'_>)| {
            // The id of an element without a name is its number in the file.
            let is_named_so = self.id.name().is_some() && info.id() == self.id;
            let reads_so = self.text.is_some() && info.text() == self.text.as_deref();
            (!is_named_so, !reads_so, rank.abs_diff(self.rank))
        };
        let likest = focusable(ui).enumerate().min_by_key(likeness);
        if let Some(element) = likest.map(|it| it.1.handle()) {
            // If it cannot have the focus now, that stays where the screen starts it.
            ui.focus(element).ok();
        }
    }
}

fn focusable(ui: &Ui) -> impl Iterator<Item = Info<'_>> {
    ui.elements().filter(|it| it.is_focusable())
}
