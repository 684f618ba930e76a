//! The focus, a press and a disabled control can be told and read, in every theme and style.

use embedded_graphics::pixelcolor::{Rgb888, RgbColor};
use ui_core::{
    Button, Color, Input, Key, Length::Fill, Point, Size, Slider, Style, Text, Theme, Toggle,
    Touch, theme,
};

use crate::support::{Lcd, Outcome, TestUi};

static THEMES: [&Theme; 3] = [&theme::DARK, &theme::LIGHT, &theme::MONO];
static STYLES: [Style; 6] = [
    Style::BUTTON,
    Style::CARD
        .border(1, Color::OUTLINE)
        .focused_border(Color::ACCENT),
    Style::PLAIN,
    Style::BUTTON.focused_fill(Color::hex(0x10_2060)),
    Style::BUTTON.focused_fill(Color::hex(0xF8_F080)),
    Style::DIALOG,
];

/// A focused button whose label is its own text, or that of a child.
fn alone(theme: &'static Theme, style: &'static Style, is_child: bool) -> Outcome<TestUi> {
    let mut ui = TestUi::new();
    ui.set_screen(Size::new(60, 30), theme);
    let label = |is_shown| if is_shown { "MM" } else { "" };
    let button = ui.add(Button::new(label(!is_child)).style(style).size(Fill, Fill))?;
    ui.add(Text::new(label(is_child)).parent(button).centered())?;
    Ok(ui)
}

/// The contrast of the lightest and the darkest pixel of the label, as WCAG counts it.
fn contrast(lcd: &Lcd) -> f32 {
    let luminance = |(x, y)| {
        let color = Rgb888::from(lcd.pixel(x, y));
        let linear = |channel: u8| (f32::from(channel) / 255.0).powf(2.2);
        0.05 + 0.2126 * linear(color.r()) + 0.7152 * linear(color.g()) + 0.0722 * linear(color.b())
    };
    let all = (20..40)
        .flat_map(|x| (8..22).map(move |y| (x, y)))
        .map(luminance);
    all.clone().fold(0.0, f32::max) / all.fold(2.0, f32::min)
}

fn differences(one: &Lcd, other: &Lcd, size: Size) -> usize {
    let all = (0..size.width as i32).flat_map(|x| (0..size.height as i32).map(move |y| (x, y)));
    all.filter(|&(x, y)| one.pixel(x, y) != other.pixel(x, y))
        .count()
}

#[test]
fn a_focused_or_pressed_label_can_be_read_on_any_fill() -> Outcome {
    for (theme, style) in THEMES
        .iter()
        .flat_map(|theme| STYLES.iter().map(move |it| (theme, it)))
    {
        for is_child in [false, true] {
            let mut ui = alone(theme, style, is_child)?;
            assert!(contrast(&Lcd::of(&mut ui)) >= 4.0, "{theme:?} {style:?}");
            ui.input(Input::Begin(Key::Ok));
            assert!(
                contrast(&Lcd::of(&mut ui)) >= 3.0,
                "pressed: {theme:?} {style:?}"
            );
        }
    }
    Ok(())
}

#[test]
fn the_focus_shows_whatever_the_style() -> Outcome {
    for (theme, style) in THEMES
        .iter()
        .flat_map(|theme| STYLES.iter().map(move |it| (theme, it)))
    {
        let mut ui = alone(theme, style, false)?;
        let focused = Lcd::of(&mut ui);
        ui.add(Button::new("").offset(0, 40))?;
        ui.input(Key::Next);
        assert!(
            differences(&focused, &Lcd::of(&mut ui), ui.screen().size()) > 150,
            "{theme:?} {style:?}"
        );
    }
    Ok(())
}

#[test]
fn a_button_looks_pressed_for_as_long_as_ok_or_a_finger_could_press_it() -> Outcome {
    let press = |ui: &mut TestUi| ui.touch(Touch::Press(Point::new(5, 5)));
    let begin = |ui: &mut TestUi| ui.input(Input::Begin(Key::Ok));
    type Step = fn(&mut TestUi) -> Option<ui_core::Event>;
    let ways: [(Step, Step); 4] = [
        (begin, |ui| ui.input(Input::End(Key::Ok))),
        (press, |ui| ui.touch(Touch::Release)),
        (press, |ui| ui.touch(Touch::Cancel)),
        (press, |ui| ui.touch(Touch::Drag(Point::new(40, 5)))),
    ];
    for (theme, style) in THEMES
        .iter()
        .flat_map(|theme| STYLES.iter().map(move |it| (theme, it)))
    {
        for (go_down, end) in ways {
            let mut ui = alone(theme, style, false)?;
            let (usual, mut lcd) = (Lcd::of(&mut ui), Lcd::of(&mut ui));
            go_down(&mut ui);
            lcd.show(&mut ui);
            assert!(
                differences(&lcd, &usual, ui.screen().size()) > 150,
                "{theme:?} {style:?}"
            );
            lcd.assert_current(&mut ui);
            end(&mut ui);
            lcd.show(&mut ui);
            lcd.assert_same(&usual);
        }
    }
    Ok(())
}

#[test]
fn on_mono_a_disabled_row_differs_inside_its_borders_too() -> Outcome {
    let mut ui = TestUi::new();
    ui.set_screen(Size::new(120, 10), &theme::MONO);
    ui.add(Button::new("").offset(0, 20))?;
    // The border is off the screen, as if the neighbours had drawn it.
    let row = ui.add(Toggle::new("Fan").offset(-2, -1).width(124))?;
    let usual = Lcd::mono_of(&mut ui);
    ui.set_enabled(row, false)?;
    assert!(differences(&Lcd::mono_of(&mut ui), &usual, ui.screen().size()) > 80);
    Ok(())
}

#[test]
fn on_mono_a_disabled_slider_without_a_label_differs_too() -> Outcome {
    let mut ui = TestUi::new();
    ui.set_screen(Size::new(120, 10), &theme::MONO);
    ui.add(Button::new("").offset(0, 20))?;
    let slider = ui.add(Slider::new(0..=9).style(&Style::PLAIN).size(Fill, Fill))?;
    let usual = Lcd::mono_of(&mut ui);
    ui.set_enabled(slider, false)?;
    assert!(differences(&Lcd::mono_of(&mut ui), &usual, ui.screen().size()) > 20);
    Ok(())
}
