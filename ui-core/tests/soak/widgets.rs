//! Every widget: how it is made, and all that an app can change of it.

use ui_core::widget::Widget;
use ui_core::{Bar, Button, CanvasControl, CanvasView, Chart, ChartMode, Checkbox, Choice};
use ui_core::{CutText, Dialog, Element, Error, Gauge, Image, Indicator, List, Marquee};
use ui_core::{
    NumberField, Panel, PopupMenu, RadioGroup, SafeArea, Scroll, Selector, Slider, Spinner, Tabs,
};
use ui_core::{Text, TextEntry, Toast, Toggle, TurnedImage, TurnedText, Ui, WrappedText};

use ui_core::{
    Color, Curve, Date, DateField, DateOrder, Fader, Flex, Graph, GraphSpec, Grid, Justify, Key,
    Keyboard, Knob,
};
use ui_core::{
    Log, Meter, NumberPad, Pages, QrCode, RollingList, RollingText, Rotation, RoundClip, SoftKey,
    SpinBox,
};
use ui_core::{SwipeArea, Time, TimeField, ValueAxis};

use crate::calls::Outcome;
use crate::dice::Dice;
use crate::tree;
use crate::world::World;

pub struct Kind {
    name: &'static str,
    pub add: fn(&mut World, &mut Dice) -> Outcome,
    /// With `true`, it animates the value.
    pub edit: fn(&mut Ui, Selector, &mut Dice, bool) -> Result<(), Error>,
}

fn add<W: Widget>(world: &mut World, dice: &mut Dice, new: Element<W>, edit: Edit<W>) -> Outcome {
    let new = new.with(|it| (0..dice.u8(..4)).for_each(|_| edit(it, dice)));
    let new = tree::dress(new, world, dice);
    tree::add(world, new)
}

type Edit<W> = fn(&mut W, &mut Dice);

/// `$new` makes the widget `$it`, and one of `$edit` changes it.
macro_rules! kinds {
    (|$it:ident, $dice:ident| $($widget:ident: $new:expr => [$($edit:expr),*];)*) => {
        &[$({
            const EDIT: Edit<$widget> = |widget, dice| {
                let edits: &[Edit<$widget>] = &[|_, _| {}, $(|$it, $dice| $edit),*];
                dice.pick(edits)(widget, dice);
            };
            Kind {
                name: stringify!($widget),
                add: |world, $dice| {
                    let new = $new;
                    add(world, $dice, new, EDIT)
                },
                edit: |ui, element, dice, animates| {
                    let handle = ui.find_as::<$widget>(element)?;
                    match animates {
                        true => ui.animate_value(handle, dice.number(), dice.tween()),
                        false => ui.edit(handle).map(|mut it| EDIT(&mut it, dice)),
                    }
                },
            }
        }),*]
    };
}

const CURVES: &[Curve] = &[
    Curve::new(Color::ACCENT).filled(),
    Curve::new(Color::TEXT).on_right(),
];
static GRAPHS: [GraphSpec; 3] = [
    GraphSpec::new(&[]),
    GraphSpec::new(CURVES).columns(255),
    GraphSpec::new(CURVES)
        .mode(ChartMode::Scroll)
        .left(ValueAxis::fixed(i16::MIN..=i16::MAX).decimals(9)),
];
const JUSTIFIED: [Justify; 5] = [
    Justify::Start,
    Justify::Center,
    Justify::End,
    Justify::Between,
    Justify::Evenly,
];

pub const KINDS: &[Kind] = kinds! { |it, dice|
    Panel: dice.pick(&[Panel::new(), Panel::row(), Panel::column()])
        => [it.set_gap(dice.byte()), it.set_padding(dice.padding())];
    SafeArea: dice.pick(&[SafeArea::new(), SafeArea::row(), SafeArea::column()]).gap(dice.byte()).padding(dice.padding()) => [];
    Scroll: dice.pick(&[Scroll::row(), Scroll::column()]) => [
        it.set_gap(dice.byte()), it.set_padding(dice.padding()), it.set_jumping(dice.bool()),
        it.set_position(dice.number())
    ];
    Button: Button::new(dice.label())
        => [it.set_align(dice.anchor()), it.set_long_press(dice.bool())];
    Text: Text::new(dice.label()) => [it.set_align(dice.anchor())];
    WrappedText: Text::new(dice.label()).wrap() => [it.set_align(dice.anchor())];
    CutText: Text::new(dice.label()).ellipsis() => [it.set_align(dice.anchor())];
    Marquee: Text::new(dice.label()).marquee() => [it.set_align(dice.anchor())];
    TurnedText: Text::new(dice.label()).turned(dice.turn())
        => [it.set_align(dice.anchor()), it.set_turn(dice.turn())];
    Bar: Bar::new(dice.range()) => [it.set_value(dice.number()), it.set_range(dice.range())];
    Toggle: Toggle::new(dice.label()) => [it.set_on(dice.bool())];
    Checkbox: Checkbox::new(dice.label()) => [it.set_checked(dice.bool())];
    RadioGroup: RadioGroup::new(dice.labels())
        => [it.set_selected(dice.count()), it.set_labels(dice.labels())];
    Choice: Choice::new(dice.labels())
        => [it.set_selected(dice.count()), it.set_labels(dice.labels())];
    Tabs: Tabs::new(dice.labels()) => [it.set_selected(dice.count()), it.set_labels(dice.labels())];
    Slider: Slider::new(dice.range()) => [
        it.set_value(dice.number()), it.set_range(dice.range()), it.set_step(dice.number() as u32),
        it.set_track_percent(dice.u8(..))
    ];
    NumberField: NumberField::new(dice.quantity())
        => [it.set_value(dice.number()), it.set_quantity(dice.quantity())];
    TextEntry: TextEntry::new(dice.label())
        => [it.set_max_len(dice.byte()), it.set_masked(dice.bool())];
    List: List::new(dice.count()) => [
        it.set_count(dice.count()), it.set_selected(dice.count()), it.set_position(dice.number()),
        it.set_jumping(dice.bool())
    ];
    Gauge: Gauge::new(dice.range()) => [
        it.set_value(dice.number()), it.set_range(dice.range()),
        it.set_angles(dice.angle(), dice.angle()), it.set_thickness(dice.u8(..)),
        it.set_ticks(dice.byte()),
        it.set_indicator(dice.pick(&[Indicator::Arc, Indicator::Needle, Indicator::Both]))
    ];
    Chart: Chart::new(0..=dice.number() as i16) => [
        it.set_range(dice.number() as i16..=dice.number() as i16),
        it.set_mode(dice.pick(&[ChartMode::Scroll, ChartMode::Sweep])),
        it.set_grid(dice.byte(), dice.byte()), it.set_filled(dice.bool())
    ];
    Spinner: Spinner::new() => [];
    Toast: Toast::new(dice.label()) => [it.set_duration(dice.time())];
    Dialog: dice.pick(&[Dialog::new(), Dialog::new().reusable()])
        => [it.set_dimmed(dice.bool()), it.set_stay_open(dice.bool())];
    PopupMenu: PopupMenu::new(dice.labels()) => [
        it.set_labels(dice.labels()), it.set_selected(dice.count()), it.set_jumping(dice.bool())
    ];
    Image: Image::new(dice.bitmap())
        => [it.set_bitmap(dice.bitmap()), it.set_tint(dice.color()), it.set_align(dice.anchor())];
    TurnedImage: Image::new(dice.bitmap()).turned(dice.turn()) => [
        it.image_mut().set_bitmap(dice.bitmap()), it.set_turn(dice.turn()), it.set_zoom(dice.byte())
    ];
    Grid: Panel::grid(dice.byte()) => [it.set_gap(dice.byte()), it.set_padding(dice.padding())];
    Flex: dice.pick(&[Panel::row().wrapping(), Panel::column().wrapping(), Panel::row().justify(Justify::End)])
        => [it.set_gap(dice.byte()), it.set_padding(dice.padding()), it.set_justify(dice.pick(&JUSTIFIED))];
    SwipeArea: dice.pick(&[Panel::new().swipeable(), Panel::row().swipeable().vertical()]) => [it.set_gap(dice.byte())];
    Pages: dice.pick(&[Pages::new(), Pages::new().without_dots()]) => [it.set_selected(dice.count())];
    Rotation: Rotation::new(dice.angle())
        => [it.set_angle(dice.angle()), it.set_pivot(dice.anchor(), dice.number(), dice.number())];
    RoundClip: RoundClip::new() => [];
    RollingText: RollingText::new(dice.label()) => [];
    Meter: {
        let meter = Bar::new(dice.range()).direction(dice.direction());
        dice.pick(&[meter, meter.from_zero()])
    }
        => [it.set_value(dice.number()), it.bar_mut().set_range(dice.range())];
    Fader: Slider::new(dice.range()).step(dice.number() as u32).direction(dice.direction())
        => [it.set_value(dice.number()), it.set_range(dice.range())];
    Knob: Knob::new(dice.quantity()).angles(dice.angle(), dice.angle()).thickness(dice.u8(..))
        => [it.set_value(dice.number())];
    SpinBox: {
        let field = NumberField::new(dice.quantity());
        dice.pick(&[field.by_digit(), field.compact(), field.by_digit().compact().restoring()])
    } => [it.set_value(dice.number())];
    TimeField: dice.pick(&[TimeField::new(Time::LAST), TimeField::new(Time::LAST).with_seconds().twelve_hour().compact()])
        => [it.set_time(Time::from_seconds(dice.number() as u32))];
    DateField: DateField::new(Date::LAST).restoring().order(dice.pick(&[DateOrder::YearMonthDay, DateOrder::MonthDayYear]))
        => [it.set_date(Date::from_days(dice.number() as u32))];
    SoftKey: SoftKey::new(dice.pick(&[Key::F1, Key::Ok]), dice.label()).long_press() => [];
    Keyboard: Keyboard::new(dice.label()).max_len(dice.byte()) => [];
    NumberPad: NumberPad::new(dice.quantity()) => [it.set_value(dice.number())];
    RollingList: List::new(dice.count()).rolling()
        => [it.list_mut().set_count(dice.count()), it.list_mut().set_selected(dice.count())];
    Log: Log::new(0..dice.count() as u32) => [it.set_lines(dice.number() as u32..dice.number() as u32)];
    Graph: Graph::new(dice.pick(&GRAPHS.each_ref())) => [];
    QrCode: QrCode::new(dice.bitmap()) => [];
    CanvasView: CanvasView::new() => [];
    CanvasControl: CanvasView::new().interactive() => [];
};

#[test]
fn no_widget_is_left_out() {
    let not_widgets =
        "ChartMode Curve DateOrder GraphSpec Indicator KeyLayout Quantity Qwerty ValueAxis";
    let exports = include_str!("../../src/lib.rs").split("pub use widgets::");
    let exports = exports.skip(1).filter_map(|it| it.split(';').next());
    let mut exported: Vec<_> = exports
        .flat_map(|it| it.split(|it: char| !it.is_alphanumeric()))
        .filter(|it| it.starts_with(char::is_uppercase))
        .filter(|name| !not_widgets.split(' ').any(|it| it == *name))
        .collect();
    // These two are a part of the pipeline.
    exported.extend(["Rotation", "RoundClip"]);
    let mut known: Vec<_> = KINDS.iter().map(|it| it.name).collect();
    exported.sort_unstable();
    known.sort_unstable();
    assert_eq!(known, exported);
}
