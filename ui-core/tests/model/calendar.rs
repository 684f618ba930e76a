//! A time, a date and a number that wraps, as properties.

use ui_core::Key::{Down, Next, Ok as Enter, Prev};
use ui_core::model::{Menu, MenuSpec, Model, Property, StoreBuf};
use ui_core::{Date, Key, Label, Size, Text, Time, UiBuf, theme};

#[derive(Clone, Model)]
struct Alarm {
    at: Time,
    #[model(default = Date::new(2028, 2, 29).unwrap())]
    on: Date,
    #[model(range = 1..=7, wraps)]
    weekday: u8,
}

#[test]
fn a_menu_edits_them_by_their_own_fields_and_a_text_shows_them() -> Result<(), ui_core::Error> {
    static MENU: MenuSpec = MenuSpec::new(Property::root::<Alarm>(), Label::new("Alarm"));
    let (mut ui, mut store) = (UiBuf::<12>::new(), StoreBuf::<Alarm>::new());
    ui.set_screen(Size::new(128, 64), &theme::MONO);
    ui.add_menu(Menu::new(&MENU))?;
    let texts: Vec<_> = Property::root::<Alarm>()
        .children()
        .map(|it| ui.add(Text::new("").bind(it)).unwrap())
        .collect();
    let keys: &[&[Key]] = &[
        &[Enter, Prev, Enter, Next, Enter],
        &[Down, Enter, Next, Enter, Enter, Enter],
        &[Down, Enter, Prev, Enter],
    ];
    for &key in keys.concat().iter() {
        store.show(&mut ui)?;
        if let Some(event) = ui.input(key) {
            store.handle(&mut ui, event)?;
        }
    }
    let shown: Vec<_> = texts
        .iter()
        .map(|&it| ui.get(it).unwrap().text().unwrap())
        .collect();
    assert_eq!(shown, ["23:01", "2029-02-28", "7"]);
    assert_eq!(
        (Some(store.get().at), Some(store.get().on)),
        (Time::new(23, 1, 0), Date::new(2029, 2, 28))
    );
    Ok(())
}
