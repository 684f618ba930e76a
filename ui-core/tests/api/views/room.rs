//! A view that does not fit its `Ui`.

use ui_core::{Dialog, Error, Key, Pool, View};

use super::{Device, viewer};
use crate::support::Outcome;

const FULL: Result<(), Error> = Err(Error::Full(Pool::Elements));

#[test]
fn a_dialog_that_does_not_fit_is_left_out_whole_and_the_screen_works_on() {
    fn function(view: &mut View<'_, u8>, (is_asking, level): &mut (bool, u8)) {
        view.slider("Level", level, 0..=9);
        *is_asking =
            *is_asking && view.question(Dialog::new(), "Sure?", |view| _ = view.button("Yes"));
    }
    fn check<const ELEMENTS: usize>() {
        let (mut device, _) = Device::<_, ELEMENTS>::start(viewer((false, 0), function));
        device.press(&[Key::Ok]).unwrap();
        assert_eq!(device.change(|it| it.0 = true), FULL);
        assert_eq!(
            (device.texts().as_str(), device.windows.len()),
            ("Level", 0)
        );
        assert_eq!(device.press(&[Key::Next]), FULL);
        assert_eq!(device.state().1, 1, "it is still in edit mode");
    }
    // The dialog takes six, of which the last is its backdrop.
    check::<3>();
    check::<5>();
    check::<8>();
}

#[test]
fn a_first_screen_keeps_the_rows_that_fit_each_whole() {
    let (mut device, started) = Device::<_, 7>::start(viewer([0_u8; 4], |view, levels| {
        view.scroll(|view| {
            for (label, level) in ["A", "B", "C", "D"].into_iter().zip(levels) {
                view.slider(label, level, 0..=9);
            }
        });
    }));
    assert_eq!((started, device.texts().as_str()), (FULL, "A B"));
    assert_eq!(device.runner.ui().usage(Pool::Elements).used(), 6);
    assert_eq!(device.press(&[Key::Down, Key::Right]), FULL);
    assert_eq!(*device.state(), [0, 1, 0, 0]);
}

#[test]
fn a_screen_needs_no_room_for_the_one_that_it_replaces() -> Outcome {
    let (mut device, started) = Device::<_, 3>::start(viewer(false, |view, is_second| {
        for label in if *is_second { ["C", "D"] } else { ["A", "B"] } {
            *is_second ^= view.button(label).pressed();
        }
    }));
    started?;
    device.press(&[Key::Ok])?;
    assert_eq!(device.texts(), "C D");
    Ok(())
}

#[test]
fn a_page_that_does_not_fit_leaves_the_user_where_they_were() -> Outcome {
    let (mut device, started) = Device::<_, 5>::start(viewer((), |view, ()| {
        view.pages(|view, page| {
            for label in ["A", "B", "C"].into_iter().take(2 + usize::from(page)) {
                if view.button(label).pressed() {
                    view.open(1);
                }
            }
        });
    }));
    started?;
    assert_eq!(device.press(&[Key::Down, Key::Ok]), FULL);
    assert_eq!((device.texts().as_str(), device.focus()), ("A B", "B"));
    assert_eq!(device.runner.app().pages().iter().count(), 1);
    device.press(&[Key::Up])?;
    Ok(())
}

#[test]
fn a_text_that_does_not_fit_stays_as_it_was() -> Outcome {
    let mut device = Device::new(1, |view, count| _ = view.text("x".repeat(*count).as_str()));
    assert_eq!(device.change(|it| *it = 200), Err(Error::Full(Pool::Text)));
    assert_eq!(device.texts(), "x");
    device.change(|it| *it = 2)?;
    assert_eq!(device.texts(), "xx");
    Ok(())
}
