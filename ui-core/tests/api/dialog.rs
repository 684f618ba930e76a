//! A modal dialog over a form.

use fastrand::Rng;
use ui_core::{Data, Dialog, Error, Event, Handle, Id, Key, List, Panel, Pool, Size, Text, Ui};
use ui_core::{UiBuf, theme};

use crate::support::hands::{press, rest, tap};
use crate::support::{Lcd, Outcome, RED, Subject, TestUi, block, button, focus, id, menu, monkey};
use crate::support::{rect, screen, tour};

const DIALOG: Id = id("dialog");
const LONG: &str =
    "This erases every reading and setting, and cannot be undone. Go on all the same?";

/// Three buttons, of which the second has the focus.
fn form() -> Outcome<TestUi> {
    let mut ui = screen(128, 64);
    menu(&mut ui, Panel::column(), "a b c")?;
    ui.focus(id("b"))?;
    Ok(ui)
}

fn ask(ui: &mut Ui, message: &'static str) -> Result<Handle<Dialog>, Error> {
    ui.add_question(
        Dialog::new().id(DIALOG),
        message,
        [button("no"), button("yes")],
    )
}

#[test]
fn back_and_a_tap_outside_dismiss_it_and_reach_nothing_else() -> Outcome {
    let ways: [fn(&mut Ui) -> Option<Event>; 2] = [|ui| ui.input(Key::Back), |ui| tap(ui, 3, 3)];
    for way in ways {
        let mut ui = form()?;
        let before = Lcd::of(&mut ui);
        ask(&mut ui, "Erase?")?;
        let mut lcd = Lcd::of(&mut ui);
        assert_eq!(way(&mut ui), Some(Event::Dismissed(DIALOG)));
        lcd.show(&mut ui);
        lcd.assert_same(&before);
    }
    Ok(())
}

#[test]
fn one_without_buttons_is_left_by_back_or_ok() -> Outcome {
    for key in [Key::Back, Key::Ok] {
        let mut ui = form()?;
        ui.add_question(Dialog::new().id(DIALOG), "Done", [])?;
        assert_eq!(press(&mut ui, key), Some(Event::Dismissed(DIALOG)));
        assert_eq!(focus(&ui), "b");
    }
    Ok(())
}

#[test]
fn an_undismissible_one_is_closed_only_by_a_button_or_the_app() -> Outcome {
    let mut ui = form()?;
    let alarm = ask(&mut ui, "Too hot")?;
    ui.edit(alarm)?.set_dismissible(false);
    assert_eq!(
        (press(&mut ui, Key::Back), tap(&mut ui, 3, 3)),
        (None, None)
    );
    assert_eq!(press(&mut ui, Key::Ok), Some(Event::Pressed(id("no"))));
    assert_eq!(focus(&ui), "b");

    ui.add(Dialog::new().undismissible().id(DIALOG))?;
    assert_eq!(
        [Key::Back, Key::Ok].map(|key| press(&mut ui, key)),
        [None; 2]
    );
    Dialog::close(&mut ui, DIALOG)?;
    assert_eq!(focus(&ui), "b");
    Ok(())
}

#[test]
fn only_a_button_closes_it_and_not_if_it_stays_open() -> Outcome {
    let mut ui = form()?;
    let dialog = ui.add_with(Dialog::new(), |ui, dialog| {
        ui.add(List::new(2).height(24).parent(dialog))?;
        ui.add(button("ok").parent(dialog)).map(drop)
    })?;
    assert_eq!(press(&mut ui, Key::Ok), Some(Event::Pressed(Id::NONE)));
    ui.edit(dialog)?.set_stay_open(true);
    ui.focus(id("ok"))?;
    assert_eq!(press(&mut ui, Key::Ok), Some(Event::Pressed(id("ok"))));
    assert_eq!(focus(&ui), "ok");
    Dialog::close(&mut ui, dialog)?;
    assert_eq!(focus(&ui), "b");
    Ok(())
}

#[test]
fn it_is_closed_by_name_and_another_widget_is_not() -> Outcome {
    let mut ui = form()?;
    ask(&mut ui, "Erase?")?;
    assert_eq!(Dialog::close(&mut ui, id("a")), Err(Error::WrongWidget));
    Dialog::close(&mut ui, DIALOG)?;
    assert_eq!((focus(&ui), ui.elements().count()), ("b", 4));
    assert_eq!(Dialog::close(&mut ui, DIALOG), Err(Error::NotFound(DIALOG)));
    Ok(())
}

#[test]
fn each_opens_over_all_that_is_shown_and_dims_it() -> Outcome {
    let mut ui = form()?;
    let older = ui.add_question(Dialog::new().reusable(), "Sure?", [button("sure")])?;
    ui.add(block(&RED, rect(0, 0, 128, 64)).depth(230))?;
    ask(&mut ui, "Erase it all?")?;
    let lcd = Lcd::of(&mut ui);
    assert!(!lcd.art().concat().contains('r'));
    for _ in 0..2 {
        ui.show(older)?;
        assert_ne!(Lcd::of(&mut ui).pixel(0, 0), lcd.pixel(0, 0));
        assert_eq!(press(&mut ui, Key::Ok), Some(Event::Pressed(id("sure"))));
        assert_eq!(focus(&ui), "no");
    }
    Ok(())
}

#[test]
fn on_mono_nothing_shows_behind_it() -> Outcome {
    let (mut ui, mut bare) = (form()?, screen(128, 64));
    for ui in [&mut ui, &mut bare] {
        ui.set_theme(&theme::MONO);
        ask(ui, "Erase?")?;
    }
    Lcd::mono_of(&mut ui).assert_same(&Lcd::mono_of(&mut bare));
    Ok(())
}

#[test]
fn an_undimmed_one_sends_only_itself() -> Outcome {
    let mut ui = form()?;
    ui.clear();
    ui.add(Text::new("Behind"))?;
    let mut lcd = Lcd::of(&mut ui);
    let dialog = ui.add_question(Dialog::new().undimmed(), "Erase?", [button("no")])?;
    assert_eq!(lcd.show(&mut ui), [ui.get(dialog)?.rect()]);
    Ok(())
}

#[test]
fn a_long_message_fits_in_the_first_frame_and_scrolls() -> Outcome {
    let mut ui = form()?;
    let dialog = ask(&mut ui, LONG)?;
    let mut lcd = Lcd::of(&mut ui);
    assert_eq!(ui.get(dialog)?.rect(), rect(2, 2, 124, 60));
    assert!(rect(2, 2, 124, 60).covers(ui.get(id("yes"))?.rect()));
    ui.input(Key::Up);
    assert_eq!(lcd.show(&mut ui), []);
    for key in [Key::Down, Key::Next, Key::Next, Key::Next] {
        press(&mut ui, key);
    }
    let text = ui.elements().find(|it| it.text() == Some(LONG)).unwrap();
    assert_eq!(text.visible_rect().bottom(), text.rect().bottom());
    assert!(text.visible_rect().top() > text.rect().top());

    ui.set_screen(Size::new(640, 200), &theme::MONO);
    rest(&mut ui);
    assert_eq!(ui.get(dialog)?.rect().height(), 36);
    Ok(())
}

#[test]
fn a_lone_button_reads_a_long_message_and_then_reaches_the_answers() -> Outcome {
    let mut ui = form()?;
    ask(&mut ui, LONG)?;
    assert_eq!(tour(&mut ui, &[Key::Cycle; 3]), "no no yes");
    let text = ui.elements().find(|it| it.text() == Some(LONG)).unwrap();
    assert_eq!(text.visible_rect().bottom(), text.rect().bottom());
    Ok(())
}

#[test]
fn it_is_centred_on_the_screen_whatever_its_parent() -> Outcome {
    let mut ui = form()?;
    let dialog = ui.add(Dialog::new().parent(id("a")).size(40, 20))?;
    rest(&mut ui);
    assert_eq!(ui.get(dialog)?.visible_rect(), rect(44, 22, 40, 20));
    Ok(())
}

#[test]
fn without_room_for_its_backdrop_a_question_is_refused_whole() -> Outcome {
    let mut ui: UiBuf<7> = UiBuf::new();
    ui.set_screen(Size::new(128, 64), &theme::MONO);
    let text = ui.add(Text::new("In the way"))?;
    assert_eq!(ask(&mut ui, "Erase?"), Err(Error::Full(Pool::Elements)));
    assert_eq!(ui.elements().count(), 1);
    ui.remove(text)?;
    ask(&mut ui, "Erase?")?;
    assert_eq!(press(&mut ui, Key::Ok), Some(Event::Pressed(id("no"))));
    Ok(())
}

struct Question(Handle<Dialog>);

impl Data for Question {}

impl Subject for Question {
    fn build(ui: &mut Ui, parent: Handle<Panel>, rng: &mut Rng) -> Result<(Self, Handle), Error> {
        let (dialog, message) = (
            Dialog::new().reusable().parent(parent),
            &LONG[..rng.usize(..80)],
        );
        let dialog = ui.add_question(dialog, message, [button("no"), button("yes")])?;
        Ok((Self(dialog), dialog.untyped()))
    }

    fn edit(&mut self, ui: &mut Ui, rng: &mut Rng) -> Result<(), Error> {
        match rng.u8(..6) {
            0 => ui.edit(self.0)?.set_dimmed(rng.bool()),
            1 => ui.edit(self.0)?.set_stay_open(rng.bool()),
            2 => Dialog::close(ui, self.0)?,
            _ => ui.show(self.0)?,
        }
        Ok(())
    }
}

#[test]
fn a_partial_repaint_equals_a_full_one() {
    monkey::<Question>();
}

#[test]
fn a_screen_of_two_lines_shows_the_message_and_the_answers_whole() -> Outcome {
    let mut ui = screen(128, 28);
    ask(&mut ui, "Erase?")?;
    rest(&mut ui);
    for shown in ui.elements().filter(|it| it.text().is_some()) {
        assert_eq!(shown.visible_rect(), shown.rect(), "{shown:?}");
    }
    Ok(())
}
