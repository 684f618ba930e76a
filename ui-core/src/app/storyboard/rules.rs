use core::fmt;

use super::{Messages, Player, Rule, Storyboard};
use crate::{Error, Event, Handle, Ui};

/// Carries out [`Rule`]s on elements that the app has added itself. It can also add to the rules
/// of a screen file: give each event to both.
///
/// ```
/// use ui_core::storyboard::{Action, Rule, Rules, Trigger::Press};
/// use ui_core::{Button, Id, Key, Text, UiBuf};
///
/// #[derive(Clone, Copy, Debug, PartialEq)]
/// enum Message { Beep }
///
/// const HELP: Id = Id::new("help");
/// const HINT: Id = Id::new("hint");
/// const RULES: &[Rule<Message>] = &[
///     Rule::new(HELP, Press, Action::toggle(HINT)),
///     Rule::new(HELP, Press, Action::send(Message::Beep)),
/// ];
///
/// let (mut ui, mut rules) = (UiBuf::<2>::new(), Rules::new(RULES));
/// ui.add(Button::new("Help").id(HELP))?;
/// ui.add(Text::new("Hold OK to save").id(HINT).hidden())?;
///
/// if let Some(event) = ui.input(Key::Ok) {
///     assert!(rules.handle(&mut ui, event)?.eq([Message::Beep]));
/// }
/// assert!(!ui.get(HINT)?.is_hidden());
/// # Ok::<(), ui_core::Error>(())
/// ```
pub struct Rules<'a, M: Copy = ()>(Player<Table<'a, M>, 0>);

struct Table<'a, M>(&'a [Rule<M>]);

impl<'a, M: Copy> Rules<'a, M> {
    /// All rules that match are carried out, in this order. There are no screens to open.
    pub const fn new(rules: &'a [Rule<M>]) -> Self {
        Self(Player::showing(Table(rules), (), Some(())))
    }

    /// Carries out the rules for an event. Call it with every event of the `Ui`.
    pub fn handle(&mut self, ui: &mut Ui, event: Event) -> Result<Messages<M>, Error> {
        self.0.handle(ui, event)
    }

    /// Carries out the rules for focus and blur after the app has built a screen or moved the
    /// focus. Otherwise they wait for the next event.
    pub fn update(&mut self, ui: &mut Ui) -> Result<Messages<M>, Error> {
        self.0.update(ui)
    }
}

impl<M: Copy> Storyboard for Table<'_, M> {
    type Screen = ();
    type Message = M;

    fn first(&self) {}

    fn fill(&self, (): (), _: &mut Ui, _: Handle) -> Result<(), Error> {
        Ok(())
    }

    fn rules(&self, (): ()) -> &[Rule<M>] {
        self.0
    }
}

impl<M: Copy + fmt::Debug> fmt::Debug for Rules<'_, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules")
            .field(&self.0.storyboard().0)
            .finish()
    }
}
