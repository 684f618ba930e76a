//! Random use of these parts, also mirrored, after each step of which the panel must equal a full repaint.

use fastrand::Rng;
use ui_core::{
    Anchor, Angle, Bar, Data, Date, DateField, Direction, Error, Handle, Id, Justify, Key,
    Keyboard, Knob, Label,
};
use ui_core::{Length::Fill, RollingText, Style, Text, Time, TimeField, Ui};
use ui_core::{
    List, Log, NumberField, NumberPad, Pages, Panel, Quantity, Rotation, RoundClip, Row, Scroll,
    Slider, SoftKey,
};

use super::rows::Lines;
use crate::support::{RED, Subject, monkey};

static VOLTS: Quantity = Quantity::new(-120..=3000)
    .decimals(1)
    .unit(Label::new(" V"));
const DIRECTIONS: [Direction; 4] = [
    Direction::Up,
    Direction::Down,
    Direction::Left,
    Direction::Right,
];

/// A test of the element that `$new` makes, which `$edit` changes as an app would.
macro_rules! subject {
    ($test:ident, |$ui:ident, $it:ident, $rng:ident| $new:expr, $fill:expr, $edit:expr) => {
        #[test]
        #[allow(unused_variables)]
        fn $test() {
            struct Part(Handle);

            impl Data for Part {
                fn row(&self, list: Id, index: usize, row: &mut Row<'_>) {
                    Lines.row(list, index, row);
                }
            }

            impl Subject for Part {
                fn build(
                    $ui: &mut Ui,
                    parent: Handle<Panel>,
                    $rng: &mut Rng,
                ) -> Result<(Self, Handle), Error> {
                    let $it = $ui.add($new.exposed().parent(parent))?.untyped();
                    $fill?;
                    Ok((Self($it), $it))
                }

                fn edit(&mut self, $ui: &mut Ui, $rng: &mut Rng) -> Result<(), Error> {
                    let $it = self.0;
                    $edit
                }
            }

            monkey::<Part>();
        }
    };
    ($test:ident, |$rng:ident| $new:expr) => {
        subject!(
            $test,
            |ui, it, $rng| $new,
            Ok::<_, Error>(()),
            ui.set_value(it, $rng.i32(-130..200))
        );
    };
}

fn pick<T: Copy>(rng: &mut Rng, all: &[T]) -> T {
    all[rng.usize(..all.len())]
}

fn children(ui: &mut Ui, parent: Handle) -> Result<(), Error> {
    ui.add(ui_core::Button::new("Go").parent(parent))?;
    ui.add(Slider::new(0..=9).parent(parent).span(2, 1))?;
    let scroll = ui.add(Scroll::column().style(&RED).parent(parent).size(30, 20))?;
    ui.add(ui_core::Button::new("Tall").parent(scroll).size(Fill, 50))?;
    ui.add(Text::new("Words").parent(parent)).map(drop)
}

/// Changes one of the elements inside.
fn stir(ui: &mut Ui, parent: Handle, rng: &mut Rng) -> Result<(), Error> {
    let all: Vec<_> = ui
        .get(parent)?
        .descendants()
        .map(|it| it.handle())
        .collect();
    let it = pick(rng, &all);
    match rng.u8(..4) {
        0 => ui.set_visible(it, rng.u8(..3) > 0),
        1 => ui.set_offset(it, rng.i32(-5..9), rng.i32(-5..9)),
        2 if ui.get(it)?.text().is_some() => {
            ui.set_text(it, pick(rng, &["", "Go", "Gone for a while"]))
        }
        _ => ui.set_width(it, rng.i32(0..60)),
    }
}

fn turn(ui: &mut Ui, parent: Handle, rng: &mut Rng) -> Result<(), Error> {
    let inside = ui
        .get(parent)?
        .descendants()
        .filter(|it| !it.is_attachment())
        .map(|it| it.handle());
    let all: Vec<_> = inside.chain([parent; 3]).collect();
    let (it, angle) = (pick(rng, &all), Angle::degrees(rng.i32(-200..200)));
    let effect = ui
        .get(it)?
        .children()
        .find(|it| it.is_attachment())
        .map(|it| it.handle());
    match (rng.u8(..8), effect) {
        (0, Some(effect)) => ui.remove(effect),
        (1, None) => ui.add(RoundClip::new().parent(it)).map(drop),
        (2, None) => ui
            .add(Rotation::new(angle).pivot(Anchor::Left, 3, -2).parent(it))
            .map(drop),
        (3..6, _) => ui.set_angle(it, angle),
        _ => stir(ui, parent, rng),
    }
}

subject!(
    grid,
    |ui, it, rng| Panel::grid(rng.u8(1..4)).gap(2),
    children(ui, it),
    stir(ui, it, rng)
);
subject!(
    flex,
    |ui, it, rng| Panel::row().width(70).wrapping().justify(Justify::Evenly),
    children(ui, it),
    stir(ui, it, rng)
);
subject!(
    pages,
    |ui, it, rng| Pages::new(),
    children(ui, it),
    ui.set_value(it, rng.i32(0..6))
);
subject!(
    effects,
    |ui, it, rng| Panel::column().style(&Style::CARD),
    children(ui, it),
    turn(ui, it, rng)
);
subject!(meter, |rng| Bar::new(-100..=100)
    .direction(pick(rng, &DIRECTIONS))
    .from_zero());
subject!(fader, |rng| Slider::new(-100..=100)
    .direction(pick(rng, &DIRECTIONS)));
subject!(knob, |rng| Knob::new(&VOLTS).thickness(rng.u8(..60)));
subject!(spin_box, |rng| {
    let field = NumberField::new(&VOLTS);
    pick(
        rng,
        &[
            field.by_digit(),
            field.compact(),
            field.restoring(),
            field.by_digit().compact(),
        ],
    )
});
subject!(time_field, |rng| TimeField::new(Time::LAST)
    .twelve_hour()
    .restoring());
subject!(date_field, |rng| DateField::new(Date::LAST).compact());
subject!(number_pad, |rng| NumberPad::new(&VOLTS));
subject!(rolling_list, |rng| List::new(rng.usize(1..9)).rolling());
subject!(
    keyboard,
    |ui, it, rng| Keyboard::new("a"),
    Ok::<_, Error>(()),
    ui.set_text(it, pick(rng, &["", "The longest text"]))
);
subject!(
    soft_key,
    |ui, it, rng| SoftKey::new(Key::F1, "Run"),
    Ok::<_, Error>(()),
    ui.set_text(it, pick(rng, &["Ran", "A label that is cut off"]))
);
subject!(
    rolling_text,
    |ui, it, rng| Slider::new(0..=9).width(Fill),
    ui.add(RollingText::new("A long label").parent(it)),
    stir(ui, it, rng)
);
subject!(
    log,
    |ui, it, rng| Log::new(0..0),
    Ok::<_, Error>(()),
    ui.edit(ui.find_as::<Log>(it)?).map(|mut log| {
        let end = if rng.u8(..9) == 0 {
            0
        } else {
            log.lines().end + rng.u32(..4)
        };
        log.set_lines(end.saturating_sub(pick(rng, &[3, 9, 9, 9]))..end);
    })
);
