//! Views: what stays as rows come and go, where events go, and what a change costs.

mod afresh;
mod pages;
mod room;

use ui_core::Length::Fill;
use ui_core::model::ShortText;
use ui_core::{
    App, Button, Decimal, Dialog, Error, Failure, Instant, Key, Label, Language, Millis, Panel,
    PopupMenu,
};
use ui_core::{
    Rect, Runner, Scroll, Size, Slider, Stage, Stimulus, Text, Toast, UiBuf, View, ViewApp, Viewer,
};

use crate::support::{Lcd, Outcome, THEME, focus, id, screen};

type Function<S> = fn(&mut View<'_, u8>, &mut S);

/// A state and its view function.
struct Subject<S> {
    state: S,
    function: Function<S>,
    runs: usize,
}

impl<S> ViewApp for Subject<S> {
    type Page = u8;

    fn view(&mut self, view: &mut View<'_, u8>) {
        self.runs += 1;
        (self.function)(view, &mut self.state);
    }
}

fn viewer<S>(state: S, function: Function<S>) -> Viewer<Subject<S>> {
    Viewer::new(Subject {
        state,
        function,
        runs: 0,
    })
}

struct Device<S, const ELEMENTS: usize = 64> {
    runner: Runner<UiBuf<ELEMENTS, 128>, Viewer<Subject<S>>>,
    lcd: Lcd,
    now: u32,
    /// What the last action has sent.
    windows: Vec<Rect>,
}

const SIZE: Size = Size::new(128, 64);

impl<S> Device<S> {
    fn new(state: S, function: Function<S>) -> Self {
        let (device, started) = Self::start(viewer(state, function));
        started.unwrap();
        device
    }
}

impl<S, const ELEMENTS: usize> Device<S, ELEMENTS> {
    fn start(app: Viewer<Subject<S>>) -> (Self, Result<(), Error>) {
        let mut runner = Runner::new(UiBuf::new(), app);
        let started = runner.start(SIZE, &THEME).map_err(cause);
        let mut device = Self {
            runner,
            lcd: Lcd::new(SIZE),
            now: 0,
            windows: Vec::new(),
        };
        let turned = device.press(&[]);
        (device, started.and(turned))
    }

    /// One turn and its frame.
    fn turn(&mut self, time: u32, inputs: &[Stimulus]) -> Result<(), Error> {
        self.now += time;
        let turned = self
            .runner
            .turn(Instant::from_millis(self.now), inputs.iter().copied());
        self.windows.extend(self.lcd.show(self.runner.scene().0));
        turned.map_err(cause)
    }

    /// Gives all the keys in one turn, and turns until nothing moves.
    fn press(&mut self, keys: &[Key]) -> Result<(), Error> {
        self.windows.clear();
        let outcome = self.turn(0, &Vec::from_iter(keys.iter().map(|&key| key.into())));
        while self.runner.ui().is_animating() || self.runner.deadline() == Some(Millis::ZERO) {
            self.turn(100, &[])?;
        }
        outcome
    }

    fn change(&mut self, change: impl FnOnce(&mut S)) -> Result<(), Error> {
        change(self.state_mut());
        self.press(&[])
    }

    fn state(&self) -> &S {
        &self.runner.app().state
    }

    fn state_mut(&mut self) -> &mut S {
        &mut self.runner.parts().1.state
    }

    fn focus(&self) -> &str {
        focus(self.runner.ui())
    }

    fn texts(&self) -> String {
        let shown = self.runner.ui().elements().filter(|it| it.is_visible());
        Vec::from_iter(shown.filter_map(|it| it.text())).join(" ")
    }
}

fn cause(failure: Failure) -> Error {
    match failure {
        Failure::Refused(_, error) => error,
    }
}

#[derive(Default)]
struct Lamp {
    is_on: bool,
    level: u8,
    presses: i32,
}

fn lamp(view: &mut View<'_, u8>, lamp: &mut Lamp) {
    view.toggle("On", &mut lamp.is_on);
    if lamp.is_on {
        view.slider("Level", &mut lamp.level, 0..=10);
    }
    lamp.presses += i32::from(view.button("Count").pressed());
    view.text(Decimal::new(lamp.presses));
}

#[test]
fn controls_write_the_state_and_the_state_moves_the_controls() -> Outcome {
    let mut device = Device::new(Lamp::default(), lamp);
    assert_eq!(device.texts(), "On Count 0");
    device.press(&[
        Key::Ok,
        Key::Down,
        Key::Right,
        Key::Right,
        Key::Down,
        Key::Ok,
        Key::Ok,
    ])?;
    assert_eq!(
        (device.state().level, device.texts().as_str()),
        (2, "On Level Count 2")
    );
    device.change(|it| it.level = 9)?;
    let slider = device
        .runner
        .ui()
        .elements()
        .find_map(|it| it.widget::<Slider>());
    assert_eq!(slider.map(|it| it.value()), Some(9));
    Ok(())
}

#[test]
fn an_unchanged_view_sends_nothing_and_an_idle_turn_does_not_run_it() -> Outcome {
    let mut device = Device::new(
        Lamp {
            is_on: true,
            ..Lamp::default()
        },
        lamp,
    );
    device.change(|_| ())?;
    assert_eq!(device.windows, []);
    let runs = device.runner.app().runs;
    device.turn(5000, &[])?;
    assert_eq!(
        (device.runner.app().runs, device.runner.deadline()),
        (runs, None)
    );
    device.change(|it| it.presses = 1)?;
    assert_eq!(
        Vec::from_iter(device.windows.iter().map(|it| it.size())),
        [Size::new(6, 10)]
    );
    Ok(())
}

/// The keys of the rows, and the last that was pressed.
type Rows = (Vec<i32>, Option<i32>);

fn rows(view: &mut View<'_, u8>, (keys, pressed): &mut Rows) {
    view.scroll(|view| {
        for &key in keys.iter() {
            if view.keyed(key, |view| {
                view.format(Button::new("").width(Fill), Decimal::new(key))
                    .pressed()
            }) {
                *pressed = Some(key);
            }
        }
    });
}

#[test]
fn rows_that_come_go_and_move_leave_the_focus_and_the_scrolling_alone() -> Outcome {
    let mut device = Device::new((Vec::from_iter(0..12), None), rows);
    device.press(&[Key::Down; 8])?;
    let place = |device: &Device<Rows>| {
        let ui = device.runner.ui();
        (
            ui.focused(),
            ui.elements()
                .find_map(|it| it.widget::<Scroll>())
                .map(|it| it.position()),
        )
    };
    let before = place(&device);
    assert!(before.1 > Some(0));
    device.change(|it| it.0 = vec![1, 0, 2, 20, 4, 5, 6, 7, 8, 11, 21, 22, 9])?;
    assert_eq!((place(&device), device.focus()), (before, "8"));
    let all = Vec::from_iter(device.runner.ui().elements().filter_map(|it| it.text()));
    assert_eq!(all.join(" "), "1 0 2 20 4 5 6 7 8 11 21 22 9");
    Ok(())
}

#[test]
fn an_open_edit_outlasts_a_row_that_comes_before_it() -> Outcome {
    let mut device = Device::new((false, ShortText::<8>::EMPTY), |view, (has_note, name)| {
        if *has_note {
            view.button("Note");
        }
        view.entry("Name", name);
    });
    device.press(&[Key::Ok, Key::Right, Key::Ok])?;
    device.change(|it| it.0 = true)?;
    device.press(&[Key::Right, Key::Ok])?;
    assert_eq!(device.state().1.as_str(), "bc");
    assert!(device.runner.ui().is_editing());
    Ok(())
}

#[test]
fn an_event_goes_to_the_row_that_the_user_saw() -> Outcome {
    let mut device = Device::new((vec![1, 2, 3], None), rows);
    device.press(&[Key::Down])?;
    device.state_mut().0 = vec![7, 8, 1, 2, 3];
    device.press(&[Key::Ok])?;
    assert_eq!(device.state().1, Some(2));

    *device.state_mut() = (vec![7, 8, 1, 3], None);
    device.press(&[Key::Ok])?;
    assert_eq!((device.state().1, device.focus()), (None, "3"));
    Ok(())
}

#[test]
fn a_press_of_pause_is_not_one_of_the_start_that_replaces_it() -> Outcome {
    let mut device = Device::new(true, |view, is_running| {
        *is_running ^= view
            .button(if *is_running { "Pause" } else { "Start" })
            .pressed();
        view.button("Abort");
    });
    *device.state_mut() = false;
    device.press(&[Key::Ok])?;
    assert_eq!((*device.state(), device.focus()), (false, "Start"));
    Ok(())
}

#[test]
fn controls_in_a_loop_need_a_key_and_texts_do_not() {
    let (device, started) = Device::<_>::start(viewer((), |view, ()| {
        for number in 0..3 {
            view.text(Decimal::new(number));
        }
    }));
    assert_eq!((started, device.texts().as_str()), (Ok(()), "0 1 2"));

    let (device, started) = Device::<_>::start(viewer((), |view, ()| {
        for _ in 0..2 {
            view.row(|view| _ = view.button("Delete"));
        }
    }));
    assert_eq!(
        (started, device.texts().as_str()),
        (Err(Error::NeedsKey), "Delete Delete")
    );
}

#[test]
fn a_formatted_text_follows_the_language() -> Outcome {
    let mut device = Device::new((), |view, ()| {
        view.text((Label::translated(&["Day ", "Tag "]), Decimal::new(3)));
    });
    device.runner.scene().0.set_language(Language::new(1));
    device.press(&[])?;
    assert_eq!(device.texts(), "Tag 3");
    Ok(())
}

#[test]
fn a_question_closes_by_a_button_and_by_back_and_gives_the_focus_back() -> Outcome {
    let mut device = Device::new((false, 0), |view, (is_asking, erased)| {
        view.button("First");
        *is_asking |= view.button("Erase").pressed();
        *is_asking = *is_asking
            && view.question(Dialog::new(), "Sure?", |view| {
                view.button("No");
                *erased += i32::from(view.button("Yes").pressed());
            });
    });
    device.press(&[Key::Down])?;
    for (keys, erased) in [
        (&[Key::Ok][..], 0),
        (&[Key::Back], 0),
        (&[Key::Right, Key::Ok], 1),
    ] {
        device.press(&[Key::Ok])?;
        device.change(|_| ())?;
        assert_eq!((device.focus(), device.windows.len()), ("No", 0));
        device.press(keys)?;
        assert_eq!(
            (*device.state(), device.focus()),
            ((false, erased), "Erase")
        );
        assert_eq!(device.texts(), "First Erase");
    }
    Ok(())
}

#[test]
fn a_popup_gives_its_entry_and_a_toast_shows_once_for_each_key() -> Outcome {
    let mut device = Device::new((false, None), |view, (is_open, chosen)| {
        *is_open |= view.button("Mode").pressed();
        *is_open =
            *is_open && view.popup(PopupMenu::new(&["Heat", "Cool"]), |it| *chosen = Some(it));
        if chosen.is_some() {
            view.keyed(*chosen, |view| view.toast(Toast::new("Set")));
        }
    });
    device.press(&[Key::Ok, Key::Down, Key::Ok])?;
    assert_eq!(
        (*device.state(), device.texts().as_str()),
        ((false, Some(1)), "Mode Set")
    );
    device.turn(2000, &[])?;
    device.change(|_| ())?;
    assert_eq!(device.texts(), "Mode");
    device.press(&[Key::Ok, Key::Ok])?;
    assert_eq!(device.texts(), "Mode Set");
    Ok(())
}

#[test]
fn plain_elements_stay_in_a_view_until_their_container_goes() -> Outcome {
    let mut device = Device::new((true, 0), |view, (has_card, count)| {
        if *has_card {
            view.column(|view| {
                view.once(|ui, card| {
                    ui.add(Text::new("plain").id(id("plain")).parent(card))
                        .map(drop)
                });
            });
        }
        view.text(Decimal::new(*count));
    });
    device.runner.parts().0.set_text(id("plain"), "edited")?;
    device.change(|it| it.1 = 1)?;
    assert_eq!(device.texts(), "edited 1");
    device.change(|it| it.0 = false)?;
    assert_eq!(device.texts(), "1");
    Ok(())
}

#[test]
fn two_views_of_one_function_share_a_screen_with_plain_calls() -> Outcome {
    let mut ui = screen(128, 64);
    let row = ui.add(Panel::row().size(Fill, Fill))?;
    let mut views = Vec::new();
    for _ in 0..2 {
        let half = ui.add(Panel::new().size(Fill, Fill).parent(row))?;
        views.push(viewer(Lamp::default(), lamp).inside(half));
    }
    for key in [Key::Right, Key::Ok] {
        views.iter_mut().try_for_each(|it| it.show(&mut ui))?;
        let event = ui.input(key).ok_or("no event")?;
        views
            .iter_mut()
            .try_for_each(|it| it.event(&mut ui, event))?;
    }
    assert_eq!(
        Vec::from_iter(views.iter().map(|it| it.state.is_on)),
        [false, true]
    );
    Ok(())
}

#[test]
fn a_failure_names_the_view() {
    let mut runner = Runner::new(UiBuf::<1>::new(), viewer(Lamp::default(), lamp));
    let full = Error::Full(ui_core::Pool::Elements);
    assert_eq!(
        runner.start(SIZE, &THEME),
        Err(Failure::Refused(Stage::Show, full))
    );
}

#[test]
fn a_named_control_keeps_the_focus_in_another_container() -> Outcome {
    let mut device = Device::new(false, |view, is_wide| {
        let controls = |view: &mut View<'_, u8>| {
            view.button("First");
            view.add(Button::new("Named").id(id("named")));
        };
        _ = if *is_wide {
            view.row(controls)
        } else {
            view.column(controls)
        };
    });
    device.press(&[Key::Down])?;
    let focused = device.runner.ui().focused();
    device.change(|it| *it = true)?;
    assert_eq!(
        (device.runner.ui().focused(), device.texts().as_str()),
        (focused, "First Named")
    );
    Ok(())
}

#[test]
fn a_named_control_that_becomes_another_widget_keeps_the_focus() -> Outcome {
    let mut device = Device::new(false, |view, is_slider| {
        if *is_slider {
            view.button("New");
            view.add(Slider::new(0..=9).id(id("level")));
        } else {
            view.add(Button::new("Level").id(id("level")));
        }
    });
    device.change(|is_slider| *is_slider = true)?;
    let ui = device.runner.ui();
    assert_eq!(ui.focused(), Some(ui.get(id("level"))?.handle()));
    Ok(())
}
