use ui_core::{Data, Decimal, Error, Event, Handle, Id, Log, Millis, Panel, Row, Ui};

const LOG: Id = Id::new("log");
const LINE: Id = Id::new("line");
const KEPT: u32 = 32;

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    ui.add(Log::new(0..0).id(LOG).parent(page))?;
    ui.start_repeating_timer(LINE, Millis::new(500))?;
    Ok(())
}

pub fn on_event(ui: &mut Ui, event: Event) -> Result<(), Error> {
    if event == Event::Timer(LINE) {
        let mut log = ui.edit::<Log>(LOG)?;
        let end = log.lines().end + 1;
        log.set_lines(end.saturating_sub(KEPT)..end);
    }
    Ok(())
}

/// Lent to each frame. A real one would keep line `n` at `n % KEPT` of a ring.
#[derive(Debug)]
pub struct Lines;

impl Data for Lines {
    fn row(&self, _: Id, line: usize, row: &mut Row<'_>) {
        let what = if line % 3 == 2 { " no answer" } else { " sent" };
        row.label((Decimal::new(line as i32 * 5).digits(3).decimals(1), what));
    }
}
