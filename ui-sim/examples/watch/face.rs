//! The page with the hands.

use ui_core::{
    Anchor, Angle, Color, Decimal, Gauge, Image, Indicator, Length::Fill, Panel, Rotation, Text,
    View,
};

use crate::hands::{self, Hand};
use crate::look;
use crate::pages::STEP_GOAL;
use crate::watch::{Screen, Watch};

const WEEKDAYS: [&str; 7] = ["MON", "TUE", "WED", "THU", "FRI", "SAT", "SUN"];

impl Watch {
    pub fn face(&self, view: &mut View<'_, Screen>) {
        let face = view.inside(
            Panel::new().swipeable().vertical().style(&look::DIAL),
            |view| {
                // The rim fills as the day's steps add up, and its ticks are the hours.
                let rim = Gauge::new(0..=STEP_GOAL)
                    .value(self.steps)
                    .angles(Angle::ZERO, Angle::FULL);
                view.add(
                    rim.indicator(Indicator::Arc)
                        .thickness(3)
                        .ticks(12)
                        .style(&look::RING)
                        .size(Fill, Fill),
                );
                for (numeral, x, y) in [("12", 0, -76), ("3", 80, 0), ("6", 0, 76), ("9", -80, 0)] {
                    view.add(
                        Text::new(numeral)
                            .style(&look::NUMERAL)
                            .centered()
                            .offset(x, y),
                    );
                }
                let date = (
                    WEEKDAYS[usize::from(self.date.weekday())],
                    " ",
                    Decimal::new(self.date.day().into()),
                );
                view.format(
                    Text::new("").style(&look::SMALL).centered().offset(0, 42),
                    date,
                );

                // Only the second hand moves each second, so the others seldom cost a byte.
                let (hour, minute) = (
                    u32::from(self.time.hour() % 12),
                    u32::from(self.time.minute()),
                );
                hand(
                    view,
                    &hands::HOUR,
                    Color::TEXT,
                    Angle::FULL.part(60 * hour + minute, 12 * 60),
                );
                hand(
                    view,
                    &hands::MINUTE,
                    Color::TEXT,
                    Angle::FULL.part(minute, 60),
                );
                hand(
                    view,
                    &hands::SECOND,
                    Color::ACCENT,
                    Angle::FULL.part(self.time.second().into(), 60),
                );
                view.add(Panel::new().style(&look::HUB).size(10, 10).centered());
            },
        );
        if face.swiped_up() {
            view.open(Screen::Brightness);
        }
    }
}

#[track_caller]
fn hand(view: &mut View<'_, Screen>, hand: &'static Hand, color: Color, angle: Angle) {
    let above_centre = hand.picture.size().height as i32 / 2 - hand.tail;
    view.inside(
        Image::new(&hand.picture)
            .tint(color)
            .centered()
            .offset(0, -above_centre),
        |view| {
            view.add(Rotation::new(angle).pivot(Anchor::Bottom, 0, -hand.tail));
        },
    );
}
