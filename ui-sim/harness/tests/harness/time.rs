//! Waiting and holding.

use std::time::Duration;

use ui_core::{
    Element, Event, Id, Key, Millis,
    widget::{Canvas, Context, Pace, Widget},
};

use crate::probe::{self, AGAIN, CLOCK, FIRST, SECOND};

#[test]
fn an_idle_app_gets_a_wait_in_one_step() {
    let mut probe = probe::idle();
    probe.wait(Millis::new(90_500)).unwrap();
    assert_eq!(probe.app().steps, [90_500]);
    assert_eq!(probe.text(CLOCK), Some("90 s"));
}

#[test]
fn a_wait_stops_at_each_deadline_of_the_app_and_ends_exactly() {
    let mut probe = probe::ticking(1000);
    probe.play("wait:2500 wait:0 wait:600").unwrap();
    assert_eq!(probe.app().steps, [1000, 1000, 500, 500, 100]);
    assert_eq!(probe.elapsed(), Duration::from_millis(3100));
    assert_eq!(probe.traffic().windows(), 3);
    assert_eq!(probe.traffic().overdrawn(), 0);
}

/// Counts its updates, and asks for one every 40 ms until it has had three.
#[derive(Clone, Copy)]
struct Blink(u32);

impl Widget for Blink {
    type State = [u32; 1];
    const TIMED: bool = true;

    fn pack(self) -> [u32; 1] {
        [self.0]
    }

    fn unpack([count]: [u32; 1]) -> Self {
        Self(count)
    }

    fn paint(&self, _: &Context<'_>, _: &mut Canvas<'_>) {}

    fn update(&mut self, elapsed: Millis, _: &Context<'_>) -> Pace {
        self.0 += u32::from(elapsed > Millis::ZERO);
        match self.0 {
            ..3 => Pace::After(Millis::new(40)),
            _ => Pace::Idle,
        }
    }
}

#[test]
fn a_wait_stops_at_each_deadline_of_a_widget() {
    let mut probe = probe::idle();
    probe.edit(|_, ui| ui.add(Element::new(Blink(0)))).unwrap();
    assert_eq!(probe.deadline(), Some(Millis::new(40)));
    probe.wait(Millis::new(1000)).unwrap();
    assert_eq!(probe.app().steps, [40, 40, 40, 880]);
    assert_eq!(probe.deadline(), None);
}

#[test]
fn timers_reach_the_app_on_time_and_a_key_does_not_wait_for_them() {
    let mut probe = probe::idle();
    probe
        .edit(|_, ui| ui.start_repeating_timer(CLOCK, Millis::new(300)))
        .unwrap();
    probe.play("back wait:700").unwrap();
    let tick = Event::Timer(CLOCK);
    assert_eq!(
        probe.app().events,
        [(0, Event::Back), (300, tick), (600, tick)]
    );
}

#[test]
fn a_timer_that_is_restarted_with_no_time_lets_time_go_on() {
    let mut probe = probe::idle();
    (probe.edit(|_, ui| ui.start_timer(AGAIN, Millis::ZERO))).unwrap();
    probe.wait(Millis::new(3)).unwrap();
    assert_eq!(
        probe.app().events.last(),
        Some(&(3, ui_core::Event::Timer(AGAIN)))
    );
}

#[test]
fn the_longest_wait_is_exact_and_its_work_is_bounded() {
    for period in [0, 1, 1000] {
        let mut probe = probe::ticking(period);
        probe.wait(Millis::new(u32::MAX)).unwrap();
        assert_eq!(probe.app().now, u64::from(u32::MAX));
        assert!(probe.app().steps.len() <= 4096 + 64);
    }
}

#[test]
fn time_passes_before_a_key_is_delivered() {
    let mut probe = probe::idle();
    probe.hold(Key::Ok).unwrap();
    assert_eq!(probe.app().events, [(600, Event::LongPressed(FIRST))]);
    assert_eq!(probe.elapsed(), Duration::from_secs(1));
    assert_eq!(probe.deadline(), None);
}

#[test]
fn a_held_arrow_repeats() {
    let mut probe = probe::idle();
    probe.hold(Key::Down).unwrap();
    let times: Vec<_> = probe.app().events.iter().map(|&(time, _)| time).collect();
    assert_eq!(times, [0, 400, 500, 600, 700, 800, 900]);
    assert_eq!(probe.app().events[0].1, Event::Focused(SECOND));
}

#[test]
fn ok_is_a_press_when_it_is_released_early() {
    let mut probe = probe::idle();
    probe.key_down(Key::Ok).unwrap();
    probe.wait(Millis::new(599)).unwrap();
    assert_eq!(probe.app().events, []);
    probe.key_up(Key::Ok).unwrap();
    assert_eq!(probe.app().events, [(599, Event::Pressed(FIRST))]);
}

#[test]
fn a_key_is_held_across_the_wrap_of_the_clock() {
    let mut probe = probe::idle();
    probe.play("wait:4294967000 hold:ok").unwrap();
    let expected = (4_294_967_600, Event::LongPressed(FIRST));
    assert_eq!(probe.app().events, [expected]);
}

#[test]
fn a_hold_that_fails_lets_go_of_its_key() {
    let mut probe = probe::idle();
    let error = probe.play("down hold:ok").unwrap_err();
    let missing = ui_core::Error::NotFound(Id::new("missing"));
    assert_eq!(error.app_error(), Some(missing));
    probe.play("up hold:ok").unwrap();
    let (_, last) = probe.app().events.last().unwrap();
    assert_eq!(*last, Event::LongPressed(FIRST));
}

#[test]
fn what_an_event_does_to_the_state_is_shown_by_an_update_in_the_same_frame() {
    use ui_core::{App, Decimal, Error, Event, Id, Key, Text, Ui, UiBuf};
    const COUNT: Id = Id::new("count");
    struct Counter(i32);

    impl App for Counter {
        fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
            ui.add(Text::new("").id(COUNT)).map(drop)
        }

        fn event(&mut self, _: &mut Ui, _: Event) -> Result<(), Error> {
            self.0 += 1;
            Ok(())
        }

        fn update(&mut self, ui: &mut Ui, _: Millis) -> Result<(), Error> {
            ui.format_text(COUNT, Decimal::new(self.0))
        }
    }

    let panel = ui_harness::Panel::SSD1306_128X64;
    let mut counter = ui_harness::Harness::new(panel, UiBuf::<1>::new(), Counter(0)).unwrap();
    counter.press(Key::Back).unwrap();
    assert_eq!(counter.text(COUNT), Some("1"));
}
