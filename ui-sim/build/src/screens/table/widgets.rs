//! The properties of each widget.

use ui_core::{ChartMode, Indicator, List, Turn};

use super::elements::{ANCHOR, COMMON};
use super::{BYTE, Kind, PERCENT, Property as P, Record, WORD, Words};

const fn widget(name: &'static str, doc: &'static str, own: &'static [P]) -> Record {
    Record::new(name, doc, own).and(COMMON)
}

const SAMPLE: Kind = Kind::Integer(i16::MIN as i64, i16::MAX as i64);
const INDEX: Kind = Kind::Integer(0, List::MAX_COUNT as i64);

#[rustfmt::skip]
mod shared {
    use super::{ANCHOR, INDEX, Kind, P, Turn, WORD, Words};

    pub const TEXT: P = P::new("text", Kind::Text, "What it says.").settable();
    pub const RESERVE: P = P::new("reserve", Kind::Integer(0, 4096), "Bytes of the text pool, for a text that the app formats. A bound text has at least what its property needs.");
    pub const ALIGN: P = P::new("align", ANCHOR, "Where the content is in an element that is larger than it.");
    pub const TURN: P = P::new("turn", Kind::Word(Turn::WORDS), "How far it is turned clockwise.");
    pub const MIN: P = P::new("min", WORD, "The lowest value.").or("0");
    pub const MAX: P = P::new("max", WORD, "The highest value.").or("100");
    pub const VALUE: P = P::new("value", WORD, "Its value: `min` without one.").settable();
    pub const IS_ON: P = P::flag("value", "Whether it is on.").settable();
    pub const OPTIONS: P = P::new("options", Kind::Texts, "What there is to choose from.");
    pub const SELECTED: P = P::new("value", INDEX, "The index of the one that is selected.").or("0").settable();
    pub const LABEL: P = P::new("label", Kind::Text, "Makes it a settings row: as wide as its parent, with this at its left.");
    pub const JUMPING: P = P::flag("jumping", "It scrolls in one frame and without a fling, which suits a slow bus.");
    pub const BIND: P = P::new("bind", Kind::Property, "The property of the model that it shows and edits.");
    pub const ON_PRESS: P = P::new("on_press", Kind::Actions, "When it is pressed.");
    pub const ON_LONG_PRESS: P = P::new("on_long_press", Kind::Actions, "When it is held.");
    pub const ON_CHANGE: P = P::new("on_change", Kind::Actions, "When the user changes its value.");
}

use shared::*;

/// The built-in widgets, by their `type`.
#[rustfmt::skip]
pub static WIDGETS: &[Record] = &[
    widget("panel", "Holds other elements. As a root without `x`, `y` or `anchor`, it fills the screen.", &[
        P::new("layout", Kind::Word(&["free", "row", "column"]), "How its children are placed. `free` is by their `x` and `y`.").or("\"free\""),
        P::new("gap", BYTE, "The space between the children of a row or column.").or("0"),
        P::new("padding", Kind::Padding, "The space between its edges and its children.").or("0"),
        P::flag("scroll", "A row or column scrolls to keep the focus in view. It then fills its parent unless it has a size."),
        JUMPING,
        P::flag("safe_area", "Its padding is at least what a round panel hides. It then fills its parent unless it has a size."),
    ]),
    widget("text", "A text.", &[
        TEXT, ALIGN,
        P::new("overflow", Kind::Word(&["clip", "ellipsis", "wrap", "marquee"]), "What becomes of a text that is wider than the element.").or("\"clip\""),
        TURN, RESERVE, BIND,
        P::new("on_press", Kind::Actions, "Inside a `menu`, where it is a row: when that is pressed."),
    ]),
    widget("button", "A button.", &[TEXT, ALIGN, RESERVE, BIND, ON_PRESS, ON_LONG_PRESS]),
    widget("bar", "A bar that shows a value.", &[MIN, MAX, VALUE, BIND]),
    widget("gauge", "A dial that shows a value.", &[
        MIN, MAX, VALUE,
        P::new("start", Kind::Integer(-360, 360), "Where the arc starts, in degrees clockwise from the top.").or("225"),
        P::new("sweep", Kind::Integer(0, 360), "How far it goes clockwise, in degrees.").or("270"),
        P::new("indicator", Kind::Word(Indicator::WORDS), "What shows the value.").or("\"both\""),
        P::new("thickness", PERCENT, "The width of the arc, in percent of the radius.").or("16"),
        P::new("ticks", Kind::Integer(0, 31), "The number of ticks.").or("0"),
        BIND,
    ]),
    widget("slider", "A value that is set along a track. Bound and without `min` and `max`, it has the property's range and step.", &[
        LABEL, MIN, MAX,
        P::new("step", Kind::Integer(1, u32::MAX as i64), "What one key adds.").or("1"),
        VALUE,
        P::new("track_percent", PERCENT, "How much of a settings row the track takes.").or("50"),
        BIND, ON_CHANGE,
    ]),
    widget("number_field", "A number that is stepped. Bound and without `min` and `max`, it has the property's range, step and unit.", &[
        LABEL,
        P::new("min", Kind::Decimal, "The lowest value.").or("0"),
        P::new("max", Kind::Decimal, "The highest value.").or("100"),
        P::new("step", Kind::Decimal, "What one key adds: one of the last digit, without it."),
        P::new("value", Kind::Decimal, "Its value: `min` without one. The app reads it without its point.").settable(),
        P::new("decimals", Kind::Integer(0, 9), "The digits after the point: without it, as many as the numbers above have."),
        P::new("digits", Kind::Integer(0, 10), "Pads with zeroes to this many digits before the point.").or("0"),
        P::new("unit", Kind::Text, "What follows the number."),
        BIND, ON_CHANGE,
    ]),
    widget("choice", "One of some options, in one line. Bound and without `options`, it has the property's.", &[LABEL, OPTIONS, SELECTED, BIND, ON_CHANGE]),
    widget("radio_group", "One of some options, all in view. Bound and without `options`, it has the property's.", &[OPTIONS, SELECTED, BIND, ON_CHANGE]),
    widget("tabs", "A bar of tabs. The elements after it in its parent are its pages.", &[OPTIONS, SELECTED, BIND, ON_CHANGE]),
    widget("toggle", "A switch. Bound and without `text`, it has the property's label.", &[TEXT, IS_ON, RESERVE, BIND, ON_CHANGE]),
    widget("checkbox", "A box to tick. Bound and without `text`, it has the property's label.", &[TEXT, IS_ON, RESERVE, BIND, ON_CHANGE]),
    widget("text_entry", "A line of text that the user edits.", &[
        LABEL, TEXT,
        P::new("charset", Kind::Word(&["ascii", "upper", "hex", "digits"]), "The characters that it offers.").or("\"ascii\""),
        P::new("own_charset", Kind::RustPath, "A `Charset` of the app, in place of `charset`. A simulator that was not given it offers ASCII."),
        P::new("max_length", Kind::Integer(1, 64), "The most characters. Bound and without it, as many as the property holds.").or("16"),
        P::flag("masked", "It shows dots."),
        BIND, ON_CHANGE,
    ]),
    widget("list", "Rows that the app supplies through `Data::row`.", &[
        P::new("count", INDEX, "The number of rows.").or("0"),
        SELECTED, JUMPING, BIND, ON_PRESS, ON_CHANGE,
    ]),
    widget("chart", "A plot of samples that the app supplies through `Data::samples`.", &[
        P::new("min", SAMPLE, "The value at the bottom.").or("0"),
        P::new("max", SAMPLE, "The value at the top.").or("100"),
        P::new("mode", Kind::Word(ChartMode::WORDS), "How a new sample comes in.").or("\"scroll\""),
        P::new("grid", Kind::Pair(0, 255), "The columns and rows of its grid."),
        P::flag("filled", "The area under the line is filled."),
    ]),
    widget("image", "A picture.", &[
        P::new("image", Kind::Image, "One of `images`.").required().settable(),
        P::new("tint", Kind::Color, "The colour of a mask, in place of the text colour."),
        ALIGN, TURN,
        P::new("zoom", Kind::Integer(1, 255), "How many times it is magnified."),
    ]),
    widget("spinner", "Shows that something is going on.", &[]),
    widget("canvas", "An area that the app paints in `Data::paint`.", &[
        P::flag("interactive", "It takes the focus, presses and touches."),
        ON_PRESS, ON_CHANGE,
    ]),
    widget("dialog", "A modal column in the middle of the screen. `show` opens it; Back, or a button in it, closes it.", &[
        P::new("text", Kind::Text, "A message. Its children are then the answers, in a row below that."),
        P::new("dimmed", Kind::Flag, "Whether the screen behind it is dimmed, which costs a whole frame on the bus.").or("true"),
        P::flag("stay_open", "Its buttons do not close it."),
        P::new("dismissible", Kind::Flag, "Whether Back and a touch outside close it. If not, only its buttons and `hide` do.").or("true"),
    ]),
    widget("popup_menu", "A modal menu below its parent. `show` opens it.", &[OPTIONS, SELECTED, JUMPING, BIND, ON_PRESS]),
    widget("toast", "A short message that goes by itself. `show` shows it.", &[
        TEXT,
        P::new("duration", Kind::Integer(1, 3_600_000), "How long it stays, in milliseconds.").or("2000"),
        RESERVE, BIND,
    ]),
    widget("menu", "The settings menu of the model. A `text` inside it is one more row. Leaving it goes back, unless it has `on_back`.", &[
        P::new("text", Kind::Text, "Its title."),
        P::new("of", Kind::Property, "The struct or array that it shows, in place of the whole model."),
        JUMPING,
        P::new("reserve", Kind::Integer(0, 4096), "Bytes of the text pool, for editors of the app that show more than one text of 32 bytes."),
        P::new("editor_elements", Kind::Integer(2, 255), "The most elements that an editor of the app adds.").or("2"),
    ]),
];

/// The properties of an element whose `type` is one of the file's `widgets`.
#[rustfmt::skip]
pub static OWN_WIDGET: Record = widget("own widget", "An element whose `type` is one of `widgets`.", &[
    P::new("with", Kind::Map(&Kind::Any), "A value for each of the widget's parameters."),
    P::new("value", WORD, "For a `set` action only: what its `set_value` gets.").settable(),
    RESERVE, BIND, ON_PRESS, ON_LONG_PRESS, ON_CHANGE,
]);
