//! How much of the arena it takes.

use ui_core::{Pool, Size, theme};

use super::*;

#[derive(Clone, Model)]
struct Ten {
    levels: [u8; 10],
}

#[derive(Clone, Model)]
struct Flat {
    levels: [u8; 200],
}

#[derive(Clone, Model)]
struct Nested {
    levels: [[[u8; 10]; 5]; 4],
}

/// Raises every number in `group` by one.
fn raise_all<M: ui_core::model::Object>(device: &mut Device<M>, group: Property) {
    for child in group.children() {
        device.input(Enter).unwrap();
        match child.child(0) {
            Some(_) => raise_all(device, child),
            None => [Right, Enter]
                .into_iter()
                .for_each(|key| _ = device.input(key).unwrap()),
        }
        device.input(Down).unwrap();
    }
    device.frame();
    device.input(Back).unwrap();
}

fn peaks<M: ui_core::model::Object>(levels: Property) -> (M, [usize; 3]) {
    let spec = Box::leak(Box::new(MenuSpec::new(levels, Label::new("Levels"))));
    let mut device: Device<M> = Device::new(Size::new(320, 240), &theme::DARK);
    device.ui.add_menu(Menu::new(spec)).unwrap();
    raise_all(&mut device, levels);
    let pools = [Pool::Elements, Pool::Links, Pool::Motions];
    (
        device.store.get().clone(),
        pools.map(|it| device.ui.usage(it).peak()),
    )
}

#[test]
fn two_hundred_properties_take_no_more_than_ten() {
    let (ten, few) = peaks::<Ten>(property!(Ten, "levels"));
    let (flat, many) = peaks::<Flat>(property!(Flat, "levels"));
    let (nested, deep) = peaks::<Nested>(property!(Nested, "levels"));
    assert_eq!(
        (ten.levels, flat.levels, nested.levels),
        ([1; 10], [1; 200], [[[1; 10]; 5]; 4])
    );
    assert_eq!([few, many, deep], [[6, 0, 0]; 3]);
}

#[test]
fn without_room_for_an_editor_it_says_so_and_goes_on() {
    let mut device: Device<Settings, 5> = Device::with_menu(&ALL);
    let before = device.lcd.art();
    assert_eq!(device.input(Enter), Err(Error::Full(Pool::Elements)));
    device.rest();
    assert_eq!(
        (device.lcd.art(), device.ui.elements().count()),
        (before, 3)
    );
    device.press(&[Down, Down, Enter, Down, Down, Down, Enter, Down, Enter]);
    assert!(device.store.get().day.fan.is_quiet);
}

#[test]
fn without_room_for_its_parts_it_says_so_and_gets_them_later() -> Outcome {
    let mut device: Device<Settings, 3> = Device::mono();
    let other = device.ui.add(Text::new(""))?;
    let full = Error::Full(Pool::Elements);
    assert_eq!(device.ui.add_menu(Menu::new(&ALL)).err(), Some(full));
    device.ui.add(Menu::new(&ALL))?;
    assert_eq!(device.store.show(&mut device.ui), Err(full));
    device.ui.remove(other)?;
    device.rest();
    device.lcd.assert_same(&settings().lcd);
    Ok(())
}

#[test]
fn on_one_line_the_title_and_the_row_take_turns() -> Outcome {
    let mut device = Device::<Settings>::new(ui_core::Size::new(96, 14), &ui_core::theme::MONO);
    device.ui.add_menu(Menu::new(&ALL).id(MENU))?;
    device.rest();
    let first = device.lcd.art();
    assert_eq!(first[..2], [".".repeat(96), ".".repeat(96)]);

    device.press(&[Up]);
    let title = device.ui.get(MENU.join(Id::new("title")))?;
    assert_eq!(title.visible_rect(), device.ui.screen());
    device.assert_current();
    device.press(&[Down]);
    assert_eq!(device.lcd.art(), first);
    Ok(())
}
