//! What holds for all the controls: settings rows, and random use.

use fastrand::Rng;
use ui_core::charset::Digits;
use ui_core::widget::Widget;
use ui_core::{Checkbox, Choice, Data, Element, Error, Handle, Label, Length::Fill, NumberField};
use ui_core::{Panel, Quantity, RadioGroup, Slider, Tabs, Text, TextEntry, Toggle, Ui, UiBuf};

use crate::support::{Outcome, Subject, button, monkey, rect, rect_of, screen};

const TEXTS: &[&str] = &[
    "Off",
    "",
    "Heat",
    "Größe €",
    "Something far too long to fit",
    "4",
];

static QUANTITIES: [Quantity; 4] = [
    Quantity::new(-50..=300).step(5).unit(Label::new("°C")),
    Quantity::new(3..=3).digits(0),
    Quantity::new(i32::MIN..=i32::MAX).step(u32::MAX),
    Quantity::new(-9..=9).digits(200).decimals(200),
];

#[test]
fn rows_line_up_and_their_labels_stop_at_the_control() -> Outcome {
    let mut ui = screen(128, 64);
    let rows = [
        (ui.add_row("A", Choice::new(&["Heat"]))?.untyped(), 72),
        (
            ui.add_row("B", NumberField::new(&QUANTITIES[0]))?.untyped(),
            66,
        ),
        (
            ui.add_row("C", TextEntry::new("").max_len(4))?.untyped(),
            95,
        ),
    ];
    let toggle = ui.add(Toggle::new("D").width(Fill))?;
    for (row, room) in rows {
        assert_eq!(rect_of(&mut ui, row), rect_of(&mut ui, toggle));
        let label = ui.get(row)?.children().next().unwrap();
        assert_eq!(label.rect(), rect(4, 1, room, 10));
    }
    Ok(())
}

#[test]
fn a_row_that_does_not_fit_the_arena_leaves_nothing() {
    let mut ui: UiBuf<1> = UiBuf::new();
    assert!(ui.add_row("Volume", Slider::new(0..=9)).is_err());
    assert_eq!(ui.elements().count(), 0);
}

trait Control: Widget {
    fn element() -> Element<Self>;

    /// Changes one of the properties that are not its value or its text.
    fn change(&mut self, _: &mut Rng) {}
}

fn number(rng: &mut Rng) -> i32 {
    [i32::MIN, i32::MAX, rng.i32(-60..320), rng.i32(0..6), 0][rng.usize(..5)]
}

impl Control for Toggle {
    fn element() -> Element<Self> {
        Self::new("Eco")
    }
}

impl Control for Checkbox {
    fn element() -> Element<Self> {
        Self::new("Eco")
    }
}

macro_rules! lists {
    ($($widget:ident),*) => {$(
        impl Control for $widget {
            fn element() -> Element<Self> {
                Self::new(&TEXTS[..3])
            }

            fn change(&mut self, rng: &mut Rng) {
                self.set_labels(&TEXTS[..rng.usize(..=TEXTS.len())]);
            }
        }
    )*};
}
lists!(Choice, RadioGroup, Tabs);

impl Control for Slider {
    fn element() -> Element<Self> {
        Self::new(0..=5)
    }

    fn change(&mut self, rng: &mut Rng) {
        match rng.u8(..3) {
            0 => self.set_range(number(rng)..=number(rng)),
            1 => self.set_step(number(rng) as u32),
            _ => self.set_track_percent(rng.u8(..120)),
        }
    }
}

impl Control for NumberField {
    fn element() -> Element<Self> {
        Self::new(&QUANTITIES[0])
    }

    fn change(&mut self, rng: &mut Rng) {
        self.set_quantity(&QUANTITIES[rng.usize(..QUANTITIES.len())]);
    }
}

impl Control for TextEntry<Digits> {
    fn element() -> Element<Self> {
        TextEntry::new("12").charset()
    }

    fn change(&mut self, rng: &mut Rng) {
        match rng.bool() {
            true => self.set_max_len(rng.u8(..20)),
            false => self.set_masked(rng.bool()),
        }
    }
}

/// A control with a label that comes and goes, and two siblings that tabs take for pages.
struct Trial<W> {
    control: Handle<W>,
    label: Handle<Text>,
}

impl<W> Data for Trial<W> {}

impl<W: Control> Subject for Trial<W> {
    fn build(ui: &mut Ui, parent: Handle<Panel>, _: &mut Rng) -> Result<(Self, Handle), Error> {
        let control = ui.add(W::element().parent(parent))?;
        let label = ui.add(Text::new("L").parent(control).hidden())?;
        ui.add(button("page").parent(parent).offset(0, 44))?;
        ui.add(Text::new("more").parent(parent).offset(40, 44))?;
        ui.focus(control)?;
        Ok((Self { control, label }, control.untyped()))
    }

    fn edit(&mut self, ui: &mut Ui, rng: &mut Rng) -> Result<(), Error> {
        match rng.u8(..6) {
            0 => ui.edit(self.control)?.change(rng),
            1 => ui.toggle(self.label)?,
            2 if ui.get(self.control)?.text().is_some() => {
                ui.set_text(self.control, TEXTS[rng.usize(..TEXTS.len())])?;
            }
            3 => {
                ui.focus(self.control)?;
                ui.set_editing(true);
            }
            _ => ui.edit(self.control)?.set_value(number(rng)),
        }
        Ok(())
    }
}

macro_rules! trials {
    ($($name:ident: $widget:ty,)*) => {
        mod a_partial_repaint_equals_a_full_one {
            use super::*;
            $(
                #[test]
                fn $name() {
                    monkey::<Trial<$widget>>();
                }
            )*
        }
    };
}

trials! {
    toggle: Toggle,
    checkbox: Checkbox,
    choice: Choice,
    radio_group: RadioGroup,
    tabs: Tabs,
    slider: Slider,
    number_field: NumberField,
    text_entry: TextEntry<Digits>,
}
