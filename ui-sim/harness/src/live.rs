//! A screen file, run as an app.

mod bookmark;
mod place;
mod placeholder;

use std::{collections::HashMap, fmt, ops::DerefMut};

use ui_build::{LivePlayer, Message, NoModel, Screen, ScreenFile, ScriptValue};
use ui_core::{
    App, Data, Error, Event, Id, Millis, Row, Series, Ui,
    model::{Store, StoreBuf},
    storyboard::Messages,
    widget::{Canvas, Context},
};

use self::{bookmark::Bookmark, place::Place, placeholder::PlaceholderData};

type Handler = dyn FnMut(&'static str, &mut Ui) -> Result<(), Error>;

/// An [`App`] that plays a [`ScreenFile`] as firmware plays the compiled one.
/// [`Harness::live`](crate::Harness::live) starts it.
///
/// ```
/// # mod ui_sim { pub use {ui_build::*, ui_harness::*}; }
/// use ui_sim::{Harness, Host, LiveScreens, Panel, ScreenFile};
///
/// let text = r#"{ "version": 1, "events": ["brew"], "screens": {
///     "home": { "type": "button", "text": "Brew", "on_press": [{ "send": "brew" }, { "open": "busy" }] },
///     "busy": { "type": "text", "text": "Brewing" }
/// } }"#;
/// let file = ScreenFile::from_text("coffee.json", text, &Host::new())?;
/// let mut device = Harness::live(Panel::SSD1306_128X64, LiveScreens::new(file))?;
/// device.play("ok")?;
/// assert_eq!((device.app().screen(), device.app().events()), ("busy", &["brew"][..]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct LiveScreens {
    player: Box<LivePlayer>,
    /// Where the focus was on each screen that has been left.
    left: HashMap<Screen, Place>,
    /// A screen that it opens over the first.
    start: Option<Screen>,
    events: Vec<&'static str>,
    handler: Option<Box<Handler>>,
    lent: LentData,
}

struct LentData {
    store: Option<Box<dyn DerefMut<Target = Store>>>,
    /// For a menu, which hands its keys to a store even where there is no model.
    no_store: StoreBuf<NoModel>,
    own: Option<Box<dyn Data>>,
    placeholder: PlaceholderData,
}

impl LiveScreens {
    /// An app with no settings, whose lists, charts and canvases show stand-ins.
    pub fn new(file: ScreenFile) -> Self {
        Self {
            player: file.player(),
            left: HashMap::new(),
            start: None,
            events: Vec::new(),
            handler: None,
            lent: LentData {
                store: None,
                no_store: StoreBuf::new(),
                own: None,
                placeholder: PlaceholderData::default(),
            },
        }
    }

    /// Gives it a `StoreBuf` of the [host's model](ui_build::Host::model), which its bindings, menus
    /// and `set` actions then show and change. Without one, these fail with
    /// [`Error::OtherModel`] if the host has a model.
    #[must_use]
    pub fn with_store(mut self, store: impl DerefMut<Target = Store> + 'static) -> Self {
        self.lent.store = Some(Box::new(store));
        self
    }

    /// Gives it what its lists, charts and canvases show, in place of the stand-ins.
    #[must_use]
    pub fn with_data(mut self, data: impl Data + 'static) -> Self {
        self.lent.own = Some(Box::new(data));
        self
    }

    /// Has `handler` called with the name of each event that the file sends.
    #[must_use]
    pub fn on_event(
        mut self,
        handler: impl FnMut(&'static str, &mut Ui) -> Result<(), Error> + 'static,
    ) -> Self {
        self.handler = Some(Box::new(handler));
        self
    }

    /// Has it show this screen in its first frame, if the file has one of that name.
    #[doc(hidden)]
    pub fn starting_at(mut self, screen: &str) -> Self {
        self.start = self.file().screen(screen);
        self
    }

    /// The file that it plays.
    pub fn file(&self) -> &ScreenFile {
        self.player.storyboard()
    }

    /// The name of the screen that is shown. It is empty before the start.
    pub fn screen(&self) -> &str {
        self.player.screen().map_or("", |it| self.name_of(it))
    }

    /// The names of the screens that Back returns to, from the first.
    pub fn history(&self) -> impl Iterator<Item = &str> {
        self.player.history().map(|it| self.name_of(it))
    }

    /// Every event that has been sent, from the first.
    pub fn events(&self) -> &[&'static str] {
        &self.events
    }

    /// The value of one of the file's `variables`.
    pub fn variable(&self, name: &str) -> Option<ScriptValue> {
        self.player.variables().get(name)
    }

    /// The name of each variable, and its value as a script would write it.
    pub fn variables(&self) -> impl Iterator<Item = (&'static str, String)> {
        self.player.variables().written()
    }

    fn name_of(&self, screen: Screen) -> &str {
        let found = self.file().screens().find(|it| it.0 == screen);
        found.map_or("", |it| it.1)
    }

    pub(crate) fn open(&mut self, ui: &mut Ui, screen: Screen) -> Result<(), Error> {
        self.step(ui, |player, ui, store| {
            player.with_store(store).open(ui, screen)
        })
    }

    /// Goes on with `file` in the empty `ui`, from where it is in `old`. A failure changes nothing.
    pub(crate) fn replace(&mut self, file: ScreenFile, old: &Ui, ui: &mut Ui) -> Result<(), Error> {
        let theme = ui.theme().unwrap_or(&ui_core::theme::DARK);
        (self.player, self.left) = Bookmark::new(self, old, theme)?.resume(file, ui)?;
        Ok(())
    }

    pub(crate) fn step(
        &mut self,
        ui: &mut Ui,
        call: impl FnOnce(&mut LivePlayer, &mut Ui, &mut Store) -> Result<Messages<Message>, Error>,
    ) -> Result<(), Error> {
        let (screen, place) = (self.player.screen(), Place::of_focus(ui));
        let messages = call(&mut self.player, ui, self.lent.store_mut())?;
        if screen != self.player.screen() {
            self.left.extend(screen.zip(place));
        }
        for message in messages {
            match message {
                Message::Event(name) => {
                    self.events.push(name);
                    self.handler.as_mut().map_or(Ok(()), |it| it(name, ui))?;
                }
                Message::Assign(it) => it.apply(self.settings().ok_or(Error::OtherModel)?)?,
                _ => {}
            }
        }
        Ok(())
    }
}

impl App for LiveScreens {
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        self.step(ui, |player, ui, store| player.with_store(store).start(ui))?;
        self.start.map_or(Ok(()), |screen| self.open(ui, screen))
    }

    fn event(&mut self, ui: &mut Ui, event: Event) -> Result<(), Error> {
        let event = self.lent.store_mut().handle(ui, event)?;
        event.map_or(Ok(()), |it| {
            self.step(ui, |player, ui, store| {
                player.with_store(store).handle(ui, it)
            })
        })
    }

    fn update(&mut self, ui: &mut Ui, _: Millis) -> Result<(), Error> {
        self.step(ui, |player, ui, store| player.with_store(store).update(ui))?;
        self.lent.placeholder.follow(ui);
        self.lent.store_mut().show(ui)
    }

    fn data(&self) -> &dyn Data {
        &self.lent
    }

    fn settings(&mut self) -> Option<&mut Store> {
        Some(&mut ***self.lent.store.as_mut()?)
    }
}

impl LentData {
    fn store_mut(&mut self) -> &mut Store {
        self.store.as_mut().map_or(&mut self.no_store, |it| it)
    }

    fn source(&self) -> &dyn Data {
        self.own.as_deref().unwrap_or(&self.placeholder)
    }
}

impl Data for LentData {
    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        self.source().paint(cx, canvas);
    }

    fn samples(&self, chart: Id) -> Option<Series<'_>> {
        self.source().samples(chart)
    }

    fn row(&self, list: Id, index: usize, row: &mut Row<'_>) {
        self.source().row(list, index, row);
    }

    fn store(&self) -> Option<&Store> {
        Some(self.store.as_ref().map_or(&self.no_store, |it| it))
    }
}

impl fmt::Debug for LiveScreens {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LiveScreens")
            .field("file", self.file())
            .field("screen", &self.screen())
            .finish_non_exhaustive()
    }
}
