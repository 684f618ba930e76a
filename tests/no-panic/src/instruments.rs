//! Layouts, effects, and the widgets of instruments and watches.

use ui_core::{
    Anchor, Angle, Bar, Bitmap, ChartMode, Color, Curve, Date, DateField, DateOrder, Direction,
    Graph, GraphSpec,
};
use ui_core::{
    Justify, Key, Keyboard, Knob, Label, List, Log, Millis, NumberField, NumberPad, Pages, Panel,
    QrCode,
};
use ui_core::{
    Quantity, RollingText, Rotation, RoundClip, Samples, Size, Slider, SoftKey, Style, Time,
    TimeField, Ui, ValueAxis,
};

use crate::tree::{add, element};
use crate::{any, keep, keep_all};

static QUANTITY: Quantity = Quantity::new(0..=1);

fn label() -> Label {
    any(Label::new(""))
}

pub fn layouts(ui: &mut Ui) {
    add(
        ui,
        Panel::grid(any(1))
            .gap(any(0))
            .padding(any(0))
            .span(any(1), any(1)),
        |_| {},
    );
    add(ui, Panel::row().wrapping(), |flex| {
        flex.set_justify(any(Justify::End))
    });
    add(ui, Panel::row().swipeable().horizontal().vertical(), |_| {});
    add(ui, Pages::new().selected(any(0)).without_dots(), |pages| {
        pages.set_selected(any(pages.selected()))
    });
    add(
        ui,
        Rotation::new(any(Angle::ZERO)).pivot(any(Anchor::Top), any(0), any(0)),
        |it| it.set_angle(any(it.angle())),
    );
    add(ui, RoundClip::new(), |_| {});
    keep_all![
        ui.set_angle(element(), any(Angle::ZERO)),
        ui.animate_angle(element(), any(Angle::ZERO), any(Millis::ZERO)),
        any(Style::PLAIN).touch_margin(any(0)),
    ];
}

pub fn values(ui: &mut Ui) {
    let direction = || any(Direction::Up);
    add(
        ui,
        Bar::new(any(0..=1)).direction(direction()).from_zero(),
        |it| it.set_value(any(it.value())),
    );
    add(ui, Slider::new(any(0..=1)).direction(direction()), |it| {
        it.set_range(any(0..=1))
    });
    let knob = Knob::new(any(&QUANTITY)).angles(any(Angle::ZERO), any(Angle::ZERO));
    add(ui, knob.thickness(any(0)).ticks(any(0)), |it| {
        it.set_value(any(it.value()))
    });
    add(
        ui,
        NumberField::new(any(&QUANTITY))
            .by_digit()
            .compact()
            .restoring(),
        |it| it.set_value(any(it.value())),
    );
    add(
        ui,
        TimeField::new(any(Time::LAST)).with_seconds().twelve_hour(),
        |it| it.set_time(any(it.time())),
    );
    add(
        ui,
        DateField::new(any(Date::LAST)).order(any(DateOrder::DayMonthYear)),
        |it| it.set_date(any(it.date())),
    );
    let (time, date) = (
        any(Time::from_seconds(any(0))),
        any(Date::from_days(any(0))),
    );
    keep_all![
        (
            Time::new(any(0), any(0), any(0)),
            Date::new(any(0), any(0), any(0))
        ),
        (time.hour(), time.minute(), time.second()),
        (date.year(), date.month(), date.day(), date.weekday()),
        ui.format_text(element(), (time, date)),
        any(QUANTITY).wraps(),
    ];
}

pub fn keys(ui: &mut Ui) {
    add(ui, SoftKey::new(any(Key::F1), label()).long_press(), |_| {});
    add(ui, Keyboard::new(label()).max_len(any(0)).masked(), |_| {});
    add(ui, NumberPad::new(any(&QUANTITY)), |it| {
        it.set_value(any(it.value()))
    });
    ui.finish_editing();
    keep_all![ui.step_of(any(Key::Up)), SoftKey::bar()];
}

pub fn readings(ui: &mut Ui) {
    static SPEC: GraphSpec = GraphSpec::new(&[]);
    static MODULES: Bitmap = Bitmap::sharp_mask(Size::zero(), &[]);
    add(ui, RollingText::new(label()), |_| {});
    add(ui, List::new(any(0)).rolling(), |it| {
        it.list_mut().set_count(any(0))
    });
    add(ui, Log::new(any(0..1)), |it| it.set_lines(any(it.lines())));
    add(ui, QrCode::new(any(&MODULES)), |_| {});
    add(ui, Graph::new(any(&SPEC)), |it| {
        it.spec().ranges().for_each(keep)
    });
    let axis = ValueAxis::fixed(any(0..=1)).decimals(any(0)).unit(label());
    keep_all![
        any(SPEC)
            .left(axis)
            .right(axis)
            .mode(any(ChartMode::Sweep))
            .columns(any(0)),
        Curve::new(any(Color::TEXT)).on_right().filled(),
        Graph::push(
            ui,
            element(),
            any(&mut [Samples::<7>::new(), Samples::new()]),
            any([0; 2])
        ),
        ui.add_rolling_row(label(), Slider::new(any(0..=1))),
    ];
}
