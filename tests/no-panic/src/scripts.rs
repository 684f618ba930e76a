//! What `tests/compiled/files/brewer.json` compiles to, which has every kind of script.

#[rustfmt::skip]
mod brewer;

use ui_core::model::{Fixed, Model, ShortText, StoreBuf};
use ui_core::{Event, Ui};

use crate::{any, keep, keep_all};
use brewer::{Screen, choices::Drink, functions};

/// The model, at the path that the file gives.
pub mod app {
    use super::{Fixed, Model, ShortText};

    #[derive(Clone, Copy, Model)]
    pub enum Mode {
        Off,
        Heat,
    }

    #[derive(Clone, Model)]
    pub struct Settings {
        room: ShortText<40>,
        mode: Mode,
        target: Fixed<1>,
        eco: bool,
    }
}

struct Hardware;

impl brewer::Functions for Hardware {
    fn measure(&mut self, probe: &str, near: Fixed<1>) -> Fixed<1> {
        keep(probe);
        any(near)
    }

    fn owner(&mut self) -> ShortText<128> {
        any(ShortText::EMPTY)
    }
}

pub fn play(ui: &mut Ui) {
    let (mut player, mut store) = (
        any(brewer::player::<brewer::Ui, _>(Hardware)),
        StoreBuf::<app::Settings>::new(),
    );
    let mut lent = any(player.with_store(any(&mut store)));
    keep_all![
        lent.start(ui),
        lent.handle(ui, any(Event::Back)),
        lent.update(ui),
        lent.open(ui, any(Screen::Busy)),
        lent.back(ui),
        lent.edit(ui, |it| *it = any(*it)),
        lent.call(ui, functions::pour(any(0))),
        lent.call(ui, functions::reckon(any(0), any(0))),
        lent.call(
            ui,
            functions::describe(any(""), any(Fixed::from_scaled(0)), any(Drink::Espresso))
        ),
        lent.call(ui, functions::busy::step()),
    ];
    player.stop(ui);
}
