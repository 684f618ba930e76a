//! The screens of a file inside a view.

use super::View;
use crate::Length::Fill;
use crate::storyboard::script::Scripts;
use crate::storyboard::{Messages, Player, Storyboard, WithStore};
use crate::{Event, Panel};

impl<P> View<'_, P> {
    /// Has `player` show its screens in a panel that fills the room that is left, and returns what its
    /// actions have sent. It starts at its first screen whenever it enters the view.
    ///
    /// Back is the player's as long as it has a rule for that, or a screen to go back to.
    #[track_caller]
    pub fn play<B: Storyboard, const HISTORY: usize, const KEPT: usize, S: Scripts<B>>(
        &mut self,
        player: &mut Player<B, HISTORY, KEPT, S>,
    ) -> Messages<B::Message> {
        self.play_with_store(player.lend(Player::<B, HISTORY, KEPT, S>::no_store()))
    }

    /// The same for a file whose scripts use the model.
    #[track_caller]
    pub fn play_with_store<
        B: Storyboard,
        const HISTORY: usize,
        const KEPT: usize,
        S: Scripts<B>,
    >(
        &mut self,
        mut player: WithStore<'_, B, HISTORY, KEPT, S>,
    ) -> Messages<B::Message> {
        let mut sent = Messages::NONE;
        self.inside(Panel::new().size(Fill, Fill), |view| {
            view.once(|ui, panel| player.start_inside(ui, panel).map(|it| sent = it));
            if let Some(event) = view.event().filter(|_| view.pass.level.parent.is_some()) {
                let can_go_back = player.player().history().next().is_some();
                view.act(|ui| player.handle(ui, event).map(|it| sent = it));
                if event == Event::Back && (can_go_back || player.player().has_taken_back()) {
                    view.back_pressed();
                }
            } else if S::EXIST && view.pass.level.parent.is_some() && sent.clone().next().is_none()
            {
                // The view may be running because the language or the model has changed.
                view.act(|ui| player.update(ui).map(|it| sent = it));
            }
        });
        // What the app does about them may change what has been described so far.
        self.pass.is_outdated |= sent.clone().next().is_some();
        sent
    }
}
