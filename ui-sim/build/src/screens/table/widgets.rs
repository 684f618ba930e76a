//! The properties of each widget.

use ui_core::{ChartMode, DateOrder, Direction, Indicator, Justify, Key, List, Turn};

use super::elements::{ANCHOR, COMMON};
use super::{BYTE, Children, Kind, PERCENT, Property as P, Record, Shows, Traits, WORD, Words};

const fn widget(
    name: &'static str,
    doc: &'static str,
    traits: Traits,
    own: &'static [P],
) -> Record {
    Record {
        traits,
        ..Record::new(name, doc, own).and(COMMON)
    }
}

const SAMPLE: Kind = Kind::Integer(i16::MIN as i64, i16::MAX as i64);
const INDEX: Kind = Kind::Integer(0, List::MAX_COUNT as i64);

#[rustfmt::skip]
mod shared {
    use super::{ANCHOR, Direction, INDEX, Indicator, Kind, P, PERCENT, Turn, WORD, Words};

    pub const TEXT: P = P::new("text", Kind::Text, "What it says.").settable().following();
    pub const RESERVE: P = P::new("reserve", Kind::Integer(0, 4096), "Bytes of the text pool, for a text that the app formats. A bound text has at least what its property needs.");
    pub const ALIGN: P = P::new("align", ANCHOR, "Where the content is in an element that is larger than it.");
    pub const TURN: P = P::new("turn", Kind::Word(Turn::WORDS), "How far it is turned clockwise.");
    pub const MIN: P = P::new("min", WORD, "The lowest value.").or("0");
    pub const MAX: P = P::new("max", WORD, "The highest value.").or("100");
    pub const VALUE: P = P::new("value", WORD, "Its value: `min` without one.").settable().following();
    pub const IS_ON: P = P::flag("value", "Whether it is on.").settable().following();
    pub const OPTIONS: P = P::new("options", Kind::Texts, "What there is to choose from.");
    pub const SELECTED: P = P::new("value", INDEX, "The index of the one that is selected.").or("0").settable().following();
    pub const LABEL: P = P::new("label", Kind::Text, "Makes it a settings row: as wide as its parent, with this at its left.").following();
    pub const JUMPING: P = P::flag("jumping", "It scrolls in one frame and without a fling, which suits a slow bus.");
    pub const START: P = P::new("start", Kind::Integer(-360, 360), "Where the arc starts, in degrees clockwise from the top.").or("225");
    pub const SWEEP: P = P::new("sweep", Kind::Integer(0, 360), "How far it goes clockwise, in degrees.").or("270");
    pub const THICKNESS: P = P::new("thickness", PERCENT, "The width of the arc, in percent of the radius.").or("16");
    pub const TICKS: P = P::new("ticks", Kind::Integer(0, 31), "The number of ticks.").or("0");
    pub const LEAST: P = P::new("min", Kind::Decimal, "The lowest value.").or("0");
    pub const MOST: P = P::new("max", Kind::Decimal, "The highest value.").or("100");
    pub const STEP: P = P::new("step", Kind::Decimal, "What one key adds: one of the last digit, without it.");
    pub const NUMBER: P = P::new("value", Kind::Decimal, "Its value: `min` without one. The app reads it without its point.").settable().following();
    pub const DECIMALS: P = P::new("decimals", Kind::Integer(0, 9), "The digits after the point: without it, as many as the numbers above have.");
    pub const UNIT: P = P::new("unit", Kind::Text, "What follows the number.");
    pub const MAX_LENGTH: P = P::new("max_length", Kind::Integer(1, 64), "The most characters. Bound and without it, as many as the property holds.").or("16");
    pub const MASKED: P = P::flag("masked", "It shows dots.");
    pub const INDICATOR: P = P::new("indicator", Kind::Word(Indicator::WORDS), "What shows the value.");
    pub const ROLLS: P = P::flag("rolls", "A `label` that is too long rolls while the row has the focus.");
    pub const DIRECTION: P = P::new("direction", Kind::Word(Direction::WORDS), "The side towards which its values rise.").or("\"right\"");
    pub const WRAPS: P = P::flag("wraps", "A step goes on from either end to the other, as from 23 to 0.");
    pub const COMPACT: P = P::flag("compact", "It has no minus and no plus.");
    pub const RESTORING: P = P::flag("restoring", "Back puts back the value from before edit mode.");
    pub const BIND: P = P::new("bind", Kind::Property, "The variable, or the property of the model, that it shows and edits.");
    pub const ON_PRESS: P = P::new("on_press", Kind::Actions, "When it is pressed.");
    pub const ON_LONG_PRESS: P = P::new("on_long_press", Kind::Actions, "When it is held.");
    pub const ON_CHANGE: P = P::new("on_change", Kind::Actions, "When the user changes its value.");
}

use shared::*;

/// The built-in widgets, by their `type`.
#[rustfmt::skip]
pub static WIDGETS: &[Record] = &[
    widget("panel", "Holds other elements. As a root without `x`, `y` or `anchor`, it fills the screen.",
        Traits::of(&["Panel", "Grid", "Flex", "SwipeArea", "SafeArea", "Scroll"]).holding(Children::ByLayout).starting(&[("layout", "\"column\""), ("gap", "4"), ("padding", "4"), ("width", "\"fill\""), ("style", "\"card\"")]), &[
        P::new("layout", Kind::Word(&["free", "row", "column", "grid"]), "How its children are placed. `free` is by their `x` and `y`.").or("\"free\""),
        P::new("columns", Kind::Integer(1, 16), "Those of a grid, whose cells have one size and are filled row by row.").or("2"),
        P::flag("wrap", "A row goes on in the next line where it is full."),
        P::new("justify", Kind::Word(Justify::WORDS), "Where the children of a row or column go that leave some of it free.").or("\"start\""),
        P::new("gap", BYTE, "The space between the children of a row, a column or a grid.").or("0"),
        P::new("padding", Kind::Padding, "The space between its edges and its children.").or("0"),
        P::flag("scroll", "A row or column scrolls to keep the focus in view. It then fills its parent unless it has a size."),
        JUMPING,
        P::flag("safe_area", "Its padding is at least what a round panel hides. It then fills its parent unless it has a size."),
        P::new("on_swipe_left", Kind::Actions, "When a finger swipes left over it, or nothing has a use for Right or Next."),
        P::new("on_swipe_right", Kind::Actions, "When a finger swipes right, or nothing has a use for Left or Prev."),
        P::new("on_swipe_up", Kind::Actions, "When a finger swipes up, or nothing has a use for Down."),
        P::new("on_swipe_down", Kind::Actions, "When a finger swipes down, or nothing has a use for Up."),
    ]),
    widget("pages", "Pages side by side that follow a finger. Its children are the pages. It fills its parent unless it has a size.",
        Traits::of(&["Pages"]).holding(Children::Pages).showing(Shows::NoValue).starting(&[("height", "64")]), &[
        P::new("value", BYTE, "The index of the page that is shown.").or("0").settable().following(),
        P::new("dots", Kind::Flag, "Whether it has a dot for each page.").or("true"),
        BIND, ON_CHANGE,
    ]),
    widget("text", "A text.",
        Traits::of(&["Text", "CutText", "WrappedText", "Marquee", "RollingText", "TurnedText"]).showing(Shows::ValueAsText).made_of_text(), &[
        TEXT, ALIGN,
        P::new("overflow", Kind::Word(&["clip", "ellipsis", "wrap", "marquee", "roll"]), "What becomes of a text that is wider than the element. `roll` is a marquee while the control around it has the focus.").or("\"clip\""),
        TURN, RESERVE, BIND,
        P::new("on_press", Kind::Actions, "Inside a `menu`, where it is a row: when that is pressed."),
    ]),
    widget("button", "A button.",
        Traits::of(&["Button"]).showing(Shows::ValueAsText).made_of_text().button_like(), &[TEXT, ALIGN, RESERVE, BIND, ON_PRESS, ON_LONG_PRESS]),
    widget("bar", "A bar that shows a value.",
        Traits::of(&["Bar", "Meter"]).showing(Shows::NoValue), &[MIN, MAX, VALUE, DIRECTION, P::flag("from_zero", "It fills from zero to the value, on either side."), BIND]),
    widget("gauge", "A dial that shows a value.",
        Traits::of(&["Gauge"]).holding(Children::Free).showing(Shows::NoValue), &[
        MIN, MAX, VALUE,
        START,
        SWEEP,
        INDICATOR.or("\"both\""),
        THICKNESS,
        TICKS,
        BIND,
    ]),
    widget("slider", "A value that is set along a track. Bound and without `min` and `max`, it has the property's range and step.",
        Traits::of(&["Slider", "Fader"]).showing(Shows::NoValue).button_like(), &[
        LABEL, ROLLS, MIN, MAX,
        P::new("step", Kind::Integer(1, u32::MAX as i64), "What one key adds.").or("1"),
        VALUE,
        P::new("track_percent", PERCENT, "How much of a settings row the track takes.").or("50"),
        DIRECTION,
        BIND, ON_CHANGE,
    ]),
    widget("number_field", "A number that is stepped. Bound and without `min` and `max`, it has the property's range, step and unit.",
        Traits::of(&["NumberField", "SpinBox"]).button_like(), &[
        LABEL, ROLLS,
        LEAST,
        MOST,
        STEP,
        NUMBER,
        DECIMALS,
        P::new("digits", Kind::Integer(0, 10), "Pads with zeroes to this many digits before the point.").or("0"),
        UNIT, WRAPS,
        P::flag("by_digit", "It is edited one digit after another."),
        COMPACT, RESTORING, BIND, ON_CHANGE,
    ]),
    widget("knob", "A dial that the user can turn. Bound and without `min` and `max`, it has the property's range and step.",
        Traits::of(&["Knob"]).holding(Children::Free).showing(Shows::NoValue), &[
        LEAST, MOST, STEP, NUMBER, DECIMALS, WRAPS, START, SWEEP, INDICATOR.or("\"arc\""), THICKNESS, TICKS, BIND, ON_CHANGE,
    ]),
    widget("number_pad", "A number over the keys to type it with. It fills its parent unless it has a size.",
        Traits::of(&["NumberPad"]).starting(&[("height", "\"fit\"")]), &[
        LEAST, MOST, NUMBER, DECIMALS, UNIT, BIND, ON_CHANGE,
    ]),
    widget("time_field", "A time of day.",
        Traits::of(&["TimeField"]).button_like(), &[
        LABEL, ROLLS,
        P::new("time", Kind::Name, "Its value, as `06:30` or `06:30:15`. The app reads the seconds since midnight.").or("\"00:00\""),
        P::flag("seconds", "It shows the seconds."),
        P::flag("twelve_hour", "It counts the hours from 1 to 12, with AM and PM."),
        COMPACT, RESTORING, BIND, ON_CHANGE,
    ]),
    widget("date_field", "A day from 1970 to 2099.",
        Traits::of(&["DateField"]).button_like(), &[
        LABEL, ROLLS,
        P::new("date", Kind::Name, "Its value, as `2027-03-09`. The app reads the days since 1970.").or("\"1970-01-01\""),
        P::new("order", Kind::Word(DateOrder::WORDS), "The order of the year, the month and the day.").or("\"ymd\""),
        COMPACT, RESTORING, BIND, ON_CHANGE,
    ]),
    widget("choice", "One of some options, in one line. Bound and without `options`, it has the property's.",
        Traits::of(&["Choice"]).button_like(), &[LABEL, ROLLS, OPTIONS, SELECTED, BIND, ON_CHANGE]),
    widget("radio_group", "One of some options, all in view. Bound and without `options`, it has the property's.",
        Traits::of(&["RadioGroup"]), &[OPTIONS, SELECTED, BIND, ON_CHANGE]),
    widget("tabs", "A bar of tabs. The elements after it in its parent are its pages.",
        Traits::of(&["Tabs"]).holding(Children::FollowingPages), &[OPTIONS, SELECTED, BIND, ON_CHANGE]),
    widget("toggle", "A switch. Bound and without `text`, it has the property's label.",
        Traits::of(&["Toggle"]).showing(Shows::NoValue).made_of_text().button_like(), &[TEXT, IS_ON, RESERVE, BIND, ON_CHANGE]),
    widget("checkbox", "A box to tick. Bound and without `text`, it has the property's label.",
        Traits::of(&["Checkbox"]).showing(Shows::NoValue).made_of_text().button_like(), &[TEXT, IS_ON, RESERVE, BIND, ON_CHANGE]),
    widget("text_entry", "A line of text that the user edits.",
        Traits::of(&["TextEntry"]).showing(Shows::Typing).button_like(), &[
        LABEL, ROLLS, TEXT,
        P::new("charset", Kind::Word(&["ascii", "upper", "hex", "digits"]), "The characters that it offers.").or("\"ascii\""),
        P::new("own_charset", Kind::RustPath, "A `Charset` of the app, in place of `charset`. A simulator that was not given it offers ASCII."),
        MAX_LENGTH,
        MASKED,
        BIND, ON_CHANGE,
    ]),
    widget("keyboard", "A line of text over the keys to type it with. It fills its parent unless it has a size.",
        Traits::of(&["Keyboard"]).showing(Shows::Typing).starting(&[("height", "\"fit\"")]), &[
        TEXT, MAX_LENGTH, MASKED, BIND, ON_CHANGE,
        P::new("on_done", Kind::Actions, "When its tick is pressed."),
    ]),
    widget("soft_key", "The label of a key of the app's own. It takes its share of a row.",
        Traits::of(&["SoftKey"]), &[
        P::new("key", Kind::Word(Key::WORDS), "The key that presses it.").required(),
        TEXT, RESERVE, ON_PRESS, ON_LONG_PRESS,
    ]),
    widget("log", "Lines that come at the end, which the app supplies through `Data::row`.",
        Traits::of(&["Log"]).showing(Shows::AppText).starting(&[("count", "8"), ("height", "96")]), &[
        P::new("count", INDEX, "The number of lines at first.").or("0"),
    ]),
    widget("list", "Rows that the app supplies through `Data::row`.",
        Traits::of(&["List", "RollingList"]).showing(Shows::AppText).starting(&[("count", "8"), ("height", "96")]), &[
        P::new("count", INDEX, "The number of rows.").or("0"),
        P::flag("rolls", "The label of the selected row rolls if it is too long. The list then has at most 65,535 rows."),
        SELECTED, JUMPING, BIND, ON_PRESS, ON_CHANGE,
    ]),
    widget("chart", "A plot of samples that the app supplies through `Data::samples`.",
        Traits::of(&["Chart"]).starting(&[("width", "96"), ("height", "48")]), &[
        P::new("min", SAMPLE, "The value at the bottom.").or("0"),
        P::new("max", SAMPLE, "The value at the top.").or("100"),
        P::new("mode", Kind::Word(ChartMode::WORDS), "How a new sample comes in.").or("\"scroll\""),
        P::new("grid", Kind::Pair(0, 255), "The columns and rows of its grid."),
        P::flag("filled", "The area under the line is filled."),
    ]),
    widget("graph", "Several curves between two value axes. The app supplies their samples through `Data::curve`.",
        Traits::of(&["Graph"]).starting(&[("curves", r#"{ "first": {} }"#)]), &[
        P::new("curves", Kind::Map(&Kind::Record(&CURVE)), "Up to 8 curves with any names. The app knows them by their order.").required(),
        P::new("left", Kind::Record(&AXIS), "The axis at the left."),
        P::new("right", Kind::Record(&AXIS), "The axis at the right."),
        P::new("mode", Kind::Word(ChartMode::WORDS), "How a new sample comes in.").or("\"sweep\""),
        P::new("columns", BYTE, "The parts into which upright lines divide the time.").or("0"),
    ]),
    widget("qr_code", "A QR code, which is made when the file is read.",
        Traits::of(&["QrCode"]).starting(&[("content", "\"https://example.com\"")]), &[
        P::new("content", Kind::Name, "The text that it holds, of up to 2,331 bytes.").required(),
    ]),
    widget("image", "A picture.",
        Traits::of(&["Image", "TurnedImage"]), &[
        P::new("image", Kind::Image, "One of `images`. Without it, a stand-in shows.").settable(),
        P::new("tint", Kind::Color, "The colour of a mask, in place of the text colour."),
        ALIGN, TURN,
        P::new("zoom", Kind::Integer(1, 255), "How many times it is magnified."),
    ]),
    widget("spinner", "Shows that something is going on.",
        Traits::of(&["Spinner"]), &[]),
    widget("canvas", "An area that the app paints in `Data::paint`.",
        Traits::of(&["CanvasView", "CanvasControl"]).showing(Shows::AppText).starting(&[("width", "96"), ("height", "48")]), &[
        P::flag("interactive", "It takes the focus, presses and touches."),
        ON_PRESS, ON_CHANGE,
    ]),
    widget("dialog", "A modal column in the middle of the screen. `show` opens it; Back, or a button in it, closes it.",
        Traits::of(&["Dialog"]).holding(Children::Answers).floating(), &[
        P::new("text", Kind::Text, "A message. Its children are then the answers, in a row below that.").following(),
        P::new("dimmed", Kind::Flag, "Whether the screen behind it is dimmed, which costs a whole frame on the bus.").or("true"),
        P::flag("stay_open", "Its buttons do not close it."),
        P::new("dismissible", Kind::Flag, "Whether Back and a touch outside close it. If not, only its buttons and `hide` do.").or("true"),
    ]),
    widget("popup_menu", "A modal menu below its parent. `show` opens it.",
        Traits::of(&["PopupMenu"]).floating(), &[OPTIONS, SELECTED, JUMPING, BIND, ON_PRESS]),
    widget("toast", "A short message that goes by itself. `show` shows it.",
        Traits::of(&["Toast"]).showing(Shows::ValueAsText).floating(), &[
        TEXT,
        P::new("duration", Kind::Integer(1, 3_600_000), "How long it stays, in milliseconds.").or("2000"),
        RESERVE, BIND,
    ]),
    widget("menu", "The settings menu of the model. A `text` inside it is one more row. Leaving it goes back, unless it has `on_back`.",
        Traits::of(&["Menu"]).holding(Children::Rows).showing(Shows::AppText), &[
        P::new("text", Kind::Text, "Its title."),
        P::new("of", Kind::Property, "The struct or array that it shows, in place of the whole model."),
        JUMPING,
        P::new("reserve", Kind::Integer(0, 4096), "Bytes of the text pool, for editors of the app that show more than one text of 32 bytes."),
        P::new("editor_elements", Kind::Integer(2, 255), "The most elements that an editor of the app adds.").or("2"),
    ]),
];

/// The properties of an element whose `type` is one of the file's `widgets`.
#[rustfmt::skip]
pub static OWN_WIDGET: Record = widget("own widget", "An element whose `type` is one of `widgets`.",
        Traits::of(&[]).showing(Shows::AppText), &[
    P::new("with", Kind::Map(&Kind::Any), "A value for each of the widget's parameters."),
    P::new("value", WORD, "For a `set` action or an expression only: what its `set_value` gets.").settable().following(),
    RESERVE, BIND, ON_PRESS, ON_LONG_PRESS, ON_CHANGE,
]);

#[rustfmt::skip]
pub static CURVE: Record = Record::new("curve", "One line of a graph.", &[
    P::new("color", Kind::Color, "Its colour. A mono panel tells curves apart by dashes.").or("\"accent\""),
    P::new("axis", Kind::Word(&["left", "right"]), "The axis that it is on.").or("\"left\""),
    P::flag("filled", "The area under it is tinted."),
]);

#[rustfmt::skip]
pub static AXIS: Record = Record::new("axis", "A value axis of a graph. Without `min` and `max`, it follows the samples.", &[
    P::new("min", SAMPLE, "The sample at the bottom."),
    P::new("max", SAMPLE, "The sample at the top."),
    P::new("decimals", Kind::Integer(0, 5), "How many digits of a sample are after the point.").or("0"),
    P::new("unit", Kind::Text, "What follows the top label."),
]);
