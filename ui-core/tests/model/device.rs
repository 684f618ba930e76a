//! A `Ui`, a store and a display, joined as an app joins them.

#[allow(dead_code, reason = "the other tests use the rest")]
#[path = "../api/support/lcd.rs"]
mod lcd;

use ui_core::model::{Menu, MenuSpec, Object, StoreBuf};
use ui_core::{
    Error, Event, Id, Input, Key, Millis, Point, Rect, Size, Theme, Touch, UiBuf, theme,
};

pub use lcd::Lcd;

pub const MENU: Id = Id::new("menu");

pub struct Device<M: Object, const ELEMENTS: usize = 16> {
    pub ui: UiBuf<ELEMENTS, 128>,
    pub store: StoreBuf<M>,
    pub lcd: Lcd,
    is_mono: bool,
}

impl<M: Object, const ELEMENTS: usize> Device<M, ELEMENTS> {
    pub fn new(size: Size, theme: &'static Theme) -> Self {
        let mut ui = UiBuf::new();
        ui.set_screen(size, theme);
        Self {
            ui,
            store: StoreBuf::new(),
            lcd: Lcd::new(size),
            is_mono: std::ptr::eq(theme, &theme::MONO),
        }
    }

    pub fn mono() -> Self {
        Self::new(Size::new(128, 64), &theme::MONO)
    }

    /// On 128x64, where the title is 16 pixels high, and each of four rows 12.
    pub fn with_menu(spec: &'static MenuSpec) -> Self {
        let mut device = Self::mono();
        device.ui.add_menu(Menu::new(spec).id(MENU)).unwrap();
        device.rest();
        device
    }

    /// Draws one frame, and returns its windows.
    pub fn frame(&mut self) -> Vec<Rect> {
        self.store.show(&mut self.ui).unwrap();
        self.ui.update(Millis::new(40));
        (self.lcd).show_data(&mut self.ui, &self.store, self.is_mono, 2)
    }

    /// Draws frames until nothing moves, and returns what encloses their windows.
    pub fn rest(&mut self) -> Option<Rect> {
        let mut windows = self.frame();
        while self.ui.is_animating() {
            windows.extend(self.frame());
        }
        windows.into_iter().reduce(Rect::envelope)
    }

    #[track_caller]
    pub fn assert_current(&mut self) {
        let mut full = Lcd::new(self.ui.screen().size());
        self.ui.repaint_all();
        full.show_data(&mut self.ui, &self.store, self.is_mono, 64);
        self.lcd.assert_same(&full);
    }

    /// Gives an input, and draws no frame.
    pub fn input(&mut self, input: impl Into<Input>) -> Result<Option<Event>, Error> {
        let event = self.ui.input(input);
        event.map_or(Ok(None), |it| self.store.handle(&mut self.ui, it))
    }

    pub fn touch(&mut self, touch: Touch) -> Result<Option<Event>, Error> {
        let event = self.ui.touch(touch);
        event.map_or(Ok(None), |it| self.store.handle(&mut self.ui, it))
    }

    /// Presses keys, each followed by frames, and returns what the app hears of the last.
    pub fn press(&mut self, keys: &[Key]) -> Option<Event> {
        keys.iter().fold(None, |_, &key| {
            let event = self.input(key).unwrap();
            self.rest();
            event
        })
    }

    pub fn tap(&mut self, x: i32, y: i32) -> Option<Event> {
        self.touch(Touch::Press(Point::new(x, y))).unwrap();
        self.frame();
        let event = self.touch(Touch::Release).unwrap();
        self.rest();
        event
    }

    pub fn text(&self, element: Id) -> &str {
        self.ui.get(element).unwrap().text().unwrap()
    }

    pub fn title(&self) -> &str {
        self.text(Id::new("menu.title"))
    }

    /// The pixels of one of the four rows in view, without the scrollbar.
    pub fn row(&self, index: usize) -> Vec<String> {
        let lines = self.lcd.art().into_iter().skip(16 + 12 * index).take(12);
        lines.map(|line| line.chars().take(124).collect()).collect()
    }
}
