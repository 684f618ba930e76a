//! Every number that a field's type has stays whole, wherever it goes.

use ui_core::model::{Clipboard, Fixed, MenuSpec, Model, Object, Property, StoreBuf, Value};
use ui_core::{Bar, Error, Id, Key, Label, NumberField, Slider, Text, property};

use crate::device::Device;
use crate::flash::{self, Flash};
use crate::replicas::{End, talk};
use crate::support::Outcome;

const ADDRESS: u32 = 0xC0A8_0001;

#[derive(Clone, Debug, PartialEq, Model)]
struct Network {
    #[model(default = 0xC0A8_0001)]
    address: u32,
    #[model(range = 3_000_000_000..=u32::MAX, step = 1000)]
    frequency: u32,
    #[model(range = 0..=100)]
    percent: u32,
    signed: i32,
}

const FIRST: Property = property!(Network, "address");
const FREQUENCY: Property = property!(Network, "frequency");
const PERCENT: Property = property!(Network, "percent");
const SIGNED: Property = property!(Network, "signed");

/// Commits `value`, and finds it again after an undo, a restart and a sync.
fn assert_whole<M: Object + PartialEq + std::fmt::Debug>(value: &M) {
    let mut device = flash::Device::<M>::start(Flash::blank(2));
    device.change(|it| *it = value.clone());
    assert!(device.store.undo() && device.store.redo());
    assert_eq!(device.store.get(), value);
    device.save().unwrap();
    assert_eq!(device.restart::<M>().store.get(), value);
    let (mut one, mut other) = (End::<M>::new(), End::<M>::new());
    one.change(|it| *it = value.clone());
    talk(&mut one, &mut other);
    assert_eq!(other.store.get(), value);
}

#[test]
fn the_ends_of_every_type_outlast_undo_flash_and_replicas() {
    #[derive(Clone, Debug, PartialEq, Model)]
    struct Ends {
        bytes: [u8; 2],
        small: [i8; 2],
        halves: [u16; 2],
        medium: [i16; 2],
        words: [u32; 4],
        large: [i32; 2],
        fine: [Fixed<9>; 2],
    }
    assert_whole(&Ends {
        bytes: [1, u8::MAX],
        small: [i8::MIN, i8::MAX],
        halves: [1, u16::MAX],
        medium: [i16::MIN, i16::MAX],
        words: [(1 << 31) - 1, 1 << 31, ADDRESS, u32::MAX],
        large: [i32::MIN, i32::MAX],
        fine: [i32::MIN, i32::MAX].map(Fixed::from_scaled),
    });
}

#[test]
fn a_u32_is_set_read_and_limited_as_unsigned() -> Outcome {
    let mut store: StoreBuf<Network> = StoreBuf::new();
    assert_eq!(store.value(FIRST), Ok(Value::LargeNumber(ADDRESS)));
    assert_eq!(store.get().frequency, 3_000_000_000);
    store.set(FIRST, Value::Number(5))?;
    assert_eq!(store.draft_value(FIRST), Ok(Value::Number(5)));
    for (property, value) in [
        (FIRST, Value::Number(-1)),
        (FREQUENCY, Value::Number(i32::MAX)),
        (PERCENT, Value::LargeNumber(u32::MAX)),
        (SIGNED, Value::LargeNumber(1 << 31)),
    ] {
        let refusal = Err(Error::OutOfRange(property.id()));
        assert_eq!(store.set(property, value), refusal);
    }
    store.edit(|it| (it.percent, it.frequency) = (ADDRESS, 7))?;
    let draft = store.draft();
    assert_eq!((draft.percent, draft.frequency), (100, 3_000_000_000));
    Ok(())
}

#[test]
fn a_paste_between_signed_and_unsigned_gives_the_nearest() -> Outcome {
    let (mut store, mut clipboard) = (StoreBuf::<Network>::new(), Clipboard::<1>::new());
    store.set(SIGNED, Value::Number(-5))?;
    store.copy(SIGNED, &mut clipboard)?;
    store.paste(FIRST, &clipboard)?;
    store.copy(FREQUENCY, &mut clipboard)?;
    store.paste(SIGNED, &clipboard)?;
    assert_eq!((store.draft().address, store.draft().signed), (0, i32::MAX));
    Ok(())
}

#[test]
fn a_menu_steps_a_large_number() {
    static SPEC: MenuSpec = MenuSpec::new(Property::root::<Network>(), Label::new("Net"));
    let mut device = Device::<Network>::with_menu(&SPEC);
    device.press(&[Key::Ok, Key::Right, Key::Ok]);
    assert_eq!(device.store.get().address, ADDRESS + 1);
    device.assert_current();
}

#[test]
fn bound_controls_cross_the_end_of_an_i32() -> Outcome {
    let label = Id::new("label");
    for is_slider in [false, true] {
        let mut device = Device::<Network>::mono();
        match is_slider {
            true => device.ui.add(Slider::of(FIRST)).map(drop)?,
            false => device.ui.add(NumberField::of(FIRST)).map(drop)?,
        }
        let text = Text::new("").id(label).offset(0, 30);
        device.ui.add(text.bind(FIRST))?;
        for (from, key, to) in [
            ((1 << 31) - 1, Key::Right, 1 << 31),
            (1 << 31, Key::Left, (1 << 31) - 1),
            (u32::MAX - 1, Key::Right, u32::MAX),
            (1, Key::Left, 0),
        ] {
            device.store.edit(|it| it.address = from)?;
            device.store.commit();
            device.rest();
            device.press(&[key]);
            assert_eq!(device.store.get().address, to);
            assert_eq!(device.text(label), to.to_string());
        }
    }
    Ok(())
}

#[test]
fn a_widget_with_its_own_range_has_the_plain_number_and_spoils_no_large_one() -> Outcome {
    let mut device = Device::<Network>::mono();
    let bar = device.ui.add(Bar::new(0..=100).bind(FIRST))?;
    device.ui.add(Slider::new(0..=100).bind(FIRST))?;
    assert_eq!(
        device.store.show(&mut device.ui),
        Err(Error::OutOfRange(FIRST.id()))
    );
    assert_eq!(device.ui.widget(bar)?.value(), 100);
    assert_eq!(device.input(Key::Left), Err(Error::OutOfRange(FIRST.id())));
    assert_eq!(device.store.draft().address, ADDRESS);

    device.store.set(FIRST, Value::Number(40))?;
    device.rest();
    device.press(&[Key::Left]);
    assert_eq!(device.store.get().address, 39);
    assert_eq!(device.ui.widget(bar)?.value(), 39);
    Ok(())
}
