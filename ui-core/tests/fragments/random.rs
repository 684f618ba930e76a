//! After any sequence of specs, the `Ui` is what the last one builds from nothing.

use fastrand::Rng;
use ui_core::fragment::{Fragment, Fragments, Reload, Scope, Slot, Slots};
use ui_core::{Anchor, Button, Color, Decimal, Direction, Error, Id, Key, Length, Millis, Panel};
use ui_core::{Style, Ui};

use crate::lcd::Lcd;
use crate::support::{Outcome, links, screen, usage};

const COLUMN: Id = Id::new("column");
const TRAY: Id = Id::new("tray");
const BUTTONS: [Id; 2] = [Id::new("one"), Id::new("two")];

static STYLES: [Style; 2] = [
    Style::BUTTON.fill(Color::hex(0xFF_0000)),
    Style::BUTTON.fill(Color::hex(0x00_00FF)),
];

/// A fragment with two buttons, which does things to them and to its parent's.
#[derive(Clone, Debug, PartialEq)]
struct Meddler<C> {
    /// A bit for each thing that it does. A change needs a new mount.
    deeds: u16,
    /// What it sets them to. A change is reloaded.
    level: u8,
    children: [Option<C>; 2],
}

#[derive(Clone, Debug, PartialEq)]
struct Nothing;

impl Fragment for Nothing {
    fn mount(&self, _: &mut Scope<'_>) -> Result<(), Error> {
        Ok(())
    }
}

impl<C> Meddler<C> {
    fn meddle(&self, cx: &mut Scope<'_>) -> Result<(), Error> {
        let level = i32::from(self.level);
        for (index, name) in BUTTONS.into_iter().enumerate() {
            cx.format_text(name, Decimal::new(level))?;
            cx.set_width(name, 20 + level)?;
            let other = cx.parent_element(name)?;
            for deed in
                (0..11).filter(|deed| self.deeds.rotate_left(5 * index as u32) >> deed & 1 != 0)
            {
                match deed {
                    0 if level % 2 == 0 => cx.set_text(other, "even"),
                    0 => cx.format_text(other, ("#", Decimal::new(level))),
                    1 => cx.set_style(other, &STYLES[level as usize % 2]),
                    2 => cx.set_visible(other, level % 3 != 0),
                    3 => cx.set_enabled(other, level % 3 != 1),
                    4 => cx.set_offset(other, level, -level),
                    5 => cx.set_width(other, Length::Percent(10 * self.level)),
                    6 => cx.set_height(other, 4 + level),
                    7 => cx.set_anchor(other, Anchor::from_word(level as u32)),
                    8 => cx.set_depth(other, (level > 2).then_some(self.level)),
                    9 => cx.link(other, Direction::Right, BUTTONS[level as usize % 2]),
                    _ => cx.link(name, Direction::Left, other),
                }?;
            }
        }
        Ok(())
    }
}

impl<C: Fragment> Fragment for Meddler<C> {
    fn mount(&self, cx: &mut Scope<'_>) -> Result<(), Error> {
        cx.add(Panel::row().id(TRAY))?;
        cx.add(Button::new("").id(BUTTONS[0]).parent(TRAY))?;
        let column = cx.ui().find(COLUMN)?;
        cx.add(Button::new("").id(BUTTONS[1]).parent(column))?;
        if self.deeds >> 15 != 0 {
            cx.start_repeating_timer(Id::new("tick"), Millis::new(500))?;
        }
        self.meddle(cx)
    }

    fn reload(&self, before: &Self, cx: &mut Scope<'_>) -> Result<Reload, Error> {
        match self.deeds == before.deeds {
            true => self.meddle(cx).map(|()| Reload::Done),
            false => Ok(Reload::Remount),
        }
    }

    fn children(slots: &mut Slots<'_, '_, Self>) {
        slots.attach_each(Slot::new(Id::new("child")).inside(TRAY), |it| {
            &mut it.children
        });
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Root {
    level: u8,
    children: [Option<Meddler<Meddler<Nothing>>>; 3],
}

impl Fragment for Root {
    fn mount(&self, cx: &mut Scope<'_>) -> Result<(), Error> {
        cx.add(Panel::column().id(COLUMN).width(Length::Fill))?;
        for name in BUTTONS {
            cx.add(Button::new("").id(name).parent(COLUMN))?;
        }
        self.reload(self, cx).map(drop)
    }

    fn reload(&self, _: &Self, cx: &mut Scope<'_>) -> Result<Reload, Error> {
        cx.format_text(BUTTONS[0], Decimal::new(self.level.into()))?;
        cx.set_offset(BUTTONS[1], self.level.into(), 0)?;
        cx.link(
            BUTTONS[0],
            Direction::Right,
            BUTTONS[usize::from(self.level % 2)],
        )?;
        Ok(Reload::Done)
    }

    fn children(slots: &mut Slots<'_, '_, Self>) {
        slots.attach_each(Slot::new(Id::new("child")).inside(COLUMN), |it| {
            &mut it.children
        });
    }
}

fn vary<C>(slot: &mut Option<Meddler<C>>, random: &mut Rng) {
    let (deeds, level) = (random.u16(..), random.u8(..9));
    match (random.u8(..8), slot.as_mut()) {
        (0..4, None) => {
            *slot = Some(Meddler {
                deeds,
                level,
                children: [None, None],
            })
        }
        (0, Some(_)) => *slot = None,
        (1, Some(it)) => it.deeds = deeds,
        (2 | 3, Some(it)) => it.level = level,
        _ => {}
    }
}

fn next(spec: &Root, random: &mut Rng) -> Root {
    let mut spec = spec.clone();
    spec.level = if random.bool() {
        spec.level
    } else {
        random.u8(..9)
    };
    for child in &mut spec.children {
        vary(child, random);
        child
            .iter_mut()
            .flat_map(|it| &mut it.children)
            .for_each(|it| vary(it, random));
    }
    spec
}

/// The pools, the links, and where Right and Left lead. It leaves the focus on the first button.
fn state(ui: &mut Ui) -> ([usize; 4], Vec<String>, Vec<Option<ui_core::Event>>) {
    let elements: Vec<_> = ui.elements().map(|it| it.handle()).collect();
    let mut ways = Vec::new();
    for element in elements.into_iter().rev() {
        for key in [Key::Left, Key::Right] {
            if ui.focus(element).is_ok() {
                ways.push(ui.input(key));
                ui.focus(element).unwrap();
            }
        }
    }
    (usage(ui), links(ui), ways)
}

type Roomy = ui_core::UiBuf<64, 256, 48, 12>;

fn roomy() -> Roomy {
    let (mut ui, small) = (Roomy::new(), screen::<0>());
    ui.set_screen(ui_core::Size::new(120, 160), small.theme().unwrap());
    ui
}

/// Plays specs on `ui`, and returns how many were refused.
fn play<const RECORDS: usize>(seed: u64, ui: &mut Ui) -> Result<usize, Error> {
    let (mut random, mut fragments) = (Rng::with_seed(seed), Fragments::<Root, (), RECORDS>::new());
    let (mut spec, mut refusals) = (Root::default(), 0);
    fragments.rebuild(ui, spec.clone())?;
    let mut lcd = Lcd::of(ui);
    for round in 0..=25 {
        let wanted = if round < 25 {
            next(&spec, &mut random)
        } else {
            Root::default()
        };
        match fragments.rebuild(ui, wanted.clone()).map_err(Error::from) {
            Ok(()) => spec = wanted,
            Err(Error::Full(_) | Error::TooManyRecords) => refusals += 1,
            Err(error) => panic!("seed {seed}: {error}"),
        }
        let mut fresh = roomy();
        Fragments::<Root, (), 256>::new().rebuild(&mut fresh, spec.clone())?;
        assert_eq!(state(ui), state(&mut fresh), "seed {seed}, {spec:?}");
        lcd.show(ui);
        lcd.assert_same(&Lcd::of(&mut fresh));
    }
    assert_eq!(spec, Root::default());
    fragments.clear(ui);
    assert_eq!(usage(ui), [0; 4]);
    Ok(refusals)
}

#[test]
fn with_room_every_spec_is_built() -> Outcome {
    for seed in 0..12 {
        assert_eq!(play::<256>(seed, &mut roomy())?, 0);
    }
    Ok(())
}

#[test]
fn without_room_the_last_spec_stays_whole() -> Outcome {
    fn refusals<const E: usize, const T: usize, const L: usize, const M: usize, const R: usize>()
    -> Result<usize, Error> {
        let play_on_new = |seed| {
            let mut ui = ui_core::UiBuf::<E, T, L, M>::new();
            ui.set_screen(roomy().screen().size(), roomy().theme().unwrap());
            play::<R>(seed, &mut ui)
        };
        (0..5).map(play_on_new).sum()
    }
    assert!(refusals::<18, 256, 48, 12, 256>()? > 10);
    assert!(refusals::<64, 14, 48, 12, 256>()? > 10);
    assert!(refusals::<64, 256, 5, 12, 256>()? > 10);
    assert!(refusals::<64, 256, 48, 1, 256>()? > 10);
    assert!(refusals::<64, 256, 48, 12, 40>()? > 10);
    Ok(())
}
