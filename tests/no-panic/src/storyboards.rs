//! Players, rules and actions, and the code that is generated from a screen file.

use scene::file::{self, FileUi};
use ui_core::model::Assignment;
use ui_core::storyboard::{Action, Kept, Name, Player, Rule, Rules, Storyboard, Trigger};
use ui_core::{Anchor, Bar, Bitmap, Error, Event, Handle, Id, Label, Language, Length, Size};
use ui_core::{Millis, Style, Ui, theme};

use crate::tree::element;
use crate::{any, keep, keep_all};

static BITMAP: Bitmap = Bitmap::sharp_mask(Size::zero(), &[]);

pub struct Board;

impl Storyboard for Board {
    type Screen = u8;
    type Message = u8;

    fn first(&self) -> u8 {
        any(0)
    }

    fn fill(&self, _: u8, _: &mut Ui, _: Handle) -> Result<(), Error> {
        any(Ok(()))
    }

    fn rules(&self, _: u8) -> &[Rule<u8, u8>] {
        any(&[])
    }

    fn kept(&self) -> &[Kept<u8>] {
        any(&[])
    }

    fn history(&self) -> usize {
        any(0)
    }
}

pub fn play(ui: &mut Ui) {
    let push = any(ui_core::Transition::push(ui_core::Direction::Left));
    let mut player = any(Player::<_, 4, 3>::new(Board).transitions(push, push));
    let mut rules = any(Rules::<u8>::new(any(&[])));
    keep_all![
        any(&mut player).start(ui).map(|sent| sent.for_each(keep)),
        any(&mut player).start_inside(ui, element()),
        any(&mut player).handle(ui, any(Event::Back)),
        any(&mut player).update(ui),
        any(&mut player).open(ui, any(0)),
        any(&mut player).back(ui),
        any(&player).history().for_each(keep),
        any(&mut player).stop(ui),
        any(&mut rules).handle(ui, any(Event::Back)),
        any(&mut rules).update(ui),
    ];
    let name = any(Name::<Bar>::new(Id::NONE));
    keep_all![
        ui.edit(name).is_ok(),
        ui.widget(name),
        any(Id::NONE) == name
    ];
    keep(Assignment::apply as fn(_, _) -> _);

    let mut player = file::player::<FileUi>();
    keep(file::start(ui, &mut player));
    keep(file::step(ui, any(&mut player), any(scene::Step::First)));
}

/// Each holds a pointer to what it does, so keeping it links that.
pub fn actions(_: &mut Ui) {
    let id = any(Id::NONE);
    let actions: [Action<u8, u8>; _] = [
        Action::open(any(0)),
        Action::back(),
        Action::send(any(0)),
        Action::nothing(),
        Action::start_timer(id, any(Millis::ZERO)),
        Action::start_repeating_timer(id, any(Millis::ZERO)),
        Action::stop_timer(id),
        Action::show(id),
        Action::hide(id),
        Action::toggle(id),
        Action::show_toast(id),
        Action::close_dialog(id),
        Action::focus(id),
        Action::set_enabled(id, any(true)),
        Action::set_text(id, any(Label::new(""))),
        Action::set_value(id, any(0)),
        Action::set_style(id, any(&Style::PLAIN)),
        Action::set_offset(id, any(0), any(0)),
        Action::set_width(id, any(Length::Fit)),
        Action::set_height(id, any(Length::Fit)),
        Action::set_anchor(id, any(Anchor::Top)),
        Action::set_depth(id, any(0)),
        Action::set_image(id, any(&BITMAP)),
        Action::set_turned_image(id, any(&BITMAP)),
        Action::set_theme(any(&theme::MONO)),
        Action::set_language(any(Language::new(0))),
    ];
    for action in &actions {
        keep(Rule::new(id, any(Trigger::Press), *action));
    }
    keep_all![
        Kept::value(0, id),
        Kept::visible(0, id),
        Kept::enabled(0, id),
        Kept::text(0, id, any(0)),
        any(Kept::actions(0, id, any(0))).places(),
    ];
}
