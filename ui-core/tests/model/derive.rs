//! What the derive makes of a description.

use ui_core::model::{Fixed, Kind, Model, Property, Ref, ShortText, StoreBuf, Value};
use ui_core::{Id, Label, Language, Quantity, property};

use crate::support::{Fan, Mode, Outcome, Settings};

const MOST: u16 = 500;
const LEVEL: Label = Label::translated(&["Level", "Pegel"]);

#[derive(Clone, Copy, Debug, PartialEq, Model)]
struct Percent(#[model(range = 0..=100, unit = "%", default = 50)] u8);

#[derive(Clone, Debug, Model)]
struct Everything {
    #[model(range = -2.5..=2.5, step = 0.25, default = -0.50)]
    sensor_offset: Fixed<2>,
    #[model(label = LEVEL, range = 60..=80)]
    level: Percent,
    volume: Percent,
    #[model(range = 10..=MOST, name = "old-name", hidden)]
    renamed: u16,
    #[model(range = 1..=9, default = 4)]
    grid: [[i8; 3]; 2],
    #[model(default = true)]
    r#type: [bool; 2],
    #[model(default = Ref::to("nowhere"))]
    dangling: Ref<Fan>,
    #[model(default = "Küche")]
    room: ShortText<6>,
    count: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Model)]
enum Side {
    Left,
    #[default]
    Right,
}

fn label(property: Property, language: u8) -> &'static str {
    property.label().in_language(Language::new(language))
}

#[test]
fn defaults_are_as_given_or_else_the_nearest_to_those_of_the_type() {
    let it = Everything::factory();
    assert_eq!(it.sensor_offset.scaled(), -50);
    assert_eq!(
        (it.level, it.volume, it.renamed),
        (Percent(60), Percent(50), 10)
    );
    assert_eq!((it.grid, it.r#type), ([[4; 3]; 2], [true; 2]));
    assert_eq!(it.room.as_str(), "Küche");
    assert_eq!(StoreBuf::<Everything>::new().get().dangling, Ref::NONE);
    assert_eq!(Settings::factory().mode, Mode::Heat);
    assert_eq!(Side::factory(), Side::default());
    assert_eq!(
        format!("{:?} {:?}", it.sensor_offset, Fixed::<0>::from_scaled(7)),
        "-0.50 7"
    );
}

#[test]
fn a_number_has_its_range_step_decimals_and_unit() {
    const OFFSET: Quantity = Quantity::new(-250..=250).step(25).decimals(2);
    const NARROWED: Quantity = Quantity::new(60..=80).unit(Label::new("%"));
    const ITEM: Quantity = Quantity::new(1..=9);
    assert_eq!(
        property!(Everything, "sensor_offset").kind(),
        Kind::Number(&OFFSET)
    );
    assert_eq!(
        property!(Everything, "level").kind(),
        Kind::Number(&NARROWED)
    );
    assert_eq!(
        property!(Everything, "grid.1.2").kind(),
        Kind::Number(&ITEM)
    );
}

#[test]
fn names_and_labels_come_from_the_source_unless_they_are_given() {
    assert_eq!(
        label(property!(Everything, "sensor_offset"), 0),
        "Sensor offset"
    );
    assert_eq!(label(property!(Everything, "type.1"), 0), "Type");
    assert_eq!(label(property!(Everything, "level"), 1), "Pegel");
    assert!(property!(Everything, "old-name").is_hidden());
    assert_eq!(
        Property::root::<Everything>().find(Id::new("renamed")),
        None
    );

    let mode = property!(Settings, "mode");
    assert_eq!(mode.variants(), ["off", "heat", "cool_down"].map(Id::new));
    let Kind::Choice(labels) = mode.kind() else {
        panic!("an enum is a choice")
    };
    assert!(labels.iter().eq(["Off", "Heat", "Cooling"].map(Label::new)));
}

/// Their hashes are in users' flash.
#[test]
fn names_are_split_into_words_as_in_format_1() {
    #[derive(Clone, Model)]
    enum Source {
        HTTPServer,
        Pm2_5,
        I2c,
        Usb3Hub,
    }
    #[derive(Clone, Model)]
    struct Odd {
        _source_: Source,
    }
    assert_eq!(
        property!(Odd, "source").variants(),
        ["http_server", "pm2_5", "i2c", "usb3_hub"].map(Id::new)
    );
}

#[test]
fn each_property_reaches_its_own_field() -> Outcome {
    let mut store: StoreBuf<Everything> = StoreBuf::new();
    store.set(property!(Everything, "grid.1.0"), Value::Number(9))?;
    store.set(property!(Everything, "volume"), Value::Number(3))?;
    store.set(property!(Everything, "room"), Value::Text("Bad"))?;
    store.edit(|it| it.count = u32::MAX)?;
    store.commit();
    let it = store.get();
    assert_eq!((it.grid, it.volume), ([[4, 4, 4], [9, 4, 4]], Percent(3)));
    assert_eq!(
        (it.room, it.count),
        (ShortText::new("Bad").unwrap(), u32::MAX)
    );
    Ok(())
}

#[test]
fn a_wrong_attribute_is_a_compile_error_at_that_attribute() {
    trybuild::TestCases::new().compile_fail("tests/model/wrong/*.rs");
}
