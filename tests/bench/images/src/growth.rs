//! The reference scene with more elements, none of which changes a frame.
//!
//! About half of them are a long list that is shown, laid out and open to the focus, but lies below
//! the screen. `switch` removes it with the settings. The rest are hidden pages, which stay.
//!
//! `build` creates the elements, and `first` is only their first frame. `add` and `remove` are one call each, for a
//! named button below the screen, and `added` and `removed` are the frames after them.

use core::hint::black_box;

use rig::Rig;
use scene::{Scene, Step};
use ui_core::{Anchor, Bar, Button, Error, Handle, Id, Length::Fill, Panel, Pool, Strip};
use ui_core::{Style, Text, Ui};

use crate::{TwoRows, must, send};

/// The elements of the scene, and of one group and one page together.
const ELEMENTS: usize = 19;
const BELOW_THE_SCREEN: i32 = scene::SIZE.height as i32;

/// Room for `times` the scene's elements, and for the one that `add` adds.
pub const fn capacity(times: usize) -> usize {
    times * ELEMENTS + 1
}

/// Plays the scene's steps, with building apart from `first`. Before `switch`, while the tree is
/// whole, it adds and removes one button. Those calls and their frames are steps of their own.
// Compiled in this crate, its copy of `send` would be reused by the other images, and enlarge them.
#[inline(always)]
pub fn play(rig: &mut Rig, ui: &mut Ui, buffer: &mut TwoRows, times: usize) {
    let mut strip = Strip::rgb565(buffer);
    let mut frame = |rig: &mut Rig, ui: &mut Ui, name| {
        send(ui, &mut strip, &mut rig.sink);
        rig.end_step(name);
    };

    let scene = must(Scene::new(ui));
    let settings = settings(ui);
    // Unknown to the compiler, so that every size runs the same code.
    must(grow(ui, settings, black_box(times)));
    assert!(ui.usage(Pool::Elements).used() == times * ELEMENTS);
    rig.end_step("build");

    for (step, name) in Step::ALL {
        if step == Step::Switch {
            // A name makes `add` look for a duplicate.
            let button = Button::new("Extra").id(Id::new("extra")).parent(settings);
            let button = must(ui.add(button.overlay().offset(0, BELOW_THE_SCREEN)));
            rig.end_step("add");
            frame(rig, ui, "added");
            must(ui.remove(button));
            rig.end_step("remove");
            frame(rig, ui, "removed");
        }
        must(scene.step(ui, step));
        frame(rig, ui, name);
    }
}

/// The panel that holds the menu and the card.
fn settings(ui: &Ui) -> Handle {
    let parent = |child| must(must(ui.get(child)).parent().ok_or(()));
    parent(parent(must(ui.find(Id::new("sound")))))
}

fn grow(ui: &mut Ui, settings: Handle, times: usize) -> Result<(), Error> {
    let mut list = None;
    for _ in 1..times {
        let group = Panel::column().gap(5).width(Fill);
        // The first group holds the others. As an overlay it leaves the settings their size.
        let group = ui.add(match list {
            None => group.parent(settings).overlay().offset(0, BELOW_THE_SCREEN),
            Some(list) => group.parent(list),
        })?;
        list.get_or_insert(group);
        add_sliders(ui, group)?;
        add_hidden_page(ui)?;
    }
    Ok(())
}

fn add_sliders(ui: &mut Ui, group: Handle<Panel>) -> Result<(), Error> {
    for label in ["Bass", "Middle", "Treble"] {
        let row = ui.add(Panel::row().gap(8).parent(group).width(Fill))?;
        ui.add(Button::new(label).parent(row).size(180, 28))?;
        ui.add(Bar::new(0..=100).value(50).parent(row).size(Fill, 12))?;
    }
    Ok(())
}

fn add_hidden_page(ui: &mut Ui) -> Result<(), Error> {
    let page = Panel::column().gap(5).padding(8).style(&Style::CARD);
    let page = ui.add(page.size(Fill, Fill).hidden())?;
    for label in ["Wi-Fi", "Bluetooth", "Hotspot", "Roaming"] {
        let row = Button::new(label).align(Anchor::Left);
        let row = ui.add(row.parent(page).width(Fill))?;
        ui.add(Text::new("Off").parent(row).anchor(Anchor::Right))?;
    }
    Ok(())
}
