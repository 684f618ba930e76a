//! A screen in a language that runs from right to left.

use ui_core::Length::Fill;
use ui_core::{Anchor, Bar, Key, Panel, Slider, Style, Text, Toggle, Ui, text_table};

use crate::support::user::{alone, press, tap};
use crate::support::{Lcd, Outcome, RED, block, menu, rect, rect_of, screen, tour};

text_table! {
    pub enum Tongue { English, Hebrew }
}

#[test]
fn rows_and_anchors_begin_at_the_right_and_go_back() -> Outcome {
    let mut ui = screen(100, 40);
    let row = ui.add(Panel::row().gap(2).offset(3, 0).width(80))?;
    let first = ui.add(Text::new("a").parent(row))?;
    let second = ui.add(Text::new("bc").parent(row))?;
    let corner = ui.add(Text::new("d").anchor(Anchor::BottomRight))?;
    let mut lcd = Lcd::of(&mut ui);
    for (language, lefts) in [
        (Tongue::Hebrew, [91, 77, 0]),
        (Tongue::English, [3, 11, 94]),
    ] {
        ui.set_language(language);
        assert_eq!(
            [first, second, corner].map(|it| rect_of(&mut ui, it).left()),
            lefts
        );
        lcd.show(&mut ui);
        lcd.assert_current(&mut ui);
    }
    Ok(())
}

#[test]
fn a_control_is_its_own_mirror_image_and_letters_are_not() -> Outcome {
    let art = |language, add: fn(&mut Ui)| {
        let mut ui = screen(64, 48);
        ui.set_language(language);
        add(&mut ui);
        Lcd::of(&mut ui).art()
    };
    let flipped = |art: Vec<String>| {
        art.iter()
            .map(|it| it.chars().rev().collect())
            .collect::<Vec<String>>()
    };
    let controls: fn(&mut Ui) = |ui| {
        ui.add(Slider::new(0..=10).value(3).size(50, 12)).unwrap();
        ui.add(Bar::new(0..=10).value(3).offset(0, 16).size(Fill, 8))
            .unwrap();
        ui.add(Toggle::new("").offset(4, 30)).unwrap();
    };
    assert_eq!(
        art(Tongue::Hebrew, controls),
        flipped(art(Tongue::English, controls))
    );

    let at_start = art(Tongue::Hebrew, |ui| _ = ui.add(Text::new("F7").width(Fill)));
    let at_right = art(Tongue::English, |ui| {
        _ = ui.add(Text::new("F7").anchor(Anchor::TopRight))
    });
    assert_eq!(at_start, at_right);
    Ok(())
}

#[test]
fn keys_and_fingers_go_the_way_that_they_point() -> Outcome {
    let (mut ui, slider) = alone(Slider::new(0..=10).value(5));
    ui.set_language(Tongue::Hebrew);
    Lcd::of(&mut ui);
    press(&mut ui, &[Key::Left]);
    assert_eq!(ui.widget(slider)?.value(), 6);
    tap(&mut ui, 126, 4);
    assert_eq!(ui.widget(slider)?.value(), 0);

    let mut ui = screen(128, 32);
    ui.set_language(Tongue::Hebrew);
    menu(&mut ui, Panel::row(), "a b c")?;
    Lcd::of(&mut ui);
    assert_eq!(
        tour(&mut ui, &[Key::Left, Key::Left, Key::Right, Key::Next]),
        "b c b c"
    );
    Ok(())
}

#[test]
fn a_style_keeps_what_is_inside_it_from_left_to_right() -> Outcome {
    static KEPT: Style = Style::PLAIN.left_to_right();
    let mut ui = screen(100, 40);
    ui.set_language(Tongue::Hebrew);
    let panel = ui.add(Panel::new().style(&KEPT).size(40, 20))?;
    let inside = ui.add(block(&RED, rect(1, 0, 5, 5)).parent(panel))?;
    assert_eq!(rect_of(&mut ui, panel).left(), 60);
    assert_eq!(rect_of(&mut ui, inside).left(), 61);
    Ok(())
}
