//! All that is done with a file, whatever is in it. The fuzzer runs this too.

use std::path::Path;

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use ui_build::{Host, ScreenFile};
use ui_core::{Error, Key, Millis, Strip, UiBuf, theme};

const SIZE: Size = Size::new(64, 32);
const ELEMENTS: usize = 256;
const TEXT: usize = 4096;
const KEYS: [Key; 8] = [
    Key::Ok,
    Key::Right,
    Key::Back,
    Key::Down,
    Key::Ok,
    Key::Next,
    Key::Ok,
    Key::Back,
];

struct Nowhere;

impl OriginDimensions for Nowhere {
    fn size(&self) -> Size {
        SIZE
    }
}

impl DrawTarget for Nowhere {
    type Color = BinaryColor;
    type Error = std::convert::Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        _: I,
    ) -> Result<(), Self::Error> {
        Ok(())
    }
}

/// Returns whether the file was accepted. One that is must be written as Rust, and every screen of
/// it must open. Of one that is not, each error must have a place in the text.
pub fn exercise(path: &Path, text: &str) -> bool {
    match ScreenFile::from_text(path, text, &Host::new()) {
        Ok(file) => {
            assert!(file.to_rust().contains("enum Screen"));
            let needs = file.needs();
            if needs.elements().max(needs.links()) <= ELEMENTS && needs.text() <= TEXT {
                // No reader can tell that rules send in a loop.
                let played = play(&file);
                assert!(
                    matches!(played, Ok(()) | Err(Error::TooManyMessages)),
                    "a file without errors failed: {played:?}"
                );
            }
            true
        }
        Err(problems) => {
            assert!(problems.to_string().contains(": error: "));
            for problem in problems.iter().filter(|it| it.path() == path) {
                let line = text
                    .split('\n')
                    .nth(problem.line() - 1)
                    .expect("a line of the text");
                assert!(problem.column() <= line.chars().count() + 1, "{problem}");
                assert!(!problem.message().contains('\n'), "{problem}");
            }
            false
        }
    }
}

fn play(file: &ScreenFile) -> Result<(), Error> {
    let mut ui = Box::new(UiBuf::<ELEMENTS, TEXT, ELEMENTS, 64>::new());
    let mut player = file.player();
    let mut buffer = [BinaryColor::Off; 8 * SIZE.width as usize];
    ui.set_screen(SIZE, &theme::MONO);
    player.start(&mut ui)?;
    for (screen, _) in file.screens() {
        player.open(&mut ui, screen)?;
        for key in KEYS {
            if let Some(event) = ui.input(key) {
                player.handle(&mut ui, event)?;
            }
            ui.update(Millis::new(600));
            while let Some(event) = ui.next_event() {
                player.handle(&mut ui, event)?;
            }
        }
        ui.draw(&mut Nowhere, &mut Strip::pixels(&mut buffer))
            .expect("it is drawn");
    }
    Ok(())
}
