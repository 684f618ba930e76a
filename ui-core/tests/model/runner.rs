//! A runner tends the store and the storage of an app that calls neither.

use embassy_futures::block_on;
use ui_core::model::{Found, Menu, MenuSpec, Model, Property, Saving, Store, StoreBuf};
use ui_core::{
    Data, Failure, Instant, Key, Label, Millis, Runner, Size, UiBuf, View, ViewApp, Viewer, theme,
};

use crate::device::Lcd;
use crate::flash::Flash;
type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

#[derive(Clone, Model)]
struct Settings {
    #[model(range = 0..=9)]
    level: u8,
}

static MENU: MenuSpec = MenuSpec::new(Property::root::<Settings>(), Label::new("Settings"));
const SIZE: Size = Size::new(128, 64);
const NO_KEY: [Key; 0] = [];

struct Lamp(StoreBuf<Settings>);

impl ViewApp for Lamp {
    type Page = ();

    fn view(&mut self, view: &mut View<'_>) {
        view.text(ui_core::Decimal::new(self.0.draft().level.into()));
        view.menu(Menu::new(&MENU), |_| ());
    }

    fn data(&self) -> &dyn Data {
        &self.0
    }

    fn settings(&mut self) -> Option<&mut Store> {
        Some(&mut self.0)
    }
}

type Device = Runner<UiBuf<8>, Viewer<Lamp>, Saving<Flash, [u8; 64]>>;

fn device(flash: Flash) -> Device {
    Runner::saving(
        UiBuf::new(),
        Viewer::new(Lamp(StoreBuf::new())),
        flash.storage(),
        [0; 64],
    )
}

/// Draws a frame, and returns the text above the menu.
fn shown(device: &mut Device) -> String {
    let (ui, data) = device.scene();
    Lcd::new(SIZE).show_data(ui, data, true, 8);
    ui.elements()
        .find_map(|it| it.text())
        .unwrap_or_default()
        .to_owned()
}

fn flash_of(device: Device) -> Flash {
    device.into_parts().2.storage_mut().flash_mut().clone()
}

fn flash_with_level_2() -> Outcome<Flash> {
    let mut device = device(Flash::blank(2));
    device
        .start(SIZE, &theme::MONO)
        .map_err(|it| format!("{it:?}"))?;
    assert_eq!(
        (shown(&mut device).as_str(), device.saver().found()),
        ("0", Some(Found::Blank))
    );
    assert_eq!(
        device.turn(
            Instant::from_millis(0),
            [Key::Ok, Key::Right, Key::Right, Key::Ok]
        ),
        Ok(())
    );
    assert_eq!(
        (shown(&mut device).as_str(), device.deadline()),
        ("2", Some(Millis::new(2000)))
    );
    assert_eq!(device.turn(Instant::from_millis(2000), NO_KEY), Ok(()));
    assert_eq!(device.deadline(), None);
    Ok(flash_of(device))
}

#[test]
fn a_change_in_a_menu_is_shown_saved_and_loaded() -> Outcome {
    let mut device = device(flash_with_level_2()?);
    assert_eq!(device.start(SIZE, &theme::MONO), Ok(()));
    assert_eq!(shown(&mut device), "2");
    Ok(())
}

#[test]
fn the_same_on_async_flash() -> Outcome {
    let mut device = device(flash_with_level_2()?);
    assert_eq!(block_on(device.start_async(SIZE, &theme::MONO)), Ok(()));
    assert_eq!(shown(&mut device), "2");
    for (time, keys) in [(0, &[Key::Ok, Key::Right, Key::Ok][..]), (2000, &[])] {
        assert_eq!(
            block_on(device.turn_async(Instant::from_millis(time), keys.iter().copied())),
            Ok(())
        );
    }
    let mut device = self::device(flash_of(device));
    assert_eq!(device.start(SIZE, &theme::MONO), Ok(()));
    assert_eq!(shown(&mut device), "3");
    Ok(())
}

#[test]
fn a_load_that_fails_is_tried_again() -> Outcome {
    let mut flash = flash_with_level_2()?;
    flash.unreadable = 0..usize::MAX;
    let mut device = device(flash);
    assert!(matches!(
        device.start(SIZE, &theme::MONO),
        Err(Failure::Storage(_))
    ));
    assert_eq!(device.turn(Instant::from_millis(0), NO_KEY), Ok(()));
    assert_eq!(
        (shown(&mut device).as_str(), device.deadline()),
        ("0", Some(Millis::new(1000)))
    );
    device
        .saver_and_settings()
        .ok_or("no settings")?
        .0
        .storage_mut()
        .flash_mut()
        .unreadable = 0..0;
    assert_eq!(device.turn(Instant::from_millis(1000), NO_KEY), Ok(()));
    assert_eq!(device.deadline(), Some(Millis::ZERO));
    assert_eq!(device.turn(Instant::from_millis(1000), NO_KEY), Ok(()));
    assert_eq!(shown(&mut device), "2");
    Ok(())
}
