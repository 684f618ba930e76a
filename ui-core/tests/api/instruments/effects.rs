//! Turned and clipped elements.

use embedded_graphics::pixelcolor::{Rgb565, RgbColor};
use ui_core::{
    Anchor, Angle, Easing, Event, Length::Fill, Millis, Panel, Point, Rotation, RoundClip, Slider,
    Style, Touch, Tween,
};

use crate::support::user::{sent, tap};
use crate::support::{BLUE, GREEN, Lcd, Outcome, RED, block, button, id, rect, screen};

#[test]
fn a_quarter_turn_takes_what_is_inside_along_pixel_for_pixel() -> Outcome {
    let (mut turned, mut upright) = (screen(64, 64), screen(64, 64));
    let bar = turned.add(block(&RED, rect(12, 27, 40, 10)))?;
    turned.add(block(&GREEN, rect(0, 0, 8, 4)).parent(bar))?;
    turned.set_angle(bar, Angle::degrees(90))?;
    upright.add(block(&RED, rect(27, 12, 10, 40)))?;
    upright.add(block(&GREEN, rect(33, 12, 4, 8)))?;
    Lcd::of(&mut turned).assert_same(&Lcd::of(&mut upright));
    Ok(())
}

#[test]
fn at_any_angle_it_keeps_its_area_has_smooth_edges_and_is_picked_where_it_is_seen() -> Outcome {
    for degrees in (1..360).step_by(17) {
        let mut ui = screen(64, 64);
        let bar = ui.add(block(&RED, rect(12, 27, 40, 10)))?;
        ui.set_angle(bar, Angle::degrees(degrees))?;
        let (lcd, mut ink, mut soft) = (Lcd::of(&mut ui), 0, 0);
        for (x, y) in (0..64 * 64).map(|it| (it % 64, it / 64)) {
            let (red, picked) = (lcd.pixel(x, y).r(), ui.pick(Point::new(x, y)).is_some());
            assert!(
                if picked { red > 0 } else { red < 31 },
                "{degrees}: {x},{y}"
            );
            (ink, soft) = (
                ink + i32::from(red),
                soft + i32::from((1..31).contains(&red)),
            );
        }
        assert!(
            (ink / 31 - 400).abs() <= 6 && soft > 20,
            "{degrees}: {ink}, {soft}"
        );
    }
    Ok(())
}

#[test]
fn a_hand_that_moves_a_step_sends_about_what_it_sweeps() -> Outcome {
    let mut ui = screen(240, 240);
    let hand = ui.add(block(&RED, rect(118, 20, 4, 100)))?;
    ui.add(
        Rotation::new(Angle::degrees(42))
            .pivot(Anchor::Bottom, 0, 0)
            .parent(hand),
    )?;
    let windows = sent(&mut ui, |ui| {
        ui.set_angle(hand, Angle::degrees(48)).unwrap()
    });
    let pixels: i32 = windows.iter().map(|it| it.width() * it.height()).sum();
    // It sweeps about 920 pixels, and the box around them has 6,200.
    assert!((800..2000).contains(&pixels), "{pixels} in {windows:?}");
    Ok(())
}

#[test]
fn a_tween_passes_the_angles_between() -> Outcome {
    let mut ui = screen(64, 64);
    let bar = ui.add(block(&RED, rect(12, 27, 40, 10)))?;
    let rotation = ui.add(Rotation::new(Angle::degrees(350)).parent(bar))?;
    ui.animate_angle(
        bar,
        Angle::degrees(370),
        Tween::new(Millis::new(100)).easing(Easing::Linear),
    )?;
    for (millis, degrees) in [(0, 350), (50, 360), (50, 370)] {
        ui.update(Millis::new(millis));
        assert_eq!(ui.widget(rotation)?.angle().to_degrees(), degrees);
    }
    Ok(())
}

#[test]
fn a_finger_works_what_is_turned_where_it_is_seen() -> Outcome {
    let mut ui = screen(128, 128);
    let panel = ui.add(Panel::column().size(100, 24).centered())?;
    ui.add(button("go").parent(panel).size(30, 12))?;
    let slider = ui.add(Slider::new(0..=10).parent(panel).size(Fill, 12))?;
    ui.set_angle(panel, Angle::degrees(90))?;
    Lcd::of(&mut ui);
    assert_eq!(tap(&mut ui, 20, 58), None);
    assert_eq!(tap(&mut ui, 70, 20), Some(Event::Pressed(id("go"))));
    for touch in [
        Touch::Press(Point::new(58, 30)),
        Touch::Drag(Point::new(58, 112)),
        Touch::Release,
    ] {
        ui.touch(touch);
    }
    assert_eq!(ui.widget(slider)?.value(), 10);
    Ok(())
}

#[test]
fn children_are_clipped_to_round_corners_until_the_clip_goes() -> Outcome {
    static ROUND: Style = Style::PLAIN.radius(10);
    let mut ui = screen(32, 32);
    let card = ui.add(block(&ROUND, rect(0, 0, 32, 32)))?;
    ui.add(block(&BLUE, rect(0, 0, 32, 32)).parent(card))?;
    let clip = ui.add(RoundClip::new().parent(card))?;
    let mut lcd = Lcd::of(&mut ui);
    assert_eq!(
        [lcd.pixel(1, 1), lcd.pixel(30, 30), lcd.pixel(16, 0)],
        [Rgb565::BLACK, Rgb565::BLACK, Rgb565::BLUE]
    );
    ui.remove(clip)?;
    lcd.show(&mut ui);
    assert_eq!(lcd.pixel(1, 1), Rgb565::BLUE);
    Ok(())
}
