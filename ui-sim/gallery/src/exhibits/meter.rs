use ui_core::{Bar, Direction, Error, Handle, Length::Fill, Panel, Ui};

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    let row = ui.add(Panel::row().gap(4).parent(page).size(Fill, Fill))?;
    for (direction, value) in [(Direction::Up, 70), (Direction::Down, 40)] {
        ui.add(Bar::new(0..=100).direction(direction).value(value).parent(row).height(Fill))?;
    }
    let column = ui.add(Panel::column().gap(4).parent(row).size(Fill, Fill))?;
    for meter in [
        Bar::new(0..=100).direction(Direction::Left).value(60),
        Bar::new(-50..=50).from_zero().value(-30),
        Bar::new(-50..=50).from_zero().value(15),
    ] {
        ui.add(meter.parent(column).size(Fill, Fill))?;
    }
    Ok(())
}
