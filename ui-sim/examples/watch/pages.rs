//! All but the face.

use ui_core::Length::Fill;
use ui_core::{
    Anchor, Bitmap, DateField, Decimal, Gauge, Indicator, Justify, Knob, Panel, QrCode, Quantity,
    Size, Text, TimeField, View,
};

use crate::look;
use crate::watch::{Screen, Watch};

pub const STEP_GOAL: i32 = 10_000;

static BRIGHTNESS: Quantity = Quantity::new(10..=100).step(5);

// `ui_build::PackedImage::qr_code("https://example.com")` makes this in `build.rs`.
static LINK: Bitmap = Bitmap::sharp_mask(Size::new(25, 25), &LINK_BITS);
static LINK_BITS: [u8; 100] = [
    0xFE, 0xE7, 0x3F, 0x80, 0x82, 0xD3, 0xA0, 0x80, 0xBA, 0xC1, 0xAE, 0x80, 0xBA, 0xBB, 0x2E, 0x80,
    0xBA, 0xCF, 0x2E, 0x80, 0x82, 0x67, 0x20, 0x80, 0xFE, 0xAA, 0xBF, 0x80, 0x00, 0xDE, 0x80, 0x00,
    0x6B, 0x5B, 0xAF, 0x80, 0xC5, 0x88, 0x20, 0x80, 0xF6, 0x84, 0x1B, 0x80, 0x54, 0xA9, 0xC1, 0x00,
    0x0F, 0x58, 0xE5, 0x80, 0x2C, 0x90, 0xE4, 0x80, 0xB2, 0x5E, 0xB3, 0x80, 0x58, 0x61, 0x89, 0x00,
    0xAE, 0xED, 0xFC, 0x00, 0x00, 0xCD, 0x8D, 0x80, 0xFE, 0xED, 0xAD, 0x80, 0x82, 0x3A, 0x8C, 0x80,
    0xBA, 0xA6, 0xFC, 0x80, 0xBA, 0x23, 0x1E, 0x00, 0xBA, 0xD0, 0x88, 0x80, 0x82, 0xF6, 0xAD, 0x00,
    0xFE, 0x07, 0xF1, 0x80,
];

impl Watch {
    pub fn activity(&self, view: &mut View<'_, Screen>) {
        let ring = Gauge::new(0..=STEP_GOAL)
            .value(self.steps)
            .indicator(Indicator::Arc)
            .thickness(12);
        view.inside(Panel::new().padding(8), |view| {
            view.inside(ring.style(&look::RING).size(Fill, Fill), |view| {
                view.format(
                    Text::new("").style(&look::LARGE).centered(),
                    Decimal::new(self.steps),
                );
                view.add(Text::new("Steps").centered().offset(0, -36));
                let goal = ("of ", Decimal::new(STEP_GOAL));
                view.format(
                    Text::new("").style(&look::SMALL).centered().offset(0, 34),
                    goal,
                );
            });
        });
    }

    pub fn clock_setting(&mut self, view: &mut View<'_, Screen>) {
        view.inside(Panel::column().gap(10).justify(Justify::Center), |view| {
            view.add(Text::new("Set the clock").centered());
            view.edit(
                TimeField::new(self.time)
                    .restoring()
                    .style(&look::FIELD)
                    .centered(),
                &mut self.time,
            );
            view.edit(
                DateField::new(self.date)
                    .restoring()
                    .style(&look::FIELD)
                    .centered(),
                &mut self.date,
            );
        });
    }

    pub fn pairing(view: &mut View<'_, Screen>) {
        view.inside(Panel::new(), |view| {
            view.add(Text::new("Get the app").anchor(Anchor::Top).offset(0, 26));
            view.add(QrCode::new(&LINK).size(132, 132).centered());
        });
    }

    pub fn dimmer(&mut self, view: &mut View<'_, Screen>) {
        let page = view.inside(
            Panel::new()
                .padding(2)
                .swipeable()
                .vertical()
                .size(Fill, Fill),
            |view| {
                view.edit(
                    Knob::new(&BRIGHTNESS).thickness(12).size(Fill, Fill),
                    &mut self.brightness,
                );
                view.fill(|view| {
                    view.add(Text::new("Brightness").centered().offset(0, -36));
                    view.format(
                        Text::new("").style(&look::LARGE).centered(),
                        (Decimal::new(self.brightness.into()), "%"),
                    );
                });
            },
        );
        if page.swiped_down() || page.swiped_up() {
            view.back();
        }
    }
}
