//! When e-paper is refreshed, and that nothing moves on it.

use std::{convert::Infallible, time::Duration};

use embedded_hal::digital::{ErrorType, InputPin};
use ui_core::Length::Fill;
use ui_core::{App, Button, Direction, DrawError, Error, Event, Id, Instant, Key, Millis, Point};
use ui_core::{Spinner, Transition, Tween, Ui, UiBuf};
use ui_display::{Display, MONO_STRIP, Wires, block_on, bus, module};
use ui_harness::{Board, Glass, Harness, Panel, RefreshKind, RefreshKind::*, RefreshPolicy};

use crate::reference::{Scrolling, assert_is_right};

const PAPER: Panel = Panel::SSD1680_296X128;

fn kinds(harness: &Harness<impl App>) -> Vec<RefreshKind> {
    harness
        .traffic()
        .refreshes()
        .iter()
        .map(|it| it.kind)
        .collect()
}

fn after(harness: &mut Harness<impl App>, keys: &str) -> Vec<RefreshKind> {
    harness.play(keys).unwrap();
    assert!(harness.glass().is_asleep());
    kinds(harness)
}

fn list(board: impl Into<Board>) -> Harness<Scrolling> {
    Harness::new(board, UiBuf::<8>::new(), Scrolling::List).unwrap()
}

#[test]
fn the_first_refresh_is_full_and_so_is_the_one_after_ten_partial_ones() {
    let mut paper = list(PAPER);
    assert_eq!(kinds(&paper), [Full]);
    assert_eq!(
        paper.traffic().refreshes()[0].time,
        Duration::from_millis(4100)
    );
    // The later keys scroll, which is one refresh too.
    for press in 1..=23 {
        assert_eq!(
            after(&mut paper, "down"),
            [if press % 11 == 0 { Full } else { Partial }]
        );
    }
    assert_eq!(after(&mut paper, "back"), []);
    assert_eq!(paper.traffic().bytes(), 0);
    assert_is_right(&mut paper, "after scrolling");
}

#[test]
fn a_full_refresh_comes_by_itself_after_the_interval_if_there_are_ghosts() {
    let policy = RefreshPolicy::new(2, Millis::from_secs(60));
    let mut paper = list(Board::new(PAPER).refresh_policy(policy));
    assert_eq!(paper.deadline(), None);
    assert_eq!(after(&mut paper, "wait:10000 down wait:49999"), [Partial]);
    let picture = paper.picture();
    assert_eq!(after(&mut paper, "wait:1"), [Full]);
    assert_eq!((paper.picture(), paper.deadline()), (picture, None));
    assert_eq!(
        after(&mut paper, "down up down up"),
        [Partial, Partial, Full, Partial]
    );
}

#[test]
fn with_red_every_refresh_is_full() {
    let mut paper = list(Panel::SSD1680_RED_296X128);
    assert_eq!(after(&mut paper, "down down"), [Full, Full]);
}

const PAGES: [Id; 2] = [Id::new("first"), Id::new("second")];
const DONE: Id = Id::new("done");

#[derive(Default)]
struct Restless {
    is_done: bool,
}

impl App for Restless {
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        let [first, second] = PAGES.map(|it| ui_core::Panel::column().id(it).size(Fill, Fill));
        let (first, second) = (ui.add(first)?, ui.add(second)?);
        ui.hide(second)?;
        ui.add(Button::new("Next").parent(first))?;
        ui.add(Spinner::new().parent(first).size(20, 20))?;
        ui.add(
            ui_core::Text::new("A text that is too long for its place")
                .marquee()
                .parent(first)
                .width(60),
        )?;
        ui.add(Button::new("Back").parent(second)).map(drop)
    }

    fn event(&mut self, ui: &mut Ui, event: Event) -> Result<(), Error> {
        match event {
            Event::Pressed(_) => ui.transition(
                PAGES[0],
                PAGES[1],
                Transition::push(Direction::Left).then(DONE),
            )?,
            Event::Timer(DONE) => self.is_done = true,
            _ => {}
        }
        Ok(())
    }
}

#[test]
fn nothing_animates() {
    let mut paper = Harness::new(PAPER, UiBuf::<8, 0, 0, 3>::new(), Restless::default()).unwrap();
    assert_eq!((kinds(&paper), paper.deadline()), (vec![Full], None));

    // Neither the press nor the release shows by itself.
    paper.key_down(Key::Ok).unwrap();
    let pressed = kinds(&paper);
    paper.key_up(Key::Ok).unwrap();
    assert_eq!([pressed, kinds(&paper)].concat(), [Partial]);
    assert!(paper.ui().get(PAGES[0]).is_err() && !paper.app().is_done);
    assert_eq!(after(&mut paper, "wait:200"), []);
    assert!(paper.app().is_done);

    let endless = Tween::new(Millis::new(500)).looping();
    paper
        .edit(|_, ui| ui.animate_offset(PAGES[1], 30, 0, endless))
        .unwrap();
    assert_eq!(
        paper.ui().get(PAGES[1]).unwrap().rect().top_left(),
        Point::new(30, 0)
    );
    assert_eq!(after(&mut paper, "wait:5000"), []);
}

struct Stuck;

impl ErrorType for Stuck {
    type Error = Infallible;
}

impl InputPin for Stuck {
    fn is_high(&mut self) -> Result<bool, Infallible> {
        Ok(true)
    }

    fn is_low(&mut self) -> Result<bool, Infallible> {
        Ok(false)
    }
}

/// The outcome of a first frame, and how often the keys were read in it.
fn first_frame(
    busy: impl InputPin,
    glass: &Glass,
) -> (Option<DrawError<ui_display::Error>>, usize) {
    let wires = Wires::new(
        bus::spi(glass.spi(), glass.dc()),
        glass.reset_pin(),
        glass.delay(),
    );
    let (mut display, mut ui) = (
        Display::new(module::SSD1680_296X128.with_busy(busy), wires),
        UiBuf::<1>::new(),
    );
    display.prepare(&mut ui);
    let (mut strip, mut reads) = ([0; MONO_STRIP], 0);
    let read_keys = || {
        reads += 1;
        true
    };
    let outcome = block_on(display.draw(
        (&mut ui, &()),
        &mut strip,
        Instant::from_millis(0),
        read_keys,
    ));
    (outcome.err(), reads)
}

#[test]
fn keys_are_read_all_through_a_refresh_and_a_stuck_pin_is_an_error() {
    let glass = Glass::new(PAPER);
    let (error, reads) = first_frame(glass.busy_pin(), &glass);
    assert!(error.is_none() && reads > 4000, "{error:?} {reads}");
    assert_eq!(
        first_frame(Stuck, &glass).0,
        Some(DrawError::Display(ui_display::Error::Busy))
    );
}
