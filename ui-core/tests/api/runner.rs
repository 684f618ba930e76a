//! The main loop: what an app is told, in which order, and when a turn is due.

use ui_core::{
    App, Error, Event, Failure, Input, Instant, Key, Millis, Runner, Size, Stage, Ui, UiBuf,
};

use crate::support::{Lcd, Outcome, THEME, button, id};

#[derive(Default)]
struct Diary {
    calls: Vec<String>,
    refuses_events: bool,
}

impl App for Diary {
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        ui.add(button("go")).map(drop)
    }

    fn input(&mut self, ui: &mut Ui, input: Input) -> Result<Option<Event>, Error> {
        self.calls.push(format!("{input:?}"));
        Ok(ui.input(input))
    }

    fn event(&mut self, ui: &mut Ui, event: Event) -> Result<(), Error> {
        self.calls.push(
            if let Event::Timer(_) = event {
                "timer"
            } else {
                "event"
            }
            .to_owned(),
        );
        if event == Event::Pressed(id("go")) {
            ui.start_timer(id("later"), Millis::new(500))?;
        }
        if self.refuses_events {
            Err(Error::NoText)
        } else {
            Ok(())
        }
    }

    fn update(&mut self, _: &mut Ui, elapsed: Millis) -> Result<(), Error> {
        self.calls
            .extend((elapsed > Millis::ZERO).then(|| format!("{} ms", elapsed.get())));
        Ok(())
    }

    fn resized(&mut self, ui: &mut Ui) -> Result<(), Error> {
        self.calls.push(format!("{} wide", ui.screen().width()));
        Ok(())
    }
}

const NO_INPUT: [Key; 0] = [];

fn started() -> Outcome<Runner<UiBuf<4>, Diary>> {
    let mut runner = Runner::new(UiBuf::new(), Diary::default());
    runner.start(Size::new(64, 32), &THEME)?;
    Ok(runner)
}

#[test]
fn time_comes_before_inputs_and_the_clock_may_wrap() -> Outcome {
    let mut runner = started()?;
    runner.turn(Instant::from_millis(u32::MAX - 99), NO_INPUT)?;
    runner.turn(
        Instant::from_millis(900),
        [
            Input::Begin(Key::Ok),
            Input::End(Key::Ok),
            Input::Press(Key::Ok),
        ],
    )?;
    Lcd::of(runner.scene().0);
    assert_eq!(runner.deadline(), Some(Millis::new(500)));
    runner.turn(Instant::from_millis(1400), [Key::Back])?;
    assert_eq!(
        runner.app().calls,
        [
            "1000 ms",
            "Press(Ok)",
            "event",
            "500 ms",
            "timer",
            "Press(Back)",
            "event"
        ]
    );
    Lcd::of(runner.scene().0);
    assert_eq!(runner.deadline(), None);
    runner.parts();
    assert_eq!(runner.deadline(), Some(Millis::ZERO));
    Ok(())
}

#[test]
fn a_turn_goes_on_after_a_failure_and_returns_the_first() -> Outcome {
    let mut runner = started()?;
    runner.parts().1.refuses_events = true;
    let turned = runner.turn(Instant::from_millis(0), [Key::Back, Key::Ok]);
    assert_eq!(
        turned,
        Err(Failure::Refused(Stage::Event(Event::Back), Error::NoText))
    );
    assert_eq!(runner.app().calls.len(), 4);
    runner.turn(Instant::from_millis(0), NO_INPUT)?;
    Ok(())
}

#[test]
fn the_app_is_told_of_a_new_size() -> Outcome {
    let mut runner = started()?;
    runner.resize(Size::new(32, 64))?;
    assert_eq!(runner.app().calls, ["32 wide"]);
    Ok(())
}
