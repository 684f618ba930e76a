//! A file of format 1 that is never changed, and the pictures that every release must give of it.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use ui_build::{Host, ScreenFile};
use ui_core::model::{Model, ShortText, Store, StoreBuf};
use ui_core::{Button, Data, Id, Millis, Row, Samples, Series, Strip};

use crate::played::Played;
use crate::raster::Raster;
use crate::support::fixture;

const SIZE: Size = Size::new(320, 240);

#[derive(Clone, Model)]
struct Pump {
    #[model(range = 0..=100, step = 5, default = 60, unit = " %")]
    speed: u8,
    mode: Mode,
    #[model(default = true)]
    running: bool,
    #[model(default = "Cellar")]
    name: ShortText<12>,
    limits: Limits,
}

#[derive(Clone, Copy, PartialEq, Model)]
enum Mode {
    Eco,
    #[model(default)]
    Normal,
    Boost,
}

#[derive(Clone, Model)]
struct Limits {
    #[model(range = 0..=80, default = 70, unit = " l")]
    level: u8,
    #[model(default = true)]
    alarm: bool,
}

struct App {
    store: StoreBuf<Pump>,
    flow: Samples<8>,
}

impl Data for App {
    fn store(&self) -> Option<&Store> {
        Some(&self.store)
    }

    fn samples(&self, _: Id) -> Option<Series<'_>> {
        Some(self.flow.series())
    }

    fn row(&self, _: Id, index: usize, row: &mut Row<'_>) {
        row.label(["Eco", "Normal", "Boost"][index]);
    }
}

struct Picture(Vec<[u8; 3]>);

impl Picture {
    fn of(played: &mut Played) -> Self {
        let mut app = App {
            store: StoreBuf::new(),
            flow: Samples::new(),
        };
        for sample in [10, 30, 25, 60, 70, 45] {
            app.flow.push(sample);
        }
        app.store.show(&mut played.ui).unwrap();
        // Whatever slides in has then arrived.
        played.ui.layout();
        played.ui.update(Millis::new(1000));
        let mut raster = Raster::new(SIZE);
        let mut buffer = [Rgb888::BLACK; 8 * SIZE.width as usize];
        let mut strip = Strip::pixels(&mut buffer);
        played
            .ui
            .frame(&mut strip)
            .with_data(&app)
            .draw(&mut raster)
            .unwrap();
        Self(raster.pixels)
    }

    fn is_in(&self, path: &Path) -> bool {
        let Ok(file) = File::open(path) else {
            return false;
        };
        let mut reader = png::Decoder::new(BufReader::new(file)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut bytes).unwrap();
        bytes == self.0.as_flattened()
    }

    fn save(&self, path: &Path) {
        let mut encoder = png::Encoder::new(File::create(path).unwrap(), SIZE.width, SIZE.height);
        encoder.set_color(png::ColorType::Rgb);
        encoder
            .write_header()
            .unwrap()
            .write_image_data(self.0.as_flattened())
            .unwrap();
    }
}

#[test]
fn its_screens_look_as_they_did() {
    assert_looks("format-1/screens.json", 7);
    assert_looks("format-1/instruments.json", 3);
}

fn assert_looks(file: &str, screens: usize) {
    let valve = |_: &_| Some(Button::new("Valve").long_press());
    let host = Host::new().model::<Pump>().widget("valve", valve);
    let file = ScreenFile::open(fixture(file), &host).unwrap();
    let mut changed = Vec::new();
    for (screen, name) in file.screens() {
        let mut played = Played::new(file.clone());
        played.player.open(&mut played.ui, screen).unwrap();
        let (picture, path) = (
            Picture::of(&mut played),
            fixture(&format!("format-1/pictures/{name}.png")),
        );
        if !picture.is_in(&path) {
            picture.save(&path.with_extension("new.png"));
            changed.push(name);
        }
    }
    assert_eq!(file.screens().count(), screens);
    assert!(changed.is_empty(), "see the .new.png of {changed:?}");
}

#[test]
fn back_does_not_close_its_alarm() {
    let file = ScreenFile::open(fixture("format-1/alarm.json"), &Host::new()).unwrap();
    let mut played = Played::new(file);
    assert_eq!(played.ui.input(ui_core::Key::Back), None);
    assert!(played.ui.get(Id::new("dry")).unwrap().is_visible());
}

#[test]
fn an_entry_keeps_a_first_text_that_its_own_character_set_lacks() {
    struct Swedish;
    impl ui_core::charset::Charset for Swedish {
        const CHARACTERS: &str = "ABCÅÄÖ";
    }
    let host = Host::new().charset::<Swedish>("crate::Swedish");
    let played = Played::new(ScreenFile::open(fixture("format-1/round.json"), &host).unwrap());
    assert_eq!(
        played.ui.get(Id::new("name")).unwrap().text(),
        Some("Größe")
    );
}

#[test]
fn a_picture_is_scaled_and_a_font_has_its_weight() {
    let file = ScreenFile::open(fixture("format-1/weights.json"), &Host::new()).unwrap();
    let mut played = Played::new(file);
    played.ui.layout();
    let size = |name| played.ui.get(Id::new(name)).unwrap().rect().size();
    assert_eq!(size("drop").width.max(size("drop").height), 40);
    assert_eq!(size("bold"), Size::new(15, 15));
}

#[test]
fn its_scripts_do_what_they_did() {
    let mut played =
        Played::new(ScreenFile::open(fixture("format-1/scripts.json"), &Host::new()).unwrap());
    assert_eq!(played.texts(), ["+2", "Ann", "3 cups"]);
    assert_eq!(
        played.press(&[ui_core::Key::Ok]).wait(600).texts(),
        ["4 s of Espresso"]
    );
    assert_eq!(played.wait(600).texts(), ["+2", "Ann", "4 cups"]);
}

#[test]
fn it_has_every_key() {
    let paths = fs::read_dir(fixture("format-1"))
        .unwrap()
        .map(|it| it.unwrap().path());
    let files = paths.filter(|it| it.extension().is_some_and(|it| it == "json"));
    let texts: Vec<_> = files.map(|it| fs::read_to_string(it).unwrap()).collect();
    let unused = crate::keys::unused(&texts);
    assert!(
        unused.is_empty(),
        "add a file that has {unused:?}, and leave the others as they are"
    );
    assert!(crate::keys::unused(&[]).contains(&"background.focused".into()));
}
