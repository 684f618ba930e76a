//! No key or finger does what the user did not aim at, and nothing that they entered is lost.

use ui_core::{App, Encoder, Error, Event, Id, Input, Instant, Key, Millis, NumberField, Pool};
use ui_core::{Pulses, Quadrature, Quantity, Size, Slider, TextEntry, Toggle, Ui, UiBuf};
use ui_sim::Harness;

use crate::{COLOR, MONO, play, read, start};

#[test]
fn a_held_key_does_not_drive_the_next_screen() {
    let mut device = play("held-key", MONO, "hold:right");
    let power = |device: &crate::Device| {
        device
            .ui()
            .widget::<Slider>(Id::new("power"))
            .unwrap()
            .value()
    };
    assert_eq!(power(&device), 0);
    device.play("hold:right").unwrap();
    assert!(power(&device) > 10);
}

#[test]
fn a_swipe_is_no_tap() {
    let device = play("swipe-click", COLOR, "drag:220,25,20,25 drag:220,80,20,80");
    assert!(device.app().events().is_empty());
    assert!(!device.ui().widget::<Toggle>(Id::new("t")).unwrap().is_on());
}

#[test]
fn pause_and_resume_keep_the_focus_between_them() {
    let mut device = play("menu-swap", MONO, "next");
    for name in ["r", "p", "r", "p"] {
        device.play("ok").unwrap();
        assert_eq!(device.focus(), Some(Id::new(name)));
    }
    assert!(device.app().events().is_empty());
}

#[test]
fn the_cursor_of_a_radio_group_stays_in_view() {
    for panel in [MONO, COLOR] {
        let mut device = play("radio-in-scroll", panel, "");
        for _ in 0..8 {
            device.play("next").unwrap();
            let group = device.ui().get(Id::new("r")).unwrap();
            assert!(group.cursor().height() >= 12 && group.visible_rect().covers(group.cursor()));
        }
    }
}

#[test]
fn a_notice_opens_at_its_top() {
    let mut device = play("text-then-button", MONO, "");
    let is_visible =
        |device: &crate::Device, name| device.ui().get(Id::new(name)).unwrap().is_visible();
    assert!(is_visible(&device, "h") && !is_visible(&device, "b"));
    device.play("ok").unwrap();
    assert!(!is_visible(&device, "h") && !is_visible(&device, "b"));
    device.play("down down down").unwrap();
    assert!(is_visible(&device, "b"));
}

#[test]
fn a_typed_name_is_there_after_another_screen() {
    let mut device = play(
        "typed-text",
        MONO,
        "ok ok right ok right ok ok ok back down down ok ok",
    );
    assert_eq!(device.text(Id::new("name")), Some("abccc"));
    device
        .play("up up ok hold:ok hold:ok hold:ok hold:ok hold:ok back down down ok ok")
        .unwrap();
    assert_eq!(device.text(Id::new("name")), Some(""));
}

#[test]
fn so_is_what_actions_have_set_last() {
    let file = read(
        r##""home": { "type": "panel", "layout": "column", "children": [
          { "type": "text", "id": "state", "text": "Idle" },
          { "type": "button", "text": "Run", "on_press": { "set": { "state": { "text": "Running", "x": 9, "color": "#F00" } } } },
          { "type": "button", "text": "Stop", "on_press": { "set": { "state": { "text": "Stopped" } } } },
          { "type": "button", "text": "Help", "on_press": { "open": "help" } } ] },
        "help": { "type": "text", "text": "Help" }"##,
    );
    for (keys, text) in [
        ("ok down ok down", "Stopped"),
        ("ok down ok up ok down down", "Running"),
        ("down down", "Idle"),
    ] {
        let mut device = start(file.clone(), COLOR, keys);
        let before = device.picture();
        device.play("ok back").unwrap();
        assert_eq!(device.text(Id::new("state")), Some(text));
        assert!(device.picture() == before, "{keys}");
    }
}

#[test]
fn a_file_with_a_text_that_its_entry_cannot_hold_opens_with_a_warning() {
    let file = read(
        r#""home": { "type": "text_entry", "id": "pin", "text": "1-2", "charset": "digits", "max_length": 4,
          "on_back": { "set": { "pin": { "text": "123456" } } } }"#,
    );
    assert_eq!(
        file.warnings(Size::new(128, 64), &ui_core::theme::MONO)
            .len(),
        2
    );
    assert_eq!(
        start(file.clone(), MONO, "").text(Id::new("pin")),
        Some("12")
    );
    assert_eq!(start(file, MONO, "back").text(Id::new("pin")), Some("1234"));
}

/// An app that only builds something, and notes its inputs.
struct Plain(fn(&mut Ui) -> Result<(), Error>, Vec<Input>);

impl App for Plain {
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        self.0(ui)
    }

    fn input(&mut self, ui: &mut Ui, input: Input) -> Result<Option<Event>, Error> {
        self.1.push(input);
        Ok(ui.input(input))
    }

    fn event(&mut self, _: &mut Ui, _: Event) -> Result<(), Error> {
        Ok(())
    }
}

const IT: Id = Id::new("it");

fn number(ui: &mut Ui) -> Result<(), Error> {
    static COUNT: Quantity = Quantity::new(0..=9999);
    ui.add(NumberField::new(&COUNT).id(IT))?;
    ui.set_editing(true);
    Ok(())
}

#[test]
fn the_simulator_spins_as_a_real_encoder_does() -> Result<(), Box<dyn std::error::Error>> {
    let value = |ui: &Ui| ui.widget::<NumberField>(IT).unwrap().value();
    for (gap, expected) in [(20, 1300), (39, 1300), (40, 40)] {
        let mut device = Harness::new(MONO, UiBuf::<1>::new(), Plain(number, Vec::new()))?;
        device.play(&format!("next wait:{gap} ").repeat(40))?;

        let (mut ui, contacts) = (
            UiBuf::<1>::new(),
            [(); 2].map(|()| std::cell::Cell::new(true)),
        );
        let mut knob = Encoder::new(
            Contact(&contacts[0]),
            Contact(&contacts[1]),
            Quadrature::new(Pulses::Four),
        );
        number(&mut ui)?;
        for change in 0..=160 {
            knob.scan(Instant::from_millis(change * gap / 4))?;
            knob.next_input().map(|input| ui.input(input));
            contacts[change as usize % 2].update(|level| !level);
        }
        assert_eq!((value(device.ui()), value(&ui)), (expected, expected));
    }
    let mut device = Harness::new(MONO, UiBuf::<1>::new(), Plain(number, Vec::new()))?;
    device.play(&"next ".repeat(40))?;
    assert_eq!(value(device.ui()), 40);
    Ok(())
}

struct Contact<'a>(&'a std::cell::Cell<bool>);

impl embedded_hal::digital::ErrorType for Contact<'_> {
    type Error = std::convert::Infallible;
}

impl embedded_hal::digital::InputPin for Contact<'_> {
    fn is_high(&mut self) -> Result<bool, Self::Error> {
        Ok(self.0.get())
    }

    fn is_low(&mut self) -> Result<bool, Self::Error> {
        Ok(!self.0.get())
    }
}

#[test]
fn an_app_sees_one_input_for_each_press() -> Result<(), ui_sim::HarnessError> {
    let mut device = Harness::new(MONO, UiBuf::<1>::new(), Plain(number, Vec::new()))?;
    device
        .key_down(Key::Ok)
        .and(device.key_up(Key::Ok))
        .and(device.hold(Key::Ok))?;
    assert_eq!(
        device.app().1,
        [Input::Press(Key::Ok), Input::LongPress(Key::Ok)]
    );
    Ok(())
}

#[test]
fn a_test_fails_on_a_failure_that_its_app_ignores() -> Result<(), ui_sim::HarnessError> {
    let app = Plain(|ui| ui.add(TextEntry::new("")).map(drop), Vec::new());
    let mut device = Harness::new(MONO, UiBuf::<1, 1>::new(), app)?;
    let error = device.play("ok ok ok").unwrap_err();
    assert_eq!(error.app_error(), Some(Error::Full(Pool::Text)));
    assert!(error.to_string().contains("raise TEXT"));
    Ok(())
}

/// The simulator keeps the names, so it can tell two apart that a chip could not.
#[test]
fn a_timer_whose_name_has_the_hash_of_another_is_refused() {
    let (mut ui, [liquid, costarring]) = (UiBuf::<1>::new(), ["liquid", "costarring"].map(Id::new));
    assert_eq!(liquid.to_hash(), costarring.to_hash());
    assert_eq!(ui.start_timer(liquid, Millis::new(5)), Ok(()));
    assert_eq!(
        ui.start_timer(costarring, Millis::new(9)),
        Err(Error::DuplicateName(costarring))
    );
    assert_eq!(ui.start_timer(liquid, Millis::new(7)), Ok(()));
}
