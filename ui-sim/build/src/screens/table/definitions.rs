//! The top level of a file, and what is defined there.

use super::elements::LOOK;
use super::{BYTE, FUNCTION, Kind, MAX_PIXELS, Property as P, Record, TIMER, TRANSITION};

#[rustfmt::skip]
pub static FILE: Record = Record::new("file", "The top level of a screen file.", &[
    P::new("version", Kind::Integer(1, 1), "The version of the format.").required(),
    P::new("$schema", Kind::Name, "For text editors: the path of the JSON Schema."),
    P::new("include", Kind::Names, "Files whose definitions are this one's too. Their screens and settings are not."),
    P::new("size", Kind::Pair(1, MAX_PIXELS), "The size that it was designed for. Other panels scale it."),
    P::new("theme", Kind::Theme, "Its theme. Without one, it has the device's."),
    P::new("transition", Kind::Record(&TRANSITION), "Has the screens slide. The arena then holds two at a time."),
    P::new("focus_wraps", Kind::Flag, "Whether the focus goes round at the ends of a screen."),
    P::new("model", Kind::RustPath, "The app's `Model`, for `bind`, `menu` and `set`."),
    P::new("start", Kind::Name, "The screen to start with: the first, without it."),
    P::new("screens", Kind::Map(&Kind::Element), "The root element of each screen."),
    P::new("shared", Kind::Element, "An element that is under every screen and stays when they change, such as a status bar."),
    P::new("events", Kind::Names, "What `send` can send. The app gets them as an enum."),
    P::new("languages", Kind::Names, "The languages of `texts`. It starts in the first. A code or an English name, such as `de` or `hebrew`, brings the language's numbers and direction."),
    P::new("characters", Kind::Name, "All that the app shows or the user types beyond numbers and the strings of the file and of the app's Rust. Without it, that is guessed."),
    P::new("texts", Kind::Map(&Kind::Map(&Kind::Forms)), "For each name, its text in each language, or a list of its plural forms. `${text:name}` puts it into a string."),
    P::new("constants", Kind::Map(&Kind::Any), "Values that are used as parameters are, anywhere."),
    P::new("variables", Kind::Map(&Kind::Variable), "Values that scripts change, and that keys can follow."),
    P::new("functions", Kind::Map(&Kind::Record(&FUNCTION)), "Functions that every screen can call. They can name the elements of `shared`."),
    P::new("timers", Kind::Map(&Kind::Record(&TIMER)), "Timers that go on from one screen to the next."),
    P::new("templates", Kind::Map(&Kind::Record(&TEMPLATE)), "Elements to `use` again and again."),
    P::new("styles", Kind::Map(&Kind::Record(&LOOK)), "Looks with names."),
    P::new("themes", Kind::Map(&Kind::Record(&THEME)), "Themes with names."),
    P::new("fonts", Kind::Map(&Kind::Record(&FONT)), "Fonts with names."),
    P::new("images", Kind::Map(&Kind::Record(&IMAGE)), "Pictures with names."),
    P::new("widgets", Kind::Map(&Kind::Record(&WIDGET)), "The app's own widgets, by the `type` that elements give."),
]);

#[rustfmt::skip]
pub static TEMPLATE: Record = Record::new("template", "An element with parameters. `\"$name\"` is a parameter's whole value, `${name}` goes inside a string, and `$$` is a dollar sign.", &[
    P::new("params", Kind::Parameters, "Its parameters."),
    P::new("body", Kind::Element, "The element.").required(),
]);

/// The `type`s of a parameter.
pub const PARAMETER_TYPES: &[(&str, Kind)] = &[
    ("any", Kind::Any),
    ("text", Kind::Text),
    ("texts", Kind::Texts),
    ("name", Kind::Name),
    ("flag", Kind::Flag),
    ("integer", super::WORD),
    ("number", Kind::Decimal),
    ("length", Kind::Length),
    ("color", Kind::Color),
    ("font", Kind::Font),
    ("image", Kind::Image),
    ("style", Kind::Style),
    ("actions", Kind::Actions),
    ("elements", Kind::Elements),
];

const TYPE_NAMES: [&str; PARAMETER_TYPES.len()] = {
    let (mut names, mut index) = ([""; PARAMETER_TYPES.len()], 0);
    while index < names.len() {
        names[index] = PARAMETER_TYPES[index].0;
        index += 1;
    }
    names
};

#[rustfmt::skip]
pub static PARAMETER: Record = Record::new("parameter", "A parameter of a template or a widget.", &[
    P::new("type", Kind::Word(&TYPE_NAMES), "What it takes. That of a widget is `integer`, `flag`, `text`, `color` or `image`.").or("\"any\""),
    P::new("default", Kind::Any, "Its value where none is given, which may name the parameters before it. `null` leaves out the key that it is the value of."),
]);

/// The themes that need no definition.
pub const BASE_THEMES: &[&str] = &["dark", "light", "mono", "lcd", "gray", "paper", "paper_red"];

#[rustfmt::skip]
pub static THEME: Record = Record::new("theme", "A palette, a font and the measures of controls.", &[
    P::new("base", Kind::Theme, "The theme that it changes: `dark`, `light`, `mono`, `lcd`, `gray`, `paper`, `paper_red`, or one of `themes`.").or("\"dark\""),
    P::new("background", Kind::Color, "Behind everything."),
    P::new("surface", Kind::Color, "Cards."),
    P::new("raised", Kind::Color, "Dialogs and popups."),
    P::new("control", Kind::Color, "Buttons and controls."),
    P::new("track", Kind::Color, "The empty part of a bar."),
    P::new("outline", Kind::Color, "The borders of cards and controls."),
    P::new("text", Kind::Color, "Text."),
    P::new("muted", Kind::Color, "Lesser text."),
    P::new("disabled", Kind::Color, "What is disabled."),
    P::new("accent", Kind::Color, "The focus, and values."),
    P::new("on_accent", Kind::Color, "Text on the accent."),
    P::new("font", Kind::Font, "The font of all that names none."),
    P::new("radius", BYTE, "The radius of corners."),
    P::new("padding", Kind::Pair(0, 255), "The space beside and above the text of a control."),
]);

#[rustfmt::skip]
pub static FONT: Record = Record::new("font", "A font from one of `file`, `chain` and `rust`.", &[
    P::new("file", Kind::Name, "A TrueType, OpenType, WOFF or BDF file, from the folder of this one."),
    P::new("size", Kind::Integer(1, 255), "The size of a font that is not BDF, in pixels."),
    P::new("weight", Kind::Integer(1, 1000), "The weight of a variable font. Without it, 400."),
    P::new("kerning", Kind::Flag, "Whether it is kerned.").or("true"),
    P::new("characters", Kind::Name, "The characters to keep. Without it, those that the file and the app need."),
    P::flag("sharp", "One bit a pixel in place of four, for a mono panel."),
    P::flag("tabular_digits", "All digits have one width."),
    P::new("proportional", BYTE, "Makes each cell as wide as its ink and this much more."),
    P::new("shift_down", Kind::Integer(-128, 127), "Moves the glyphs down.").or("0"),
    P::new("line_height", Kind::Integer(1, 255), "The height of a line."),
    P::new("baseline", BYTE, "The rows above the baseline."),
    P::new("chain", Kind::Fonts, "Other fonts. A character comes from the first that has it."),
    P::new("rust", Kind::RustPath, "A static font in the app, such as a `MonoFont`."),
    P::new("preview", Kind::Font, "What stands in for `rust` in a simulator that was not given it.").or("\"fixed_8x13\""),
    P::new("scale", Kind::Integer(1, 16), "How many times it is magnified.").or("1"),
]);

#[rustfmt::skip]
pub static IMAGE: Record = Record::new("image", "A picture from `file` or `rust`.", &[
    P::new("file", Kind::Name, "A PNG, JPEG, BMP, GIF, WebP or SVG file, from the folder of this one."),
    P::new("size", Kind::Pair(1, 2048), "Scales it to fit this, with its proportions kept."),
    P::new("rust", Kind::RustPath, "A static `Bitmap` in the app. A simulator that was not given it shows a crossed box."),
    P::new("form", Kind::Word(&["colors", "mask", "sharp_mask", "dithered"]), "A mask is drawn in one colour; `dithered` is for a mono panel.").or("\"colors\""),
    P::new("ink", Kind::Word(&["opaque", "light", "dark"]), "Which pixels a mask is made of.").or("\"opaque\""),
]);

#[rustfmt::skip]
pub static WIDGET: Record = Record::new("widget", "A widget of the app. An element of it is made by its `new`, with the parameters in their order.", &[
    P::new("rust", Kind::RustPath, "Its type.").required(),
    P::new("params", Kind::Parameters, "The parameters of its `new`."),
    P::flag("focusable", "It takes the focus."),
    P::new("preview", Kind::Pair(1, MAX_PIXELS), "The size of the box that stands in for it in a simulator that was not given it."),
]);
