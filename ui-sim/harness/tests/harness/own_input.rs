//! An app that looks at keys and touches before the `Ui` does.

use ui_core::{App, Button, Error, Event, Id, Input, Key, Length::Fill, Millis, Touch, Ui, UiBuf};
use ui_harness::{Board, Harness, Panel};

const GO: Id = Id::new("go");
const TIMEOUT: Millis = Millis::from_secs(5);

/// The key or touch that wakes it does nothing else.
#[derive(Default)]
struct Sleeper {
    idle: Millis,
    events: Vec<Event>,
}

impl Sleeper {
    fn was_awake(&mut self) -> bool {
        std::mem::take(&mut self.idle) < TIMEOUT
    }
}

impl App for Sleeper {
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        ui.add(Button::new("").long_press().size(Fill, Fill).id(GO))
            .map(drop)
    }

    fn input(&mut self, ui: &mut Ui, input: Input) -> Result<Option<Event>, Error> {
        Ok(self.was_awake().then(|| ui.input(input)).flatten())
    }

    fn touch(&mut self, ui: &mut Ui, touch: Touch) -> Result<Option<Event>, Error> {
        Ok(self.was_awake().then(|| ui.touch(touch)).flatten())
    }

    fn event(&mut self, _: &mut Ui, event: Event) -> Result<(), Error> {
        self.events.push(event);
        Ok(())
    }

    fn update(&mut self, ui: &mut Ui, elapsed: Millis) -> Result<(), Error> {
        self.idle = self.idle.saturating_add(elapsed);
        ui.set_text(GO, if self.idle < TIMEOUT { "Go" } else { "Asleep" })
    }
}

fn start(board: impl Into<Board>) -> Harness<Sleeper> {
    Harness::new(board, UiBuf::<1>::new(), Sleeper::default()).unwrap()
}

#[test]
fn an_input_can_be_dropped_and_is_still_followed_by_an_update() {
    for action in ["ok", "tap:9,9"] {
        let mut device = start(Panel::SSD1306_128X64);
        device.play("wait:5000").unwrap();
        assert_eq!(device.text(GO), Some("Asleep"));
        device.play(action).unwrap();
        assert_eq!(
            (device.text(GO), device.app().events.len()),
            (Some("Go"), 0)
        );
        device.play(action).unwrap();
        assert_eq!(device.app().events, [Event::Pressed(GO)]);
    }
}

#[test]
fn a_button_that_is_wired_so_is_back_when_held_also_after_a_power_cycle() {
    let device = start(Board::new(Panel::SSD1306_128X64).hold_for_back(Key::Ok));
    let mut device = device
        .power_cycle(UiBuf::<1>::new(), Sleeper::default())
        .unwrap();
    device.play("hold:ok ok").unwrap();
    assert_eq!(device.app().events, [Event::Back, Event::Pressed(GO)]);
}
