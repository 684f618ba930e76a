//! Colours, styles, themes, and how the built-in widgets use them.

use embedded_graphics::pixelcolor::{Rgb565, Rgb888};
use ui_core::{Bar, Button, Color, Key, Panel, Style, Text, Theme, Ui, theme};

use crate::support::{Lcd, Outcome, THEME, block, button, id, rect, screen, sketch};

const RED: Color = Color::hex(0xFF_0000);
const GREEN: Color = Color::rgb(0, 255, 0);
const BLUE: Color = Color::hex(0x00_00FF);

fn filled(color: Color) -> Outcome<crate::support::TestUi> {
    let mut ui = screen(1, 1);
    let style = Box::leak(Box::new(Style::PLAIN.fill(color)));
    ui.add(block(style, rect(0, 0, 1, 1)))?;
    Ok(ui)
}

#[test]
fn a_colour_keeps_its_top_bits_in_rgb565() -> Outcome {
    let lcd = Lcd::of(&mut *filled(Color::hex(0x0F_87F7))?);
    assert_eq!(lcd.pixel(0, 0), Rgb565::new(1, 33, 30));
    Ok(())
}

#[test]
fn a_colour_is_on_in_mono_if_its_luma_is_at_least_half() -> Outcome {
    for (hex, pixel) in [
        (0x7F_7F7F, "."),
        (0x80_8080, "#"),
        (0x00_FF00, "#"),
        (0xFF_00FF, "."),
    ] {
        let lcd = Lcd::mono_of(&mut *filled(Color::hex(hex))?);
        assert_eq!(lcd.art(), [pixel], "{hex:06X}");
    }
    Ok(())
}

#[test]
fn a_theme_resolves_each_of_its_colours_and_leaves_the_others() {
    type Setter = fn(Theme, Color) -> Theme;
    let palette: [(Setter, Color); 11] = [
        (Theme::background, Color::BACKGROUND),
        (Theme::surface, Color::SURFACE),
        (Theme::raised, Color::RAISED),
        (Theme::control, Color::CONTROL),
        (Theme::track, Color::TRACK),
        (Theme::outline, Color::OUTLINE),
        (Theme::text, Color::TEXT),
        (Theme::muted, Color::MUTED),
        (Theme::disabled, Color::DISABLED),
        (Theme::accent, Color::ACCENT),
        (Theme::on_accent, Color::ON_ACCENT),
    ];
    for (set, name) in palette {
        let theme = set(theme::LIGHT, RED);
        for (_, other) in palette {
            assert_eq!(theme.resolve(other) == RED, other == name);
        }
        assert_eq!(name.to_rgb888(), None);
    }
    assert_eq!(THEME.resolve(Color::NONE), Color::NONE);
    assert_eq!(
        THEME.resolve(BLUE).to_rgb888(),
        Some(Rgb888::new(0, 0, 255))
    );
}

#[test]
fn in_every_theme_a_button_looks_different_in_each_state() -> Outcome {
    for theme in [&theme::DARK, &theme::LIGHT, &theme::MONO] {
        let mut ui = screen(30, 26);
        ui.set_theme(theme);
        ui.add(button("a"))?;
        ui.add(button("b").offset(0, 30))?;
        let look = |ui: &mut Ui| {
            let lcd = Lcd::of(ui);
            let pixels = (0..30 * 26).map(|at| lcd.pixel(at % 30, at / 30));
            pixels.collect::<Vec<_>>()
        };
        let focused = look(&mut ui);
        ui.input(Key::Down);
        let plain = look(&mut ui);
        ui.set_enabled(id("a"), false)?;
        let disabled = look(&mut ui);
        assert!(focused != plain && plain != disabled && disabled != focused);
    }
    Ok(())
}

#[test]
fn a_border_lies_inside_the_element_and_over_the_fill() -> Outcome {
    static FRAMED: Style = Style::PLAIN.fill(BLUE).border(2, RED);
    let mut ui = screen(8, 5);
    ui.add(block(&FRAMED, rect(1, 0, 6, 5)))?;
    let expected = [".rrrrrr.", ".rrrrrr.", ".rrbbrr.", ".rrrrrr.", ".rrrrrr."];
    assert_eq!(Lcd::of(&mut ui).art(), expected);
    Ok(())
}

#[test]
fn a_button_and_its_children_take_the_colours_of_its_state() -> Outcome {
    static GREYED: Theme = THEME.disabled(Color::WHITE).padding(1, 1);
    static FRAME: Style = Style::PLAIN
        .fill(BLUE)
        .border(1, GREEN)
        .focused_fill(RED)
        .focused_border(Color::WHITE);
    static PART: Style = Style::PLAIN
        .text(RED)
        .accent(GREEN)
        .focused_text(GREEN)
        .focused_accent(BLUE);
    let mut ui = screen(5, 3);
    ui.set_theme(&GREYED);
    let row = ui.add(Button::new("").style(&FRAME).size(5, 3))?;
    let part = sketch(|cx, canvas| {
        let (left, right) = cx.area().split_left(1);
        canvas.fill(left, cx.text_color());
        canvas.fill(right, cx.accent_color());
    });
    ui.add(part.style(&PART).size(2, 1).parent(row))?;
    ui.add(button("other").offset(0, 9))?;

    let mut lcd = Lcd::of(&mut ui);
    assert_eq!(lcd.art(), ["#####", "#gbr#", "#####"]);
    ui.input(Key::Down);
    lcd.show(&mut ui);
    assert_eq!(lcd.art(), ["ggggg", "grgbg", "ggggg"]);
    ui.set_enabled(row, false)?;
    lcd.show(&mut ui);
    assert_eq!(lcd.art(), ["bbbbb", "b##bb", "bb#bb"]);
    Ok(())
}

#[test]
fn a_panel_an_empty_menu_and_an_empty_text_are_invisible() -> Outcome {
    let mut ui = screen(3, 1);
    ui.add(Panel::new().size(3, 1))?;
    ui.add(Panel::column().gap(9).style(&crate::support::RED))?;
    ui.add(Text::new(""))?;
    assert_eq!(Lcd::of(&mut ui).art(), ["..."]);
    Ok(())
}

#[test]
fn a_bar_starts_empty_and_a_new_range_takes_its_value_along() -> Outcome {
    let mut ui = screen(8, 1);
    let bar = ui.add(Bar::new(-5..=5))?;
    assert_eq!(ui.widget(bar)?.value(), -5);
    ui.edit(bar)?.set_range(10..=20);
    let bar = ui.widget(bar)?;
    assert_eq!((bar.value(), bar.range()), (10, 10..=20));
    Ok(())
}
