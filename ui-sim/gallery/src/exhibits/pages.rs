use ui_core::{Button, Error, Handle, Length::Fill, Pages, Panel, Style, Text, Ui};

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    let pages = ui.add(Pages::new().parent(page))?;
    for title in ["Weather", "Steps", "Timer"] {
        let card = ui.add(Panel::column().padding(4).style(&Style::CARD).parent(pages))?;
        ui.add(Text::new(title).parent(card).centered().height(Fill))?;
        ui.add(Button::new("More").parent(card).width(Fill))?;
    }
    Ok(())
}
