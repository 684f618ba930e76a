use ui_core::{Data, Error, Handle, Id, List, Panel, Row, Ui};

const TRACKS: [&str; 4] =
    ["Air", "Brandenburg Concerto No. 3 in G major", "Toccata and Fugue in D minor", "Sarabande"];

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    ui.add(List::new(TRACKS.len()).rolling().parent(page))?;
    Ok(())
}

/// Lent to each frame.
#[derive(Debug)]
pub struct Tracks;

impl Data for Tracks {
    fn row(&self, _: Id, index: usize, row: &mut Row<'_>) {
        row.label(TRACKS.get(index).copied().unwrap_or_default());
    }
}
