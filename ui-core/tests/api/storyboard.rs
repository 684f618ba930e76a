//! A player: its screens, its history and what it keeps.

mod actions;
mod triggers;

use ui_core::storyboard::Trigger::{Back, Blur, Focus, Open, Press};
use ui_core::storyboard::{Action, Kept, Player, Rule, Storyboard};
use ui_core::{Error, Handle, Key, Length::Fill, Panel, Pool, Selector, Slider, Ui, UiBuf, theme};

use crate::support::{Outcome, TestUi, button, focus, id, rect, rect_of, screen};

type Message = &'static str;

/// Each screen is a column named `root` of the buttons `one` and `two`, and the slider `level`.
#[derive(Default)]
struct Board {
    rules: Vec<Rule<Message, u8>>,
    shared: Option<Vec<Rule<Message, u8>>>,
    kept: Vec<Kept<u8>>,
}

impl Storyboard for Board {
    type Screen = u8;
    type Message = Message;

    fn first(&self) -> u8 {
        0
    }

    fn prepare(&self, ui: &mut Ui) {
        ui.set_theme(&theme::LIGHT);
    }

    fn add_shared(&self, ui: &mut Ui, parent: Option<Selector>) -> Result<Option<Handle>, Error> {
        let home = button("home").within(ui_core::Id::NONE, parent);
        let added = self
            .shared
            .as_ref()
            .map(|_| ui.add(home).map(Handle::untyped));
        added.transpose()
    }

    fn add_root(&self, _: u8, ui: &mut Ui, parent: Option<Selector>) -> Result<Handle, Error> {
        let root = Panel::column().id(id("root")).offset(0, 14).width(Fill);
        ui.add(root.within(ui_core::Id::NONE, parent))
            .map(Handle::untyped)
    }

    fn fill(&self, _: u8, ui: &mut Ui, root: Handle) -> Result<(), Error> {
        ui.add(button("one").parent(root))?;
        ui.add(button("two").parent(root))?;
        ui.add(Slider::new(0..=9).id(id("level")).exposed().parent(root))
            .map(drop)
    }

    fn rules(&self, _: u8) -> &[Rule<Message, u8>] {
        &self.rules
    }

    fn shared_rules(&self) -> &[Rule<Message, u8>] {
        self.shared.as_deref().unwrap_or_default()
    }

    fn kept(&self) -> &[Kept<u8>] {
        &self.kept
    }
}

type TestPlayer = Player<Board, 3, 3>;

fn with_rules(rules: impl Into<Vec<Rule<Message, u8>>>) -> Board {
    let rules = rules.into();
    Board {
        rules,
        ..Board::default()
    }
}

fn started(board: Board) -> Outcome<(TestUi, TestPlayer)> {
    let (mut ui, mut player) = (screen(128, 64), Player::new(board));
    player.start(&mut ui)?;
    Ok((ui, player))
}

fn press(ui: &mut Ui, player: &mut TestPlayer, keys: &[Key]) -> Result<Vec<Message>, Error> {
    let mut sent = Vec::new();
    for &key in keys {
        if let Some(event) = ui.input(key) {
            sent.extend(player.handle(ui, event)?);
        }
    }
    Ok(sent)
}

fn history(player: &TestPlayer) -> Vec<u8> {
    player.history().chain(player.screen()).collect()
}

#[test]
fn back_returns_to_each_screen_with_its_focus_and_ends_at_the_first() -> Outcome {
    let (mut ui, mut player) = started(with_rules([Rule::new(id("two"), Press, Action::open(1))]))?;
    press(&mut ui, &mut player, &[Key::Down, Key::Ok])?;
    assert_eq!((history(&player), focus(&ui)), (vec![0, 1], "one"));
    assert_eq!(ui.usage(Pool::Elements).peak(), 4);

    // The screen that is shown is not opened again.
    press(&mut ui, &mut player, &[Key::Down, Key::Ok])?;
    assert_eq!((history(&player), focus(&ui)), (vec![0, 1], "two"));
    for _ in 0..2 {
        press(&mut ui, &mut player, &[Key::Back])?;
        assert_eq!((history(&player), focus(&ui)), (vec![0], "two"));
    }
    Ok(())
}

#[test]
fn a_full_history_forgets_all_but_the_first_and_the_latest() -> Outcome {
    let (mut ui, mut player) = started(Board::default())?;
    for screen in 1..=6 {
        player.open(&mut ui, screen)?;
    }
    assert_eq!(history(&player), [0, 4, 5, 6]);
    player.back(&mut ui)?;
    assert_eq!(history(&player), [0, 4, 5]);
    Ok(())
}

#[test]
fn a_screen_is_left_after_the_other_actions_and_the_last_way_counts() -> Outcome {
    let (mut ui, mut player) = started(with_rules([
        Rule::new(id("one"), Press, Action::open(1)),
        Rule::new(id("one"), Press, Action::open(2)),
        Rule::new(id("one"), Press, Action::send("pressed")),
        Rule::new(id("one"), Blur, Action::send("blurred")),
        Rule::new(id("one"), Focus, Action::send("focused")),
        Rule::new(id("root"), Open, Action::send("opened")),
    ]))?;
    let sent = press(&mut ui, &mut player, &[Key::Ok])?;
    assert_eq!(sent, ["pressed", "blurred", "opened", "focused"]);
    assert_eq!(history(&player), [0, 2]);
    assert!(player.back(&mut ui)?.eq(["blurred", "opened", "focused"]));
    Ok(())
}

#[test]
fn what_is_kept_comes_back_on_its_own_screen_also_after_a_stop() -> Outcome {
    let kept = vec![
        Kept::value(0, id("level")),
        Kept::visible(0, id("one")),
        Kept::enabled(0, id("two")),
    ];
    let (mut ui, mut player) = started(Board {
        kept,
        ..Board::default()
    })?;
    let state = |ui: &Ui| {
        let (one, two) = (ui.get(id("one"))?, ui.get(id("two"))?);
        Ok::<_, Error>((ui.value(id("level"))?, one.is_hidden(), two.is_enabled()))
    };
    ui.set_value(id("level"), 7)?;
    ui.hide(id("one"))?;
    ui.set_enabled(id("two"), false)?;
    player.open(&mut ui, 1)?;
    assert_eq!(state(&ui)?, (0, false, true));
    player.back(&mut ui)?;
    assert_eq!(state(&ui)?, (7, true, false));

    player.stop(&mut ui);
    assert_eq!((ui.elements().count(), player.screen()), (0, None));
    player.start(&mut ui)?;
    assert_eq!(state(&ui)?, (7, true, false));
    Ok(())
}

#[test]
fn what_is_shared_stays_and_its_rules_follow_those_of_the_screen() -> Outcome {
    let (mut ui, mut player) = started(Board {
        shared: Some(vec![Rule::new(id("home"), Press, Action::send("shared"))]),
        ..with_rules([
            Rule::new(id("home"), Press, Action::send("own")),
            Rule::new(id("root"), Back, Action::send("root")),
        ])
    })?;
    let home = ui.find(id("home"))?;
    player.open(&mut ui, 1)?;
    assert_eq!((ui.find(id("home"))?, focus(&ui)), (home, "one"));
    let sent = press(&mut ui, &mut player, &[Key::Up, Key::Ok, Key::Back])?;
    assert_eq!(sent, ["own", "shared", "root"]);
    Ok(())
}

#[test]
fn inside_another_ui_it_keeps_to_its_parent_and_leaves_the_theme() -> Outcome {
    let mut ui = screen(128, 64);
    let pane = ui.add(Panel::new().rect(rect(40, 2, 80, 60)))?;
    let shared = Some(Vec::new());
    let mut player = TestPlayer::new(Board {
        shared,
        ..Board::default()
    });
    player.start_inside(&mut ui, pane)?;
    player.open(&mut ui, 1)?;
    assert_eq!(rect_of(&mut ui, id("one")), rect(40, 16, 26, 12));
    assert_eq!(ui.get(id("home"))?.parent(), Some(pane.untyped()));
    assert!(!std::ptr::eq(ui.theme().unwrap(), &theme::LIGHT));

    ui.remove(pane)?;
    assert_eq!(player.back(&mut ui).err(), Some(Error::Stale));
    player.start(&mut ui)?;
    assert!(std::ptr::eq(ui.theme().unwrap(), &theme::LIGHT));
    assert_eq!((history(&player), ui.elements().count()), (vec![0], 5));
    Ok(())
}

#[test]
fn rules_that_trigger_one_another_for_ever_end() -> Outcome {
    let (mut ui, mut player) = started(with_rules([
        Rule::new(id("one"), Focus, Action::focus(id("two"))),
        Rule::new(id("two"), Focus, Action::focus(id("one"))),
        Rule::new(id("root"), Open, Action::back()),
    ]))?;
    player.open(&mut ui, 1)?;
    assert_eq!(history(&player), [0]);
    assert_ne!(focus(&ui), "-");
    Ok(())
}

#[test]
fn an_action_that_fails_ends_its_list_and_loses_no_message() -> Outcome {
    let (mut ui, mut player) = started(with_rules([
        Rule::new(id("one"), Press, Action::send("before")),
        Rule::new(id("one"), Press, Action::open(1)),
        Rule::new(id("one"), Press, Action::show(id("absent"))),
        Rule::new(id("one"), Press, Action::send("after")),
    ]))?;
    assert_eq!(
        press(&mut ui, &mut player, &[Key::Ok]),
        Err(Error::NotFound(id("absent")))
    );
    assert!(player.update(&mut ui)?.eq(["before"]));
    assert_eq!(history(&player), [0]);
    Ok(())
}

#[test]
fn too_many_messages_or_elements_are_errors() -> Outcome {
    let (mut ui, mut player) = started(with_rules(
        [Rule::new(id("one"), Press, Action::send("x")); 9],
    ))?;
    assert_eq!(
        press(&mut ui, &mut player, &[Key::Ok]),
        Err(Error::TooManyMessages)
    );
    assert_eq!(player.update(&mut ui)?.count(), 8);

    let (mut ui, mut player) = (UiBuf::<3>::new(), TestPlayer::new(Board::default()));
    assert_eq!(
        player.start(&mut ui).err(),
        Some(Error::Full(Pool::Elements))
    );
    player.stop(&mut ui);
    assert_eq!(ui.elements().count(), 0);
    Ok(())
}

#[test]
fn a_player_that_is_not_started_does_nothing() -> Outcome {
    let mut ui = screen(128, 64);
    let mut player = TestPlayer::new(with_rules([Rule::new(id("one"), Press, Action::send("x"))]));
    ui.add(button("one"))?;
    player.open(&mut ui, 1)?;
    assert_eq!(press(&mut ui, &mut player, &[Key::Ok, Key::Back])?, [""; 0]);
    assert_eq!((player.screen(), ui.elements().count()), (None, 1));
    Ok(())
}

/// Each screen is a scroll of ten buttons, with names of its own.
struct Lists;

impl Storyboard for Lists {
    type Screen = u8;
    type Message = ();

    fn first(&self) -> u8 {
        0
    }

    fn fill(&self, screen: u8, ui: &mut Ui, root: Handle) -> Result<(), Error> {
        let name = id("page").nth(screen);
        let page = ui.add(ui_core::Scroll::column().id(name).jumping().parent(root))?;
        (0..10).try_for_each(|row| {
            ui.add(ui_core::Button::new("Row").id(name.nth(row)).parent(page))
                .map(drop)
        })
    }

    fn rules(&self, _: u8) -> &[Rule<(), u8>] {
        &[]
    }
}

#[test]
fn screens_slide_and_come_back_with_their_scrolling() -> Outcome {
    let push = ui_core::Transition::push(ui_core::Direction::Left);
    let (mut ui, mut player) = (
        screen(64, 32),
        Player::<_>::new(Lists).transitions(push, push),
    );
    player.start(&mut ui)?;
    for key in [
        Key::Down,
        Key::Down,
        Key::Down,
        Key::Down,
        Key::Down,
        Key::Up,
    ] {
        ui.input(key);
    }
    let left = crate::support::Lcd::of(&mut ui);
    for screen in [Some(1), None] {
        match screen {
            Some(screen) => player.open(&mut ui, screen)?,
            None => player.back(&mut ui)?,
        };
        assert_eq!(ui.elements().count(), 24);
        for time in [0, 500] {
            ui.update(ui_core::Millis::new(time));
        }
        assert_eq!(ui.elements().count(), 12);
    }
    left.assert_current(&mut ui);
    Ok(())
}
