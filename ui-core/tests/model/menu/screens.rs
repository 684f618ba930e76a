//! A menu in a fragment, on a stack of screens.

use ui_core::fragment::{Fragment, Fragments, Scope, Screens};
use ui_core::{Button, Ui};

use super::*;

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Menu,
    About,
}

const ABOUT: Id = Id::new("about");

impl Fragment for Screen {
    fn mount(&self, cx: &mut Scope<'_>) -> Outcome {
        if *self == Self::About {
            return cx.add(Button::new("Done")).map(drop);
        }
        let menu = cx.add_by(Menu::new(&ALL), Ui::add_menu)?;
        cx.add(Text::new("About").id(ABOUT).parent(menu)).map(drop)
    }
}

#[test]
fn it_comes_back_at_the_row_that_opened_another_screen() {
    let mut device: Device<Settings> = Device::mono();
    let mut fragments: Fragments<Screen> = Fragments::new();
    let mut screens: Screens<Screen> = Screens::new(Screen::Menu);
    let mut rebuild = |screens: &mut Screens<Screen>, device: &mut Device<Settings>| {
        let top = screens.top();
        screens
            .rebuild(&mut fragments, &mut device.ui, top)
            .unwrap();
        device.rest();
    };
    rebuild(&mut screens, &mut device);
    device.press(&[Down; 6]);
    assert_eq!(device.press(&[Enter]), Some(Event::Pressed(ABOUT)));
    let left = device.lcd.art();
    screens.open(Screen::About).unwrap();
    rebuild(&mut screens, &mut device);
    assert_eq!(device.ui.elements().count(), 1);
    screens.back();
    rebuild(&mut screens, &mut device);
    assert_eq!(device.lcd.art(), left);
}
