//! The calls of a session, and how often each is made.

use ui_core::Key::{Back, Cycle, Down, Left, Next, Ok as Enter, Prev, Right, Up};
use ui_core::{Button, Chart, Dialog, Error, Event, Input, Language, List, Point, Size, Slider};
use ui_core::{Toast, Touch, Transition};

use crate::dice::Dice;
use crate::holds;
use crate::lcd::Lcd;
use crate::tree::{self, judge};
use crate::widgets::KINDS;
use crate::world::{CHART, World};

pub type Outcome = Result<Option<Event>, Error>;

/// What a call that is accepted may do.
#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    /// To the tree, just what it does to the model.
    Foretold,
    /// Nothing to the tree. It may do the layout that is due, also if it is then refused.
    Layout,
    /// Anything: widgets and tweens act in it, and may hide and remove elements.
    Open,
    /// The same, and the display is up to date after it.
    Frame,
}

pub struct Call {
    pub name: &'static str,
    pub weight: usize,
    pub effect: Effect,
    pub make: fn(&mut World, &mut Dice) -> Outcome,
}

macro_rules! calls {
    ($($weight:literal $effect:ident $make:path;)*) => {
        &[$(Call { name: stringify!($make), weight: $weight, effect: Effect::$effect, make: $make }),*]
    };
}

pub const CALLS: &[Call] = calls! {
    14 Foretold add;
    3 Foretold tree::remove;
    5 Foretold tree::relocate;
    5 Foretold tree::flag;
    5 Foretold tree::set_text;
    1 Foretold tree::swap_text;
    5 Foretold tree::link;
    4 Foretold tree::focus;
    8 Foretold set_property;
    8 Foretold edit_widget;
    2 Foretold set_value;
    2 Foretold change_data;
    1 Foretold set_timer;
    2 Open set_screen;
    2 Open add_several;
    2 Open open_or_close;
    3 Layout animate;
    1 Open fade;
    1 Open transition;
    14 Open press;
    8 Open touch;
    8 Open holds::go_down;
    5 Open holds::come_up;
    7 Open wait;
    1 Open fail_to_draw;
    7 Frame draw;
};

fn add(world: &mut World, dice: &mut Dice) -> Outcome {
    // The first three are the two containers and the button.
    let among = if dice.one_in(3) { 3 } else { KINDS.len() };
    (KINDS[dice.usize(..among)].add)(world, dice)
}

/// These add more than one element, and must take them back if the last is refused.
fn add_several(world: &mut World, dice: &mut Dice) -> Outcome {
    if dice.bool() {
        let slider = tree::dress(Slider::new(dice.range()), world, dice).element;
        world.ui.add_row(dice.label(), slider)?;
    } else {
        let dialog = tree::dress(Dialog::new(), world, dice).element;
        let answers = [dice.label(), dice.label()].map(Button::new);
        world.ui.add_question(dialog, dice.label(), answers)?;
    }
    Ok(None)
}

fn set_property(world: &mut World, dice: &mut Dice) -> Outcome {
    let (it, ui) = (world.target(dice), &mut world.ui);
    let result = match dice.u8(..9) {
        0 => ui.set_style(it.selector, dice.style()),
        1 => ui.set_depth(it.selector, dice.bool().then(|| dice.byte())),
        2 => ui.set_anchor(it.selector, dice.anchor()),
        3 => ui.set_offset(it.selector, dice.number(), dice.number()),
        4 => ui.move_by(it.selector, dice.point()),
        5 | 6 => ui.set_width(it.selector, dice.length()),
        _ => ui.set_height(it.selector, dice.length()),
    };
    judge(result, &[it.index.err()]).map(|()| None)
}

/// Tries each type of widget, of which all but one must be refused.
fn as_its_widget(world: &mut World, dice: &mut Dice, animates: bool) -> Outcome {
    let it = world.target(dice);
    let edits = (KINDS.iter()).map(|kind| (kind.edit)(&mut world.ui, it.selector, dice, animates));
    let edits: Vec<_> = edits.filter(|it| *it != Err(Error::WrongWidget)).collect();
    assert!(edits.len() <= 1 || it.index.is_err());
    let result = edits.first().copied().unwrap_or(Err(Error::WrongWidget));
    result.map(|()| None)
}

fn edit_widget(world: &mut World, dice: &mut Dice) -> Outcome {
    as_its_widget(world, dice, false)
}

fn set_value(world: &mut World, dice: &mut Dice) -> Outcome {
    let it = world.target(dice);
    let value = (it.index).and_then(|it| world.model.items[it].value.ok_or(Error::NoValue));
    let result = world.ui.set_value(it.selector, dice.number());
    judge(result, &[value.err()]).map(|()| None)
}

fn change_data(world: &mut World, dice: &mut Dice) -> Outcome {
    let (it, ui) = (world.target(dice).selector, &mut world.ui);
    match dice.u8(..4) {
        0 => ui.repaint_area(it, dice.rect())?,
        1 => List::repaint_row(ui, it, dice.count())?,
        _ => Chart::push(ui, CHART, &mut world.lent.samples, dice.number() as i16)?,
    }
    Ok(None)
}

fn set_timer(world: &mut World, dice: &mut Dice) -> Outcome {
    match dice.u8(..6) {
        0 => world.ui.start_timer(dice.name(), dice.time())?,
        1 => world.ui.start_repeating_timer(dice.name(), dice.time())?,
        _ => world.ui.stop_timer(dice.name()),
    }
    Ok(None)
}

fn set_screen(world: &mut World, dice: &mut Dice) -> Outcome {
    let ui = &mut world.ui;
    match dice.u8(..10) * u8::from(ui.theme().is_some()) {
        0 => {
            let size = match dice.u8(..24) {
                0 => Size::new(u32::MAX, 1),
                1 => Size::new(1, u32::MAX),
                2 => Size::new(dice.u32(..2), dice.u32(..2)),
                _ => Size::new(dice.u32(16..80), dice.u32(16..56)),
            };
            ui.set_screen(size, dice.theme());
            world.lcd = Lcd::new(ui.screen().size());
        }
        1 => ui.set_theme(dice.theme()),
        2 | 3 => ui.set_design_size(dice.one_in(3).then(|| dice.size())),
        4 => ui.set_language(Language::new(dice.byte())),
        5 => ui.set_focus_wraps(dice.bool()),
        6 => ui.layout(),
        7 => ui.set_safe_margin(dice.byte()),
        8 => ui.set_still(dice.bool()),
        _ => ui.set_editing(dice.bool()),
    }
    Ok(None)
}

fn open_or_close(world: &mut World, dice: &mut Dice) -> Outcome {
    let it = world.target(dice).selector;
    match dice.bool() {
        true => Toast::show(&mut world.ui, it)?,
        false => Dialog::close(&mut world.ui, it)?,
    }
    Ok(None)
}

fn animate(world: &mut World, dice: &mut Dice) -> Outcome {
    let (it, ui) = (world.target(dice).selector, &mut world.ui);
    match dice.u8(..8) {
        0 => ui.animate_offset(it, dice.number(), dice.number(), dice.tween())?,
        1 => ui.animate_width(it, dice.number(), dice.tween())?,
        2 => ui.animate_height(it, dice.number(), dice.tween())?,
        3..6 => ui.stop_tweens(it)?,
        _ => return as_its_widget(world, dice, true),
    }
    Ok(None)
}

fn fade(world: &mut World, dice: &mut Dice) -> Outcome {
    let it = world.target(dice).selector;
    world.ui.animate_style(it, dice.style(), dice.tween())?;
    Ok(None)
}

fn transition(world: &mut World, dice: &mut Dice) -> Outcome {
    let (old, new) = (world.target(dice).selector, world.target(dice).selector);
    let how = dice.pick(&[Transition::push, Transition::cover, Transition::uncover]);
    let how = how(dice.direction()).duration(dice.time());
    let telling = how.then(dice.name());
    (world.ui).transition(old, new, dice.pick(&[how, how.keep_old(), telling]))?;
    Ok(None)
}

fn press(world: &mut World, dice: &mut Dice) -> Outcome {
    let key = dice.pick(&[Up, Down, Left, Right, Enter, Enter, Back, Next, Prev, Cycle]);
    // A key cannot be pressed again while it is down.
    world.forget_hold(Some(key));
    Ok(match dice.u8(..40) {
        // Long enough for a held key to reach its top speed.
        0 => (0..260).fold(None, |_, _| world.ui.input(Input::Repeat(key))),
        1..5 => world.ui.input(Input::Repeat(key)),
        5..8 => world.ui.input(Input::LongPress(key)),
        _ => world.ui.input(key),
    })
}

fn touch(world: &mut World, dice: &mut Dice) -> Outcome {
    world.forget_hold(None);
    let aim = world.ui.get(world.target(dice).selector);
    let at = match aim.map(|it| it.visible_rect()) {
        Ok(area) if !area.is_empty() => Point::new(
            dice.i32(area.left()..area.right()),
            dice.i32(area.top()..area.bottom()),
        ),
        _ => dice.point(),
    };
    let (press, drag) = (Touch::Press(at), Touch::Drag(dice.point()));
    let touches: &[Touch] = match dice.u8(..10) {
        0..3 => &[press, Touch::Release],
        3 => &[press],
        4 => &[press, drag],
        5 | 6 => &[drag],
        7 => &[Touch::Release],
        8 => &[Touch::Hold],
        _ => &[Touch::Cancel],
    };
    Ok(touches.iter().fold(None, |_, &it| world.ui.touch(it)))
}

fn wait(world: &mut World, dice: &mut Dice) -> Outcome {
    world.ui.update(dice.time());
    let events: Vec<_> = std::iter::from_fn(|| world.ui.next_event())
        .take(99)
        .collect();
    assert!(events.len() < 99, "the events do not end");
    for event in &events {
        let is_known = matches!(
            event,
            Event::Failed(Error::Full(_) | Error::TooDeep | Error::TooLarge(_))
        );
        assert!(is_known || !matches!(event, Event::Failed(_)), "{event:?}");
    }
    Ok(events.last().copied())
}

fn fail_to_draw(world: &mut World, dice: &mut Dice) -> Outcome {
    world.draw_part(dice.usize(..20));
    Ok(None)
}

fn draw(world: &mut World, dice: &mut Dice) -> Outcome {
    world.draw(dice.usize(1..9));
    Ok(None)
}
