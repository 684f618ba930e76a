//! The widgets that edit a value.

use ui_core::charset::Digits;
use ui_core::{Checkbox, Choice, Label, Labels, NumberField, Padding, Quantity, RadioGroup};
use ui_core::{Slider, Tabs, TextEntry, Toggle, Touch, Ui};

use crate::tree::add;
use crate::{any, keep, keep_all};

fn label() -> Label {
    any(Label::new(""))
}

pub fn switches(ui: &mut Ui) {
    add(ui, Toggle::new(label()).on(any(true)), |toggle| {
        toggle.set_on(any(toggle.is_on()));
    });
    add(ui, Checkbox::new(label()).checked(any(true)), |checkbox| {
        checkbox.set_checked(any(checkbox.is_checked()));
    });
    keep_all![ui.touch(any(Touch::Hold)), ui.next_event()];
    keep(any(Padding::NONE).edges());
}

pub fn options(ui: &mut Ui) {
    let labels = || any(Labels::from(&[""]));
    macro_rules! each {
        ($($widget:ident),*) => {$(
            add(ui, $widget::new(labels()).selected(any(0)), |widget| {
                widget.set_labels(any(widget.labels()));
                widget.set_selected(any(widget.selected()));
            });
        )*};
    }
    each!(Choice, RadioGroup, Tabs);
    keep(ui.add_row(label(), Choice::new(labels())));
    keep_all![labels().is_same(labels()), labels().is_empty()];
}

pub fn numbers(ui: &mut Ui) {
    static ANY: Quantity = Quantity::new(0..=1);
    let slider = Slider::new(any(0..=1)).step(any(1)).value(any(0));
    add(ui, slider.track_percent(any(1)), |slider| {
        slider.set_range(any(slider.range()));
        slider.set_step(any(0));
        slider.set_value(any(slider.value()));
        slider.set_track_percent(any(1));
    });
    add(ui, NumberField::new(any(&ANY)).value(any(0)), |field| {
        field.set_quantity(any(field.quantity()));
        field.set_value(any(field.value()));
    });
    let quantity = Quantity::new(any(0..=1)).step(any(1)).unit(label());
    let quantity = any(quantity.decimals(any(1)).digits(any(1)));
    keep_all![
        (quantity.range(), quantity.step_size()),
        (quantity.decimal_places(), quantity.unit_label()),
        quantity.decimal(any(0)),
    ];
}

pub fn text(ui: &mut Ui) {
    add(ui, TextEntry::new(label()).max_len(any(1)), |entry| {
        entry.set_masked(any(true));
        entry.set_max_len(any(0));
        keep(entry.max_len());
    });
    keep(ui.add(TextEntry::new(label()).charset::<Digits>().masked()));
}
