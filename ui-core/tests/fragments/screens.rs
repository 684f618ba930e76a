//! The screen stack.

use std::ops::DerefMut;

use ui_core::Length::Fill;
use ui_core::fragment::{Fragment, Fragments, RebuildError, Scope, Screens, Slot, Slots};
use ui_core::{Button, Direction, Error, Id, Key, List, Panel, Scroll, Tabs, Transition, Ui};

use crate::capacity::Buttons;
use crate::lcd::Lcd;
use crate::support::{Outcome, focus, screen, settle, usage};

const LOG: Id = Id::new("log");

#[derive(Clone, Copy, Debug, PartialEq)]
enum Page {
    Folder(u8),
    Tabbed,
    Buttons(usize),
}

#[derive(Clone, PartialEq)]
struct Folder(u8);

impl Fragment for Folder {
    fn mount(&self, cx: &mut Scope<'_>) -> Result<(), Error> {
        let scroll = cx.add(Scroll::column())?;
        for label in ["1", "2", "3", "4", "5", "6", "7"] {
            cx.add(Button::new(label).parent(scroll))?;
        }
        Ok(())
    }
}

#[derive(Clone, PartialEq)]
struct Tabbed;

impl Fragment for Tabbed {
    fn mount(&self, cx: &mut Scope<'_>) -> Result<(), Error> {
        let page = cx.add(Panel::column().size(Fill, Fill))?;
        cx.add(Tabs::new(&["A", "B"]).parent(page))?;
        cx.add(Button::new("first").parent(page))?;
        cx.add(List::new(100).id(LOG).parent(page)).map(drop)
    }
}

#[derive(Clone, Default, PartialEq)]
struct Root {
    folder: Option<Folder>,
    tabbed: Option<Tabbed>,
    buttons: Option<Buttons>,
}

impl Fragment for Root {
    fn mount(&self, _: &mut Scope<'_>) -> Result<(), Error> {
        Ok(())
    }

    fn children(slots: &mut Slots<'_, '_, Self>) {
        let screen = |name| Slot::new(Id::new(name)).screen();
        slots.attach(screen("folder"), |it| &mut it.folder);
        slots.attach(screen("tabbed"), |it| &mut it.tabbed);
        slots.attach(screen("buttons"), |it| &mut it.buttons);
    }
}

struct Device {
    ui: Box<dyn DerefMut<Target = Ui>>,
    screens: Screens<Page, 3>,
    fragments: Fragments<Root>,
    lcd: Lcd,
}

impl Device {
    fn new<const ELEMENTS: usize>(screens: Screens<Page, 3>) -> Self {
        let mut ui = screen::<ELEMENTS>();
        let lcd = Lcd::of(&mut ui);
        let mut device = Self {
            ui: Box::new(ui),
            screens,
            fragments: Fragments::new(),
            lcd,
        };
        device.show();
        device
    }

    fn rebuild(&mut self) -> Result<(), Box<RebuildError>> {
        let mut spec = Root::default();
        match self.screens.top() {
            Page::Folder(number) => spec.folder = Some(Folder(number)),
            Page::Tabbed => spec.tabbed = Some(Tabbed),
            Page::Buttons(count) => spec.buttons = Some(Buttons(count)),
        }
        Ok(self
            .screens
            .rebuild(&mut self.fragments, &mut self.ui, spec)?)
    }

    fn show(&mut self) {
        self.rebuild().unwrap();
        settle(&mut self.ui, &mut self.lcd);
    }

    /// Returns the picture after them.
    fn press(&mut self, keys: &[(Key, usize)]) -> Lcd {
        for key in keys.iter().flat_map(|&(key, times)| vec![key; times]) {
            self.ui.input(key);
            self.show();
        }
        Lcd::of(&mut self.ui)
    }

    fn elements(&self) -> usize {
        usage(&self.ui)[0]
    }
}

fn sliding(first: Page) -> Screens<Page, 3> {
    Screens::new(first).transitions(
        Transition::push(Direction::Left),
        Transition::push(Direction::Right),
    )
}

#[test]
fn each_screen_comes_back_as_it_was_left_and_only_the_top_takes_room() -> Outcome {
    let first = Page::Folder(0);
    for mut device in [
        Device::new::<8>(Screens::new(first)),
        Device::new::<8>(sliding(first)),
        Device::new::<12>(sliding(first)),
    ] {
        let folder = device.press(&[(Key::Down, 6), (Key::Up, 1)]);
        device.screens.open(Page::Tabbed)?;
        device.show();
        assert_eq!(device.elements(), 4);
        let tabbed = device.press(&[(Key::Right, 1), (Key::Down, 30), (Key::Up, 1)]);
        device.screens.open(Page::Buttons(2))?;
        device.show();
        assert_eq!((device.elements(), focus(&device.ui)), (3, "a"));

        for picture in [tabbed, folder] {
            assert!(device.screens.back());
            device.show();
            device.lcd.assert_same(&picture);
        }
        assert_eq!((device.elements(), focus(&device.ui)), (8, "6"));
        assert!(!device.screens.back());
    }
    Ok(())
}

#[test]
fn one_fragment_can_be_several_screens_each_with_its_own_place() -> Outcome {
    let mut device = Device::new::<16>(sliding(Page::Folder(0)));
    let outer = device.press(&[(Key::Down, 6)]);
    device.screens.open(Page::Folder(1))?;
    device.show();
    assert_eq!(focus(&device.ui), "1");
    device.press(&[(Key::Down, 1)]);
    device.screens.back();
    device.show();
    device.lcd.assert_same(&outer);
    Ok(())
}

#[test]
fn a_screen_that_was_replaced_or_closed_starts_afresh() -> Outcome {
    let mut device = Device::new::<8>(Screens::new(Page::Buttons(3)));
    device.press(&[(Key::Down, 2)]);
    device.screens.open(Page::Folder(0))?;
    device.show();
    device.press(&[(Key::Down, 3)]);
    device.screens.replace(Page::Tabbed);
    device.show();
    device.screens.replace(Page::Folder(0));
    device.show();
    assert_eq!(focus(&device.ui), "1");

    // Several moves before one rebuild.
    device.screens.open(Page::Tabbed)?;
    while device.screens.back() {}
    device.show();
    assert_eq!(focus(&device.ui), "c");
    Ok(())
}

#[test]
fn both_screens_are_in_the_arena_only_while_they_move() -> Outcome {
    let mut device = Device::new::<12>(sliding(Page::Buttons(2)));
    device.screens.open(Page::Tabbed)?;
    device.rebuild()?;
    assert_eq!((device.elements(), device.ui.is_animating()), (7, true));

    // Back, before the first has left.
    device.screens.back();
    device.rebuild()?;
    assert_eq!(device.elements(), 7);
    device.show();
    assert_eq!((usage(&device.ui), focus(&device.ui)), ([3, 0, 0, 0], "a"));
    Ok(())
}

#[test]
fn a_screen_that_does_not_fit_or_is_one_too_many_is_not_opened() -> Outcome {
    let mut device = Device::new::<5>(sliding(Page::Buttons(3)));
    let before = device.press(&[(Key::Down, 1)]);
    device.screens.open(Page::Folder(0))?;
    assert_eq!(device.rebuild().unwrap_err().fragment(), Id::new("folder"));
    assert_eq!(device.screens.top(), Page::Buttons(3));
    device.show();
    device.lcd.assert_same(&before);

    device.screens.open(Page::Tabbed)?;
    device.screens.open(Page::Buttons(1))?;
    assert_eq!(
        device.screens.open(Page::Tabbed),
        Err(Error::TooManyScreens)
    );
    assert!(
        device
            .screens
            .iter()
            .eq([Page::Buttons(3), Page::Tabbed, Page::Buttons(1)])
    );
    Ok(())
}
