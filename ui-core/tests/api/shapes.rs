//! Angles, lines and arcs.

use fastrand::Rng;
use ui_core::shape::{Arc, Segment, Shape};
use ui_core::widget::{Canvas, Context};
use ui_core::{Angle, Color, Data, Point, Rect};

use crate::support::{Lcd, rect, screen, sketch};

struct Drawing<F>(F);

impl<F: Fn(&mut Canvas<'_>)> Data for Drawing<F> {
    fn paint(&self, _: &Context<'_>, canvas: &mut Canvas<'_>) {
        self.0(canvas);
    }
}

fn drawn(side: u32, is_mono: bool, paint: impl Fn(&mut Canvas<'_>)) -> Lcd {
    let mut ui = screen(side, side);
    let view = sketch(|cx, canvas| canvas.data().unwrap().paint(cx, canvas));
    ui.add(view.size(side as i32, side as i32)).unwrap();
    let mut lcd = Lcd::new(ui.screen().size());
    lcd.show_data(&mut ui, &Drawing(paint), is_mono, 2);
    lcd
}

/// Compares every pixel with what `distance` outside the shape makes of it.
#[track_caller]
fn assert_covers(shape: &dyn Shape, distance: impl Fn(f64, f64) -> f64) {
    use embedded_graphics::pixelcolor::RgbColor;
    let lcd = drawn(48, false, |canvas| canvas.fill_shape(shape, Color::WHITE));
    for (x, y) in (0..48 * 48).map(|index| (index % 48, index / 48)) {
        let due = (0.5 - distance(x.into(), y.into())).clamp(0.0, 1.0);
        let shown = f64::from(lcd.pixel(x, y).g()) / 63.0;
        assert!((shown - due).abs() < 0.16, "{shown} for {due} at {x},{y}");
    }
}

#[test]
fn sines_and_cosines_are_within_four_units() {
    for tenths in 0..=7200 {
        let angle = Angle::degrees(1440).part(tenths, 7200) - Angle::degrees(720);
        let exact = (f64::from(tenths * 1440 * 256 / 7200) / 256.0).to_radians();
        assert!((f64::from(angle.sin()) - exact.sin() * 16384.0).abs() <= 4.0);
        assert!((f64::from(angle.cos()) - exact.cos() * 16384.0).abs() <= 4.0);
    }
}

#[test]
fn angles_saturate() {
    let (least, most) = (Angle::degrees(i32::MIN), Angle::degrees(i32::MAX));
    assert_eq!((most + most, least - most, -least), (most, least, most));
    assert_eq!(least.part(u32::MAX - 1, u32::MAX), least);
    assert_eq!(Angle::FULL.part(1 << 30, 1 << 31).to_degrees(), 180);
    assert_eq!(Angle::FULL.part(0, 0), Angle::FULL);
    assert_eq!(Angle::degrees(-90).normalized(), Angle::degrees(270));
}

#[test]
fn a_line_covers_what_geometry_says() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..40 {
        let [ax, ay, bx, by] = [(); 4].map(|()| rng.i32(-20..68));
        let width = rng.u8(..5) * 2 + 1;
        let line = Segment::new(Point::new(ax, ay), Point::new(bx, by), width);
        assert_covers(&line, |x, y| {
            let (x, y) = (x - f64::from(ax), y - f64::from(ay));
            let (dx, dy) = (f64::from(bx - ax), f64::from(by - ay));
            let t = ((x * dx + y * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
            (x - t * dx).hypot(y - t * dy) - f64::from(width) / 2.0
        });
    }
}

#[test]
fn an_arc_covers_what_geometry_says() {
    let rng = &mut Rng::with_seed(2);
    for sweep in [0, 1, 45, 179, 180, 181, 270, 359, 360].repeat(4) {
        let (start, width) = (rng.i32(-400..400), rng.u8(1..12));
        let (end, back) = (Angle::degrees(start + sweep), Angle::degrees(-sweep));
        let arc = Arc::new(rect(3, 1, 41, 45), end, back, width);
        assert_covers(&arc, |x, y| {
            let (x, y, half) = (x - 23.0, 23.0 - y, f64::from(width) / 2.0);
            let to = |degrees: f64| {
                let (sin, cos) = degrees.to_radians().sin_cos();
                (x - sin * (20.5 - half)).hypot(y - cos * (20.5 - half)) - half
            };
            let (start, sweep) = (f64::from(start), f64::from(sweep));
            let own = (x.atan2(y).to_degrees() - start).rem_euclid(360.0);
            to(start + own.min(sweep)).min(to(start))
        });
    }
}

#[test]
fn lines_are_crisp_on_mono() {
    let lcd = drawn(8, true, |canvas| {
        canvas.line(Point::new(0, 0), Point::new(3, 3), 1, Color::WHITE);
        canvas.line(Point::new(6, 0), Point::new(6, 3), 2, Color::WHITE);
        canvas.line(Point::new(0, 6), Point::new(7, 6), 0, Color::WHITE);
    });
    let top = ["#.....##", ".#....##", "..#...##", "...#..##", "......##"];
    assert_eq!(lcd.art()[..5], top);
    assert_eq!(lcd.art()[5..], ["........"; 3]);
}

#[test]
fn extreme_shapes_overflow_nothing() {
    let far = [i32::MIN, -40_000, 0, 3, 32_767, i32::MAX];
    let lcd = drawn(4, false, |canvas| {
        for (a, b) in far.iter().flat_map(|&a| far.map(|b| (a, b))) {
            let (dial, angle) = (Rect::with_edges(a, a, b, b), Angle::degrees(a));
            canvas.fill_shape(&Arc::new(dial, angle, Angle::degrees(b), 255), Color::BLACK);
            canvas.fill_shape(&Segment::radial(dial, angle, a..b, 255), Color::BLACK);
            canvas.line(Point::new(a, b), Point::new(b, a), 255, Color::BLACK);
        }
        canvas.line(
            Point::new(-9000, 1),
            Point::new(i32::MAX, 1),
            1,
            Color::WHITE,
        );
    });
    assert_eq!(lcd.art(), ["....", "####", "....", "...."]);
}

#[test]
fn an_arc_is_the_same_wherever_it_is_clipped() {
    let rng = &mut Rng::with_seed(3);
    for round in 0..60 {
        let (side, width) = (rng.i32(2..200), rng.u8(1..14));
        let dial = rect(
            rng.i32(-side..48) / 2,
            rng.i32(-side..48) / 2,
            side,
            side + round % 2,
        );
        let arc = Arc::new(
            dial,
            Angle::degrees(rng.i32(0..360)),
            Angle::degrees(rng.i32(0..361)),
            width,
        );
        let whole = drawn(48, false, |canvas| canvas.fill_shape(&arc, Color::WHITE));
        let cut = drawn(48, false, |canvas| {
            for x in (0..48).step_by(round as usize % 3 + 1) {
                let columns = rect(x, 0, round % 3 + 1, 48);
                canvas.clipped_to(columns).fill_shape(&arc, Color::WHITE);
            }
        });
        cut.assert_same(&whole);
    }
}
