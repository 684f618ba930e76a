//! A long column of texts and buttons, built and cleared.
//!
//! `add` creates them all, `empty` is one `remove_children`, and `clear` is one `Ui::clear`. `added`, `emptied` and
//! `cleared` are the frames after those. The steps are played without names, and again with a name on every element.

use core::hint::black_box;

use rig::{Rig, UNCOUNTED};
use ui_core::{Button, Error, Handle, Id, Length::Fill, Panel, Pool, Strip, Text, Ui, theme};

use crate::{must, send};

/// A tall strip, so that painting hides little of what a frame does for each element.
pub type Buffer = [u16; 24 * scene::SIZE.width as usize];

/// Hashed by the compiler, as an app's names are.
static NAMES: [Id; 200] = {
    let mut names = [Id::NONE; _];
    let mut index = 0;
    while index < names.len() {
        names[index] = Id::new("row").nth(index as u8);
        index += 1;
    }
    names
};

/// Plays the steps for `count` elements without names, and then with names. The frames are steps
/// too, so that work which a call leaves to the next frame is counted.
#[inline(always)]
pub fn play(rig: &mut Rig, ui: &mut Ui, buffer: &mut Buffer, count: usize) {
    let mut strip = Strip::rgb565(buffer);
    let mut frame = |rig: &mut Rig, ui: &mut Ui, name| {
        send(ui, &mut strip, &mut rig.sink);
        rig.end_step(name);
    };
    // Unknown to the compiler, so that every size runs the same code.
    let count = black_box(count);
    ui.set_screen(scene::SIZE, &theme::DARK);
    frame(rig, ui, UNCOUNTED);

    for (is_named, [add, added, empty, emptied, clear, cleared]) in [
        (
            false,
            ["add", "added", "empty", "emptied", "clear", "cleared"],
        ),
        (
            true,
            [
                "named add",
                "named added",
                "named empty",
                "named emptied",
                "named clear",
                "named cleared",
            ],
        ),
    ] {
        let column = must(ui.add(Panel::column().size(Fill, Fill)));
        must(fill(ui, column, count, is_named));
        assert!(ui.usage(Pool::Elements).used() == count + 1);
        rig.end_step(add);
        frame(rig, ui, added);

        must(ui.remove_children(column));
        assert!(ui.usage(Pool::Elements).used() == 1);
        rig.end_step(empty);
        frame(rig, ui, emptied);

        must(fill(ui, column, count, is_named));
        frame(rig, ui, UNCOUNTED);
        ui.clear();
        assert!(ui.usage(Pool::Elements).used() == 0);
        rig.end_step(clear);
        frame(rig, ui, cleared);
    }
}

/// Two in five take the focus, which is the same share of every size.
#[inline(always)]
fn fill(ui: &mut Ui, column: Handle<Panel>, count: usize, is_named: bool) -> Result<(), Error> {
    for (index, &name) in NAMES.iter().enumerate().take(count) {
        let id = if is_named { name } else { Id::NONE };
        if index % 5 < 2 {
            ui.add(Button::new("Start").id(id).parent(column).width(Fill))?;
        } else {
            ui.add(Text::new("Ready").id(id).parent(column))?;
        }
    }
    Ok(())
}
