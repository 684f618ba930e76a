//! Variables, functions, timers, and what moves.

use ui_core::{Direction, Easing};

use super::{Kind, Property as P, Record, Words};
use crate::screens::limits;

const DAY: i64 = 86_400_000;
const DURATION: Kind = Kind::Integer(1, 3_600_000);
const EASING: P = P::new(
    "easing",
    Kind::Word(Easing::WORDS),
    "How its speed changes.",
)
.or("\"out\"");

#[rustfmt::skip]
pub static VARIABLE: Record = Record::new("variable", "A number, a switch, a choice or a short text. Its first value alone will do, but for a choice.", &[
    P::new("value", Kind::Any, "Its first value. That of a choice is its first option, without one."),
    P::new("options", Kind::Names, "Makes it a choice of one of these names."),
    P::new("labels", Kind::Texts, "What each option shows as, in place of its name."),
    P::new("decimals", Kind::Integer(0, limits::SCRIPT_DECIMALS as i64), "The digits of a number after its point: without it, as many as `value` is written with."),
    P::new("bytes", Kind::Integer(1, limits::SHORT_TEXT_BYTES as i64), "The most that a text holds: without it, 32, or the length of `value`."),
]);

#[rustfmt::skip]
pub static FUNCTION: Record = Record::new("function", "A script with a name. It has `body` or `rust`.", &[
    P::new("params", Kind::Any, "A list of names, which are whole numbers, or an object with the type of each: `number`, `switch`, `text`, or a variable whose type it has."),
    P::new("body", Kind::Script, "What it does. Its last expression is its result."),
    P::flag("rust", "The app supplies it."),
    P::new("returns", Kind::Name, "The type of its result. One with `body` needs none."),
]);

#[rustfmt::skip]
pub static TIMER: Record = Record::new("timer", "Does something later. It has `every` or `after`.", &[
    P::new("every", Kind::Integer(1, DAY), "It runs out again and again, after these milliseconds."),
    P::new("after", Kind::Integer(1, DAY), "It runs out once, after these milliseconds."),
    P::new("do", Kind::Actions, "When it runs out.").required(),
    P::new("running", Kind::Flag, "Whether it starts by itself: with the file, or each time that its screen is shown.").or("true"),
]);

#[rustfmt::skip]
pub static FOLLOWED: Record = Record::new("expression", "The value of a key that follows variables and the model.", &[
    P::new("expr", Kind::Script, "The expression.").required(),
    P::new("duration", DURATION, "A number takes these milliseconds to reach each new value."),
    EASING,
]);

#[rustfmt::skip]
pub static TRANSITION: Record = Record::new("transition", "A screen that opens pushes the old one out. Going back, they move the other way.", &[
    P::new("direction", Kind::Word(Direction::WORDS), "The way that both move.").or("\"left\""),
    P::new("duration", Kind::Integer(1, 10_000), "How long it takes, in milliseconds.").or("200"),
    EASING,
]);
