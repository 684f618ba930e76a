//! A display that keeps its pixels, and a list of the windows that it was sent.

use std::convert::Infallible;

use embedded_graphics::pixelcolor::{Rgb565, raw::RawU16};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Rectangle, rectangle::Points};
use ui_core::strip::{MonoPages, Rgb565Be};
use ui_core::{Chunk, Data, Rect, Strip, Ui};

pub struct Lcd {
    size: Size,
    pixels: Vec<Rgb565>,
    /// What is left of the open window.
    cursor: Points,
    windows: Vec<Rect>,
}

impl Lcd {
    /// A display on which nothing has been drawn.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            pixels: vec![Rgb565::MAGENTA; (size.width * size.height) as usize],
            cursor: Points::empty(),
            windows: Vec::new(),
        }
    }

    /// A display after a full repaint of `ui`.
    pub fn of(ui: &mut Ui) -> Self {
        let mut lcd = Self::new(ui.screen().size());
        ui.repaint_all();
        lcd.show(ui);
        lcd
    }

    /// The same for a display of one bit a pixel.
    pub fn mono_of(ui: &mut Ui) -> Self {
        let mut lcd = Self::new(ui.screen().size());
        ui.repaint_all();
        lcd.show_mono(ui);
        lcd
    }

    /// Draws a frame, and returns its windows.
    pub fn show(&mut self, ui: &mut Ui) -> Vec<Rect> {
        let mut buffer = vec![0; 3 * self.size.width as usize];
        self.show_with(ui, Strip::rgb565(&mut buffer))
    }

    pub fn show_with(&mut self, ui: &mut Ui, mut strip: Strip<'_, Rgb565Be>) -> Vec<Rect> {
        self.windows.clear();
        ui.frame(&mut strip).send(|it| self.take(&it)).unwrap();
        self.disjoint_windows()
    }

    pub fn show_mono(&mut self, ui: &mut Ui) -> Vec<Rect> {
        let mut buffer = vec![0; self.size.width as usize];
        self.show_mono_with(ui, Strip::mono(&mut buffer))
    }

    pub fn show_mono_with(&mut self, ui: &mut Ui, mut strip: Strip<'_, MonoPages>) -> Vec<Rect> {
        self.windows.clear();
        ui.frame(&mut strip).send(|it| self.take_mono(&it)).unwrap();
        self.disjoint_windows()
    }

    /// Draws a frame with lent data, in strips of `rows` rows or pages, and returns its windows.
    pub fn show_data(
        &mut self,
        ui: &mut Ui,
        data: &dyn Data,
        is_mono: bool,
        rows: usize,
    ) -> Vec<Rect> {
        self.windows.clear();
        let len = rows * self.size.width as usize;
        let sent = match is_mono {
            true => (ui
                .frame(&mut Strip::mono(&mut vec![0; len]))
                .with_data(data))
            .send(|it| self.take_mono(&it)),
            false => (ui
                .frame(&mut Strip::rgb565(&mut vec![0; len]))
                .with_data(data))
            .send(|it| self.take(&it)),
        };
        sent.unwrap();
        self.disjoint_windows()
    }

    /// Takes a chunk as a controller does: by its window and its bytes alone.
    pub fn take(&mut self, chunk: &Chunk<'_, Rgb565Be>) -> Result<(), Infallible> {
        if let Some(window) = chunk.window() {
            self.windows.push(window);
            self.cursor = Rectangle::from(window).points();
        }
        let mut area = Rectangle::from(chunk.area()).points();
        for &pair in chunk.bytes().as_chunks().0 {
            let at = self.cursor.next().expect("more pixels than the window has");
            assert_eq!(area.next(), Some(at), "the chunk is not where it says");
            self.set(at, RawU16::new(u16::from_be_bytes(pair)).into());
        }
        assert_eq!(area.next(), None, "fewer pixels than the chunk says");
        Ok(())
    }

    fn take_mono(&mut self, chunk: &Chunk<'_, MonoPages>) -> Result<(), Infallible> {
        self.windows.extend(chunk.window());
        let area = chunk.area();
        for at in Rectangle::from(area).points() {
            let byte = (at.y - area.top()) / 8 * area.width() + at.x - area.left();
            let bit = chunk.bytes()[byte as usize] >> (at.y % 8) & 1;
            self.set(at, [Rgb565::BLACK, Rgb565::WHITE][usize::from(bit)]);
        }
        Ok(())
    }

    /// From top to bottom, then from left to right.
    fn disjoint_windows(&self) -> Vec<Rect> {
        let mut windows = self.windows.clone();
        for (index, one) in windows.iter().enumerate() {
            let twice = windows[..index].iter().find(|other| one.overlaps(**other));
            assert_eq!(twice, None, "pixels of {one:?} were sent twice");
        }
        windows.sort_by_key(|window| (window.top(), window.left()));
        windows
    }

    fn set(&mut self, at: Point, color: Rgb565) {
        assert!(self.bounding_box().contains(at), "{at} is off the display");
        self.pixels[(at.y * self.size.width as i32 + at.x) as usize] = color;
    }

    pub fn pixel(&self, x: i32, y: i32) -> Rgb565 {
        self.pixels[(y * self.size.width as i32 + x) as usize]
    }

    /// A string a row: `.` black, `#` white, `r` `g` `b`, a space if never drawn, and else `?`.
    pub fn art(&self) -> Vec<String> {
        let letter = |color: &Rgb565| match *color {
            Rgb565::BLACK => '.',
            Rgb565::WHITE => '#',
            Rgb565::RED => 'r',
            Rgb565::GREEN => 'g',
            Rgb565::BLUE => 'b',
            Rgb565::MAGENTA => ' ',
            _ => '?',
        };
        let rows = self.pixels.chunks(self.size.width as usize);
        rows.map(|row| row.iter().map(letter).collect()).collect()
    }

    #[track_caller]
    pub fn assert_same(&self, expected: &Self) {
        let mut pairs = self.pixels.iter().zip(&expected.pixels);
        if let Some(index) = pairs.position(|(ours, theirs)| ours != theirs) {
            let width = self.size.width as usize;
            let (x, y) = (index % width, index / width);
            let (ours, theirs) = (self.art().join("\n"), expected.art().join("\n"));
            panic!("from {x},{y} on, the display shows\n{ours}\nand not\n{theirs}");
        }
        assert_eq!(self.size, expected.size);
    }

    /// Checks that it shows what a full repaint would.
    #[track_caller]
    pub fn assert_current(&self, ui: &mut Ui) {
        self.assert_same(&Self::of(ui));
    }
}

impl OriginDimensions for Lcd {
    fn size(&self) -> Size {
        self.size
    }
}

impl DrawTarget for Lcd {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<Rgb565>>,
    {
        for Pixel(at, color) in pixels {
            if self.bounding_box().contains(at) {
                self.set(at, color);
            }
        }
        Ok(())
    }
}
