use fastrand::Rng;
use ui_core::{Button, Data, Error, Handle, Length::Fill, Panel, Scroll, Text, Ui};

use super::column;
use crate::support::{Lcd, Outcome, Subject, id, monkey, rect, rect_of};

#[test]
fn the_bar_shows_beside_the_children_while_they_overflow() -> Outcome {
    let (mut ui, _) = column("a b c d")?;
    let lane = |ui: &mut Ui| -> String {
        let art = Lcd::of(ui).art();
        art.iter().map(|row| &row[57..58]).collect()
    };
    assert_eq!(rect_of(&mut ui, id("a")).width(), 56);
    assert_eq!(
        lane(&mut ui),
        format!(".{}{}", "#".repeat(25), ".".repeat(10))
    );
    ui.hide(id("d"))?;
    Lcd::of(&mut ui);
    assert_eq!(rect_of(&mut ui, id("a")).width(), 60);
    Ok(())
}

#[test]
fn only_the_ends_of_the_thumb_are_sent() -> Outcome {
    let (mut ui, scroll) = column("72")?;
    let mut lcd = Lcd::of(&mut ui);
    ui.edit(scroll)?.set_position(7);
    assert_eq!(lcd.show(&mut ui), [rect(57, 1, 2, 3), rect(57, 18, 2, 3)]);
    lcd.assert_current(&mut ui);
    Ok(())
}

struct Nest([Handle<Scroll>; 2], Vec<Handle>);

impl Data for Nest {}

impl Subject for Nest {
    fn build(ui: &mut Ui, parent: Handle<Panel>, rng: &mut Rng) -> Result<(Self, Handle), Error> {
        let outer = ui.add(Scroll::column().parent(parent))?;
        let mut items = vec![ui.add(Text::new("Heading").parent(outer))?.untyped()];
        let inner = [Scroll::row(), Scroll::column()][rng.usize(..2)];
        let inner = ui.add(inner.height(28).parent(outer))?;
        for _ in 0..5 {
            items.push(ui.add(Button::new("In").parent(inner))?.untyped());
            items.push(
                ui.add(Button::new("Out").width(Fill).parent(outer))?
                    .untyped(),
            );
        }
        Ok((Self([outer, inner], items), outer.untyped()))
    }

    fn edit(&mut self, ui: &mut Ui, rng: &mut Rng) -> Result<(), Error> {
        let (scroll, item) = (self.0[rng.usize(..2)], self.1[rng.usize(..self.1.len())]);
        match rng.u8(..7) {
            0 => ui.edit(scroll)?.set_gap(rng.u8(..6)),
            1 => ui.edit(scroll)?.set_padding(rng.u8(..9)),
            2 => ui.edit(scroll)?.set_jumping(rng.bool()),
            3 => ui.edit(scroll)?.set_position(rng.i32(-10..150)),
            4 => ui.set_height(item, rng.i32(0..90))?,
            5 => ui.focus(item)?,
            _ => ui.toggle(item)?,
        }
        Ok(())
    }
}

#[test]
fn a_partial_repaint_equals_a_full_one() {
    monkey::<Nest>();
}
