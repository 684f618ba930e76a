//! The order of mixed text on the screen, against the crate `unicode-bidi`.

use std::cell::RefCell;
use std::collections::BTreeMap;

use fastrand::Rng;
use ui_core::font::{Bidi, Font};
use ui_core::widget::Canvas;
use ui_core::{Color, Point, Size, Text, Theme, UiBuf, theme};
use unicode_bidi::BidiInfo;

use crate::support::Lcd;

thread_local! {
    /// The characters by their rows and columns.
    static PAINTED: RefCell<BTreeMap<(i32, i32), char>> = RefCell::default();
}

/// A font of one pixel that notes what it is asked to paint.
struct Spy;

impl Font for Spy {
    fn height(&self) -> u8 {
        1
    }

    fn advance(&self, _: char) -> u8 {
        1
    }

    fn paint(&self, character: char, at: Point, _: Color, _: &mut Canvas<'_>) {
        PAINTED.with_borrow_mut(|all| all.insert((at.y, at.x), character));
    }
}

static THEME: Theme = theme::MONO.font(&Bidi::new(&Spy));

const MARKS: &str = "\u{200E}\u{200F}\u{2066}\u{2067}\u{2068}\u{2069}";

/// Each line from left to right, without its spaces.
fn shown(text: &str, width: Option<i32>) -> Vec<String> {
    let (mut ui, text) = (UiBuf::<1>::new(), Text::new(&*text.to_owned().leak()));
    ui.set_screen(Size::new(128, 32), &THEME);
    match width {
        Some(width) => drop(ui.add(text.wrap().width(width)).unwrap()),
        None => drop(ui.add(text).unwrap()),
    }
    Lcd::of(&mut ui);
    let mut lines = BTreeMap::<_, String>::new();
    for ((row, _), character) in PAINTED.take().into_iter().filter(|it| it.1 != ' ') {
        lines.entry(row).or_default().push(character);
    }
    lines.into_values().collect()
}

/// The same for lines of so many characters with ink.
fn reference(text: &str, lengths: impl IntoIterator<Item = usize>) -> Vec<String> {
    let info = BidiInfo::new(text, None);
    let mut inked = text
        .char_indices()
        .filter(|it| it.1 != ' ' && !MARKS.contains(it.1));
    let line = |length| {
        let own: Vec<_> = inked.by_ref().take(length).collect();
        let (_, runs) = info.visual_runs(&info.paragraphs[0], 0..text.len());
        let mut line = String::new();
        for run in runs {
            let inside = own.iter().filter(|it| run.contains(&it.0)).map(|it| it.1);
            match info.levels[run.start].is_rtl() {
                true => line.extend(inside.rev().map(mirrored)),
                false => line.extend(inside),
            }
        }
        line
    };
    lengths.into_iter().map(line).collect()
}

fn mirrored(character: char) -> char {
    let place = "()[]".chars().position(|it| it == character);
    place
        .and_then(|it| ")(][".chars().nth(it))
        .unwrap_or(character)
}

/// Letters of both directions, both kinds of digits, what goes with numbers, brackets, and marks that steer.
fn random(rng: &mut Rng) -> String {
    const KINDS: [&str; 10] = [
        "abc", "אבג", "ابت", "0123", "٠١٢۴", "+-", "%°$", ",.:/", "()[]!?", "   ",
    ];
    let mut text = String::from(["a", "א", "ب", "1", "!"][rng.usize(..5)]);
    // The reference gets rule N0 wrong for brackets after an isolate, so a text has only one of the two.
    let (has_isolates, mut depth) = (rng.bool(), 0);
    for _ in 0..rng.usize(..40) {
        let kind = match rng.usize(..24) {
            20 => "\u{200E}\u{200F}",
            8 | 18 if has_isolates => "!?",
            21 if has_isolates && depth < 3 => {
                depth += 1;
                "\u{2066}\u{2067}\u{2068}"
            }
            22 | 23 if depth > 0 => {
                depth -= 1;
                "\u{2069}"
            }
            other => KINDS[other % KINDS.len()],
        };
        text.extend(rng.choice(kind.chars().collect::<Vec<_>>()));
    }
    text
}

#[test]
fn numbers_and_latin_keep_their_order_inside_hebrew() {
    assert_eq!(shown("אב 21.5 (WiFi)", None), ["(WiFi)21.5בא"]);
    assert_eq!(shown("Room אב 12", None), ["Room12בא"]);
    // FriBidi has this order too.
    assert_eq!(shown("a ت\u{2068}-\u{2069}[+1/]", None), ["a[/1+]-ت"]);
}

#[test]
fn random_labels_are_in_the_order_of_the_reference() {
    for seed in 0..3000 {
        let text = random(&mut Rng::with_seed(seed));
        assert_eq!(
            shown(&text, None),
            reference(&text, [usize::MAX]),
            "seed {seed}, {text:?}"
        );
    }
}

#[test]
fn each_line_of_a_random_paragraph_is_too() {
    for seed in 0..1000 {
        let text = random(&mut Rng::with_seed(seed));
        let lines = shown(&text, Some(9));
        let lengths = lines.iter().map(|it| it.chars().count());
        assert_eq!(lines, reference(&text, lengths), "seed {seed}, {text:?}");
        assert_eq!(
            lines.concat().len(),
            reference(&text, [usize::MAX])[0].len()
        );
    }
}
