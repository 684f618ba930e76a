//! A widget from outside the library, through the real display drivers.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, PrimitiveStyle};
use ui_core::widget::{Canvas, Changes, Context, Gesture, Phase, Response, Step, Widget};
use ui_core::{App, Button, Element, Error, Event, Id, Key, Rect, Style, Ui, UiBuf};
use ui_sim::{Harness, HarnessError, Panel};

const METER: Id = Id::new("meter");
const SEGMENTS: i32 = 10;

/// A lamp that is lit in edit mode, and a row of segments of 2x10 pixels.
#[derive(Clone, Copy)]
struct Meter(i32);

fn segment(cx: &Context<'_>, index: i32) -> Rect {
    Rect::new(16 + 4 * index, 3, 2, 10).translated(cx.area().top_left())
}

impl Widget for Meter {
    type State = [u32; 1];
    const FOCUSABLE: bool = true;
    const ADJUSTABLE: bool = true;
    const TOUCHABLE: bool = true;
    const STYLE: &'static Style = &Style::BUTTON;

    fn pack(self) -> [u32; 1] {
        [self.0 as u32]
    }

    fn unpack([lit]: [u32; 1]) -> Self {
        Self(lit as i32)
    }

    fn measure(&self, _: &Context<'_>) -> Size {
        Size::new(60, 16)
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let lamp = match cx.is_editing() {
            true => PrimitiveStyle::with_fill(cx.text_color()),
            false => PrimitiveStyle::with_stroke(cx.text_color(), 1),
        };
        let circle = Circle::new(cx.area().top_left() + Point::new(3, 3), 10);
        let Ok(()) = circle.into_styled(lamp).draw(canvas);
        for index in 0..self.0 {
            canvas.fill(segment(cx, index), cx.accent_color());
        }
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        for index in self.0.min(before.0)..self.0.max(before.0) {
            changes.mark(segment(cx, index));
        }
    }

    fn adjust(&mut self, step: Step) -> Response {
        self.0 = step.apply(self.0, 1, 0..=SEGMENTS);
        Response::Changed
    }

    fn touch(&mut self, gesture: Gesture, cx: &Context<'_>) -> Response {
        if !matches!(gesture.phase(), Phase::Tap | Phase::Drag) {
            return Response::Ignored;
        }
        let is_passed = |&index: &i32| segment(cx, index).left() <= gesture.at().x;
        self.0 = (0..SEGMENTS).filter(is_passed).count() as i32;
        Response::Changed
    }

    fn value(&self) -> Option<i32> {
        Some(self.0)
    }
}

/// Keeps the level that it was last told of.
struct Mixer(Option<i32>);

impl App for Mixer {
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        ui.add(Button::new("Mute"))?;
        ui.add(Element::new(Meter(4)).id(METER).offset(0, 32))
            .map(drop)
    }

    fn event(&mut self, ui: &mut Ui, event: Event) -> Result<(), Error> {
        if event == Event::Changed(METER) {
            self.0 = ui.get(METER)?.value();
        }
        Ok(())
    }
}

fn mixer(panel: Panel) -> Result<Harness<Mixer>, HarnessError> {
    Harness::new(panel, UiBuf::<2>::new(), Mixer(None))
}

#[test]
fn it_takes_the_focus_and_every_kind_of_input() -> Result<(), HarnessError> {
    let scripts = [
        "down right right",
        "next ok next next next prev ok",
        "cycle ok cycle cycle ok",
        "tap:37,40",
        "drag:10,40,37,60",
    ];
    for script in scripts {
        let mut mixer = mixer(Panel::SSD1306_128X64)?;
        mixer.play(script)?;
        assert_eq!(
            (mixer.focus(), mixer.app().0),
            (Some(METER), Some(6)),
            "{script}"
        );
    }
    Ok(())
}

#[test]
fn only_the_part_that_it_marks_is_sent() -> Result<(), HarnessError> {
    const WINDOW_BYTES: usize = 11;
    let mut mixer = mixer(Panel::ST7789_320X240)?;
    mixer.press(Key::Down)?;
    mixer.press(Key::Right)?;
    assert_eq!(mixer.traffic().bytes(), WINDOW_BYTES + 2 * 10 * 2);

    let partial = mixer.picture();
    mixer.edit(|_, ui| {
        ui.repaint_all();
        Ok(())
    })?;
    assert!(partial == mixer.picture());
    Ok(())
}

#[test]
fn it_paints_with_embedded_graphics() -> Result<(), HarnessError> {
    let mut mixer = mixer(Panel::SSD1306_128X64)?;
    mixer.play("down ok")?;
    mixer.assert_snapshot("snapshots/custom-widget.png");
    Ok(())
}
