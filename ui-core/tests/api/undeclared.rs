//! A widget's methods are called although it sets none of the trait's constants.

use ui_core::widget::{Canvas, Context, Cue, Gesture, Pace, Phase, Response, Step, Widget};
use ui_core::{Element, Error, Event, Handle, Input, Key, Millis, Point, Touch, Ui};

use crate::support::hands::tap;
use crate::support::{Lcd, Outcome, TestUi, button, id, rect, screen};

/// A widget of one number, with only the given method.
macro_rules! counter {
    ($name:ident, $($method:item)?) => {
        #[derive(Clone, Copy)]
        struct $name(u32);

        impl Widget for $name {
            type State = [u32; 1];

            fn pack(self) -> [u32; 1] {
                [self.0]
            }

            fn unpack([count]: [u32; 1]) -> Self {
                Self(count)
            }

            fn paint(&self, _: &Context<'_>, _: &mut Canvas<'_>) {}

            $($method)?
        }
    };
}

counter!(Inert,);

counter!(
    Keyed,
    fn input(&mut self, input: Input) -> Response {
        if input != Input::Press(Key::Ok) {
            return Response::Ignored;
        }
        self.0 += 1;
        Response::Changed
    }
);

counter!(
    Stepped,
    fn adjust(&mut self, _: Step) -> Response {
        self.0 += 1;
        Response::Changed
    }
);

counter!(
    Touched,
    fn touch(&mut self, gesture: Gesture, _: &Context<'_>) -> Response {
        let response = match gesture.phase() {
            Phase::Tap => Response::Changed,
            Phase::Hold => Response::Repeating,
            _ => return Response::Ignored,
        };
        self.0 += 1;
        response
    }
);

counter!(
    Timed,
    fn update(&mut self, elapsed: Millis, _: &Context<'_>) -> Pace {
        self.0 += elapsed.get();
        Pace::After(Millis::new(50))
    }
);

counter!(
    Reacting,
    fn react(ui: &mut Ui, this: Handle<Self>, cue: Cue) -> Result<Response, Error> {
        if !matches!(cue, Cue::Event(Event::Pressed(_))) {
            return Ok(Response::Ignored);
        }
        ui.edit(this)?.0 += 1;
        Ok(Response::Handled)
    }
);

const CHANGED: Option<Event> = Some(Event::Changed(id("it")));

fn alone<W: Widget>(widget: W) -> Outcome<(TestUi, Handle<W>)> {
    let mut ui = screen(40, 30);
    let it = ui.add(Element::new(widget).id(id("it")).rect(rect(0, 0, 40, 30)))?;
    Ok((ui, it))
}

#[test]
fn a_widget_without_such_methods_takes_no_focus_finger_or_time() -> Outcome {
    let (mut ui, _) = alone(Inert(0))?;
    ui.update(Millis::new(10));
    Lcd::of(&mut ui);
    assert_eq!((ui.focused(), ui.deadline()), (None, None));
    assert_eq!(tap(&mut ui, 5, 5), None);
    Ok(())
}

#[test]
fn input_takes_the_focus_and_the_keys() -> Outcome {
    let (mut ui, it) = alone(Keyed(0))?;
    assert_eq!(ui.input(Key::Ok), CHANGED);
    assert_eq!(ui.widget(it)?.0, 1);
    Ok(())
}

#[test]
fn adjust_takes_the_arrows_and_edit_mode() -> Outcome {
    let (mut ui, it) = alone(Stepped(0))?;
    let events = [Key::Right, Key::Ok, Key::Next, Key::Ok].map(|key| ui.input(key));
    assert_eq!(
        events,
        [CHANGED, None, CHANGED, Some(Event::Edited(id("it")))]
    );
    assert_eq!(ui.widget(it)?.0, 2);
    Ok(())
}

#[test]
fn touch_takes_a_finger() -> Outcome {
    let (mut ui, it) = alone(Touched(0))?;
    assert_eq!(tap(&mut ui, 5, 5), CHANGED);
    assert_eq!(ui.widget(it)?.0, 1);
    Ok(())
}

#[test]
fn a_hold_repeats_ten_times_a_second_until_the_finger_lifts() -> Outcome {
    let (mut ui, it) = alone(Touched(0))?;
    ui.touch(Touch::Press(Point::new(5, 5)));
    assert_eq!(ui.touch(Touch::Hold), CHANGED);
    ui.update(Millis::ZERO);
    let second = |ui: &mut Ui| {
        let tick = |_| {
            ui.update(Millis::new(20));
            ui.next_event()
        };
        (0..50).filter_map(tick).count()
    };
    assert_eq!(second(&mut ui), 10);
    ui.touch(Touch::Release);
    assert_eq!((second(&mut ui), ui.widget(it)?.0), (0, 11));
    Ok(())
}

#[test]
fn update_gets_time_and_sets_the_deadline() -> Outcome {
    let (mut ui, it) = alone(Timed(0))?;
    ui.update(Millis::ZERO);
    ui.update(Millis::new(50));
    Lcd::of(&mut ui);
    assert_eq!(ui.widget(it)?.0, 50);
    assert_eq!(ui.deadline(), Some(Millis::new(50)));
    Ok(())
}

#[test]
fn react_hears_what_is_inside_it() -> Outcome {
    let (mut ui, it) = alone(Reacting(0))?;
    ui.add(button("inner").parent(it))?;
    assert_eq!(ui.input(Key::Ok), None);
    assert_eq!(ui.widget(it)?.0, 1);
    Ok(())
}
