//! Pages: the way back, what comes back with them, and transitions.

use ui_core::widget::{Bookmark, Canvas, Context, Response, Widget};
use ui_core::{Direction, Element, Error, Input, Key, Size, Transition, View};

use super::{Device, viewer};
use crate::support::{Outcome, id};

/// A widget of the user's, which Right turns on.
#[derive(Clone, Copy)]
struct Dial(u32);

impl Widget for Dial {
    type State = [u32; 1];
    const FOCUSABLE: bool = true;

    fn pack(self) -> [u32; 1] {
        [self.0]
    }
    fn unpack([turns]: [u32; 1]) -> Self {
        Self(turns)
    }
    fn paint(&self, _: &Context<'_>, _: &mut Canvas<'_>) {}
    fn measure(&self, _: &Context<'_>) -> Size {
        Size::new(8, 8)
    }

    fn input(&mut self, input: Input) -> Response {
        if input.key() != Key::Right {
            return Response::Ignored;
        }
        self.0 += 1;
        Response::Changed
    }

    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark([self.0, 0]))
    }
    fn resumed(self, Bookmark([turns, _]): Bookmark) -> Option<Self> {
        Some(Self(turns))
    }
}

/// Every page is the same long list, under a header that stays.
fn book(view: &mut View<'_, u8>, (): &mut ()) {
    view.add(ui_core::Text::new("Header").id(id("header")));
    view.pages(|view, page| {
        view.scroll(|view| {
            view.add(Element::new(Dial(0)));
            for label in ["A", "B", "C", "D", "E", "F", "G"] {
                if view.button(label).pressed() {
                    view.open(page + 1);
                }
            }
        });
    });
}

fn turns<const ELEMENTS: usize>(device: &Device<(), ELEMENTS>) -> Option<u32> {
    device
        .runner
        .ui()
        .elements()
        .find_map(|it| Some(it.widget::<Dial>()?.0))
}

fn moving() -> ui_core::Viewer<super::Subject<()>> {
    viewer((), book).transitions(
        Transition::push(Direction::Left),
        Transition::push(Direction::Right),
    )
}

#[test]
fn a_page_comes_back_as_it_was_left_with_a_widget_of_the_users() -> Outcome {
    for app in [viewer((), book), moving()] {
        let (mut device, _) = Device::<_>::start(app);
        let (header, mut left) = (device.runner.ui().find(id("header")), Vec::new());
        for count in 1..=3 {
            assert_eq!(turns(&device), Some(0));
            device.press(&vec![Key::Right; count])?;
            device.press(&vec![Key::Down; 4 + count])?;
            left.push((device.lcd.art(), turns(&device)));
            device.press(&[Key::Ok])?;
        }
        assert_eq!(
            device.press(&[Key::Down, Key::Ok]),
            Err(Error::TooManyScreens)
        );
        while let Some(page) = left.pop() {
            device.press(&[Key::Back])?;
            assert_eq!((device.lcd.art(), turns(&device)), page);
        }
        assert_eq!(device.runner.ui().find(id("header")), header);
    }
    Ok(())
}

#[test]
fn both_pages_move_if_there_is_room_and_are_swapped_if_not() -> Outcome {
    fn buttons_half_way<const ELEMENTS: usize>() -> Outcome<usize> {
        let (mut device, _) = Device::<_, ELEMENTS>::start(moving());
        device.turn(0, &[Key::Down.into(), Key::Ok.into()])?;
        device.turn(100, &[])?;
        device.state_mut();
        device.turn(0, &[])?;
        let count = device.texts().matches('A').count();
        device.press(&[])?;
        assert_eq!(
            (
                device.runner.app().pages().top(),
                device.texts().matches('A').count()
            ),
            (1, 1)
        );
        Ok(count)
    }
    assert_eq!(
        [buttons_half_way::<23>()?, buttons_half_way::<22>()?],
        [2, 1]
    );
    Ok(())
}

#[test]
fn a_page_can_keep_back_for_itself() -> Outcome {
    let mut device = Device::new(false, |view, has_warned| {
        view.pages(|view, page| {
            if view.button("Next").pressed() {
                view.open(1);
            }
            *has_warned = *has_warned || page == 1 && view.back_pressed();
        });
    });
    for page in [1, 1, 0] {
        let is_first = device.runner.app().pages().top() == 0;
        device.press(&[if is_first { Key::Ok } else { Key::Back }])?;
        assert_eq!(device.runner.app().pages().top(), page);
    }
    Ok(())
}

#[test]
fn the_state_can_open_a_page_without_an_event() -> Outcome {
    let mut device = Device::new(false, |view, is_alarm| {
        view.pages(|view, page| _ = view.label(if page == 0 { "Home" } else { "Alarm" }));
        match (*is_alarm, view.page()) {
            (true, 0) => view.open(1),
            (false, 1) => _ = view.back(),
            _ => {}
        }
    });
    for (is_alarm, text) in [(true, "Alarm"), (false, "Home")] {
        device.change(|it| *it = is_alarm)?;
        assert_eq!(device.texts(), text);
    }
    Ok(())
}
