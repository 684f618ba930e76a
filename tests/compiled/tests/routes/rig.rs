//! A device that runs either route, and a monkey that works two of them in step.

use std::collections::HashSet;
use std::convert::Infallible;
use std::fmt::Debug;
use std::ops::DerefMut;

use embedded_graphics::pixelcolor::{BinaryColor, Rgb565};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use fastrand::Rng;
use ui_build::{Message, ScreenFile};
use ui_core::model::{Assignment, Store, StoreBuf};
use ui_core::storyboard::script::Scripts;
use ui_core::storyboard::{Messages, Player, Storyboard};
use ui_core::widget::{Canvas, Context};
use ui_core::{Data, Error, Event, Id, Input, Key, Millis, Pool, Row, Samples, Series};
use ui_core::{Strip, Touch, Ui, UiBuf, theme};

use crate::app::Settings;
use crate::host::host;

#[derive(Clone, Copy, Debug)]
pub enum Panel {
    Color,
    Mono,
}

impl Panel {
    pub const BOTH: [Self; 2] = [Self::Color, Self::Mono];

    fn size(self) -> Size {
        match self {
            Self::Color => Size::new(160, 128),
            Self::Mono => Size::new(128, 64),
        }
    }
}

/// A message, as both routes can give it.
#[derive(Debug, PartialEq)]
pub enum Sent {
    Event(String),
    Assign(&'static Assignment),
}

pub trait Route {
    fn start(&mut self, ui: &mut Ui, store: &mut Store) -> Result<Vec<Sent>, Error>;
    /// Without an event, it follows the model.
    fn handle(
        &mut self,
        ui: &mut Ui,
        store: &mut Store,
        event: Option<Event>,
    ) -> Result<Vec<Sent>, Error>;
    /// Its number in the file.
    fn screen(&self) -> usize;
}

pub struct Played<B: Storyboard, const H: usize, const K: usize, S: Scripts<B>> {
    pub player: Player<B, H, K, S>,
    pub message: fn(B::Message) -> Sent,
    pub number: fn(&B, B::Screen) -> usize,
}

impl<B: Storyboard, const H: usize, const K: usize, S: Scripts<B>> Played<B, H, K, S> {
    fn sent(&self, messages: Messages<B::Message>) -> Vec<Sent> {
        messages.map(self.message).collect()
    }
}

impl<B: Storyboard, const H: usize, const K: usize, S: Scripts<B>> Route for Played<B, H, K, S> {
    fn start(&mut self, ui: &mut Ui, store: &mut Store) -> Result<Vec<Sent>, Error> {
        self.player
            .with_store(store)
            .start(ui)
            .map(|it| self.sent(it))
    }

    fn handle(
        &mut self,
        ui: &mut Ui,
        store: &mut Store,
        event: Option<Event>,
    ) -> Result<Vec<Sent>, Error> {
        let mut player = self.player.with_store(store);
        match event {
            Some(event) => player.handle(ui, event),
            None => player.update(ui),
        }
        .map(|it| self.sent(it))
    }

    fn screen(&self) -> usize {
        (self.number)(self.player.storyboard(), self.player.screen().unwrap())
    }
}

/// `compiled!(module, panel)` is a [`Device`] with the module's own `Ui`, which has no room to spare.
macro_rules! compiled {
    ($module:path, $panel:expr) => {{
        use $crate::rig::{Device, Played, Sent};
        use $module as file;
        let route = Played {
            player: file::player::<file::Ui>(),
            message: |it| match it {
                file::Event::Beep => Sent::Event("beep".into()),
                file::Event::Reboot => Sent::Event("reboot".into()),
                file::Event::Assign(it) => Sent::Assign(it),
            },
            number: |_, it| it as usize,
        };
        Device::new(Box::new(route), Box::new(file::Ui::new()), $panel)
    }};
}
pub(crate) use compiled;

pub fn open(path: &str) -> ScreenFile {
    ScreenFile::open(path, &host()).unwrap_or_else(|it| panic!("{it}"))
}

pub fn loaded(file: &ScreenFile, panel: Panel) -> Device {
    let route = Played {
        player: *file.player(),
        message: |it| match it {
            Message::Event(name) => Sent::Event(name.into()),
            Message::Assign(it) => Sent::Assign(it),
            other => panic!("{other:?}"),
        },
        number: |file, screen| file.screens().position(|it| it.0 == screen).unwrap(),
    };
    Device::new(
        Box::new(route),
        Box::new(UiBuf::<128, 8192, 128, 64>::new()),
        panel,
    )
}

pub struct Device {
    pub route: Box<dyn Route>,
    pub ui: Box<dyn DerefMut<Target = Ui>>,
    pub store: StoreBuf<Settings>,
    pub pixels: Vec<u16>,
    pub sent: Vec<Sent>,
    /// The events and the errors.
    pub log: Vec<String>,
    panel: Panel,
}

impl Device {
    pub fn new(route: Box<dyn Route>, ui: Box<dyn DerefMut<Target = Ui>>, panel: Panel) -> Self {
        let size = panel.size();
        let (store, pixels) = (
            StoreBuf::new(),
            vec![0; (size.width * size.height) as usize],
        );
        let (sent, log) = Default::default();
        let mut device = Self {
            route,
            ui,
            store,
            pixels,
            sent,
            log,
            panel,
        };
        match panel {
            Panel::Color => device.ui.set_screen(size, &theme::DARK),
            Panel::Mono => device.ui.set_screen(size, &theme::MONO),
        }
        let sent = device.route.start(&mut device.ui, &mut device.store);
        device.take(sent);
        device.frame(0);
        device
    }

    pub fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            self.act(|ui| ui.input(key));
            self.frame(200);
        }
    }

    pub fn act(&mut self, input: impl Fn(&mut Ui) -> Option<Event>) {
        let mut next = input(&mut self.ui);
        while let Some(event) = next {
            // Only a file that is loaded numbers all of the elements that have no name.
            let shown = format!("{event:?}");
            self.log
                .push(shown.split("Id(#").next().unwrap().to_owned());
            let passed = self.store.handle(&mut self.ui, event);
            let passed = self.note(passed).flatten();
            self.fire(passed);
            next = self.ui.next_event();
        }
    }

    fn fire(&mut self, event: Option<Event>) {
        let sent = self.route.handle(&mut self.ui, &mut self.store, event);
        self.take(sent);
    }

    pub fn frame(&mut self, elapsed: u32) {
        self.ui.update(Millis::new(elapsed));
        self.act(Ui::next_event);
        let shown = self.store.show(&mut self.ui);
        self.note(shown);
        let mut samples = Samples::new();
        [5, 40, 12, 90, 60]
            .into_iter()
            .for_each(|it| samples.push(it));
        let (data, size) = (Lent(&self.store, samples), self.panel.size());
        let (mut words, mut bytes, pixels) = ([0; 160 * 16], [0; 512], &mut self.pixels[..]);
        let drawn = match self.panel {
            Panel::Color => {
                let mut glass = Glass(size, pixels, Rgb565::into_storage);
                self.ui
                    .frame(&mut Strip::rgb565(&mut words))
                    .with_data(&data)
                    .draw(&mut glass)
            }
            Panel::Mono => {
                let mut glass = Glass(size, pixels, |it: BinaryColor| it.is_on().into());
                self.ui
                    .frame(&mut Strip::mono(&mut bytes))
                    .with_data(&data)
                    .draw(&mut glass)
            }
        };
        drawn.unwrap();
    }

    /// Also those that are out of view.
    fn texts(&self) -> Vec<&str> {
        self.ui.elements().filter_map(|it| it.text()).collect()
    }

    pub fn peak(&self, pool: Pool) -> usize {
        self.ui.usage(pool).peak()
    }

    fn take(&mut self, sent: Result<Vec<Sent>, Error>) {
        for message in self.note(sent).unwrap_or_default() {
            if let Sent::Assign(assignment) = message {
                assignment.apply(&mut self.store).unwrap();
            }
            self.sent.push(message);
        }
    }

    /// No reader can tell that a range or one of the app's widgets does not suit its property, or
    /// that rules send in a loop. Nothing else may fail.
    fn note<T>(&mut self, outcome: Result<T, Error>) -> Option<T> {
        match outcome {
            Ok(value) => return Some(value),
            Err(error @ (Error::OutOfRange(_) | Error::WrongType(_) | Error::TooManyMessages)) => {
                self.log.push(error.to_string())
            }
            Err(error) => panic!("{error:?} after {:?}", self.log),
        }
        None
    }
}

struct Lent<'a>(&'a Store, Samples<8>);

impl Data for Lent<'_> {
    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        canvas.outline(cx.area(), 0, 2, cx.accent_color());
    }

    fn samples(&self, _: Id) -> Option<Series<'_>> {
        Some(self.1.series())
    }

    fn row(&self, _: Id, index: usize, row: &mut Row<'_>) {
        row.label(ui_core::Decimal::new(index as i32));
    }

    fn store(&self) -> Option<&Store> {
        Some(self.0)
    }
}

struct Glass<'a, C>(Size, &'a mut [u16], fn(C) -> u16);

impl<C> OriginDimensions for Glass<'_, C> {
    fn size(&self) -> Size {
        self.0
    }
}

impl<C: PixelColor> DrawTarget for Glass<'_, C> {
    type Color = C;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<C>>>(&mut self, _: I) -> Result<(), Infallible> {
        unreachable!("the library sends whole windows")
    }

    fn fill_contiguous<I: IntoIterator<Item = C>>(
        &mut self,
        area: &Rectangle,
        colors: I,
    ) -> Result<(), Infallible> {
        let mut colors = colors.into_iter();
        for y in area.rows() {
            let start = (y * self.0.width as i32 + area.top_left.x) as usize;
            for pixel in &mut self.1[start..][..area.size.width as usize] {
                *pixel = self.2(colors.next().unwrap());
            }
        }
        Ok(())
    }
}

/// What a monkey has seen, to tell that it has got anywhere.
#[derive(Default)]
pub struct Seen {
    pub screens: HashSet<usize>,
    pub pictures: HashSet<u64>,
}

/// Gives both the same random keys, touches and time, and compares them after each.
pub fn play_both(
    name: impl Debug,
    seed: u64,
    steps: usize,
    mut both: [&mut Device; 2],
    seen: &mut Seen,
) {
    use Key::{Back, Cycle, Down, Left, Next, Ok, Prev, Right, Up};
    let keys = [
        Ok, Ok, Ok, Ok, Down, Down, Down, Up, Left, Right, Right, Next, Next, Prev, Back, Cycle,
    ];
    let (mut rng, size) = (Rng::with_seed(seed), both[0].panel.size());
    for step in 0..steps {
        let [one, other] = &mut both;
        let context = || format!("{name:?}, {:?}, seed {seed}, step {step}", one.panel);
        assert_eq!(one.log, other.log, "{}", context());
        assert_eq!(one.sent, other.sent, "{}", context());
        assert_eq!(one.route.screen(), other.route.screen(), "{}", context());
        assert_eq!(one.ui.focused(), other.ui.focused(), "{}", context());
        assert_eq!(one.store.get(), other.store.get(), "{}", context());
        assert_eq!(one.texts(), other.texts(), "{}", context());
        assert!(one.pixels == other.pixels, "pixels differ: {}", context());
        seen.screens.insert(one.route.screen());
        let sample = one.pixels.iter().step_by(7);
        seen.pictures.insert(sample.fold(0, |sum: u64, &it| {
            sum.wrapping_mul(31).wrapping_add(it.into())
        }));

        let mut point = || Point::new(rng.u32(..size.width) as i32, rng.u32(..size.height) as i32);
        let (from, to) = (point(), point());
        let (key, roll) = (keys[rng.usize(..keys.len())], rng.u8(..24));
        // Keys may be caught in a modal element, so some events come from anywhere.
        let names = both[0].ui.elements().map(|it| it.id());
        let named = rng.choice(names.filter(|it| it.name().is_some()).collect::<Vec<_>>());
        let kind = [
            Event::Pressed,
            Event::Pressed,
            Event::LongPressed,
            Event::Changed,
            Event::Dismissed,
        ][step % 5];
        let touches = match roll {
            0..3 => vec![Touch::Press(from), Touch::Release],
            3 => vec![Touch::Press(from), Touch::Drag(to), Touch::Release],
            _ => Vec::new(),
        };
        for device in &mut both {
            touches.iter().for_each(|&it| device.act(|ui| ui.touch(it)));
            match roll {
                0..4 => {}
                4 => device.act(|ui| ui.input(Input::LongPress(Ok))),
                5..9 => device.fire(named.map(kind)),
                _ => device.act(|ui| ui.input(key)),
            }
            device.frame([16, 300, 1500][step % 3]);
        }
    }
}
