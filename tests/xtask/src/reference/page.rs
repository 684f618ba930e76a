//! The reference page.

use ui_build::table::{self, Kind, MAX_PIXELS, Property, Record};
use ui_core::font::icon;

const INTRODUCTION: &str = "# Screen file reference

<!-- Written by `cargo xtask reference`, from ui-sim/build/src/screens/table. -->

Every key of a [screen file](screen-files.md). A key in bold is required. One with ✎ can be changed by a `set` action,
and one with ƒ can be an [expression](#expression).
`null` is the same as leaving a key out, and `\"$name\"` stands for a parameter or a constant.
";

pub fn text() -> String {
    let mut page = INTRODUCTION.to_owned();
    page += &section("##", &table::FILE);
    page += "\n## Every element\n";
    for record in table::COMMON {
        page += &section("###", record);
    }
    let links = (table::WIDGETS.iter()).map(|it| format!("[`{0}`](#{0})", it.name));
    page += &format!(
        "\n## Widgets\n\n{}.\n",
        links.collect::<Vec<_>>().join(", ")
    );
    for widget in table::WIDGETS {
        page += &format!("\n### `{}`\n{}", widget.name, body(widget));
    }
    page += &section("###", &table::OWN_WIDGET);
    page += "\n## Inside elements\n";
    for record in [
        &table::INSTANCE,
        &table::ACTION,
        &table::FOLLOWED,
        &table::LINKS,
        &table::BACKGROUND,
        &table::CURVE,
        &table::AXIS,
    ] {
        page += &section("###", record);
    }
    page += "\n## Definitions\n";
    for record in [
        &table::TEMPLATE,
        &table::PARAMETER,
        &table::VARIABLE,
        &table::FUNCTION,
        &table::TIMER,
        &table::TRANSITION,
        &table::THEME,
        &table::FONT,
        &table::IMAGE,
        &table::WIDGET,
    ] {
        page += &section("###", record);
    }
    page + &values()
}

fn section(level: &str, record: &Record) -> String {
    let title = title(record);
    let (first, rest) = title.split_at(1);
    format!("\n{level} {}{rest}\n{}", first.to_uppercase(), body(record))
}

/// `image` is also a widget, and two headings must not be the same.
fn title(record: &Record) -> String {
    match table::WIDGETS.iter().any(|it| it.name == record.name) {
        true => format!("{} definition", record.name),
        false => record.name.to_owned(),
    }
}

fn body(record: &Record) -> String {
    let mut body = format!("\n{}\n", record.doc);
    if !record.own.is_empty() {
        body += "\n| key | value | default | meaning |\n| --- | --- | --- | --- |\n";
        body.extend(record.own.iter().map(row));
    }
    body
}

fn row(property: &Property) -> String {
    let bold = if property.is_required { "**" } else { "" };
    let pencil = if property.is_settable { " ✎" } else { "" };
    let follows = if property.can_follow { " ƒ" } else { "" };
    let default = property.default.map(|it| format!("`{it}`"));
    format!(
        "| {bold}`{}`{bold}{pencil}{follows} | {} | {} | {} |\n",
        property.name,
        value(property.kind),
        default.unwrap_or_default(),
        property.doc
    )
}

fn value(kind: Kind) -> String {
    let link = |it: &Record| format!("[{}](#{})", it.name, title(it).replace(' ', "-"));
    match kind {
        Kind::Any => "anything".into(),
        Kind::Flag => "`true`, `false`".into(),
        Kind::Integer(min, max) if min == max => min.to_string(),
        Kind::Integer(min, _) if min == i64::from(i32::MIN) => "32-bit integer".into(),
        Kind::Integer(min, max) => format!("{min} to {max}"),
        Kind::Decimal => "number".into(),
        Kind::Pair(min, max) => format!("two of {min} to {max}"),
        Kind::Length => "[length](#values)".into(),
        Kind::Padding => "[padding](#values)".into(),
        Kind::Color => "[colour](#values)".into(),
        Kind::Gradient => "two [colours](#values)".into(),
        Kind::Text => "[text](#values)".into(),
        Kind::Texts => "list of [texts](#values)".into(),
        Kind::Name | Kind::Image | Kind::Style => "string".into(),
        Kind::Names => "list of strings".into(),
        Kind::Forms => "string, or list of strings".into(),
        Kind::Script => "[script](scripts.md)".into(),
        Kind::Variable => format!("first value, or {}", link(&table::VARIABLE)),
        Kind::Word(words) => codes(words),
        Kind::Font => "[font name](#values)".into(),
        Kind::Fonts => "list of [font names](#values)".into(),
        Kind::Theme => format!("name, or {}", link(&table::THEME)),
        Kind::Background => link(&table::BACKGROUND),
        Kind::Property => "dotted path".into(),
        Kind::RustPath => "[Rust path](#values)".into(),
        Kind::Links => link(&table::LINKS),
        Kind::Actions => format!("{}, or a list", link(&table::ACTION)),
        Kind::Element => "[element](#every-element)".into(),
        Kind::Elements => "list of [elements](#every-element)".into(),
        Kind::Parameters => format!("list of names, or {} by name", link(&table::PARAMETER)),
        Kind::Map(kind) => format!("{} by name", value(*kind)),
        Kind::Record(record) => match record.own.first() {
            Some(first) if matches!(first.kind, Kind::Name) => {
                format!("{} or its `{}`", link(record), first.name)
            }
            _ => link(record),
        },
    }
}

fn values() -> String {
    let icons: Vec<_> = icon::ALL.iter().map(|it| it.0.to_lowercase()).collect();
    let (icons, colors) = (codes(&icons), codes(table::COLORS));
    let fonts = codes(table::SHIPPED_FONTS);
    format!(
        r##"
## Values

| value | written |
| --- | --- |
| length | Pixels from 0 to {MAX_PIXELS}, `"fit"`, `"fill"`, `"fill-8"` (less so many pixels), `"50%"`, or `"2fr"` (a weight in a row or column). |
| padding | One number, `[x, y]` or `[left, top, right, bottom]`, each from 0 to 255. |
| colour | `"#rgb"`, `"#rrggbb"`, or one of {colors}. All but the first three follow the theme. |
| text | A string. `${{text:name}}` puts in one of `texts`, and `${{icon:name}}` an icon. In a key with ƒ, `${{…}}` may be any [expression](scripts.md). |
| icon | {icons}. |
| font name | One of `fonts`, or of {fonts}. |
| Rust path | From a crate's root, such as `"crate::Settings"`. |
"##
    )
}

fn codes(words: &[impl AsRef<str>]) -> String {
    let codes = words.iter().map(|it| format!("`{}`", it.as_ref()));
    codes.collect::<Vec<_>>().join(", ")
}
