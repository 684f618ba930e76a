//! Changes to a file that leave it JSON, so that they reach past the parser. The fuzzer makes them too.

use fastrand::Rng;
use ui_build::table::WIDGETS;

#[rustfmt::skip]
const VALUES: &[&str] = &[
    "null", "true", "false", "0", "1", "-1", "255", "8191", "-8191", "0.5", "2147483647", "-2147483648", "[]", "{}",
    r#""""#, r#""$""#, r#""${""#, r##""#0""##, r#""a.b""#, r#""é""#, r#""fill""#, r#""0fr""#, r#""255%""#,
    r#"["back"]"#, "[0, 0]", r#"[{ "type": "dialog", "text": "" }]"#, r#"[{ "type": "button" }]"#,
];

#[rustfmt::skip]
const TOKENS: &[&str] = &[
    "if ", " else ", "let ", "{", "}", "(", ")", ";", "=", "==", "+", "-", "*", "/", "%", "!", "&&", "'", "${", ".", ",", "",
    "0", "0.5", "2147483647", "-2147483648", "true", "''", "model.x", "min", "round", "text", "back()", ".value", ".text",
];

/// Replaces a word or a sign inside a string that has spaces, as a script does.
fn mutate_script(pieces: &[&str], rng: &mut Rng) -> Option<String> {
    let scripts: Vec<_> = (0..pieces.len())
        .filter(|&it| pieces[it].starts_with('"') && pieces[it].contains(' '))
        .collect();
    let tokens = |at: usize| {
        pieces[at]
            .trim_matches('"')
            .split_inclusive(|it: char| !it.is_alphanumeric())
            .collect::<Vec<_>>()
    };
    let (place, other) = (*rng.choice(&scripts)?, tokens(*rng.choice(&scripts)?));
    let mut own = tokens(place);
    let at = rng.choice(0..own.len())?;
    match rng.u8(..3) {
        0 => own[at] = rng.choice(other)?,
        1 => own[at] = rng.choice(TOKENS)?,
        _ => own.insert(at, rng.choice(TOKENS)?),
    }
    Some(format!(
        "{}\"{}\"{}",
        pieces[..place].concat(),
        own.concat(),
        pieces[place + 1..].concat()
    ))
}

/// Its strings, words and numbers, and what is between them.
fn pieces(text: &str) -> Vec<&str> {
    let (mut pieces, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let end = match first {
            '"' => rest[1..].find('"').map(|at| at + 2),
            _ if first.is_alphanumeric() => rest.find(|it: char| !it.is_alphanumeric()),
            _ => rest.find(starts_word),
        };
        let (piece, after) = rest.split_at(end.unwrap_or(rest.len()));
        pieces.push(piece);
        rest = after;
    }
    pieces
}

fn starts_word(character: char) -> bool {
    character.is_alphanumeric() || character == '"'
}

/// Replaces a key, a value or a part of a script, or adds a key that an element's widget has.
pub fn mutate(text: &str, rng: &mut Rng) -> Option<String> {
    let mut pieces = pieces(text);
    if text.contains("\"run\"") && rng.bool() {
        return mutate_script(&pieces, rng);
    }
    let words = (0..pieces.len()).filter(|&it| pieces[it].starts_with(starts_word));
    let is_key = |at: &usize| pieces.get(at + 1).is_some_and(|it| it.starts_with(':'));
    let (keys, values): (Vec<_>, Vec<_>) = words.partition(is_key);
    let value = match rng.bool() {
        true => pieces[*rng.choice(&values)?],
        false => rng.choice(VALUES)?,
    };
    let widget = |&at: &usize| {
        Some((
            at,
            WIDGETS
                .iter()
                .find(|it| it.name == pieces[at].trim_matches('"'))?,
        ))
    };
    let widgets: Vec<_> = values.iter().filter_map(widget).collect();
    let (place, new) = match rng.u8(..8) {
        0 => (*rng.choice(&keys)?, pieces[*rng.choice(&keys)?].to_owned()),
        1 => (
            rng.choice(widgets)?.0,
            format!("{:?}", rng.choice(WIDGETS)?.name),
        ),
        2..5 => {
            let (place, widget) = rng.choice(widgets)?;
            let key = rng.choice(Vec::from_iter(widget.properties()))?.name;
            (place, format!("{}, {key:?}: {value}", pieces[place]))
        }
        _ => (*rng.choice(&values)?, value.to_owned()),
    };
    pieces[place] = &new;
    Some(pieces.concat())
}
