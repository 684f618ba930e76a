//! Random files of scripts. Each script is made from the grammar, and stays if the reader takes it.

use fastrand::Rng;
use serde_json::{Value, json};
use ui_build::ScreenFile;

use super::host::host;

const FUNCTIONS: usize = 6;
const SCREENS: [&str; 2] = ["a", "b"];

#[derive(Clone, Copy, PartialEq)]
enum Type {
    Whole,
    Tenths,
    Switch,
    Choice,
    Text,
}

use Type::{Choice, Switch, Tenths, Text, Whole};

const TYPES: [Type; 5] = [Whole, Tenths, Switch, Choice, Text];

struct Writer {
    rng: Rng,
    /// The types of the functions that can be called so far. Each takes a number and a text.
    functions: Vec<Type>,
    locals: Vec<(String, Type)>,
}

impl Writer {
    /// Fills in a random one of `forms`. `#w`, `#d`, `#s`, `#c` and `#t` are expressions of each type, and `#!` is a statement.
    fn fill(&mut self, forms: &[&str], depth: u8) -> String {
        let mut pieces = forms[self.rng.usize(..forms.len())].split('#');
        let mut text = pieces.next().unwrap().to_owned();
        for piece in pieces {
            text += &match "wdsct".find(&piece[..1]) {
                Some(kind) => self.expression(TYPES[kind], depth.saturating_sub(1)),
                None => self.statement(depth.saturating_sub(1)),
            };
            text += &piece[1..];
        }
        text
    }

    #[rustfmt::skip]
    fn expression(&mut self, kind: Type, depth: u8) -> String {
        let local = self.locals.iter().rfind(|it| it.1 == kind).map(|it| it.0.clone());
        let function = self.rng.choice(Vec::from_iter((0..self.functions.len()).filter(|&it| self.functions[it] == kind)));
        let own = ["#w", "#d", "#s", "#c", "#t"][TYPES.iter().position(|&it| it == kind).unwrap()];
        match (self.rng.u8(..12), local, function) {
            (0 | 1, Some(local), _) => return local,
            (2, _, Some(function)) if depth > 0 => return self.fill(&[&format!("f{function}(#w, #t)")], depth),
            (3, ..) if depth > 0 => return self.fill(&[&format!("(if #s {{ {own} }} else {{ {own} }})")], depth),
            _ => {}
        }
        let forms: &[&str] = match (kind, depth) {
            (Whole, 0) => &["n", "n", "m", "m", "0", "1", "3", "-7", "60", "2147483647", "-2147483648", "model.brightness", "round(model.target)"],
            (Whole, _) => &["(#w + #w)", "(#w - #w)", "#w * #w", "(#w / #w)", "(#w % #w)", "-(#w)", "abs(#w)", "min(#w, #w)", "max(#w, #w)", "clamp(#w, #w, #w)", "round(#d)"],
            (Tenths, 0) => &["heat", "heat", "0.5", "-12.5", "214748364.7", "round(model.target, 1)"],
            (Tenths, _) => &["(#d + #w)", "(#d - #d)", "(#d * #w)", "(#d / #d)", "(#w / #d)", "(#d % #d)", "round(#d * #d, 1)", "max(#d, #w)"],
            (Switch, 0) => &["on", "on", "true", "false", "model.eco", "(model.mode == cool)"],
            (Switch, _) => &["!#s", "(#s && #s)", "(#s || #s)", "(#w < #w)", "(#d >= #w)", "(#w <= #d)", "(#d > #d)", "(#w == #w)", "(#s != #s)", "(drink == #c)", "(#t == #t)"],
            (Choice, _) => &["drink", "drink", "(if on { drink } else { tea })", "(if n > 3 { espresso } else { drink })"],
            (Text, 0) => &["name", "name", "''", "'Größe'", r#"'"\\ {0}'"#, "text(hello)", "'${drink}'"],
            (Text, _) => &["(#t + #t)", "(name + #w)", "'${#d}°'", "digits(#w, 3)", "text(cups, #w)", "'${model.mode}'"],
        };
        self.fill(forms, depth)
    }

    #[rustfmt::skip]
    fn statement(&mut self, depth: u8) -> String {
        let forms: &[&str] = match self.rng.u8(..8) {
            0 | 1 if depth > 0 => &["if #s { #! }", "if #s { #!; #! } else { #! }", "if #s { #! } else if #s { #! } else { #! }"],
            2 | 3 => &[
                "send(beep)", "send(reboot)", "open(a)", "open(b)", "back()", "toggle(note)", "show(toast)", "focus(b1)", "start(once)", "stop(once)",
                "language(de)", "language(en)", "note.text = #t", "note.color = accent", "note.text = 'Plain'", "note.visible = #s", "b2.enabled = #s",
                "meter.value = #d", "m = meter.value", "on = note.visible", "name = note.text",
                "model.brightness = #w", "model.target = #d", "model.eco = #s", "model.mode = cool", "model.room = #t",
            ],
            _ => &["n = #w", "n += 1", "m = #w % 50", "m -= #w", "heat = #d", "on = #s", "drink = #c", "name = #t"],
        };
        self.fill(forms, depth + 1)
    }

    fn handler(&mut self) -> String {
        let kind = TYPES[self.rng.usize(..TYPES.len())];
        let first = format!("let local = {}", self.expression(kind, 2));
        self.locals = vec![("local".into(), kind)];
        let rest = self.fill(&["#!", "#!; #!", "#!\n#!; #!"], 2);
        self.locals.clear();
        format!("{first}; {rest}")
    }
}

/// Sets the value at `place` to the first of `make` with which the file is valid.
fn put(file: &mut Value, place: &str, mut make: impl FnMut() -> Value) {
    let mut last = None;
    for _ in 0..100 {
        *file.pointer_mut(place).unwrap() = make();
        match ScreenFile::from_text("random.json", &file.to_string(), &host()) {
            Ok(_) => return,
            Err(problems) => last = Some(problems),
        }
    }
    panic!("found nothing valid for {place}: {last:?}");
}

pub fn file(seed: u64) -> Value {
    let button = |id: &str| json!({ "type": "button", "id": id, "text": id, "on_press": null, "on_focus": null });
    let screen = json!({
        "type": "panel", "layout": "column", "scroll": true, "on_open": null,
        "timers": { "tick": { "every": 700, "do": [] } },
        "children": [
            button("b0"), button("b1"), button("b2"),
            { "type": "text", "text": "${n} ${m} ${heat} ${drink} ${name} ${if on { 1 } else { 0 }} ${text:both} ${model.room}" },
            { "type": "slider", "bind": "n", "max": 9, "on_change": null },
            { "type": "number_field", "bind": "heat", "label": null },
            { "type": "choice", "bind": "drink" },
            { "type": "toggle", "bind": "on", "text": null },
            { "type": "text_entry", "bind": "name" },
            { "type": "slider", "bind": "brightness" },
            { "type": "button", "text": null, "visible": null, "enabled": null, "on_press": [{ "open": "b" }] },
            { "type": "bar", "value": null, "x": null, "width": null, "angle": null },
            { "type": "bar", "id": "meter" },
            { "type": "text", "id": "note" },
            { "type": "toast", "id": "toast", "text": null, "visible": null },
        ],
    });
    let mut file = json!({
        "version": 1, "model": "crate::app::Settings", "events": ["beep", "reboot"], "languages": ["en", "de"],
        "theme": { "font": "fixed_6x10", "padding": [2, 1] },
        "transition": seed.is_multiple_of(2).then(|| json!({ "duration": 400 })),
        "texts": {
            "hello": { "en": "Hello", "de": "Grüß Gott" },
            "both": { "en": "${n} and ${heat}", "de": "${heat} und ${n}, ${m}" },
            "cups": { "en": ["{n} cup", "{n} cups"], "de": ["{n} Tasse", "{n} Tassen"] },
        },
        "variables": { "n": 1, "m": 20, "heat": 21.5, "on": false, "name": { "value": "Ann", "bytes": 12 }, "drink": { "options": ["espresso", "lungo", "tea"] } },
        // The `set` gives every file an `Event::Assign`.
        "timers": { "once": { "after": 900, "running": false, "do": { "set": { "eco": true, "m": { "expr": "m + 1" } } } } },
        "functions": {},
        "screens": { "a": screen, "b": screen },
    });
    let mut writer = Writer {
        rng: Rng::with_seed(seed),
        functions: Vec::new(),
        locals: Vec::new(),
    };
    for (number, &kind) in TYPES.iter().cycle().take(FUNCTIONS).enumerate() {
        file["functions"][format!("f{number}")] =
            json!({ "params": { "count": "number", "words": "text" }, "body": null });
        writer.locals = vec![("count".into(), Whole), ("words".into(), Text)];
        put(&mut file, &format!("/functions/f{number}/body"), || {
            writer.expression(kind, 2).into()
        });
        writer.functions.push(kind);
    }
    writer.locals.clear();
    for name in SCREENS {
        let children = file["screens"][name]["children"]
            .as_array()
            .unwrap()
            .iter()
            .enumerate();
        let open = children.flat_map(|(index, it)| {
            it.as_object()
                .unwrap()
                .iter()
                .filter(|it| it.1.is_null())
                .map(move |it| format!("children/{index}/{}", it.0))
        });
        for place in Vec::from_iter(open.chain(["on_open".into(), "timers/tick/do".into()])) {
            put(
                &mut file,
                &format!("/screens/{name}/{place}"),
                || match place.rsplit('/').next().unwrap() {
                    "text" | "label" => format!("${{{}}}", writer.expression(Text, 2)).into(),
                    "visible" | "enabled" => json!({ "expr": writer.expression(Switch, 2) }),
                    "value" | "x" | "width" | "angle" => {
                        json!({ "expr": format!("({}) % 90", writer.expression(Whole, 2)), "duration": writer.rng.bool().then_some(500) })
                    }
                    _ => json!({ "run": writer.handler() }),
                },
            );
        }
    }
    file
}
