//! The reference scene, sent as the panel's own bytes through mipidsi's interface.

#[path = "scene/reference.rs"]
mod reference;

use mipidsi::dcs::{InterfaceExt, SetColumnAddress, SetPageAddress, WriteMemoryStart};
use mipidsi::interface::Interface;
use scene::file::{self, FileUi};
use ui_build::{Host, ScreenFile};
use ui_core::storyboard::script::Scripts;
use ui_core::storyboard::{Player, Storyboard};
use ui_core::{Chunk, Progress, Strip, strip::Rgb565Be};
use ui_sim::{Glass, Panel};

use reference::{ROW, check_scene, check_steps, st7789};

fn send<I: Interface<Word = u8>>(bus: &mut I, chunk: &Chunk<'_, Rgb565Be>) -> Result<(), I::Error> {
    if let Some(window) = chunk.window() {
        let (left, right) = (window.left() as u16, window.right() as u16 - 1);
        let (top, bottom) = (window.top() as u16, window.bottom() as u16 - 1);
        bus.write_command(SetColumnAddress::new(left, right))?;
        bus.write_command(SetPageAddress::new(top, bottom))?;
        bus.write_command(WriteMemoryStart)?;
    }
    bus.send_pixels(chunk.bytes().as_chunks::<2>().0.iter().copied())
}

/// Checks the scene with a strip of `pixels`, pausing after every `strips` of them.
fn check_with(pixels: usize, strips: usize) {
    let glass = Glass::new(Panel::ST7789_320X240);
    let (mut bus_buffer, mut buffer) = ([0; 512], vec![0; pixels]);
    let (mut bus, ..) = st7789(&glass, glass.spi(), &mut bus_buffer).release();
    let mut strip = Strip::rgb565(&mut buffer);
    check_scene(&glass, |ui| {
        let mut progress = Progress::Paused;
        while progress == Progress::Paused {
            let mut sent = 0;
            let frame = ui.frame(&mut strip).pause_when(|| {
                sent += 1;
                sent == strips
            });
            progress = frame.send(|chunk| send(&mut bus, &chunk)).unwrap();
        }
    });
}

#[test]
fn the_scene_equals_its_frames_within_its_bytes_for_any_length_of_strip() {
    for pixels in [ROW, 2 * ROW, 7 * ROW + 13, 240 * ROW] {
        check_with(pixels, usize::MAX);
    }
}

#[test]
fn pausing_changes_no_frame_and_sends_no_pixel_twice() {
    check_with(2 * ROW, 10);
}

fn check_file<B: Storyboard, const H: usize, const K: usize, S: Scripts<B>>(
    mut player: Player<B, H, K, S>,
) {
    let glass = Glass::new(Panel::ST7789_320X240);
    let (mut bus_buffer, mut buffer, mut ui) = ([0; 512], [0; 2 * ROW], FileUi::new());
    let (mut bus, ..) = st7789(&glass, glass.spi(), &mut bus_buffer).release();
    let mut strip = Strip::rgb565(&mut buffer);
    file::start(&mut ui, &mut player).unwrap();
    check_steps(&glass, |step| {
        file::step(&mut ui, &mut player, step).unwrap();
        let frame = ui.frame(&mut strip);
        frame.send(|chunk| send(&mut bus, &chunk)).unwrap();
    });
}

#[test]
fn its_screen_file_gives_the_same_when_compiled() {
    check_file(file::player::<FileUi>());
}

#[test]
fn its_screen_file_gives_the_same_when_loaded() {
    let file = ScreenFile::open("scene/screens.json", &Host::new()).unwrap();
    check_file(*file.player());
}
