//! Short ways to build a `Ui`, and to ask it things.

pub mod font;
pub mod hands;
mod lcd;
mod monkey;
pub mod pin;
pub mod probe;
pub mod user;

pub use lcd::Lcd;
pub use monkey::{Subject, monkey};

use ui_core::widget::{Canvas, Context, Widget};
use ui_core::{Button, Color, Element, Id, Key, Panel, Rect, Selector, Size, Style, Theme, Ui};
use ui_core::{UiBuf, theme};

pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;
pub type TestUi = UiBuf<64>;

/// White on black with square corners. A cell is 6x10, and a button is 8x2 larger than its label.
pub static THEME: Theme = theme::MONO.radius(0);

pub static RED: Style = Style::PLAIN.fill(Color::hex(0xFF_0000));
pub static GREEN: Style = Style::PLAIN.fill(Color::hex(0x00_FF00));
pub static BLUE: Style = Style::PLAIN.fill(Color::hex(0x00_00FF));

pub fn screen(width: u32, height: u32) -> TestUi {
    let mut ui = TestUi::new();
    ui.set_screen(Size::new(width, height), &THEME);
    ui
}

pub const fn rect(x: i32, y: i32, width: i32, height: i32) -> Rect {
    Rect::new(x, y, width, height)
}

pub const fn id(name: &'static str) -> Id {
    Id::new(name)
}

/// A filled rectangle.
pub fn block(style: &'static Style, area: Rect) -> Element<Panel> {
    Panel::new().style(style).rect(area)
}

/// A button whose label is also its name.
pub fn button(name: &'static str) -> Element<Button> {
    Button::new(name).id(id(name))
}

/// Adds `container` with a button for each word of `names`.
pub fn menu(ui: &mut Ui, container: Element<Panel>, names: &'static str) -> Outcome<Selector> {
    let container = ui.add(container)?;
    for name in names.split(' ') {
        ui.add(button(name).parent(container))?;
    }
    Ok(container.into())
}

/// Where the element is, once laid out.
pub fn rect_of(ui: &mut Ui, element: impl Into<Selector>) -> Rect {
    ui.layout();
    ui.get(element).unwrap().rect()
}

/// The label of what has the focus, or a dash.
pub fn focus(ui: &Ui) -> &str {
    ui.focused()
        .map_or("-", |handle| ui.get(handle).unwrap().text().unwrap())
}

/// What has the focus after each key.
pub fn tour(ui: &mut Ui, keys: &[Key]) -> String {
    let press = |&key| {
        ui.input(key);
        focus(ui).to_owned()
    };
    keys.iter().map(press).collect::<Vec<_>>().join(" ")
}

pub type Painter = fn(&Context<'_>, &mut Canvas<'_>);

/// A widget that is only a painting function.
#[derive(Clone, Copy)]
pub struct Sketch(&'static Painter);

pub fn sketch(painter: Painter) -> Element<Sketch> {
    Element::new(Sketch(Box::leak(Box::new(painter))))
}

impl Widget for Sketch {
    type State = (&'static Painter, [u32; 2]);

    fn pack(self) -> Self::State {
        (self.0, [0; 2])
    }

    fn unpack((painter, _): Self::State) -> Self {
        Self(painter)
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        (self.0)(cx, canvas);
    }
}
