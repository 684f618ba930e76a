//! After any states and inputs, a view is what the same state would build afresh.

use fastrand::Rng;
use ui_core::Length::{Fill, Percent};
use ui_core::widget::Bookmark;
use ui_core::{
    Anchor, Button, Decimal, Dialog, Direction, Gauge, Info, Key, Label, Language, List, Panel,
    Point,
};
use ui_core::{Pool, Quantity, Scroll, Stimulus, Style, Tabs, Text, Touch, Transition, Ui, View};

use super::{Device, viewer};
use crate::support::{BLUE, Outcome, id};

static PERCENT: Quantity = Quantity::new(0..=100).step(5);
const WORD: Label = Label::translated(&["Item ", "Ding "]);

#[derive(Clone, Debug, Default)]
struct State {
    rows: Vec<Item>,
    is_asking: bool,
    /// Whether the named button is above the rows, or below.
    is_above: bool,
}

#[derive(Clone, Debug)]
struct Item {
    key: u8,
    /// It decides the widget, which so may change under one key.
    kind: u8,
    value: u8,
    is_on: bool,
    look: u8,
}

impl Item {
    fn random(rng: &mut Rng, key: u8) -> Self {
        Self {
            key,
            kind: rng.u8(..11),
            value: rng.u8(..3),
            is_on: rng.bool(),
            look: rng.u8(..),
        }
    }

    fn describe(&mut self, view: &mut View<'_, u8>, is_asking: &mut bool) {
        let (look, number) = (self.look, Decimal::new(self.value.into()));
        let has = |bit: u8| look & 1 << bit != 0;
        match self.kind {
            0 => _ = view.toggle("Switch", &mut self.is_on),
            1 => _ = view.slider("Level", &mut self.value, 0..=10 + i32::from(look)),
            2 => _ = view.choice("Mode", &mut self.value, &["Off", "Heat", "Cool"]),
            3 => _ = view.number("Share", &mut self.value, &PERCENT),
            4 => {
                *is_asking |= view
                    .button(if has(0) { "Ask" } else { "Really ask" })
                    .pressed()
            }
            5 => {
                let text = Text::new("").anchor(if has(0) { Anchor::Right } else { Anchor::Left });
                let text = if has(1) {
                    text.style(&BLUE)
                } else {
                    text.offset(3, 0)
                };
                view.format(if has(2) { text.hidden() } else { text }, (WORD, number));
            }
            6 => {
                _ = view.inside(
                    Panel::row().gap(look % 5).width(Fill).enabled(!has(3)),
                    |view| {
                        view.checkbox("Box", &mut self.is_on);
                        for _ in 0..look % 3 {
                            view.label("x");
                        }
                        if self.is_on && view.add(Button::new("Go").width(Percent(30))).pressed() {
                            view.open(1);
                        }
                    },
                )
            }
            7 => {
                _ = view.column(|view| {
                    view.add(Tabs::new(&["One", "Two"]).width(Fill));
                    view.bar(self.value.into(), 0..=3);
                    view.text(number);
                })
            }
            8 => {
                _ = view.add(
                    List::new(usize::from(look % 6))
                        .height(24)
                        .style(&Style::CARD),
                )
            }
            9 => {
                _ = view.add(
                    Gauge::new(0..=9)
                        .value(self.value.into())
                        .size(20, 20)
                        .depth(look % 2),
                )
            }
            _ => _ = view.add(Text::new(WORD).overlay().offset(look.into(), 0)),
        }
    }
}

fn function(view: &mut View<'_, u8>, state: &mut State) {
    view.pages(|view, page| {
        let named = Button::new("Named").id(id("named"));
        if page > 0 {
            view.button("Other page");
            return;
        }
        if state.is_above {
            view.add(named);
        }
        view.scroll(|view| {
            for item in &mut state.rows {
                view.keyed(item.key, |view| item.describe(view, &mut state.is_asking));
            }
            if !state.is_above {
                view.add(named);
            }
        });
    });
    state.is_asking = state.is_asking
        && view.question(Dialog::new(), "Sure?", |view| {
            view.button("No");
            view.button(if state.is_above {
                "Yes"
            } else {
                "Yes, and all the others"
            });
        });
}

fn change(state: &mut State, rng: &mut Rng) {
    let rows = &mut state.rows;
    let (key, at) = (rng.u8(..12), rng.usize(..=rows.len()));
    match (rng.u8(..8), rows.iter().position(|it| it.key == key)) {
        (0, _) => rng.shuffle(rows),
        (1, _) => state.is_above ^= true,
        (2, _) => state.is_asking = rng.u8(..4) == 0,
        (_, None) => rows.insert(at, Item::random(rng, key)),
        (3, Some(index)) => _ = rows.remove(index),
        (4, Some(index)) => rows[index] = Item::random(rng, key),
        (_, Some(index)) => (rows[index].value, rows[index].look) = (rng.u8(..3), rng.u8(..)),
    }
}

fn input(rng: &mut Rng) -> Vec<Stimulus> {
    use Key::{Back, Down, Left, Next, Ok, Right, Up};
    let mut point = || Point::new(rng.i32(0..128), rng.i32(0..64));
    let (from, to) = (point(), point());
    match rng.u8(..10) {
        0 => vec![Touch::Press(from).into(), Touch::Release.into()],
        1 => vec![
            Touch::Press(from).into(),
            Touch::Drag(to).into(),
            Touch::Release.into(),
        ],
        _ => vec![[Up, Down, Down, Left, Right, Next, Ok, Ok, Back][rng.usize(..9)].into()],
    }
}

/// Gives `fresh` the focus and the scrolling of `used`, element by element.
fn follow(fresh: &mut Ui, used: &Ui) -> Outcome {
    let handles = Vec::from_iter(fresh.elements().map(Info::handle));
    assert_eq!(handles.len(), used.elements().count());
    for (&handle, old) in handles.iter().zip(used.elements()) {
        let at_start = old.widget::<Scroll>().map(|_| Bookmark([0; 2]));
        if let Some(bookmark) = old.bookmark().or(at_start) {
            fresh.resume(handle, bookmark)?;
        }
        if old.is_focused() {
            fresh.focus(handle)?;
            fresh.set_editing(used.is_editing());
        }
    }
    Ok(())
}

#[test]
fn pixels_and_arena_use_equal_those_of_the_same_state_built_afresh() -> Outcome {
    for seed in 0..40 {
        let (mut rng, push) = (Rng::with_seed(seed), Transition::push(Direction::Left));
        let app = viewer(State::default(), function);
        let (mut used, _) = Device::<_, 96>::start(if seed % 2 == 0 {
            app
        } else {
            app.transitions(push, push)
        });
        for step in 0..120 {
            match rng.u8(..20) {
                0 => used
                    .runner
                    .scene()
                    .0
                    .set_language(Language::new(rng.u8(..2))),
                1..9 => change(used.state_mut(), &mut rng),
                _ => {}
            }
            let inputs = if rng.bool() {
                input(&mut rng)
            } else {
                Vec::new()
            };
            used.turn(rng.u32(..40), &inputs)
                .map_err(|it| format!("seed {seed}, step {step}: {it}"))?;
            if step % 4 != 0 {
                continue;
            }
            used.press(&[])?;
            let mut app = viewer(used.state().clone(), function);
            for page in used.runner.app().pages().iter().skip(1) {
                app.pages_mut().open(page)?;
            }
            let (mut fresh, _) = Device::<_, 96>::start(app);
            fresh
                .runner
                .scene()
                .0
                .set_language(used.runner.ui().language());
            fresh.press(&[])?;
            // Twice, since how far it can scroll depends on the pages of the tabs.
            for _ in 0..2 {
                follow(fresh.runner.scene().0, used.runner.ui())?;
                fresh.press(&[])?;
            }
            let usage = |device: &Device<_, 96>| {
                [Pool::Elements, Pool::Text].map(|it| device.runner.ui().usage(it).used())
            };
            assert_eq!(usage(&used), usage(&fresh), "seed {seed}, step {step}");
            assert_eq!(
                used.lcd.art(),
                fresh.lcd.art(),
                "seed {seed}, step {step}: {:?}",
                used.state()
            );
            used.lcd.assert_same(&fresh.lcd);
            used.change(|_| ())?;
            assert_eq!(used.windows, [], "seed {seed}, step {step}");
        }
    }
    Ok(())
}
