//! The Rust side of a file with scripts.

use compiled::brewer::{self, Event, Screen, choices::Drink, functions, ids};
use ui_build::{Host, ScreenFile};
use ui_core::model::{Fixed, ShortText, StoreBuf};
use ui_core::{Error, Id, Key, Size, theme};

use crate::app::Settings;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/files/brewer.json");

#[derive(Default)]
struct Hardware {
    probes: Vec<String>,
}

impl brewer::Functions for Hardware {
    fn measure(&mut self, probe: &str, near: Fixed<1>) -> Fixed<1> {
        self.probes.push(probe.into());
        near + Fixed::from_scaled(15)
    }

    fn owner(&mut self) -> ShortText<128> {
        ShortText::new("A name of more than 16 bytes").unwrap()
    }
}

fn started() -> (brewer::Player<Hardware>, brewer::Ui, StoreBuf<Settings>) {
    let (mut player, mut ui, mut store) = (
        brewer::player::<brewer::Ui, _>(Hardware::default()),
        brewer::Ui::new(),
        StoreBuf::new(),
    );
    ui.set_screen(Size::new(320, 240), &theme::DARK);
    assert_eq!(
        player
            .with_store(&mut store)
            .start(&mut ui)
            .unwrap()
            .count(),
        0
    );
    (player, ui, store)
}

#[test]
fn the_app_reads_and_sets_variables_and_the_screen_follows() {
    let (mut player, mut ui, mut store) = started();
    assert_eq!(player.variables().name.as_str(), "\"); panic!(\"");
    player
        .with_store(&mut store)
        .edit(&mut ui, |it| (it.cups, it.drink) = (2, Drink::Self_))
        .unwrap();
    assert_eq!(ui.get(ids::home::GO).unwrap().text(), Some("2 of self"));
}

#[test]
fn a_text_follows_the_model() {
    let (mut player, mut ui, mut store) = started();
    store
        .edit(|it| it.target = Fixed::from_scaled(-45))
        .unwrap();
    player.with_store(&mut store).update(&mut ui).unwrap();
    assert_eq!(
        ui.get(ids::home::TARGET).unwrap().text(),
        Some("-4.5°C Heat")
    );
}

#[test]
fn the_app_calls_the_files_functions_and_the_file_calls_the_apps() {
    let (mut player, mut ui, mut store) = started();
    let mut lent = player.with_store(&mut store);
    let (cups, sent) = lent.call(&mut ui, functions::pour(5)).unwrap();
    assert_eq!((cups, Vec::from_iter(sent)), (3, vec![Event::Filled]));
    let (words, _) = lent
        .call(
            &mut ui,
            functions::describe("Bo", Fixed::from_scaled(905), Drink::Espresso),
        )
        .unwrap();
    assert_eq!(words.as_str(), "espresso at 90.5");
    assert_eq!(
        lent.call(&mut ui, functions::busy::step()).err(),
        Some(Error::NotFound(Id::new("step")))
    );

    let event = ui.input(Key::Ok).unwrap();
    lent.handle(&mut ui, event).unwrap();
    assert_eq!(
        lent.call(&mut ui, functions::busy::step())
            .unwrap()
            .1
            .count(),
        1
    );
    assert_eq!(
        (player.screen(), &player.scripts().functions.probes[..]),
        (Some(Screen::Busy), &["boiler".to_owned()][..])
    );
    assert_eq!(
        (
            player.variables().heat.scaled(),
            player.variables().name.as_str()
        ),
        (230, "A name of more t")
    );
    assert_eq!(
        (store.get().target.scaled(), store.get().room.as_str()),
        (220, "3")
    );
}

/// The image has no build script, which would build `ui-build` once more.
#[test]
fn the_no_panic_image_has_what_the_file_compiles_to() {
    let text = std::fs::read_to_string(FILE).unwrap();
    let source = ScreenFile::from_text("brewer.json", &text, &Host::new())
        .unwrap()
        .to_rust();
    crate::scene::assert_is_current("../no-panic/src/scripts/brewer.rs", &source);
}
