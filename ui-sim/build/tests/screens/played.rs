//! A file that is being played.

use ui_build::{LivePlayer, Message, ScreenFile};
use ui_core::{Id, Info, Key, Millis, Size, UiBuf, theme};

use crate::support::read;

pub struct Played {
    pub ui: Box<UiBuf<128, 1024>>,
    pub player: Box<LivePlayer>,
    pub sent: Vec<Message>,
}

/// Plays a file with these keys after its `version`.
#[track_caller]
pub fn play(keys: &str) -> Played {
    Played::new(read(keys).unwrap())
}

impl Played {
    pub fn new(file: ScreenFile) -> Self {
        let (mut ui, mut player) = (Box::new(UiBuf::new()), file.player());
        ui.set_screen(Size::new(320, 240), &theme::DARK);
        let sent = Vec::from_iter(player.start(&mut ui).unwrap());
        ui.layout();
        Self { ui, player, sent }
    }

    pub fn press(&mut self, keys: &[Key]) -> &mut Self {
        for &key in keys {
            if let Some(event) = self.ui.input(key) {
                self.sent
                    .extend(self.player.handle(&mut self.ui, event).unwrap());
            }
            self.ui.layout();
        }
        self
    }

    /// Lets time pass in steps of 10 ms.
    pub fn wait(&mut self, millis: u32) -> &mut Self {
        self.ui.update(Millis::ZERO);
        for _ in 0..millis / 10 {
            self.ui.update(Millis::new(10));
            while let Some(event) = self.ui.next_event() {
                self.sent
                    .extend(self.player.handle(&mut self.ui, event).unwrap());
            }
            self.ui.update(Millis::ZERO);
        }
        self.ui.layout();
        self
    }

    #[track_caller]
    pub fn get(&self, id: &'static str) -> Info<'_> {
        self.ui.get(Id::new(id)).unwrap()
    }

    pub fn has(&self, id: &'static str) -> bool {
        self.ui.get(Id::new(id)).is_ok()
    }

    pub fn has_focus(&self, id: &'static str) -> bool {
        self.ui.focused() == Some(self.get(id).handle())
    }

    /// The texts that are shown, in the order of the tree.
    pub fn texts(&self) -> Vec<&str> {
        let shown = self.ui.elements().filter(|it| it.is_visible());
        shown.filter_map(Info::text).collect()
    }
}
