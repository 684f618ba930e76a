//! The properties of all elements.

use ui_core::Anchor;

use super::{BYTE, FUNCTION, Kind, MAX_PIXELS, PERCENT, Property as P, Record, TIMER, Words};

pub(super) const ANCHOR: Kind = Kind::Word(Anchor::WORDS);
const OFFSET: Kind = Kind::Integer(-MAX_PIXELS, MAX_PIXELS);

/// The records that every widget shares.
pub const COMMON: &[&Record] = &[&IDENTITY, &PLACE, &STATE, &LOOK];

#[rustfmt::skip]
pub static IDENTITY: Record = Record::new("identity", "What an element is, and what is inside it.", &[
    P::new("type", Kind::Name, "A widget, built in or from `widgets`.").required(),
    P::new("id", Kind::Name, "Its name, for links, actions and the app. Any text without a dot, unique in its screen."),
    P::new("children", Kind::Elements, "The elements inside it. A list inside the list is spliced in."),
    P::new("tag", Kind::Integer(0, 32_767), "A number that means something to the app only.").or("0"),
]);

#[rustfmt::skip]
pub static PLACE: Record = Record::new("place", "Where an element is.", &[
    P::new("x", OFFSET, "Pixels to the right of its anchor, or of its turn in a row or column.").or("0").settable().following(),
    P::new("y", OFFSET, "Pixels down from there.").or("0").settable().following(),
    P::new("width", Kind::Length, "Its width. Most widgets fit their content without one.").settable().following(),
    P::new("height", Kind::Length, "Its height.").settable().following(),
    P::new("anchor", ANCHOR, "The point of its parent at which it is placed: the top left, for most widgets.").settable(),
    P::new("depth", BYTE, "Higher depths are drawn over lower ones. Without one, it has its parent's.").settable(),
    P::new("span", Kind::Pair(1, 16), "In a grid: it fills this many columns and rows, in place of `width` and `height`."),
    P::new("angle", Kind::Decimal, "Turns it clockwise by these degrees, with all that is inside it. Layout does not know of that.").or("0").settable().following(),
    P::new("pivot", ANCHOR, "The point of it that stays in place as it turns.").or("\"center\""),
    P::new("pivot_offset", Kind::Pair(-MAX_PIXELS, MAX_PIXELS), "Moves that point to the right and down."),
    P::flag("clip", "What is inside it is cut off at its round corners."),
    P::flag("overlay", "Its ancestors do not clip it or make room for it."),
]);

#[rustfmt::skip]
pub static STATE: Record = Record::new("behaviour", "How an element takes part.", &[
    P::new("links", Kind::Links, "Its neighbours, in place of the nearest. Each link is set both ways."),
    P::new("visible", Kind::Flag, "Whether it is shown at first. A dialog, a popup menu and a toast are not; all else is.").settable().following(),
    P::new("enabled", Kind::Flag, "Whether it, and what is inside it, can have the focus.").or("true").settable().following(),
    P::flag("modal", "It keeps the focus inside it while it is shown."),
    P::new("on_focus", Kind::Actions, "When it gets the focus."),
    P::new("on_blur", Kind::Actions, "When it loses the focus."),
    P::new("on_back", Kind::Actions, "When it is dismissed, or Back is pressed inside it: in place of going back."),
    P::new("on_open", Kind::Actions, "On the root of a screen: when that is opened or returned to."),
    P::new("functions", Kind::Map(&Kind::Record(&FUNCTION)), "On the root of a screen: functions that are known only there."),
    P::new("timers", Kind::Map(&Kind::Record(&TIMER)), "On the root of a screen: timers that stop when it is left."),
]);

#[rustfmt::skip]
pub static LOOK: Record = Record::new("look", "How an element looks. These are also the keys of a style.", &[
    P::new("style", Kind::Style, "A style to start from: `plain`, `card`, `dialog`, `button`, `bar`, or one of `styles`.").settable(),
    P::new("fill", Kind::Color, "The colour behind it. A button or a control still turns `accent` with the focus.").settable(),
    P::new("color", Kind::Color, "The colour of its text.").settable(),
    P::new("accent", Kind::Color, "The colour of its value, such as the full part of a bar.").settable(),
    P::new("border", Kind::Color, "The colour of its border, which is 1 pixel wide without `border_width`.").settable(),
    P::new("border_width", BYTE, "The width of its border, which is `muted` without `border`.").settable(),
    P::new("radius", BYTE, "Its corner radius, in place of the theme's.").settable(),
    P::new("font", Kind::Font, "Its font, in place of the theme's.").settable(),
    P::new("text_padding", Kind::Padding, "The space around its text.").settable(),
    P::new("touch_margin", Kind::Integer(0, 63), "A finger that misses every control by up to these pixels still reaches it.").settable(),
    P::new("background", Kind::Background, "A gradient, a shade or a picture over its fill, or smooth corners.").settable(),
    P::new("focused_fill", Kind::Color, "`fill` while it has the focus.").settable(),
    P::new("focused_color", Kind::Color, "`color` while it has the focus.").settable(),
    P::new("focused_accent", Kind::Color, "`accent` while it has the focus.").settable(),
    P::new("focused_border", Kind::Color, "`border` while it has the focus.").settable(),
]);

/// The styles that need no definition.
pub const BASE_STYLES: &[&str] = &["plain", "card", "dialog", "button", "bar"];

#[rustfmt::skip]
pub static BACKGROUND: Record = Record::new("background", "One of a gradient, a shade and a picture, or none of them.", &[
    P::new("vertical", Kind::Gradient, "A gradient from the top to the bottom."),
    P::new("horizontal", Kind::Gradient, "A gradient from the left to the right."),
    P::new("shade", Kind::Color, "A translucent colour."),
    P::new("opacity", PERCENT, "That of the shade, in percent.").or("50"),
    P::new("image", Kind::Image, "A picture."),
    P::new("anchor", ANCHOR, "Where the picture is.").or("\"center\""),
    P::flag("tiled", "The picture is repeated."),
    P::new("rim", Kind::Padding, "The picture is a nine-patch: this rim keeps its size, and the rest stretches."),
    P::new("tint", Kind::Color, "The colour of a picture that is a mask."),
    P::flag("smooth", "The corners are anti-aliased."),
    P::new("focused", Kind::Background, "The background while the element has the focus."),
]);

#[rustfmt::skip]
pub static LINKS: Record = Record::new("links", "The ids of the elements that the arrow keys lead to.", &[
    P::new("up", Kind::Name, "The element above."),
    P::new("down", Kind::Name, "The element below."),
    P::new("left", Kind::Name, "The element to the left."),
    P::new("right", Kind::Name, "The element to the right."),
]);

#[rustfmt::skip]
pub static ACTION: Record = Record::new("action", "`\"back\"`, which goes to the screen before, or an object with one of these keys.", &[
    P::new("open", Kind::Name, "Goes to this screen, once the other actions of the list are done."),
    P::new("show", Kind::Name, "Shows this element, or opens this dialog, popup menu or toast."),
    P::new("hide", Kind::Name, "Hides this element."),
    P::new("toggle", Kind::Name, "Hides this element, or shows it if it is hidden."),
    P::new("focus", Kind::Name, "Moves the focus to this element, or into it."),
    P::new("set", Kind::Map(&Kind::Any), "For each id, an object of properties to set; for each variable or property of the model, a value."),
    P::new("send", Kind::Name, "Sends this one of `events` to the app."),
    P::new("theme", Kind::Theme, "Changes to this theme."),
    P::new("language", Kind::Name, "Changes to this one of `languages`."),
    P::new("run", Kind::Script, "Runs this script."),
    P::new("start", Kind::Name, "Starts this timer, or starts it over."),
    P::new("stop", Kind::Name, "Stops this timer."),
]);

#[rustfmt::skip]
pub static INSTANCE: Record = Record::new("instance", "The use of a template. Any other key takes the place of that of the template's root.", &[
    P::new("use", Kind::Name, "The template.").required(),
    P::new("id", Kind::Name, "The name of its root. An id inside it is `id.inner`."),
    P::new("with", Kind::Map(&Kind::Any), "A value for each parameter."),
    P::new("override", Kind::Map(&Kind::Any), "For each id inside it, or place such as `#1.#0`, keys that take the place of the template's. `null` drops a key, and `with` changes single arguments of an instance inside."),
]);
