//! An exhibit in the loop that firmware would run, on a panel that keeps its pixels.

use std::convert::Infallible;

use ui_core::{App, Chunk, Error, Event, Millis, Size, Strip, strip::Format};
use ui_gallery::{Exhibit, GalleryUi, Look, Showing};

/// A word for each pixel, or on mono for each column of a page.
pub type Glass = Vec<u32>;

/// What no frame sends.
const BLANK: u32 = u32::MAX;

pub struct Bench {
    pub ui: GalleryUi,
    app: Showing,
    is_mono: bool,
    glass: Glass,
}

impl Bench {
    pub fn new(exhibit: &Exhibit, look: Look, size: Size, is_mono: bool) -> Self {
        let mut bench =
            Self { ui: GalleryUi::new(), app: exhibit.app(look), is_mono, glass: Glass::new() };
        bench.ui.set_screen(size, look.theme());
        bench.app.start(&mut bench.ui).unwrap();
        bench
    }

    /// Gives the app an event, and then those that are waiting.
    pub fn handle(&mut self, mut event: Option<Event>) -> Result<(), Error> {
        while let Some(next) = event.take().or_else(|| self.ui.next_event()) {
            self.app.event(&mut self.ui, next)?;
        }
        Ok(())
    }

    pub fn wait(&mut self, millis: u32) -> Result<(), Error> {
        self.ui.update(Millis::new(millis));
        self.handle(None)
    }

    /// Sends what has changed, in strips of `rows` rows or pages.
    pub fn draw(&mut self, rows: usize) -> &Glass {
        let Size { width, height } = self.ui.screen().size();
        let (width, depth) = (width as usize, if self.is_mono { 8 } else { 1 });
        self.glass.resize(width * (height as usize).div_ceil(depth), BLANK);
        let (len, data, glass) = (rows * width.max(1), self.app.data(), &mut self.glass);
        let sent = match self.is_mono {
            true => (self.ui.frame(&mut Strip::mono(&mut vec![0; len])).with_data(data))
                .send(|chunk| store(&chunk, glass, width, depth)),
            false => (self.ui.frame(&mut Strip::rgb565(&mut vec![0; len])).with_data(data))
                .send(|chunk| store(&chunk, glass, width, depth)),
        };
        sent.unwrap();
        if self.is_mono && height % 8 != 0 {
            // The rest of the last page is below the screen.
            let last = self.glass.iter_mut().rev().take(width).filter(|word| **word != BLANK);
            last.for_each(|word| *word &= (1 << (height % 8)) - 1);
        }
        &self.glass
    }

    /// Paints everything anew, on a blank panel.
    pub fn redraw(&mut self) -> &Glass {
        self.glass.clear();
        self.ui.repaint_all();
        self.draw(64);
        assert!(!self.glass.contains(&BLANK), "a full repaint left pixels out");
        &self.glass
    }
}

fn store<F: Format<Word: Copy + Into<u32>>>(
    chunk: &Chunk<'_, F>,
    glass: &mut Glass,
    width: usize,
    depth: usize,
) -> Result<(), Infallible> {
    let area = chunk.area();
    let start = area.top() as usize / depth * width + area.left() as usize;
    for (line, words) in chunk.words().chunks(area.width() as usize).enumerate() {
        let places = &mut glass[start + line * width..][..words.len()];
        places.iter_mut().zip(words).for_each(|(place, &word)| *place = word.into());
    }
    Ok(())
}
