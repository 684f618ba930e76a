//! A random value of each kind in the table. It need not suit the keys beside it.

use fastrand::Rng;
use serde_json::{Map, Value, json};
use ui_build::table::{self, Kind, Property, Record};

use super::coverage::{Coverage, SET};

pub const SCREENS: [&str; 3] = ["a", "b", "c"];
pub const FOLDER: &str = env!("CARGO_MANIFEST_DIR");

const TEXTS: &[&str] = &[
    "Ok",
    "Größe",
    "a \"b\" \\ {c}",
    "two\nlines",
    "${text:hello}",
    "",
    "A text that is too long for one line of a panel",
];
const PROPERTIES: &[&str] = &[
    "brightness",
    "room",
    "mode",
    "target",
    "eco",
    "pumps",
    "pumps.1.speed",
    "lead",
];

pub struct Dice {
    pub rng: Rng,
    pub covered: Coverage,
    /// The elements that a name can refer to.
    pub targets: Vec<(String, &'static Record)>,
}

impl Dice {
    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())].clone()
    }

    fn word(&mut self, words: &[&str]) -> Value {
        self.pick(words).into()
    }

    /// Mostly small, so that what it measures stays on the panel.
    fn integer(&mut self, min: i64, max: i64) -> Value {
        match self.rng.u8(..24) {
            0 => self.pick(&[min, max]),
            1..8 => self.rng.i64(-4..60).clamp(min, max),
            _ => self.rng.i64(0..10).clamp(min, max),
        }
        .into()
    }

    fn list(&mut self, length: usize, item: impl Fn(&mut Self) -> Value) -> Value {
        (0..length).map(|_| item(self)).collect()
    }

    pub fn of(&mut self, key: &Property) -> Value {
        match (key.kind, key.name) {
            (Kind::Name, "file") if key.doc.contains("PNG") => {
                format!("{FOLDER}/files/flag.png").into()
            }
            (Kind::Name, "file") => {
                let name = self.pick(&["tiny.bdf", "Inter-Medium.otf", "Inter-Thin-Variable.ttf"]);
                format!("{FOLDER}/../../ui-sim/build/tests/fixtures/{name}").into()
            }
            (Kind::Name, "characters") => self.word(&["H", "Hj"]),
            (Kind::Integer(..), "weight") => self.rng.u16(100..=900).into(),
            (Kind::Name, "time") => self.word(&["06:30", "23:59:59"]),
            (Kind::Name, "date") => self.word(&["2028-02-29", "1999-12-31"]),
            (Kind::Name, "content") => self.word(&["https://example.com", "a \"b\" ü"]),
            (Kind::Map(_), "curves") => {
                json!({ "first": self.some_of(&table::CURVE, 2), "second": self.some_of(&table::CURVE, 3) })
            }
            // `scripts.rs` makes the files that are about scripts.
            (Kind::Script, _) => "count += 1; if count % 2 == 0 { send(reboot) }".into(),
            (Kind::Map(_), "functions") => json!({ "own": { "body": "count = 0" } }),
            (Kind::Map(_), "timers") => {
                json!({ "own": { "every": 2000, "do": { "send": "beep" } } })
            }
            (Kind::Name, "start" | "stop") => "late".into(),
            (Kind::Name, "open") => self.word(&SCREENS),
            (Kind::Name, "send") => self.word(&["beep", "reboot"]),
            (Kind::Name, "language") => self.word(&["en", "de"]),
            (Kind::Name, _) => self.pick(&self.targets.clone()).0.into(),
            (Kind::RustPath, "own_charset") => "crate::app::Swedish".into(),
            (Kind::RustPath, _) if key.doc.contains("Bitmap") => "crate::app::CROSS".into(),
            (Kind::RustPath, _) => "crate::app::NARROW".into(),
            (Kind::Map(_), "with") => self.pick(&[
                json!({ "dots": 4, "color": "#f80" }),
                json!({ "picture": "flag", "title": "${text:hello}", "framed": true }),
            ]),
            (Kind::Map(_), "set") => self.set(),
            (kind, _) => self.value(kind),
        }
    }

    fn value(&mut self, kind: Kind) -> Value {
        let (coin, few) = (self.rng.bool(), self.rng.usize(1..4));
        match kind {
            Kind::Flag => coin.into(),
            Kind::Integer(min, max) => self.integer(min, max),
            Kind::Decimal => {
                (f64::from(self.rng.i32(-20..200)) / self.pick(&[1.0, 10.0, 4.0])).into()
            }
            Kind::Pair(min, max) => self.list(2, |it| it.integer(min, max)),
            Kind::Length if coin => self.rng.u8(8..70).into(),
            Kind::Length => self.word(&["fit", "fill", "fill-8", "40%", "2fr"]),
            Kind::Padding if coin => self.rng.u8(..5).into(),
            Kind::Padding => self.list(2 + few / 2 * 2, |it| it.rng.u8(..5).into()),
            Kind::Color if coin => format!("#{:06x}", self.rng.u32(..1 << 24)).into(),
            Kind::Color => self.word(table::COLORS),
            Kind::Gradient => self.list(2, |it| it.value(Kind::Color)),
            Kind::Text => self.word(TEXTS),
            Kind::Texts => self.list(few + 1, |it| it.value(Kind::Text)),
            Kind::Word(words) => self.word(words),
            Kind::Font if coin => self.word(&["f0", "f1", "f2", "narrow"]),
            Kind::Font => self.word(table::SHIPPED_FONTS),
            Kind::Fonts => self.list(few, |it| it.value(Kind::Font)),
            Kind::Image => self.word(&["i0", "i1", "flag", "cross"]),
            Kind::Style if coin => self.word(&["s0", "s1"]),
            Kind::Style => self.word(table::BASE_STYLES),
            Kind::Theme if coin => self.word(&["t0", "t1"]),
            Kind::Theme => self.word(table::BASE_THEMES),
            Kind::Property => self.word(PROPERTIES),
            Kind::Background => self.some_of(&table::BACKGROUND, few),
            Kind::Links => self.some_of(&table::LINKS, 1),
            Kind::Record(record) => self.some_of(record, few),
            Kind::Actions => self.list(few, Self::action),
            other => panic!("no random value for {other:?} yet"),
        }
    }

    fn action(&mut self) -> Value {
        match self.rng.u8(..12) {
            0 => "back".into(),
            1..4 => json!({ "set": self.set() }),
            _ => self.some_of(&table::ACTION, 1),
        }
    }

    fn set(&mut self) -> Value {
        if self.rng.u8(..6) == 0 {
            return self.pick(&[
                json!({ "mode": "off" }),
                json!({ "target": 7.5, "room": "Küche" }),
            ]);
        }
        let (id, record) = self.pick(&self.targets.clone());
        let mut keys: Vec<_> = record.properties().filter(|it| it.is_settable).collect();
        self.rng.shuffle(&mut keys);
        keys.sort_by_key(|it| self.covered.has_pair(SET, it.name));
        json!({ id: self.object(&keys[..2]) })
    }

    fn some_of(&mut self, record: &Record, count: usize) -> Value {
        let mut keys: Vec<_> = record.properties().collect();
        self.rng.shuffle(&mut keys);
        // Often one that is still missing, with any others.
        let missing = keys
            .iter()
            .position(|it| !self.covered.has(record, it.name));
        keys.swap(0, missing.filter(|_| self.rng.bool()).unwrap_or(0));
        // These are what the other keys of a background go with.
        if let Some(base) = record.property(self.pick(&["image", "shade", ""])) {
            keys.insert(1, base);
        }
        self.object(&keys[..count])
    }

    fn object(&mut self, keys: &[&Property]) -> Value {
        let entries = keys.iter().map(|it| (it.name.to_owned(), self.of(it)));
        entries.collect::<Map<_, _>>().into()
    }
}
