mod scripted;

pub use scripted::WithStore;

use core::fmt;

use super::action::Step;
use super::kept::{Form, Place, with_places};
use super::script::{Built, Context, Scripts};
use super::{Messages, Storyboard, Trigger};
use crate::base::Defined;
use crate::widget::Settings;
use crate::{Error, Event, Handle, Id, Screens, Selector, Transition, Ui};

/// How often the actions of one call may move the focus or change the screen. It ends rules that
/// trigger one another for ever.
const ROUNDS: u8 = 16;

/// Shows the screens of a [`Storyboard`], and carries out its rules.
///
/// Only the screen that is shown is in the `Ui`. One that comes back has its focus and its scrolling again, on
/// elements that have a name. The player remembers `HISTORY` screens to go back
/// to, and has `KEPT` places for [what it keeps](Storyboard::kept) of them, at 8 bytes each.
/// `S` has the variables and the functions of a screen file.
pub struct Player<B: Storyboard, const HISTORY: usize = 8, const KEPT: usize = 0, S = ()> {
    board: B,
    scripts: S,
    /// Its top is `None` until the player starts.
    screens: Screens<Option<B::Screen>, HISTORY, 1>,
    root: Option<Handle>,
    root_name: Id,
    shared: Option<Handle>,
    parent: Option<Selector>,
    /// The element whose focus rules have run last.
    focus: Id,
    /// Where an action has asked to go. Without a screen, back.
    way: Option<Option<B::Screen>>,
    /// Whether the last trigger had a rule. Returning that would take more flash.
    had_rule: bool,
    /// Whether the last Back key had one.
    has_taken_back: bool,
    sent: Messages<B::Message>,
    kept: [Place; KEPT],
}

/// The store, where a call has been lent one.
type Lent<'a> = Option<&'a mut Defined<'static, Settings>>;

type Outcome<B> = Result<Messages<<B as Storyboard>::Message>, Error>;

impl<B: Storyboard, const HISTORY: usize, const KEPT: usize> Player<B, HISTORY, KEPT> {
    /// A player that shows nothing yet.
    #[inline]
    pub const fn new(board: B) -> Self {
        Self::showing(board, (), None)
    }
}

impl<B: Storyboard, const HISTORY: usize, const KEPT: usize, S: Scripts<B>>
    Player<B, HISTORY, KEPT, S>
{
    /// With a screen, it is a player for elements that are there already.
    #[inline]
    pub(super) const fn showing(board: B, scripts: S, screen: Option<B::Screen>) -> Self {
        Self {
            board,
            scripts,
            screens: Screens::new(screen),
            root: None,
            root_name: Id::NONE,
            shared: None,
            parent: None,
            focus: Id::NONE,
            way: None,
            had_rule: false,
            has_taken_back: false,
            sent: Messages::NONE,
            kept: [None; KEPT],
        }
    }

    /// Moves from one screen to another by these. Both are then in the arena until the transition
    /// ends. Without room for that, or if they share a name, they are swapped at once.
    #[must_use]
    pub const fn transitions(mut self, forth: Transition, back: Transition) -> Self {
        self.screens.set_transitions(forth, back);
        self
    }

    /// Shows the first screen. Call it after [`Ui::set_screen`].
    pub fn start(&mut self, ui: &mut Ui) -> Outcome<B> {
        self.board.prepare(ui);
        self.begin(ui, &mut Self::no_store(), None)
    }

    /// Shows the first screen inside an element of another UI, whose theme and scale stay.
    pub fn start_inside(&mut self, ui: &mut Ui, parent: impl Into<Selector>) -> Outcome<B> {
        self.begin(ui, &mut Self::no_store(), Some(parent.into()))
    }

    /// Removes all that it has added and not yet lost, and forgets the way back. Kept values and variables stay.
    pub fn stop(&mut self, ui: &mut Ui) {
        // A text that is too long to keep must not keep the screen there.
        self.save(ui).ok();
        self.take_controls(ui, &mut None).ok();
        // These only stop timers, which cannot fail.
        self.cue(ui, &mut None, self.root_name, Trigger::Leave).ok();
        self.cue(ui, &mut None, Id::NONE, Trigger::Stop).ok();
        remove(ui, self.root.take());
        remove(ui, self.shared.take());
        self.focus = Id::NONE;
        self.screens.start_at(None);
    }

    /// Carries out the rules for an event. Call it with every event of the `Ui`.
    pub fn handle(&mut self, ui: &mut Ui, event: Event) -> Outcome<B> {
        self.answer(ui, &mut Self::no_store(), event)
    }

    /// Carries out the rules for focus and blur after the app has moved the focus, or has hidden
    /// what had it, and has a file's expressions follow the language. Otherwise they wait for the next event.
    pub fn update(&mut self, ui: &mut Ui) -> Outcome<B> {
        self.catch_up(ui, &mut Self::no_store())
    }

    /// Goes to a screen, as [`Action::open`](super::Action::open) does. Start the player first.
    pub fn open(&mut self, ui: &mut Ui, screen: B::Screen) -> Outcome<B> {
        self.way = Some(Some(screen));
        self.update(ui)
    }

    /// Goes to the screen before, if there is one.
    pub fn back(&mut self, ui: &mut Ui) -> Outcome<B> {
        self.way = Some(None);
        self.update(ui)
    }

    /// The screen that is shown, once it has been started.
    pub const fn screen(&self) -> Option<B::Screen> {
        self.screens.top()
    }

    /// The screens to go back to, from the first.
    pub fn history(&self) -> impl Iterator<Item = B::Screen> {
        self.screens.covered().flatten()
    }

    /// Its storyboard.
    pub const fn storyboard(&self) -> &B {
        &self.board
    }

    pub(in crate::app) const fn has_taken_back(&self) -> bool {
        self.has_taken_back
    }

    fn begin(&mut self, ui: &mut Ui, store: &mut Lent<'_>, parent: Option<Selector>) -> Outcome<B> {
        self.stop(ui);
        self.parent = parent;
        self.shared = self.board.add_shared(ui, parent)?;
        let first = self.board.first();
        self.screens.start_at(Some(first));
        let entered = self.build(ui, first).and_then(|root| {
            self.follow_expressions(ui, store, Built::ScreenAndShared)?;
            ui.enter_focus(root.into());
            self.cue(ui, store, Id::NONE, Trigger::Start)?;
            self.fire(ui, store, self.root_name, Trigger::Open)
        });
        self.settle(ui, store, entered)
    }

    fn answer(&mut self, ui: &mut Ui, store: &mut Lent<'_>, event: Event) -> Outcome<B> {
        // A touch moves the focus and presses in one event.
        let done = (self.take_controls(ui, store))
            .and_then(|()| self.follow_focus(ui, store))
            .and_then(|()| match (Trigger::of(event), event) {
                (Some((id, trigger)), _) => self.fire(ui, store, id, trigger),
                (None, Event::Back) => self.take_back_key(ui, store),
                (None, Event::Timer(timer)) => self.cue(ui, store, timer, Trigger::Timer),
                (None, _) => Ok(()),
            });
        self.settle(ui, store, done)
    }

    fn catch_up(&mut self, ui: &mut Ui, store: &mut Lent<'_>) -> Outcome<B> {
        let taken = self.take_controls(ui, store);
        self.settle(ui, store, taken)
    }

    #[inline(never)]
    fn fire(
        &mut self,
        ui: &mut Ui,
        store: &mut Lent<'_>,
        element: Id,
        trigger: Trigger,
    ) -> Result<(), Error> {
        self.had_rule = false;
        let Some(screen) = self.screen() else {
            return Ok(());
        };
        let board = &self.board;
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
        let mut number = 0;
        for rules in [board.rules(screen), board.shared_rules()] {
            for rule in rules {
                if rule.element == element && rule.trigger == trigger {
                    self.had_rule = true;
                    match rule.action.0 {
                        Step::Run(handler) => self.scripts.run(handler, &mut cx)?,
                        _ => cx.perform(&rule.action, number)?,
                    }
                }
                number += 1;
            }
        }
        Ok(())
    }

    fn take_back_key(&mut self, ui: &mut Ui, store: &mut Lent<'_>) -> Result<(), Error> {
        // Outwards from the focus, and then the root: the focus may be in what is shared, or nowhere.
        let (mut levels, mut is_last) = (0, false);
        while !is_last {
            let around = ui.name_around_focus(levels);
            (levels, is_last) = (levels + 1, around.is_none());
            self.fire(ui, store, around.unwrap_or(self.root_name), Trigger::Back)?;
            self.has_taken_back = self.had_rule;
            if self.had_rule {
                return Ok(());
            }
        }
        self.way = Some(None);
        Ok(())
    }

    #[inline(never)]
    fn follow_focus(&mut self, ui: &mut Ui, store: &mut Lent<'_>) -> Result<(), Error> {
        let now = ui.name_around_focus(0).unwrap_or(Id::NONE);
        let before = core::mem::replace(&mut self.focus, now);
        if before != now {
            self.fire(ui, store, before, Trigger::Blur)?;
            self.fire(ui, store, now, Trigger::Focus)?;
        }
        Ok(())
    }

    /// After an error it goes nowhere. Messages that were sent before it come with the next call.
    #[inline]
    fn settle(
        &mut self,
        ui: &mut Ui,
        store: &mut Lent<'_>,
        so_far: Result<(), Error>,
    ) -> Outcome<B> {
        let outcome = so_far.and_then(|()| self.follow_up(ui, store));
        self.way = None;
        outcome.map(|()| core::mem::replace(&mut self.sent, Messages::NONE))
    }

    #[inline(never)]
    fn follow_up(&mut self, ui: &mut Ui, store: &mut Lent<'_>) -> Result<(), Error> {
        for _ in 0..ROUNDS {
            match self.way.take() {
                Some(way) => self.go(ui, store, way)?,
                None => {
                    self.follow_expressions(ui, store, Built::Nothing)?;
                    let before = self.focus;
                    self.follow_focus(ui, store)?;
                    if self.focus == before {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    fn go(
        &mut self,
        ui: &mut Ui,
        store: &mut Lent<'_>,
        way: Option<B::Screen>,
    ) -> Result<(), Error> {
        // Asking the type keeps all of this out of an app with one screen.
        let Some(left) = self.screen().filter(|_| size_of::<B::Screen>() > 0) else {
            return Ok(());
        };
        let Some(screen) = way.or(self.screens.covered().next_back().flatten()) else {
            return Ok(());
        };
        if way == Some(left) {
            return Ok(());
        }
        self.fire(ui, store, self.focus, Trigger::Blur)?;
        self.save(ui)?;
        self.cue(ui, store, self.root_name, Trigger::Leave)?;
        (self.way, self.focus) = (None, Id::NONE);
        match way {
            Some(_) => self.screens.open_over(way, self.board.history()),
            None => _ = self.screens.back(),
        }
        let mut old = self.root.take();
        self.screens
            .depart_within(ui, &old.unwrap_or(Handle::SCREEN), self.board.history());
        match self.screens.route().is_some_and(|it| it.moves()) {
            // The screen that is still sliding out may be the one to build.
            true => ui.end_transitions(),
            false => remove(ui, old.take()),
        }
        let mut built = self.build(ui, screen);
        if built.is_err() && old.is_some() {
            remove(ui, old.take());
            remove(ui, self.root.take());
            built = self.build(ui, screen);
        }
        let followed = match built {
            Ok(_) => self.follow_expressions(ui, store, Built::Screen),
            Err(_) => Ok(()),
        };
        self.screens
            .arrive(ui, old, self.root, &self.root.unwrap_or(Handle::SCREEN));
        built?;
        followed?;
        self.fire(ui, store, self.root_name, Trigger::Open)
    }

    #[inline(never)]
    fn build(&mut self, ui: &mut Ui, screen: B::Screen) -> Result<Handle, Error> {
        let root = self.board.add_root(screen, ui, self.parent)?;
        (self.root, self.root_name) = (Some(root), ui.get(root)?.id());
        self.board.fill(screen, ui, root)?;
        self.restore(ui, screen).map(|()| root)
    }

    /// Keeps what it can of the screen that is shown.
    fn save(&mut self, ui: &Ui) -> Result<(), Error> {
        let (Some(screen), mut outcome) = (self.screen(), Ok(())) else {
            return Ok(());
        };
        for (kept, places) in with_places(self.board.kept(), &mut self.kept, screen) {
            // The app may have removed the element.
            if let (Form::State { read, .. }, Ok(_)) = (kept.form, ui.get(kept.element)) {
                outcome =
                    outcome.and(read(ui, kept.element, places).or_else(|cause| match cause {
                        // An empty list has none.
                        Error::NoValue => Ok(()),
                        cause => Err(cause),
                    }));
            }
        }
        outcome
    }

    fn restore(&mut self, ui: &mut Ui, screen: B::Screen) -> Result<(), Error> {
        for (kept, places) in with_places(self.board.kept(), &mut self.kept, screen) {
            if let Form::State { write, .. } = kept.form {
                write(ui, kept.element, places)?;
                continue;
            }
            for &number in places.iter().flatten() {
                let mut rules = self
                    .board
                    .rules(screen)
                    .iter()
                    .chain(self.board.shared_rules());
                if let Some(Step::Edit(edit)) = rules.nth(number as usize).map(|it| &it.action.0) {
                    edit.run(ui)?;
                }
            }
        }
        Ok(())
    }
}

/// The app may have removed it already, with an element around it.
fn remove(ui: &mut Ui, element: Option<Handle>) {
    if let Some(element) = element {
        ui.remove(element).ok();
    }
}

impl<B, const HISTORY: usize, const KEPT: usize, S: Scripts<B>> fmt::Debug
    for Player<B, HISTORY, KEPT, S>
where
    B: Storyboard<Screen: fmt::Debug>,
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut player = f.debug_struct("Player");
        player
            .field("screen", &self.screen())
            .finish_non_exhaustive()
    }
}
