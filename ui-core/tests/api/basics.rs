//! Panels, texts, buttons and bars under random use.

use fastrand::Rng;
use ui_core::{Bar, Button, Data, Error, Handle, Length::Fill, Panel, Text, Ui};

use crate::support::{Subject, monkey};

struct Basics {
    column: Handle<Panel>,
    texts: [Handle; 2],
    bar: Handle<Bar>,
}

impl Data for Basics {}

impl Subject for Basics {
    fn build(ui: &mut Ui, parent: Handle<Panel>, _: &mut Rng) -> Result<(Self, Handle), Error> {
        let column = ui.add(Panel::column().parent(parent))?;
        let text = ui.add(Text::new("Fuel").parent(column))?.untyped();
        let button = ui.add(Button::new("Fill").parent(column))?.untyped();
        let bar = ui.add(Bar::new(0..=100).parent(column).width(Fill))?;
        let texts = [text, button];
        Ok((Self { column, texts, bar }, column.untyped()))
    }

    fn edit(&mut self, ui: &mut Ui, rng: &mut Rng) -> Result<(), Error> {
        match rng.u8(..3) {
            0 => ui.edit(self.bar)?.set_value(rng.i32(-10..110)),
            1 => ui.edit(self.column)?.set_gap(rng.u8(..6)),
            _ => ui.format_text(self.texts[rng.usize(..2)], format_args!("{}", rng.u8(..)))?,
        }
        Ok(())
    }
}

#[test]
fn a_partial_repaint_equals_a_full_one() {
    monkey::<Basics>();
}
