//! The widgets that edit a value.

use ui_core::charset::Digits;
use ui_core::{Checkbox, Choice, Error, Label, Labels, NumberField, Padding, Quantity, RadioGroup};
use ui_core::{Slider, Tabs, TextEntry, Toggle, Touch, Ui};

use crate::{any, keep, keep_all};

pub fn add(ui: &mut Ui) {
    keep_all![switches(ui), lists(ui), numbers(ui), text(ui)];
    keep_all![ui.touch(any(Touch::Hold)), ui.next_event()];
    keep(any(Padding::NONE).edges());
}

fn label() -> Label {
    any(Label::new(""))
}

fn switches(ui: &mut Ui) -> Result<(), Error> {
    let toggle = ui.add(Toggle::new(label()).on(any(true)))?;
    let checkbox = ui.add(Checkbox::new(label()).checked(any(true)))?;
    keep_all![
        ui.widget(toggle)?.is_on(),
        ui.widget(checkbox)?.is_checked()
    ];
    Ok(())
}

fn lists(ui: &mut Ui) -> Result<(), Error> {
    let labels = || any(Labels::from(&[""]));
    let choice = ui.add_row(label(), Choice::new(labels()).selected(any(0)))?;
    let group = ui.add(RadioGroup::new(labels()).selected(any(0)))?;
    let tabs = ui.add(Tabs::new(labels()).selected(any(0)))?;
    ui.edit(choice)?.set_labels(labels());
    ui.edit(group)?.set_labels(labels());
    ui.edit(tabs)?.set_labels(labels());
    Ok(())
}

fn numbers(ui: &mut Ui) -> Result<(), Error> {
    static ANY: Quantity = Quantity::new(0..=1);
    let slider = Slider::new(any(0..=1)).step(any(1)).value(any(0));
    let slider = ui.add(slider.track_percent(any(1)))?;
    ui.edit(slider)?.set_range(any(0..=1));
    let quantity = Quantity::new(any(0..=1)).step(any(1)).unit(label());
    keep(quantity.decimals(any(1)).digits(any(1)));
    let field = ui.add(NumberField::new(any(&ANY)).value(any(0)))?;
    ui.edit(field)?.set_quantity(any(&ANY));
    Ok(())
}

fn text(ui: &mut Ui) -> Result<(), Error> {
    let entry = ui.add(TextEntry::new(label()).max_len(any(1)))?;
    ui.edit(entry)?.set_masked(any(true));
    ui.add(TextEntry::new(label()).charset::<Digits>().masked())?;
    Ok(())
}
