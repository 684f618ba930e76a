//! A `Ui` with its model, its display and the data that it is lent.

use std::collections::BTreeSet;
use std::mem;

use ui_core::shape::Arc;
use ui_core::widget::{Canvas, Context};
use ui_core::{Button, Data, Decimal, Direction, DrawError, Error, Handle, Id, Millis, Opacity};
use ui_core::{Pool, Row, Samples, Scroll, Selector, Series, Size, Spinner, Strip, Ui, UiBuf};

use crate::dice::{Dice, NAMES, Stock};
use crate::holds::Hold;
use crate::lcd::Lcd;
use crate::model::Model;

/// The name of the one chart that has samples.
pub const CHART: Id = NAMES[0];

pub struct World {
    pub ui: UiBuf<24, 48, 3, 4>,
    pub model: Model,
    pub lcd: Lcd,
    pub lent: Lent,
    pub paints_whole: bool,
    pub holds: Vec<Hold>,
    /// What has become of holds.
    pub seen: BTreeSet<String>,
    is_mono: bool,
    removed: Vec<Handle>,
    /// The elements at the last look.
    known: Vec<Handle>,
}

/// An argument that names an element, and where the model has that or why it has none.
#[derive(Clone, Copy)]
pub struct Target {
    pub selector: Selector,
    pub index: Result<usize, Error>,
}

impl World {
    pub fn new(stock: &'static Stock) -> Self {
        let (mut ui, samples) = (UiBuf::new(), Samples::new());
        // From the first widget that is timed or reacts, even a refused one, layout comes sooner.
        ui.add(Spinner::new()).unwrap();
        ui.add(Scroll::row()).unwrap();
        ui.clear();
        Self {
            ui,
            model: Model::default(),
            lcd: Lcd::new(Size::zero()),
            lent: Lent { stock, samples },
            paints_whole: false,
            holds: Vec::new(),
            seen: BTreeSet::new(),
            is_mono: stock.seed.is_multiple_of(3),
            removed: Vec::new(),
            known: Vec::new(),
        }
    }

    /// Reads the model anew, and returns it as the last call left it.
    pub fn look(&mut self) -> Model {
        let model = Model::read(&self.ui);
        self.holds.iter_mut().for_each(|hold| hold.observe(&model));
        for old in mem::replace(&mut self.known, model.handles.clone()) {
            if model.index_of(old).is_none() {
                self.removed.push(old);
            }
        }
        mem::replace(&mut self.model, model)
    }

    /// Mostly an element by its handle, but also a removed one, and a name that may be free.
    pub fn target(&self, dice: &mut Dice) -> Target {
        let (count, choice) = (self.model.items.len(), dice.u8(..20));
        let (selector, index) = match (choice, self.model.focus) {
            (0, _) if !self.removed.is_empty() => {
                (dice.pick(&self.removed).into(), Err(Error::Stale))
            }
            (1..5, Some(focus)) => return self.at(focus),
            (7.., _) if count > 0 => return self.at(dice.usize(..count)),
            _ => {
                let id = if choice == 0 { Id::NONE } else { dice.name() };
                (id.into(), self.model.named(id).ok_or(Error::NotFound(id)))
            }
        };
        Target { selector, index }
    }

    pub fn at(&self, index: usize) -> Target {
        Target {
            selector: self.model.handles[index].into(),
            index: Ok(index),
        }
    }

    pub fn forget_hold(&mut self, key: Option<ui_core::Key>) {
        self.holds.retain(|it| it.key != key);
    }

    pub fn free(&self, pool: Pool) -> usize {
        self.ui.usage(pool).capacity() - self.model.used(pool)
    }

    /// A whole frame, in strips of `rows`.
    pub fn draw(&mut self, rows: usize) {
        if self.paints_whole {
            self.ui.repaint_all();
        }
        if self.ui.theme().is_some() {
            (self.lcd).show_data(&mut self.ui, &self.lent, self.is_mono, rows);
        }
    }

    /// A frame of which the bus takes only `strips`.
    pub fn draw_part(&mut self, mut strips: usize) {
        let (width, has_screen) = (self.ui.screen().size().width, self.ui.theme().is_some());
        let mut buffer = vec![0; width as usize];
        if self.is_mono {
            strips = 0;
        }
        let mut strip = Strip::rgb565(&mut buffer);
        let result = self
            .ui
            .frame(&mut strip)
            .with_data(&self.lent)
            .send(|chunk| {
                strips = strips.checked_sub(1).ok_or(())?;
                self.lcd.take(&chunk).map_err(drop)
            });
        assert_eq!(result == Err(DrawError::NoScreen), !has_screen);
    }

    /// Empties the `Ui`. It must then come to rest, and have room for as much as a new one.
    pub fn assert_nothing_has_leaked(&mut self) {
        self.ui.clear();
        NAMES.into_iter().for_each(|name| self.ui.stop_timer(name));
        self.ui.touch(ui_core::Touch::Cancel);
        self.ui.update(Millis::ZERO);
        self.draw(1);
        self.look();
        assert_eq!(self.model.used(Pool::Motions), 0);
        assert!(self.ui.theme().is_none() || self.ui.deadline().is_none());
        fill(&mut self.ui).expect("an empty Ui is full");
        for &handle in &self.removed {
            assert_eq!(self.ui.get(handle).err(), Some(Error::Stale));
        }
    }
}

fn fill(ui: &mut Ui) -> Result<(), Error> {
    let pools = [Pool::Elements, Pool::Text, Pool::Links, Pool::Motions];
    let [elements, text, links, motions] = pools.map(|pool| ui.usage(pool).capacity());
    for index in 0..elements {
        let button = ui.add(Button::new(""))?;
        if index == 0 {
            ui.format_text(button, "x".repeat(text).as_str())?;
        }
        if index < links {
            ui.link(button, Direction::Up, button)?;
        }
        if index < motions {
            ui.animate_offset(button, 1, 1, Millis::new(1))?;
        }
    }
    Ok(())
}

/// What it paints is as random as the calls, but the same each time that it is asked.
pub struct Lent {
    stock: &'static Stock,
    pub samples: Samples<12>,
}

impl Data for Lent {
    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let dice = &mut Dice::new(self.stock.seed ^ cx.area().width() as u64, self.stock);
        canvas.transformed(cx.area(), dice.turn(), dice.byte(), |canvas| {
            let (area, color) = (dice.rect(), dice.color());
            match dice.u8(..8) {
                0 => canvas.fill_rounded(area, dice.byte(), color),
                1 => canvas.outline(area, dice.byte(), dice.byte(), color),
                2 => canvas.fill_smooth(area, dice.byte(), color),
                3 => canvas.outline_smooth(area, dice.byte(), dice.byte(), color),
                4 => canvas.shade(area, color, Opacity::new(dice.u8(..))),
                5 => canvas.line(dice.point(), dice.point(), dice.byte(), color),
                6 => canvas.bitmap(dice.point(), dice.bitmap(), color),
                _ => {
                    let arc = Arc::new(area, dice.angle(), dice.angle(), dice.byte());
                    canvas.fill_shape(&arc, color);
                }
            }
        });
    }

    fn samples(&self, chart: Id) -> Option<Series<'_>> {
        (chart == CHART).then(|| self.samples.series())
    }

    fn row(&self, _: Id, index: usize, row: &mut Row<'_>) {
        let dice = &mut Dice::new(index as u64, self.stock);
        if dice.one_in(4) {
            row.take_left(dice.number());
            row.take_right(dice.number());
        }
        row.label_and_value(
            dice.label(),
            Decimal::new(dice.number()).decimals(dice.byte()),
        );
    }
}
