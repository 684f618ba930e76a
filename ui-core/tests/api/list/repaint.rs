use std::cell::RefCell;

use fastrand::Rng;
use ui_core::{Color, Data, Decimal, Error, Handle, Id, Key, List, Panel, Rect, Row, Ui};

use super::{LIST, between_buttons};
use crate::support::hands::FRAME;
use crate::support::{Lcd, Outcome, Subject, monkey, rect, screen};

/// Notes which rows it is asked for.
#[derive(Default)]
struct Asked(RefCell<Vec<usize>>);

impl Data for Asked {
    fn row(&self, list: Id, index: usize, row: &mut Row<'_>) {
        assert_eq!(list, LIST);
        self.0.borrow_mut().push(index);
        row.label(Decimal::new(index as i32));
    }
}

/// The windows of a frame in strips of 12 rows or more, and the rows that it asked for.
fn frame(ui: &mut Ui) -> (Vec<Rect>, Vec<usize>) {
    let (mut lcd, asked) = (Lcd::new(ui.screen().size()), Asked::default());
    (lcd.show_data(ui, &asked, false, 36), asked.0.take())
}

#[test]
fn a_move_inside_the_view_sends_two_rows() -> Outcome {
    let (mut ui, list) = between_buttons(100)?;
    ui.edit(list)?.set_selected(2);
    let windows = vec![rect(0, 0, 76, 12), rect(0, 24, 76, 12)];
    assert_eq!(frame(&mut ui), (windows, vec![0, 2]));
    Ok(())
}

#[test]
fn one_row_is_repainted_if_it_is_in_view() -> Outcome {
    let (mut ui, list) = between_buttons(100)?;
    for index in [1, 3, 99, usize::MAX] {
        List::repaint_row(&mut ui, list, index)?;
    }
    assert_eq!(frame(&mut ui), (vec![rect(0, 12, 76, 12)], vec![1]));
    Ok(())
}

#[test]
fn a_row_at_the_end_sends_only_itself() -> Outcome {
    let (mut ui, list) = between_buttons(2)?;
    ui.edit(list)?.set_count(3);
    assert_eq!(frame(&mut ui), (vec![rect(0, 24, 80, 12)], vec![2]));
    Ok(())
}

#[test]
fn the_rows_asked_for_do_not_depend_on_the_count() -> Outcome {
    let asked = |count| -> Outcome<Vec<Vec<usize>>> {
        let (mut ui, _) = between_buttons(count)?;
        let step = |_| {
            ui.input(Key::Down);
            ui.update(FRAME);
            frame(&mut ui).1
        };
        Ok((0..60).map(step).collect())
    };
    let few = asked(100)?;
    assert!(
        few.iter().all(|rows| (1..=4).contains(&rows.len())),
        "{few:?}"
    );
    assert_eq!(asked(10_000)?, few);
    assert_eq!(asked(1_000_000)?, few);
    Ok(())
}

struct Painter(fn(&mut Row<'_>));

impl Data for Painter {
    fn row(&self, _: Id, _: usize, row: &mut Row<'_>) {
        (self.0)(row);
    }
}

/// The second of two rows, which is not selected, with room for 12 cells.
fn art(painter: fn(&mut Row<'_>)) -> Vec<String> {
    let mut ui = screen(80, 30);
    ui.add(List::new(2)).unwrap();
    let mut lcd = Lcd::new(ui.screen().size());
    lcd.show_data(&mut ui, &Painter(painter), false, 2);
    lcd.art().split_off(12)
}

#[test]
fn a_value_is_at_the_right_and_cuts_the_label_short() {
    assert_eq!(
        art(|row| row.label_and_value("Fan", "On")),
        art(|row| row.label("Fan       On"))
    );
    let cut = art(|row| row.label_and_value("Temperature", "21"));
    assert_eq!(cut, art(|row| row.label_and_value("Temperance", "21")));
    let cells = |art: &[String], range: std::ops::Range<usize>| -> Vec<String> {
        let columns = 4 + 6 * range.start..4 + 6 * range.end;
        art.iter().map(|row| row[columns.clone()].into()).collect()
    };
    let plain = art(|row| row.label("Tempera   21"));
    assert_eq!(cells(&cut, 0..7), cells(&plain, 0..7));
    assert_ne!(cells(&cut, 7..9), cells(&plain, 7..9));
    assert_eq!(cells(&cut, 9..12), cells(&plain, 9..12));
}

#[test]
fn a_row_that_paints_itself_stays_inside_itself() {
    let art = art(|row| row.canvas().fill(rect(0, 0, 99, 99), Color::hex(0xFF_0000)));
    assert_eq!((&art[11], &art[12]), (&"r".repeat(80), &".".repeat(80)));
}

struct Log(Handle<List>, [u8; 8]);

impl Data for Log {
    fn row(&self, _: Id, index: usize, row: &mut Row<'_>) {
        let value = self.1.get(index).copied().unwrap_or(0);
        row.take_left(index as i32 % 3);
        row.label_and_value(
            ("Reading ", Decimal::new(index as i32)),
            Decimal::new(value.into()),
        );
    }
}

impl Subject for Log {
    fn build(ui: &mut Ui, parent: Handle<Panel>, rng: &mut Rng) -> Result<(Self, Handle), Error> {
        let list = ui.add(List::new(rng.usize(..12)).parent(parent))?;
        Ok((Self(list, [0; 8]), list.untyped()))
    }

    fn edit(&mut self, ui: &mut Ui, rng: &mut Rng) -> Result<(), Error> {
        let number = [rng.usize(..3), rng.usize(..12), rng.usize(..)][rng.usize(..3)];
        match rng.u8(..4) {
            0 => ui.edit(self.0)?.set_count(number),
            1 => ui.edit(self.0)?.set_selected(number),
            2 => ui.edit(self.0)?.set_jumping(rng.bool()),
            _ => {
                self.1[number % 8] = rng.u8(..);
                List::repaint_row(ui, self.0, number % 8)?;
            }
        }
        Ok(())
    }
}

#[test]
fn a_partial_repaint_equals_a_full_one() {
    monkey::<Log>();
}
