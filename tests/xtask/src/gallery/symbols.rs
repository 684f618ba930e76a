//! Which widgets an image has code of, by the names of its symbols.

use anyhow::{Result, bail, ensure};
use ui_gallery::{ALL, Exhibit};

/// What the baseline constructs, and so every image.
pub const BASELINE: [&str; 2] = ["Panel", "Text"];

/// Widgets that hold another inside, and call its methods.
const BUILT_ON: [(&str, &str); 16] = [
    ("Fader", "Slider"),
    ("Graph", "Chart"),
    ("Keyboard", "TextEntry"),
    ("Knob", "Bar"),
    ("Knob", "Gauge"),
    ("Meter", "Bar"),
    ("NumberPad", "TextEntry"),
    ("RollingList", "List"),
    ("RollingList", "Marquee"),
    ("RollingText", "Marquee"),
    ("SpinBox", "NumberField"),
    ("Knob", "NumberField"),
    ("NumberPad", "NumberField"),
    ("CanvasControl", "CanvasView"),
    ("Gauge", "Bar"),
    ("TurnedImage", "Image"),
];

/// Fails on a symbol of any widget but the baseline's and those `constructed`.
pub fn ensure_only(constructed: &[&str], symbols: &[String]) -> Result<()> {
    match strays(constructed, symbols).first() {
        Some((widget, symbol)) => bail!("{widget} is never constructed, but {symbol} is linked"),
        None => Ok(()),
    }
}

/// Shows that [`ensure_only`] can fail: an image of all exhibits must be caught for each widget.
pub fn ensure_each_is_seen(symbols: &[String]) -> Result<()> {
    let strays = strays(&[], symbols);
    for name in ALL.iter().map(Exhibit::name) {
        let is_seen = BASELINE.contains(&name) || strays.iter().any(|&(it, _)| it == name);
        ensure!(is_seen, "the symbols do not show {name} where it is linked");
    }
    Ok(())
}

/// A widget's symbols name its type, or are in its module if no allowed widget is in there too.
fn strays<'a>(constructed: &[&str], symbols: &'a [String]) -> Vec<(&'static str, &'a str)> {
    let is_allowed = |name| {
        let is_inside = |&(outer, inner)| inner == name && constructed.contains(&outer);
        BASELINE.contains(&name) || constructed.contains(&name) || BUILT_ON.iter().any(is_inside)
    };
    let (allowed, others): (Vec<&Exhibit>, Vec<_>) =
        ALL.iter().partition(|it| is_allowed(it.name()));
    let mut strays = Vec::new();
    for widget in others {
        let (module, _) = widget
            .type_name()
            .split_once(widget.name())
            .unwrap_or_default();
        let path = match allowed.iter().any(|it| it.type_name().starts_with(module)) {
            true => format!("{module}{}", widget.name()),
            false => module.to_owned(),
        };
        let symbol = symbols.iter().find(|symbol| symbol.contains(&path));
        strays.extend(symbol.map(|symbol| (widget.name(), symbol.as_str())));
    }
    strays
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_symbol_counts_by_its_type_or_by_its_module() {
        let symbols = [
            "ui_core::widget::vtable::paint::<ui_core::widgets::switch::Toggle>",
            "ui_core::widgets::switch::paint_label",
            "ui_core::widgets::chart::plot::paint_column",
            "<ui_core::widgets::bar::Bar>::set_range",
        ]
        .map(String::from);
        let found = |constructed| strays(constructed, &symbols).into_iter().map(|it| it.0);
        assert!(found(&["Checkbox"]).eq(["Bar", "Toggle", "Chart"]));
        assert!(found(&["Toggle", "Gauge"]).eq(["Chart"]));
        assert!(ensure_only(&["Toggle", "Gauge", "Chart"], &symbols).is_ok());
        assert!(ensure_only(&["Toggle", "Gauge"], &symbols).is_err());
        assert!(ensure_each_is_seen(&symbols).is_err());
    }
}
