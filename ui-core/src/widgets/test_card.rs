//! A picture that shows which of a display driver's settings is wrong.

use crate::font::{FIXED_6X10, Font, Line, Scaled};
use crate::widget::{Canvas, Context, Widget};
use crate::{Anchor, Color, Decimal, Depth, Element, Error, Handle, Length::Fill, Rect, Ui};

/// The pixels between two ticks of the rulers.
const TICK: i32 = 10;

/// The steps from black to white.
const GREYS: i32 = 32;

/// It is white on a mono panel, and red on e-paper of three colours.
const PALE_RED: Color = Color::hex(0xFF_7070);

const BARS: [(&str, Color); 3] = [
    ("RED", Color::hex(0xFF_0000)),
    ("GREEN", Color::hex(0x00_FF00)),
    ("BLUE", Color::hex(0x00_00FF)),
];

impl Ui {
    /// Covers the screen with a test card for a new display, whatever the theme. It takes one element.
    ///
    /// On black it has a white line on the outermost pixels, rulers with a tick every 10, a solid corner
    /// at the top left, and `TOP` with the screen's size. Below are named bars of red, green and blue
    /// over a ramp of greys, or a wedge on a mono panel, whose lower half is red if the panel has that.
    /// On a round panel all of that is in the safe area, and a ring follows the rim.
    ///
    /// ```
    /// # let mut ui: ui_core::UiBuf<1> = ui_core::UiBuf::new();
    /// let card = ui.add_test_card()?;
    /// // Once the picture is right:
    /// ui.remove(card)?;
    /// # Ok::<(), ui_core::Error>(())
    /// ```
    pub fn add_test_card(&mut self) -> Result<Handle, Error> {
        let card = Element::new(TestCard).size(Fill, Fill).depth(Depth::MAX);
        self.add(card).map(Handle::untyped)
    }
}

#[derive(Clone, Copy)]
struct TestCard;

impl Widget for TestCard {
    type State = [u32; 0];

    fn pack(self) -> [u32; 0] {
        []
    }

    fn unpack([]: [u32; 0]) -> Self {
        Self
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let (whole, margin) = (cx.area(), cx.safe_margin().into());
        let screen = whole.inset(margin, margin);
        // At 120x64 the names of the colours just fit their bars.
        let zoom = (screen.width() / 120).min(screen.height() / 64).clamp(1, 4);
        let font = Scaled::new(&FIXED_6X10, zoom as u8);
        canvas.fill(whole, Color::BLACK);
        if margin > 0 {
            canvas.outline(whole, u8::MAX, 2, Color::WHITE);
        }
        edges(screen, zoom, canvas);

        let (left, right) = (screen.left() + 8 * zoom, screen.right() - 8 * zoom);
        let top = screen.top() + 4 * zoom;
        let title = Rect::with_edges(left, top, right, top + 10 * zoom);
        let (width, height) = (Decimal::new(whole.width()), Decimal::new(whole.height()));
        let text = cx.format::<16>(("TOP ", width, "x", height));
        let mut line = text.line(&font, title, Anchor::Center);
        // Where it does not fit, one letter can still show a mirror.
        if !title.covers(line.bounds()) {
            let below = Rect::new(screen.left(), top + 6 * zoom, screen.width(), 10 * zoom);
            line = Line::new("F", &font, below, Anchor::Center);
        }
        line.paint(Color::WHITE, canvas);

        let body = Rect::with_edges(left, top + 14 * zoom, right, screen.bottom() - 8 * zoom);
        match canvas.can_blend() {
            true => colors(body, &font, canvas),
            false => wedge(body, canvas),
        }
    }
}

/// An offset hides part of the frame, and the ticks that are left tell by how much.
fn edges(screen: Rect, zoom: i32, canvas: &mut Canvas<'_>) {
    let (left, top, tick) = (screen.left(), screen.top(), 1 + 2 * zoom);
    canvas.outline(screen, 0, 1, Color::WHITE);
    for step in 1..=screen.width().max(screen.height()) / TICK {
        canvas.fill(Rect::new(left + step * TICK, top, 1, tick), Color::WHITE);
        canvas.fill(Rect::new(left, top + step * TICK, tick, 1), Color::WHITE);
    }
    for row in 0..9 * zoom {
        canvas.fill(Rect::new(left, top + row, 9 * zoom - row, 1), Color::WHITE);
    }
}

/// Pure colours stay nearly pure when a pixel's bytes are swapped, but greys do not stay grey.
fn colors(body: Rect, font: &dyn Font, canvas: &mut Canvas<'_>) {
    let edge = body.bottom() - body.height() / 3;
    let bars = Rect::with_edges(body.left(), body.top(), body.right(), edge);
    let ramp = Rect::with_edges(body.left(), edge, body.right(), body.bottom());
    for (index, (name, color)) in (0..).zip(BARS) {
        let bar = column::<3>(bars, index);
        let ink = if index == 1 {
            Color::BLACK
        } else {
            Color::WHITE
        };
        canvas.fill(bar, color);
        Line::new(name, font, bar, Anchor::Center).paint(ink, &mut canvas.clipped_to(bar));
    }
    for index in 0..GREYS {
        let level = (index * 0xFF / (GREYS - 1)) as u8;
        let grey = Color::rgb(level, level, level);
        canvas.fill(column::<GREYS>(ramp, index), grey);
    }
}

/// Each row is longer than the one above, so rows that are out of order fray its slope.
fn wedge(body: Rect, canvas: &mut Canvas<'_>) {
    for row in 0..body.height() {
        let length = ((row + 1) * body.width()).checked_div(body.height());
        let length = length.unwrap_or(0);
        let line = Rect::new(body.right() - length, body.top() + row, length, 1);
        canvas.fill(
            line,
            if 2 * row < body.height() {
                Color::WHITE
            } else {
                PALE_RED
            },
        );
    }
}

fn column<const COUNT: i32>(area: Rect, index: i32) -> Rect {
    let edge = |index| area.left() + area.width() * index / COUNT;
    Rect::with_edges(edge(index), area.top(), edge(index + 1), area.bottom())
}
