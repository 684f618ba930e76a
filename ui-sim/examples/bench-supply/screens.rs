//! The three pages.

use ui_core::Length::Fill;
use ui_core::{
    Anchor, Curve, Decimal, Dialog, Graph, GraphSpec, Id, Justify, Key, Label, Log, NumberField,
    NumberPad,
};
use ui_core::{Panel, Quantity, SoftKey, Text, ValueAxis, View};

use crate::look::{self, Channel};
use crate::output::Mode;
use crate::supply::Supply;

pub const HISTORY: Id = Id::new("history");

/// Above this, switching on takes a second thought.
const SAFE_VOLTS: i16 = 2400;

static SPEC: GraphSpec =
    GraphSpec::new(&[Curve::new(look::VOLTS), Curve::new(look::AMPS).on_right()])
        .left(ValueAxis::AUTO.decimals(2).unit(Label::new(" V")))
        .right(ValueAxis::AUTO.decimals(3).unit(Label::new(" A")));

/// One of the two things that are set and measured.
struct Reading {
    id: Id,
    name: &'static str,
    badge: &'static str,
    quantity: Quantity,
    look: Channel,
}

static VOLTS: Reading = Reading {
    id: Id::new("volts"),
    name: "Voltage",
    badge: "CV",
    quantity: Quantity::new(0..=3000).decimals(2).unit(Label::new(" V")),
    look: Channel::of(look::VOLTS),
};
static AMPS: Reading = Reading {
    id: Id::new("amps"),
    name: "Current",
    badge: "CC",
    quantity: Quantity::new(0..=5000).decimals(3).unit(Label::new(" A")),
    look: Channel::of(look::AMPS),
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Main,
    TypeVolts,
    TypeAmps,
    Log,
}

type Screen<'a> = View<'a, Page>;

impl Supply {
    pub fn page(&mut self, view: &mut Screen<'_>, page: Page) {
        view.inside(Panel::column().gap(4).padding(4).size(Fill, Fill), |view| {
            match page {
                Page::Main => self.readings(view),
                Page::TypeVolts => VOLTS.pad(view, &mut self.set.volts),
                Page::TypeAmps => AMPS.pad(view, &mut self.set.amps),
                Page::Log => _ = view.add(Log::new(self.journal.lines())),
            }
            view.inside(SoftKey::bar().gap(4), |view| self.soft_keys(view, page));
        });
        if self.is_asking {
            self.is_asking = view.question(Dialog::new(), "Switch on more than 24 V?", |view| {
                view.button("Cancel");
                self.output.is_on |= view.button("Switch on").pressed();
            });
        }
    }

    fn readings(&mut self, view: &mut Screen<'_>) {
        let (measured, mode) = (self.output.measured, self.output.mode);
        view.inside(Panel::grid(2).gap(4).width(Fill), |view| {
            VOLTS.card(
                view,
                measured.volts,
                &mut self.set.volts,
                mode == Mode::ConstantVoltage,
            );
            AMPS.card(
                view,
                measured.amps,
                &mut self.set.amps,
                mode == Mode::ConstantCurrent,
            );
        });
        view.add(
            Graph::new(&SPEC)
                .id(HISTORY)
                .style(&look::GRAPH)
                .size(Fill, Fill),
        );
    }

    fn soft_keys(&mut self, view: &mut Screen<'_>, page: Page) {
        if page != Page::Main {
            if view.soft_key(Key::F1, "Back").pressed() {
                view.back();
            }
            view.add(Panel::new().width(Fill));
        } else {
            if view.soft_key(Key::F1, "Keypad").pressed() {
                let is_on_amps = view.ui().get(AMPS.id).is_ok_and(|it| it.is_focused());
                view.open(if is_on_amps {
                    Page::TypeAmps
                } else {
                    Page::TypeVolts
                });
            }
            if view.soft_key(Key::F2, "Log").pressed() {
                view.open(Page::Log);
            }
        }
        // The output can be switched off from every page.
        if self.output.is_on {
            self.output.is_on = !view
                .add(SoftKey::new(Key::F3, "Output on").style(&look::LIVE_KEY))
                .pressed();
        } else if view.soft_key(Key::F3, "Output off").pressed() {
            self.is_asking = self.set.volts > SAFE_VOLTS;
            self.output.is_on = !self.is_asking;
        }
    }
}

impl Reading {
    fn card(&'static self, view: &mut Screen<'_>, measured: i16, set: &mut i16, is_held: bool) {
        let card = Panel::column()
            .gap(5)
            .padding(6)
            .style(&look::CARD)
            .span(1, 1);
        view.keyed(self.name, |view| {
            view.inside(card, |view| {
                view.inside(Panel::row().width(Fill).justify(Justify::Between), |view| {
                    view.add(Text::new(self.name).style(&look::SMALL));
                    if is_held {
                        view.add(Text::new(self.badge).style(&self.look.badge));
                    }
                });
                let decimals = self.quantity.decimal_places();
                let digits = Decimal::new(measured.into())
                    .digits(4 - decimals)
                    .decimals(decimals);
                view.format(
                    Text::new("")
                        .style(&self.look.digits)
                        .width(Fill)
                        .align(Anchor::Center),
                    digits,
                );
                view.edit_row(
                    "Set",
                    NumberField::new(&self.quantity)
                        .by_digit()
                        .compact()
                        .restoring()
                        .id(self.id),
                    set,
                );
            })
        });
    }

    fn pad(&'static self, view: &mut Screen<'_>, set: &mut i16) {
        view.add(Text::new(self.name).style(&look::SMALL));
        if view.edit(NumberPad::new(&self.quantity), set).changed() {
            view.back();
        }
    }
}
