use ui_core::{Error, Event, Handle, Id, Length::Fill, Panel, Style, Text, Ui};

const WAY: Id = Id::new("way");

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    let area =
        ui.add(Panel::new().swipeable().style(&Style::CARD).parent(page).size(Fill, Fill))?;
    ui.add(Text::new("Swipe here").id(WAY).parent(area).centered())?;
    Ok(())
}

pub fn on_event(ui: &mut Ui, event: Event) -> Result<(), Error> {
    match event {
        Event::SwipedLeft(_) => ui.set_text(WAY, "Swiped left"),
        Event::SwipedRight(_) => ui.set_text(WAY, "Swiped right"),
        Event::SwipedUp(_) => ui.set_text(WAY, "Swiped up"),
        Event::SwipedDown(_) => ui.set_text(WAY, "Swiped down"),
        _ => Ok(()),
    }
}
