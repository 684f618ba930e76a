//! How much of an element, and of its text, can be seen.

use ui_core::widget::{Context, Flow, Widget};
use ui_core::{Anchor, Button, Checkbox, Choice, CutText, Info, Marquee, NumberField, RadioGroup};
use ui_core::{
    Rect, RollingText, Scroll, SoftKey, SpinBox, Tabs, Text, Toast, Toggle, TurnedText, Ui,
    WrappedText,
};

/// How a text does not fit: by how many pixels, and on which axis.
pub enum Overflow {
    TooWide(i32),
    TooHigh(i32),
    OutsideParent,
    OutsideScreen,
}

fn widget<W: Widget>(ui: &Ui, element: Info<'_>) -> Option<W> {
    ui.widget(ui.find_as::<W>(element.handle()).ok()?).ok()
}

/// Where an element can be seen, with all that scrolling can bring there. `is_clipped` is whether
/// ancestors count, or only the screen.
fn window(ui: &Ui, element: Info<'_>, is_clipped: bool) -> Rect {
    let parent = element.parent().and_then(|it| ui.get(it).ok());
    let Some(parent) = parent.filter(|_| !element.is_overlay()) else {
        return ui.viewport();
    };
    let mut seen = window(ui, parent, is_clipped);
    if is_clipped {
        seen = seen.intersection(parent.rect());
    }
    let scroll = widget::<Scroll>(ui, parent).filter(|_| !seen.is_empty());
    let Some((scroll, cx)) = scroll.zip(parent.context()) else {
        return seen;
    };
    let (back, on) = (scroll.position(), scroll.max_position() - scroll.position());
    let (left, top, right, bottom) = (seen.left(), seen.top(), seen.right(), seen.bottom());
    match is_row(scroll, &cx) {
        true => Rect::with_edges(left - back, top, right + on, bottom),
        false => Rect::with_edges(left, top - back, right, bottom + on),
    }
}

/// Why no part of an element is ever in view.
pub fn out_of_view(ui: &Ui, element: Info<'_>) -> Option<&'static str> {
    let is_in = |is_clipped| window(ui, element, is_clipped).overlaps(element.rect());
    match element.rect().is_empty() {
        true => Some("has no room"),
        false if is_in(true) => None,
        false if is_in(false) => Some("is outside its parent"),
        false => Some("is outside the screen"),
    }
}

/// What cuts off a part of an element, wherever scrolling takes it.
pub fn cut_by(ui: &Ui, element: Info<'_>) -> Option<&'static str> {
    let is_in = |is_clipped| window(ui, element, is_clipped).covers(element.rect());
    match is_in(false) {
        true => (!is_in(true)).then_some("its parent"),
        false => Some("the screen"),
    }
}

/// How an element's text overflows, if it does.
pub fn overflow(ui: &Ui, element: Info<'_>) -> Option<Overflow> {
    let cx = element.context()?;
    let TextExtent { cells, wide, high } = text_extent(ui, element, &cx)?;
    // The last column of a cell is the gap to the next, and its outer rows are mostly blank.
    let (column, rows) = (i32::from(cx.zoom()), i32::from(cx.font().height()) / 6);
    let ink = cells.inset(column, rows);
    let is_in = |is_clipped| window(ui, element, is_clipped).covers(ink);
    if wide > column {
        Some(Overflow::TooWide(wide))
    } else if high > 2 * rows {
        Some(Overflow::TooHigh(high))
    } else if ink.is_empty() || is_in(true) {
        None
    } else if is_in(false) {
        Some(Overflow::OutsideParent)
    } else {
        Some(Overflow::OutsideScreen)
    }
}

/// What has to be seen of an element: its text, or all of what takes the focus and has none. Inside a
/// scroll, that is wherever scrolling can take it.
pub fn essential_area(ui: &Ui, element: Info<'_>, is_focusable: bool) -> Option<Rect> {
    let cx = element.context()?;
    let (column, rows) = (i32::from(cx.zoom()), i32::from(cx.font().height()) / 6);
    let mut area = match text_extent(ui, element, &cx).filter(|it| !it.cells.is_empty()) {
        Some(text) => text.cells.inset(column, rows),
        None => Some(element.rect()).filter(|_| is_focusable)?,
    };
    for outer in std::iter::successors(element.outer(), |it| it.outer()) {
        let (view, scroll) = (
            outer.rect(),
            widget::<Scroll>(ui, outer).zip(outer.context()),
        );
        if let Some((scroll, cx)) = scroll.filter(|(it, _)| it.max_position() > 0) {
            area = match is_row(scroll, &cx) {
                true => rows_of(area, view),
                false => rows_of(view, area),
            };
        }
    }
    Some(area.intersection(ui.viewport()))
}

fn is_row(scroll: Scroll, cx: &Context<'_>) -> bool {
    scroll.flow(cx).gap(0).scrolled(0).padding(0.into()) == Flow::ROW
}

/// Where a text is, and how much wider and higher it is than its own element lets it be.
struct TextExtent {
    cells: Rect,
    wide: i32,
    high: i32,
}

fn text_extent(ui: &Ui, element: Info<'_>, cx: &Context<'_>) -> Option<TextExtent> {
    let (area, content) = (cx.area(), cx.content_area());
    macro_rules! ask {
        ($($widget:ty),+: $method:expr) => {
            None$(.or_else(|| widget::<$widget>(ui, element).map(|it| $method(&it, cx))))+
        };
    }
    let line = |cells: Rect| TextExtent {
        cells,
        wide: cells.width() - cells.intersection(rows_of(cells, area)).width(),
        high: cells.height() - area.height(),
    };
    let within = |cells, wide| TextExtent {
        cells,
        wide,
        high: i32::from(cx.font().height()) - area.height(),
    };
    // A button and the label of a row end in an ellipsis, but nobody has asked for that.
    let is_label = element
        .outer()
        .and_then(Info::context)
        .is_some_and(|it| it.has_label());
    if let Some(cells) =
        ask!(Button, SoftKey: Widget::ink).or(ask!(CutText: Widget::ink).filter(|_| is_label))
    {
        let whole = if cells.height() > cx.line_height() {
            cx.text_size()
        } else {
            cx.line(Anchor::Left).size()
        }
        .width as i32;
        let wide = if cells.width() < whole {
            whole - content.width()
        } else {
            0
        };
        return Some(within(cells, wide.max(line(cells).wide)));
    }
    if let Some(cells) = ask!(Text, TurnedText: Widget::ink) {
        return Some(line(cells));
    }
    if let Some(cells) = ask!(CutText, Marquee, RollingText: Widget::ink) {
        // It was asked to be cut, so only its start must be in view.
        let start = cells.split_left(cx.font().height().into()).0;
        return Some(within(start, 0));
    }
    if let Some(width) = ask!(Toggle, Checkbox: natural_width) {
        return Some(within(cx.line(Anchor::Left).bounds(), width - area.width()));
    }
    if let Some(width) = ask!(RadioGroup: natural_width) {
        return Some(within(content, width - area.width()));
    }
    if let Some(choice) = widget::<Choice>(ui, element) {
        let width = |text: &str| {
            text.chars()
                .map(|it| i32::from(cx.font().advance(it)))
                .sum()
        };
        let widths = choice.labels().iter().map(|it| width(cx.translate(it)));
        return Some(within(
            content,
            widths.fold(0, i32::max) - choice.text_room(cx),
        ));
    }
    if ask!(Tabs, NumberField, SpinBox: natural_width).is_some() {
        return Some(within(content, 0));
    }
    let line_height = i32::from(cx.font().height());
    if let Some(size) = ask!(WrappedText: Widget::measure) {
        let (width, height) = (size.width as i32, size.height as i32);
        let cells = content.place(Anchor::TopLeft, width.min(content.width()), height);
        let lost = height - content.height().max(line_height.min(area.height()));
        return Some(TextExtent {
            high: if lost > 0 && height > line_height {
                lost.max(line_height)
            } else {
                lost
            },
            ..within(cells, 0)
        });
    }
    // Its margins give way before a line does.
    let lost = ask!(Toast: Widget::measure)?.height as i32 - area.height();
    Some(TextExtent {
        high: if lost < line_height { 0 } else { lost },
        ..within(area, 0)
    })
}

/// The columns of `area` at the rows of `cells`.
fn rows_of(cells: Rect, area: Rect) -> Rect {
    Rect::with_edges(area.left(), cells.top(), area.right(), cells.bottom())
}

fn natural_width(widget: &impl Widget, cx: &Context<'_>) -> i32 {
    let [left, _, right, _] = widget.flow(cx).space().edges();
    widget.measure(cx).width as i32 + i32::from(left) + i32::from(right)
}
