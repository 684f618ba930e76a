//! Least and greatest sizes, and overlays that place themselves.

use ui_core::Length::{Fill, Percent};
use ui_core::widget::{Canvas, Context, Widget};
use ui_core::{Element, Panel, Rect, Style, Text};

use crate::support::{Lcd, Outcome, rect, rect_of, screen};

static AT_LEAST: Style = Style::PLAIN.min_size(40, 15);
static AT_MOST: Style = Style::PLAIN.max_size(20, u16::MAX);
static CONTRARY: Style = Style::PLAIN.min_size(30, 0).max_size(10, 10);

#[test]
fn they_outrank_every_kind_of_length() -> Outcome {
    let mut ui = screen(100, 50);
    let text = Text::new("Hello");
    for (element, width, height) in [
        (text, 30, 10),
        (text.style(&AT_LEAST), 40, 15),
        (text.style(&AT_LEAST).size(5, 30), 40, 30),
        (text.style(&AT_LEAST).width(Percent(10)), 40, 15),
        (text.style(&AT_MOST), 20, 10),
        (text.style(&AT_MOST).size(Fill, Fill), 20, 50),
        (text.style(&CONTRARY).size(Fill, Fill), 30, 10),
    ] {
        let it = ui.add(element)?;
        assert_eq!(rect_of(&mut ui, it), rect(0, 0, width, height));
    }
    Ok(())
}

#[test]
fn siblings_share_what_a_limit_leaves_or_takes() -> Outcome {
    for (style, widths) in [(&AT_MOST, [35, 20, 35]), (&AT_LEAST, [25, 40, 25])] {
        let mut ui = screen(90, 20);
        let row = ui.add(Panel::row().width(Fill))?;
        let cell = |style| ui.add(Panel::new().style(style).width(Fill).parent(row));
        let cells = [&Style::PLAIN, style, &Style::PLAIN].map(cell);
        assert_eq!(
            cells.map(|it| rect_of(&mut ui, it.unwrap()).width()),
            widths
        );
    }
    Ok(())
}

#[test]
fn a_parent_that_fits_its_content_counts_the_limited_size() -> Outcome {
    let mut ui = screen(100, 50);
    let row = ui.add(Panel::row())?;
    ui.add(Text::new("a").style(&AT_LEAST).parent(row))?;
    ui.add(Text::new("far too long").style(&AT_MOST).parent(row))?;
    assert_eq!(rect_of(&mut ui, row), rect(0, 0, 60, 15));
    Ok(())
}

#[test]
fn a_new_style_brings_its_limits() -> Outcome {
    let mut ui = screen(100, 50);
    let text = ui.add(Text::new("Hello"))?;
    let mut lcd = Lcd::of(&mut ui);
    ui.set_style(text, &AT_MOST)?;
    lcd.show(&mut ui);
    assert_eq!(rect_of(&mut ui, text).width(), 20);
    lcd.assert_current(&mut ui);
    Ok(())
}

/// An overlay that hangs under its parent, and is as wide.
#[derive(Clone, Copy)]
struct Hint;

impl Widget for Hint {
    type State = [u32; 0];

    fn pack(self) -> [u32; 0] {
        []
    }

    fn unpack(_: [u32; 0]) -> Self {
        Self
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        canvas.fill(cx.area(), cx.text_color());
    }

    fn place_overlay(&self, parent: Option<Rect>, cx: &Context<'_>) -> Rect {
        let above = parent.unwrap_or(cx.viewport());
        rect(
            above.left(),
            above.bottom(),
            above.width(),
            cx.area().height(),
        )
    }
}

#[test]
fn an_overlay_places_itself_and_follows_its_parent() -> Outcome {
    let mut ui = screen(100, 50);
    let field = ui.add(Panel::new().rect(rect(10, 5, 30, 12)))?;
    let hint = ui.add(Element::new(Hint).overlay().height(4).parent(field))?;
    let mut lcd = Lcd::of(&mut ui);
    assert_eq!(rect_of(&mut ui, hint), rect(10, 17, 30, 4));
    ui.set_offset(field, 50, 20)?;
    lcd.show(&mut ui);
    assert_eq!(rect_of(&mut ui, hint), rect(50, 32, 30, 4));
    lcd.assert_current(&mut ui);
    Ok(())
}
