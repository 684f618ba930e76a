//! A press, a hold or a touch belongs to what it began on, and ends when that goes away or is covered.

use ui_core::{Button, Dialog, Direction, Event, Input, Key, KeyPin, Keypad, Length::Fill, Millis};
use ui_core::{Panel, Point, Slider, Touch, Transition, Ui};

use crate::support::pin::{Pin, at};
use crate::support::{Lcd, Outcome, RED, TestUi, block, button, id, rect, screen};

/// One real button, wired to a `Ui` as the manual does it.
struct Wire {
    pin: Pin,
    keypad: Keypad<Pin, 1>,
    time: u32,
}

impl Wire {
    fn new(wiring: fn(Pin) -> KeyPin<Pin>) -> Self {
        let pin = Pin::open();
        let keypad = Keypad::new([wiring(pin.clone())]);
        Self {
            pin,
            keypad,
            time: 0,
        }
    }

    /// Keeps the button down or up for that long.
    fn keep(
        &mut self,
        is_down: bool,
        millis: u32,
        mut give: impl FnMut(Input) -> Option<Event>,
    ) -> Vec<Event> {
        self.pin.close_if(is_down);
        let mut events = Vec::new();
        for _ in 0..millis {
            self.time += 1;
            self.keypad.scan(at(self.time)).unwrap();
            events.extend(std::iter::from_fn(|| self.keypad.next_input()).filter_map(&mut give));
        }
        events
    }
}

const OK: fn(Pin) -> KeyPin<Pin> = |pin| KeyPin::active_low(pin, Key::Ok);
const WIRINGS: [fn(Pin) -> KeyPin<Pin>; 3] = [
    OK,
    |pin| OK(pin).hold_for_back(),
    |pin| KeyPin::active_low(pin, Key::Cycle),
];

type Change = fn(&mut Ui) -> Outcome;

/// The ways in which the button `a` can go away or be covered. Some bring it back.
const LOSSES: [Change; 8] = [
    |ui| {
        Ok(ui
            .add_question(Dialog::new().undismissible(), "Overheat!", [button("ack")])
            .map(drop)?)
    },
    |ui| Ok(ui.add_question(Dialog::new(), "Overheat!", []).map(drop)?),
    |ui| Ok(ui.add(Panel::new().modal()).and_then(|it| ui.remove(it))?),
    |ui| Ok(ui.hide(id("a"))?),
    |ui| Ok(ui.hide(id("a")).and(ui.show(id("a")))?),
    |ui| {
        Ok(ui
            .set_enabled(id("page"), false)
            .and(ui.set_enabled(id("page"), true))?)
    },
    |ui| {
        ui.remove(id("a"))?;
        let twin = ui.add(button("a").parent(id("page")))?;
        Ok(ui.focus(twin)?)
    },
    |ui| {
        let next = ui.add(Panel::new().size(Fill, Fill))?;
        ui.add(button("next").parent(next))?;
        Ok(ui.transition(id("page"), next, Transition::push(Direction::Left))?)
    },
];

fn page() -> Outcome<TestUi> {
    let mut ui = screen(128, 64);
    let page = ui.add(Panel::new().id(id("page")).size(Fill, Fill))?;
    ui.add(button("a").parent(page))?;
    ui.add(button("b").parent(page).offset(0, 20))?;
    Lcd::of(&mut ui);
    Ok(ui)
}

#[test]
fn no_button_reaches_what_came_while_it_was_down_however_long_it_is_held() -> Outcome {
    for (number, lose) in LOSSES.iter().enumerate() {
        for (wiring, held) in WIRINGS
            .into_iter()
            .flat_map(|it| [0, 700, 2000].map(|held| (it, held)))
        {
            let (mut ui, mut wire) = (page()?, Wire::new(wiring));
            assert_eq!(wire.keep(true, 50, |it| ui.input(it)), []);
            lose(&mut ui)?;
            let focus = ui.focused();
            assert_eq!(
                wire.keep(true, held, |it| ui.input(it)),
                [],
                "loss {number}"
            );
            assert_eq!(wire.keep(false, 50, |it| ui.input(it)), [], "loss {number}");
            assert_eq!(ui.focused(), focus);
        }
    }
    Ok(())
}

#[test]
fn the_press_after_that_counts() -> Outcome {
    let (mut ui, mut wire) = (page()?, Wire::new(OK));
    wire.keep(true, 50, |it| ui.input(it));
    LOSSES[0](&mut ui)?;
    let events = [false, true, false].map(|is_down| wire.keep(is_down, 50, |it| ui.input(it)));
    assert_eq!(events, [vec![], vec![], vec![Event::Pressed(id("ack"))]]);
    Ok(())
}

#[test]
fn a_change_elsewhere_leaves_a_press_alone_and_a_move_of_the_focus_ends_it() -> Outcome {
    let (mut ui, mut wire) = (page()?, Wire::new(OK));
    wire.keep(true, 50, |it| ui.input(it));
    ui.hide(id("b"))
        .and(ui.show(id("b")))
        .and(ui.set_text(id("a"), "A"))?;
    assert_eq!(
        wire.keep(false, 50, |it| ui.input(it)),
        [Event::Pressed(id("a"))]
    );
    wire.keep(true, 50, |it| ui.input(it));
    ui.input(Key::Down);
    assert_eq!(wire.keep(false, 50, |it| ui.input(it)), []);
    Ok(())
}

#[test]
fn a_loop_that_drops_the_first_input_to_wake_the_display_drops_the_whole_press() -> Outcome {
    let (mut ui, mut wire, mut is_lit) = (page()?, Wire::new(OK), false);
    let mut give = |input| std::mem::replace(&mut is_lit, true).then(|| ui.input(input))?;
    let events = [true, false, true, false].map(|is_down| wire.keep(is_down, 50, &mut give));
    assert_eq!(events.concat(), [Event::Pressed(id("a"))]);
    Ok(())
}

#[test]
fn no_finger_reaches_what_has_gone_or_been_covered() -> Outcome {
    let cover: Change = |ui| Ok(ui.add(block(&RED, rect(0, 0, 50, 50)).depth(1)).map(drop)?);
    for (number, lose) in LOSSES.iter().chain([&cover]).enumerate() {
        for end in [Touch::Hold, Touch::Drag(Point::new(6, 5)), Touch::Release] {
            let mut ui = page()?;
            ui.touch(Touch::Press(Point::new(5, 5)));
            lose(&mut ui)?;
            assert_eq!(
                [end, Touch::Release].map(|it| ui.touch(it)),
                [None; 2],
                "loss {number}"
            );
        }
    }
    Ok(())
}

#[test]
fn a_finger_that_rolls_a_little_taps_and_one_that_swipes_does_not() -> Outcome {
    for (way, event) in [(6, true), (12, true), (13, false), (90, false)] {
        let mut ui = screen(128, 64);
        ui.add(Button::new("").size(Fill, Fill))?;
        ui.touch(Touch::Press(Point::new(100, 5)));
        ui.touch(Touch::Drag(Point::new(100 - way, 5)));
        assert_eq!(ui.touch(Touch::Release).is_some(), event, "{way}");
    }
    Ok(())
}

#[test]
fn a_held_arrow_that_moves_the_focus_passes_over_a_slider() -> Outcome {
    let mut ui = screen(128, 64);
    let row = ui.add(Panel::row())?;
    ui.add(button("a").parent(row))?;
    let slider = ui.add(Slider::new(0..=9).parent(row))?;
    ui.add(button("b").parent(row))?;
    ui.input(Key::Right);
    assert_eq!(
        ui.input(Input::Repeat(Key::Right)),
        Some(Event::Focused(id("b")))
    );
    assert_eq!(ui.widget(slider)?.value(), 0);
    Ok(())
}

#[test]
fn a_held_arrow_stops_when_edit_mode_ends_and_cuts_no_transition_short() -> Outcome {
    let mut ui = page()?;
    let slider = ui.add(Slider::new(0..=9).parent(id("page")).offset(0, 40))?;
    ui.focus(slider)?;
    ui.set_editing(true);
    ui.input(Key::Up);
    ui.input(Key::Ok);
    assert_eq!(ui.input(Input::Repeat(Key::Up)), None);

    ui.input(Key::Right);
    LOSSES[7](&mut ui)?;
    assert_eq!(ui.input(Input::Repeat(Key::Right)), None);
    assert!(ui.is_animating());
    Ok(())
}

#[test]
fn the_app_hears_once_of_an_edit_mode_that_was_taken_away() -> Outcome {
    let tap: Change = |ui| {
        ui.touch(Touch::Press(Point::new(5, 25)));
        Ok(())
    };
    let ways: [Change; 6] = [LOSSES[0], LOSSES[3], LOSSES[6], LOSSES[7], tap, |ui| {
        Ok(ui.focus(id("b"))?)
    }];
    for interrupt in ways {
        let mut ui = page()?;
        ui.remove(id("a"))?;
        let slider = ui.add(Slider::new(0..=9).id(id("a")).parent(id("page")))?;
        ui.focus(slider)?;
        ui.input(Key::Ok);
        assert_eq!(ui.next_event(), None);
        interrupt(&mut ui)?;
        assert_eq!(
            [(); 2].map(|()| ui.next_event()),
            [Some(Event::Edited(id("a"))), None]
        );
    }
    Ok(())
}

#[test]
fn that_wakes_the_loop_once_but_does_not_keep_one_awake_that_never_asks() -> Outcome {
    let mut ui = page()?;
    let slider = ui.add(Slider::new(0..=9))?;
    ui.focus(slider)?;
    ui.input(Key::Ok);
    ui.focus(id("b"))?;
    let deadlines = [(); 2].map(|()| (Lcd::of(&mut ui), ui.deadline()).1);
    assert_eq!(deadlines, [Some(Millis::ZERO), None]);
    Ok(())
}
