//! The same scene from `screens.json`.

#[rustfmt::skip]
mod screens;

use core::hint::black_box;

use ui_core::storyboard::script::Scripts;
use ui_core::storyboard::{Player, Storyboard};
use ui_core::{Decimal, Error, Key, Millis, Ui};

use crate::{SIZE, Step, show_time};
use screens::ids::settings::{BAR, VALUE};

pub use screens::{Ui as FileUi, player};

/// Sets the screen and shows the settings. The player's file may be compiled or loaded.
#[inline(always)]
pub fn start<B: Storyboard, const HISTORY: usize, const KEPT: usize, S: Scripts<B>>(
    ui: &mut Ui,
    player: &mut Player<B, HISTORY, KEPT, S>,
) -> Result<(), Error> {
    ui.set_screen(black_box(SIZE), &screens::THEME);
    player.start(ui)?;
    show_time(ui, 12, 34)?;
    show_charge(ui, 50)
}

/// What [`Scene::step`](crate::Scene::step) does.
#[inline(always)]
pub fn step<B: Storyboard, const HISTORY: usize, const KEPT: usize, S: Scripts<B>>(
    ui: &mut Ui,
    player: &mut Player<B, HISTORY, KEPT, S>,
    step: Step,
) -> Result<(), Error> {
    let mut keys: &[Key] = &[];
    match step {
        Step::First | Step::Idle => {}
        Step::Focus => keys = &[Key::Down],
        Step::Clock => show_time(ui, 12, 35)?,
        Step::Bar => show_charge(ui, 51)?,
        Step::Open | Step::Close => keys = &[Key::Ok],
        Step::Switch => keys = &[Key::Down, Key::Down, Key::Down, Key::Down, Key::Ok],
    }
    for &key in black_box(keys) {
        if let Some(event) = ui.input(key) {
            player.handle(ui, event)?;
        }
    }
    ui.update(black_box(Millis::new(16)));
    Ok(())
}

fn show_charge(ui: &mut Ui, percent: u8) -> Result<(), Error> {
    let percent = black_box(percent);
    ui.edit(BAR)?.set_value(percent.into());
    ui.format_text(VALUE, (Decimal::new(percent.into()), "%"))
}
