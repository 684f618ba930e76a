//! Screens, and what presses do on them, as constant tables: what a screen file is compiled into.
//!
//! A [`Storyboard`] builds each screen and lists its [`Rule`]s. A [`Player`] shows one screen at a
//! time, and carries out the [`Action`]s. [`Rules`] carries them out on a `Ui` that the app builds
//! itself. `ui-build` writes the storyboard of a screen file. By hand:
//!
//! ```
//! use ui_core::storyboard::{Action, Player, Rule, Storyboard, Trigger::Press};
//! use ui_core::{Button, Error, Handle, Id, Key, Size, Ui, UiBuf, theme};
//!
//! #[derive(Clone, Copy, Debug, PartialEq)]
//! enum Screen { Home, Reset }
//! #[derive(Clone, Copy, Debug, PartialEq)]
//! enum Message { Erase }
//!
//! const RESET: Id = Id::new("reset");
//! const ERASE: Id = Id::new("erase");
//!
//! struct Device;
//!
//! impl Storyboard for Device {
//!     type Screen = Screen;
//!     type Message = Message;
//!
//!     fn first(&self) -> Screen {
//!         Screen::Home
//!     }
//!
//!     fn fill(&self, screen: Screen, ui: &mut Ui, root: Handle) -> Result<(), Error> {
//!         let button = match screen {
//!             Screen::Home => Button::new("Reset").id(RESET),
//!             Screen::Reset => Button::new("Erase all").id(ERASE),
//!         };
//!         ui.add(button.parent(root)).map(drop)
//!     }
//!
//!     fn rules(&self, _: Screen) -> &[Rule<Message, Screen>] {
//!         const {
//!             &[
//!                 Rule::new(RESET, Press, Action::open(Screen::Reset)),
//!                 Rule::new(ERASE, Press, Action::send(Message::Erase)),
//!                 Rule::new(ERASE, Press, Action::back()),
//!             ]
//!         }
//!     }
//! }
//!
//! let (mut ui, mut player) = (UiBuf::<2>::new(), Player::<_>::new(Device));
//! ui.set_screen(Size::new(128, 64), &theme::MONO);
//! let mut sent = Vec::from_iter(player.start(&mut ui)?);
//! for key in [Key::Ok, Key::Ok] {
//!     if let Some(event) = ui.input(key) {
//!         sent.extend(player.handle(&mut ui, event)?);
//!     }
//! }
//! assert_eq!((sent, player.screen()), (vec![Message::Erase], Some(Screen::Home)));
//! # Ok::<(), Error>(())
//! ```

mod action;
mod kept;
mod messages;
mod name;
mod player;
mod rule;
mod rules;
#[doc(hidden)]
pub mod script;

pub use action::Action;
pub use kept::Kept;
pub use messages::Messages;
pub use name::Name;
pub use player::{Player, WithStore};
pub use rule::{Rule, Trigger};
pub use rules::Rules;

use crate::{Error, Handle, Id, Length::Fill, Panel, Selector, Ui};

/// The screens of an app, and their rules.
pub trait Storyboard {
    /// Names a screen.
    type Screen: Copy + PartialEq;

    /// What [`Action::send`] tells the app.
    type Message: Copy;

    /// The screen to start with.
    fn first(&self) -> Self::Screen;

    /// Sets up what all screens share, such as the theme. It is not called for a player that is
    /// [inside](Player::start_inside) another UI.
    fn prepare(&self, ui: &mut Ui) {
        let _ = ui;
    }

    /// Adds the one element that is on every screen, with all inside it, and returns that.
    fn add_shared(&self, ui: &mut Ui, parent: Option<Selector>) -> Result<Option<Handle>, Error> {
        let _ = (ui, parent);
        Ok(None)
    }

    /// Adds the element that holds all else of a screen: unless this is replaced, a panel that
    /// fills `parent`.
    fn add_root(
        &self,
        screen: Self::Screen,
        ui: &mut Ui,
        parent: Option<Selector>,
    ) -> Result<Handle, Error> {
        let (_, root) = (screen, Panel::new().size(Fill, Fill));
        ui.add(root.within(Id::NONE, parent)).map(Handle::untyped)
    }

    /// Adds the rest of a screen.
    fn fill(&self, screen: Self::Screen, ui: &mut Ui, root: Handle) -> Result<(), Error>;

    /// What happens on a screen. All rules that match are carried out, in this order.
    fn rules(&self, screen: Self::Screen) -> &[Rule<Self::Message, Self::Screen>];

    /// What happens on every screen, after that screen's own rules.
    fn shared_rules(&self) -> &[Rule<Self::Message, Self::Screen>] {
        &[]
    }

    /// What screens have again when they are returned to. A player keeps as many of these as its `KEPT`
    /// [places](Kept::places) hold, and restores them in this order.
    fn kept(&self) -> &[Kept<Self::Screen>] {
        &[]
    }

    /// How many screens a player remembers, if it is to use less than its `HISTORY`.
    fn history(&self) -> usize {
        usize::MAX
    }
}
