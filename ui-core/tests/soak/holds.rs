//! Keys and a finger that go down and come up apart from each other, with any calls in between.

use ui_core::{Button, Event, Handle, Input, Key, Point, Touch};

use crate::calls::Outcome;
use crate::dice::Dice;
use crate::model::Model;
use crate::world::World;

/// A key or a finger that is down, as the model sees it.
#[derive(Clone, Copy)]
pub struct Hold {
    /// `None` for a finger.
    pub key: Option<Key>,
    /// What it began on.
    owner: Option<Handle>,
    has_ended: bool,
    /// Nothing but frames has happened since.
    pub is_undisturbed: bool,
}

impl Hold {
    /// A key loses its element when the focus leaves that, and a finger when input cannot reach it.
    pub fn observe(&mut self, model: &Model) {
        let owner = self.owner.and_then(|it| model.index_of(it));
        self.has_ended |= match self.key {
            Some(_) => model.focus.map(|it| model.handles[it]) != self.owner,
            None => !owner.is_some_and(|it| model.can_focus(it)),
        };
    }
}

pub fn go_down(world: &mut World, dice: &mut Dice) -> Outcome {
    let key = dice.pick(&[
        Some(Key::Ok),
        Some(Key::Ok),
        Some(Key::Right),
        Some(Key::Down),
        None,
    ]);
    world.forget_hold(key);
    let event = match key {
        Some(Key::Ok) => world.ui.input(Input::Begin(Key::Ok)),
        Some(key) => world.ui.input(key),
        None => return put_finger(world),
    };
    let owner = world.ui.focused();
    world.holds.push(Hold {
        key,
        owner,
        has_ended: false,
        is_undisturbed: true,
    });
    Ok(event)
}

/// On the button that has the focus, if that is what a finger would find there.
fn put_finger(world: &mut World) -> Outcome {
    world.draw(8);
    let Some(button) = world
        .ui
        .focused()
        .filter(|&it| world.ui.find_as::<Button>(it).is_ok())
    else {
        return Ok(None);
    };
    let at: Point = world.ui.get(button)?.visible_rect().top_left();
    let event = world.ui.touch(Touch::Press(at));
    if world.ui.pick(at) == Some(button) {
        let owner = Some(button);
        world.holds.push(Hold {
            key: None,
            owner,
            has_ended: false,
            is_undisturbed: false,
        });
    }
    Ok(event)
}

/// An arrow repeats once more before it comes up.
pub fn come_up(world: &mut World, dice: &mut Dice) -> Outcome {
    // Widgets answer what has changed before any input, so let them do that first.
    world.ui.input(Input::End(Key::None));
    world.look();
    if world.holds.is_empty() {
        return Ok(None);
    }
    let hold = world.holds.swap_remove(dice.usize(..world.holds.len()));
    world
        .holds
        .iter_mut()
        .for_each(|it| it.is_undisturbed = false);
    let before = world.model.inputs();
    let button = hold.owner.and_then(|it| world.ui.get(it).ok());
    let button =
        button.filter(|it| it.widget::<Button>().is_some() && it.visible_rect() == it.rect());
    let (button, ui) = (button.map(|it| it.id()), &mut world.ui);
    let event = match hold.key {
        Some(Key::Ok) => ui.input(Input::End(Key::Ok)).or(ui.input(Key::Ok)),
        Some(key) => ui.input(Input::Repeat(key)),
        None => ui.touch(Touch::Release),
    };
    world.look();
    if hold.has_ended {
        assert!(
            matches!(event, None | Some(Event::Failed(_))),
            "an ended hold gave {event:?}"
        );
        assert_eq!(
            world.model.inputs(),
            before,
            "an ended hold changed something"
        );
        world.seen.insert(format!("ended {:?}", hold.key));
    } else if let Some(button) = button.filter(|_| hold.is_undisturbed && hold.key == Some(Key::Ok))
    {
        assert_eq!(event, Some(Event::Pressed(button)));
        world.seen.insert("undisturbed".into());
    }
    Ok(event)
}
