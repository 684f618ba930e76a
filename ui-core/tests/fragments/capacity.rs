//! Rebuilds that do not fit.

use ui_core::fragment::{Fragment, Fragments, Scope, Slots};
use ui_core::{Button, Error, Id, Key, Panel, Pool};

use crate::lcd::Lcd;
use crate::support::{Outcome, focus, screen, usage};

/// A column of that many buttons.
#[derive(Clone, PartialEq)]
pub struct Buttons(pub usize);

impl Fragment for Buttons {
    fn mount(&self, cx: &mut Scope<'_>) -> Result<(), Error> {
        let column = cx.add(Panel::column())?;
        for label in ["a", "b", "c", "d", "e", "f"].iter().take(self.0) {
            cx.add(Button::new(label).parent(column))?;
        }
        Ok(())
    }
}

#[derive(Clone, PartialEq)]
struct Pair(Option<Buttons>, Option<Buttons>);

impl Fragment for Pair {
    fn mount(&self, _: &mut Scope<'_>) -> Result<(), Error> {
        Ok(())
    }

    fn children(slots: &mut Slots<'_, '_, Self>) {
        slots.attach(Id::new("first"), |it| &mut it.0);
        slots.attach(Id::new("second"), |it| &mut it.1);
    }
}

#[test]
fn the_old_screen_comes_back_working_and_the_error_names_the_fragment() -> Outcome {
    let (mut ui, mut fragments) = (screen::<4>(), Fragments::<Pair>::new());
    fragments.rebuild(&mut ui, Pair(None, Some(Buttons(3))))?;
    ui.input(Key::Down);
    let before = Lcd::of(&mut ui);

    let error = fragments
        .rebuild(&mut ui, Pair(Some(Buttons(4)), None))
        .unwrap_err();
    assert_eq!(
        (error.fragment(), error.cause()),
        (Id::new("first"), Error::Full(Pool::Elements))
    );
    let message = error.to_string();
    assert!(message.contains(&Id::new("first").to_string()) && message.contains("raise ELEMENTS"));
    Lcd::of(&mut ui).assert_same(&before);
    ui.input(Key::Down);
    assert_eq!(focus(&ui), "c");

    // What goes makes room for what comes, also if it is the later slot.
    fragments.rebuild(&mut ui, Pair(Some(Buttons(3)), None))?;
    Ok(())
}

#[test]
fn a_first_rebuild_keeps_the_fragments_that_fit_whole() {
    let (mut ui, mut fragments) = (screen::<4>(), Fragments::<Pair>::new());
    let outcome = fragments.rebuild(&mut ui, Pair(Some(Buttons(6)), Some(Buttons(1))));
    assert_eq!(outcome.unwrap_err().fragment(), Id::new("first"));
    assert_eq!((usage(&ui), focus(&ui)), ([2, 0, 0, 0], "a"));
}

#[test]
fn an_element_without_a_record_is_not_left_behind() {
    let (mut ui, mut fragments) = (screen::<9>(), Fragments::<Pair, (), 1>::new());
    let outcome = fragments.rebuild(&mut ui, Pair(Some(Buttons(1)), Some(Buttons(1))));
    assert_eq!(outcome.unwrap_err().cause(), Error::TooManyRecords);
    assert_eq!(usage(&ui), [2, 0, 0, 0]);
}
