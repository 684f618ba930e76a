//! A virtual list that fills the reference scene's screen.
//!
//! `select` moves the selection inside the view. `scroll` moves it past the edge, and counts every frame of the easing.
//! `end` jumps to the last row, and `row` repaints one. Only the scrollbar differs between the lengths, so both are
//! held to the pictures in `list-frames`, which leave it out and are the library's own output.

use core::hint::black_box;

use rig::Rig;
use ui_core::{Data, Decimal, Id, Key, List, Millis, Row, Strip, UiBuf, theme};

use crate::{TwoRows, must, take};

/// One element, and no other pool.
pub type ListUi = UiBuf<1, 0, 0, 0>;

/// The rows that the screen shows whole.
const IN_VIEW: usize = 9;

/// Its rows repeat after a hundred, so that the ends of both lists have the same glyphs.
struct Log;

impl Data for Log {
    fn row(&self, _: Id, index: usize, row: &mut Row<'_>) {
        let number = Decimal::new(index as i32 % 100);
        row.label_and_value(("Reading ", number), (number.decimals(1), " V"));
    }
}

/// Each step runs its frames until the list is at rest.
#[inline(always)]
pub fn play(rig: &mut Rig, ui: &mut ListUi, buffer: &mut TwoRows, count: usize) {
    let mut strip = Strip::rgb565(buffer);
    let mut step = |ui: &mut ListUi, name| {
        loop {
            ui.update(Millis::new(16));
            let frame = ui.frame(&mut strip).with_data(&Log);
            must(frame.send(|chunk| take(&chunk, &mut rig.sink)));
            if !ui.is_animating() {
                return rig.end_step(name);
            }
        }
    };

    // Unknown to the compiler, so that every size runs the same code.
    let count = black_box(count);
    ui.set_screen(scene::SIZE, &theme::DARK);
    let list = must(ui.add(List::new(count).selected(IN_VIEW - 2)));
    step(ui, "first");
    step(ui, "idle");
    ui.input(Key::Down);
    step(ui, "select");
    ui.input(Key::Down);
    step(ui, "scroll");
    must(ui.edit(list)).set_jumping(true);
    must(ui.edit(list)).set_selected(count - 1);
    step(ui, "end");
    must(List::repaint_row(ui, list, count - 2));
    step(ui, "row");
}
