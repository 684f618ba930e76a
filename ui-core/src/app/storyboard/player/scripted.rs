//! The calls of a player whose screen file has scripts.

use core::fmt;

use super::{Built, Context, Lent, Messages, Outcome, Player, Scripts, Storyboard, Trigger};
use crate::base::Defined;
use crate::widget::Settings;
use crate::{Error, Event, Id, Selector, Ui};

/// A function's result, and what it has sent.
type Called<B, R> = Result<(R, Messages<<B as Storyboard>::Message>), Error>;

impl<B: Storyboard, const HISTORY: usize, const KEPT: usize, S: Scripts<B>>
    Player<B, HISTORY, KEPT, S>
{
    #[doc(hidden)]
    pub const fn with_scripts(board: B, scripts: S) -> Self {
        Self::showing(board, scripts, None)
    }

    /// The variables of its screen file.
    pub fn variables(&self) -> &S::Variables {
        self.scripts.variables()
    }

    /// Changes the variables, and has the screen follow. It can be called before the start too.
    pub fn edit(&mut self, ui: &mut Ui, change: impl FnOnce(&mut S::Variables)) -> Outcome<B> {
        self.change(ui, &mut Self::no_store(), change)
    }

    /// Calls one of the `functions` of its screen file. That of a screen is [`Error::NotFound`] on any other,
    /// and before the start each is [`Error::Stale`].
    pub fn call<R>(
        &mut self,
        ui: &mut Ui,
        function: impl FnOnce(&mut S, &mut Context<'_, B>) -> Result<R, Error>,
    ) -> Called<B, R> {
        self.invoke(ui, &mut Self::no_store(), function)
    }

    /// Its scripts, which hold the functions that the app has supplied.
    pub const fn scripts(&mut self) -> &mut S {
        &mut self.scripts
    }

    /// The same player with the store lent to it. A file whose scripts use the model builds only with this.
    pub fn with_store<'a>(
        &'a mut self,
        store: &'a mut Defined<'static, Settings>,
    ) -> WithStore<'a, B, HISTORY, KEPT, S> {
        WithStore {
            player: self,
            store: Some(store),
        }
    }

    pub(in crate::app) const fn no_store<'a>() -> Lent<'a> {
        const {
            assert!(
                !S::NEED_STORE,
                "the scripts of these screens use the model: call this on `player.with_store(store)`"
            );
        }
        None
    }

    pub(in crate::app) fn lend<'a>(
        &'a mut self,
        store: Lent<'a>,
    ) -> WithStore<'a, B, HISTORY, KEPT, S> {
        WithStore {
            player: self,
            store,
        }
    }

    /// Fires one of the triggers that only a player with scripts has.
    pub(super) fn cue(
        &mut self,
        ui: &mut Ui,
        store: &mut Lent<'_>,
        element: Id,
        trigger: Trigger,
    ) -> Result<(), Error> {
        match S::EXIST {
            true => self.fire(ui, store, element, trigger),
            false => Ok(()),
        }
    }

    pub(super) fn take_controls(&mut self, ui: &mut Ui, store: &mut Lent<'_>) -> Result<(), Error> {
        self.on_screen(ui, store, S::take).unwrap_or(Ok(()))
    }

    pub(super) fn follow_expressions(
        &mut self,
        ui: &mut Ui,
        store: &mut Lent<'_>,
        built: Built,
    ) -> Result<(), Error> {
        self.on_screen(ui, store, |scripts, cx| scripts.follow(cx, built))
            .unwrap_or(Ok(()))
    }

    /// `None` before the start.
    fn on_screen<R>(
        &mut self,
        ui: &mut Ui,
        store: &mut Lent<'_>,
        run: impl FnOnce(&mut S, &mut Context<'_, B>) -> R,
    ) -> Option<R> {
        let (screen, board) = (self.screen()?, &self.board);
        let (way, sent, kept) = (&mut self.way, &mut self.sent, &mut self.kept);
        let mut cx = Context {
            ui,
            store: store.as_deref_mut(),
            screen,
            board,
            way,
            sent,
            kept,
        };
        Some(run(&mut self.scripts, &mut cx))
    }

    fn change(
        &mut self,
        ui: &mut Ui,
        store: &mut Lent<'_>,
        change: impl FnOnce(&mut S::Variables),
    ) -> Outcome<B> {
        let taken = self.take_controls(ui, store);
        change(self.scripts.variables_mut());
        self.settle(ui, store, taken)
    }

    fn invoke<R>(
        &mut self,
        ui: &mut Ui,
        store: &mut Lent<'_>,
        function: impl FnOnce(&mut S, &mut Context<'_, B>) -> Result<R, Error>,
    ) -> Called<B, R> {
        let result = (self.take_controls(ui, store)).and_then(|()| {
            self.on_screen(ui, store, function)
                .unwrap_or(Err(Error::Stale))
        });
        let sent = self.settle(ui, store, result.as_ref().map(drop).map_err(|&it| it))?;
        Ok((result?, sent))
    }
}

/// A [`Player`] whose scripts can read and set the model. Each method is that of the player.
pub struct WithStore<'a, B: Storyboard, const HISTORY: usize, const KEPT: usize, S> {
    player: &'a mut Player<B, HISTORY, KEPT, S>,
    store: Lent<'a>,
}

impl<B: Storyboard, const HISTORY: usize, const KEPT: usize, S: Scripts<B>>
    WithStore<'_, B, HISTORY, KEPT, S>
{
    /// See [`Player::start`].
    pub fn start(&mut self, ui: &mut Ui) -> Outcome<B> {
        self.player.board.prepare(ui);
        self.player.begin(ui, &mut self.store, None)
    }

    /// See [`Player::start_inside`].
    pub fn start_inside(&mut self, ui: &mut Ui, parent: impl Into<Selector>) -> Outcome<B> {
        self.player.begin(ui, &mut self.store, Some(parent.into()))
    }

    /// See [`Player::handle`].
    pub fn handle(&mut self, ui: &mut Ui, event: Event) -> Outcome<B> {
        self.player.answer(ui, &mut self.store, event)
    }

    /// See [`Player::update`]. Call it in [`App::show`](crate::App::show), so that expressions follow the
    /// model whatever has changed it.
    pub fn update(&mut self, ui: &mut Ui) -> Outcome<B> {
        self.player.catch_up(ui, &mut self.store)
    }

    /// See [`Player::open`].
    pub fn open(&mut self, ui: &mut Ui, screen: B::Screen) -> Outcome<B> {
        self.player.way = Some(Some(screen));
        self.update(ui)
    }

    /// See [`Player::back`].
    pub fn back(&mut self, ui: &mut Ui) -> Outcome<B> {
        self.player.way = Some(None);
        self.update(ui)
    }

    /// See [`Player::edit`].
    pub fn edit(&mut self, ui: &mut Ui, change: impl FnOnce(&mut S::Variables)) -> Outcome<B> {
        self.player.change(ui, &mut self.store, change)
    }

    /// See [`Player::call`].
    pub fn call<R>(
        &mut self,
        ui: &mut Ui,
        function: impl FnOnce(&mut S, &mut Context<'_, B>) -> Result<R, Error>,
    ) -> Called<B, R> {
        self.player.invoke(ui, &mut self.store, function)
    }

    pub(in crate::app) const fn player(&self) -> &Player<B, HISTORY, KEPT, S> {
        self.player
    }
}

impl<B: Storyboard, const HISTORY: usize, const KEPT: usize, S> fmt::Debug
    for WithStore<'_, B, HISTORY, KEPT, S>
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WithStore").finish_non_exhaustive()
    }
}
