//! What a script can do to the screen.

use super::super::action::Step;
use super::super::kept::{Form, Place, note_action, with_places};
use super::super::{Action, Messages, Storyboard};
use super::{Built, Scripts};
use crate::base::Defined;
use crate::format::TextPart;
use crate::pipeline::Motion;
use crate::widget::Settings;
use crate::{Error, Id, Tween, Ui};

/// The parts of a player that an action or a script needs.
pub struct Context<'a, B: Storyboard> {
    pub ui: &'a mut Ui,
    pub store: Option<&'a mut Defined<'static, Settings>>,
    pub screen: B::Screen,
    pub(in super::super) board: &'a B,
    pub(in super::super) way: &'a mut Option<Option<B::Screen>>,
    pub(in super::super) sent: &'a mut Messages<B::Message>,
    pub(in super::super) kept: &'a mut [Place],
}

impl<B: Storyboard> Context<'_, B> {
    /// Carries out the action of one of the screen's rules.
    pub fn act(&mut self, rule: usize) -> Result<(), Error> {
        let board = self.board;
        let found = (board.rules(self.screen).iter().chain(board.shared_rules())).nth(rule);
        found.map_or(Ok(()), |it| self.perform(&it.action, rule as i32))
    }

    /// The same for one of the shared rules.
    pub fn act_shared(&mut self, rule: usize) -> Result<(), Error> {
        self.act(self.board.rules(self.screen).len().saturating_add(rule))
    }

    /// Refuses a call of a screen's function on another screen.
    pub fn require(&self, screen: B::Screen, function: Id) -> Result<(), Error> {
        (self.screen == screen)
            .then_some(())
            .ok_or(Error::NotFound(function))
    }

    /// The value of an element. An empty list has none, and gives `otherwise`.
    pub fn value(&self, element: Id, otherwise: i32) -> Result<i32, Error> {
        match self.ui.value(element) {
            Err(Error::NoValue) => Ok(otherwise),
            outcome => outcome,
        }
    }

    pub fn set_value(&mut self, element: Id, value: i32) -> Result<(), Error> {
        match self.ui.set_value(element, value) {
            Err(Error::NoValue) => Ok(()),
            outcome => outcome,
        }
    }

    pub fn animate_value(&mut self, element: Id, value: i32, tween: Tween) -> Result<(), Error> {
        let (from, handle) = (self.value(element, value)?, self.ui.find(element)?);
        let apply = |ui: &mut Ui, motion: &Motion| ui.set_value(motion.element, motion.number());
        self.ui.animate_number(handle, [from, value], apply, tween)
    }

    /// Sets the text of an element, or of its first descendant `levels` down, which is its label.
    pub fn set_text(&mut self, element: Id, levels: u8, text: &dyn TextPart) -> Result<(), Error> {
        let mut holder = self.ui.get(element)?;
        for _ in 0..levels {
            holder = holder.children().next().ok_or(Error::NoText)?;
        }
        self.ui.write_text(holder.handle().into(), text)
    }

    /// `number` is that of the action's rule, by which a kept action is found again.
    pub(in super::super) fn perform(
        &mut self,
        action: &Action<B::Message, B::Screen>,
        number: i32,
    ) -> Result<(), Error> {
        match &action.0 {
            Step::Go(way) => *self.way = Some(*way),
            Step::Send(message) => self.sent.push(*message)?,
            Step::Run(_) => {}
            Step::Edit(edit) => {
                edit.run(self.ui)?;
                for (kept, places) in with_places(self.board.kept(), self.kept, self.screen) {
                    if matches!(kept.form, Form::Actions) && edit.altered() == Some(kept.element) {
                        note_action(places, number);
                    }
                }
            }
        }
        Ok(())
    }
}

/// Gives the expressions of a screen that has been built without a player their values.
pub fn rehearse<B: Storyboard>(
    board: &B,
    scripts: &mut impl Scripts<B>,
    screen: B::Screen,
    ui: &mut Ui,
) -> Result<(), Error> {
    let mut sent = Messages::NONE;
    let mut cx = Context {
        ui,
        store: None,
        screen,
        board,
        way: &mut None,
        sent: &mut sent,
        kept: &mut [],
    };
    scripts.follow(&mut cx, Built::ScreenAndShared)
}
