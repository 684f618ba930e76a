//! Where the user is in a file, by names, to go on from there in another version of it.

use std::collections::HashMap;

use ui_build::{LivePlayer, LiveScripts, LiveUi, Screen, ScreenFile};
use ui_core::{Error, Handle, Id, Language, Tabs, Theme, Touch, Ui};

use super::{LiveScreens, place::Place};

pub(super) struct Bookmark {
    /// The way back and then the screen that is shown, each with its focus.
    way: Vec<(String, Option<Place>)>,
    language: Option<String>,
    /// The elements that actions have shown or hidden.
    visible: Vec<(Id, bool)>,
    /// For each bar of tabs, the page that the user has turned to.
    pages: Vec<Option<usize>>,
    variables: LiveScripts,
}

pub(super) type Resumed = (Box<LivePlayer>, HashMap<Screen, Place>);

impl Bookmark {
    /// `theme` is the one that `ui` started with.
    pub fn new(screens: &LiveScreens, ui: &Ui, theme: &'static Theme) -> Result<Self, Error> {
        let (player, file) = (&screens.player, screens.file());
        let earlier = player
            .history()
            .map(|it| (it, screens.left.get(&it).cloned()));
        let way = earlier.chain(player.screen().map(|it| (it, Place::of_focus(ui))));
        let mut mark = Self {
            way: way
                .map(|it| (screens.name_of(it.0).to_owned(), it.1))
                .collect(),
            language: None,
            visible: Vec::new(),
            pages: Vec::new(),
            variables: player.variables().clone(),
        };
        // Only what differs from a fresh screen is the user's doing. The rest is for the new file to say.
        let mut fresh = LiveUi::new(file.needs());
        fresh.set_screen(ui.screen().size(), theme);
        mark.resume(file.clone(), &mut fresh)?;
        let was_hidden: HashMap<_, _> = fresh
            .elements()
            .map(|it| (it.id(), it.is_hidden()))
            .collect();
        let named = ui.elements().filter(|it| it.id().name().is_some());
        let changed = named.filter(|it| was_hidden.get(&it.id()) == Some(&!it.is_hidden()));
        mark.visible = changed.map(|it| (it.id(), !it.is_hidden())).collect();
        let pages = bars(ui).zip(bars(&fresh));
        mark.pages = pages
            .map(|(now, then)| (now.1 != then.1).then_some(now.1))
            .collect();
        let language = Some(ui.language()).filter(|&it| it != fresh.language());
        let language = language.and_then(|it| file.languages().nth(it.number().into()));
        mark.language = language.map(str::to_owned);
        Ok(mark)
    }

    /// Starts `file` in an empty `ui`, and goes the same way as far as that still exists. What its
    /// actions send on the way has been sent before, and is dropped.
    pub fn resume(&self, file: ScreenFile, ui: &mut Ui) -> Result<Resumed, Error> {
        let found = self
            .way
            .iter()
            .filter_map(|it| Some((file.screen(&it.0)?, it.1.as_ref())));
        let mut way: Vec<_> = found.collect();
        let is_same_screen = self
            .way
            .last()
            .is_some_and(|it| file.screen(&it.0).is_some());
        let language = file
            .languages()
            .position(|it| Some(it) == self.language.as_deref());
        let (mut player, mut left) = (file.player(), HashMap::new());
        player.scripts().is_muted = true;
        player.scripts().inherit(&self.variables);
        let _ = player.start(ui)?;
        // The way back ends at the start, whichever screen that is now.
        let started: Vec<_> = player.history().chain(player.screen()).collect();
        if way.len() > 1 && !started.contains(&way[0].0) {
            way.remove(0);
        }
        let passed = way.iter().zip(&started).take_while(|(a, b)| a.0 == **b);
        let (passed, last) = (
            passed.count().saturating_sub(1),
            way.len().saturating_sub(1),
        );
        for (step, (screen, place)) in way.into_iter().enumerate().skip(passed) {
            let _ = player.open(ui, screen)?;
            if player.screen() != Some(screen) {
                continue;
            }
            if step == last && is_same_screen {
                self.reopen(ui)?;
            }
            if let Some(place) = place {
                place.focus(ui);
                let _ = player.update(ui)?;
                left.insert(screen, place.clone());
            }
        }
        if let Some(number) = language {
            ui.set_language(Language::new(number as u8));
        }
        // The handlers on the way have counted for the second time.
        let _ = player.edit(ui, |it| it.inherit(&self.variables))?;
        player.scripts().is_muted = false;
        Ok((player, left))
    }

    fn reopen(&self, ui: &mut Ui) -> Result<(), Error> {
        for &(id, is_visible) in &self.visible {
            if let Ok(element) = ui.find(id) {
                ui.set_visible(element, is_visible)?;
            }
        }
        let bars: Vec<_> = bars(ui).collect();
        for ((bar, _), page) in bars.into_iter().zip(&self.pages) {
            if let Some(page) = *page {
                ui.edit(bar)?.set_selected(page);
            }
        }
        settle(ui);
        Ok(())
    }
}

/// Has tabs show their page now and not at the next frame. With no finger down, it does no more.
fn settle(ui: &mut Ui) {
    ui.touch(Touch::Cancel);
}

/// The bars of tabs, each with its page.
fn bars(ui: &Ui) -> impl Iterator<Item = (Handle<Tabs>, usize)> {
    let bars = ui
        .elements()
        .filter_map(|it| ui.find_as::<Tabs>(it.handle()).ok());
    bars.filter_map(|it| Some((it, ui.widget(it).ok()?.selected())))
}
