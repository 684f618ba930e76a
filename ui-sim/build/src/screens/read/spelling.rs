//! A misspelt key is one error: the rest is read as if it had been spelt right.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::Reader;
use crate::screens::problem::Finding;
use crate::screens::table::{FILE, INSTANCE, OWN_WIDGET, WIDGETS};
use crate::screens::text::{Entry, nearest};

/// The keys that an element of any type may have.
static ELEMENT_KEYS: LazyLock<BTreeSet<&str>> = LazyLock::new(|| {
    let records = WIDGETS.iter().chain([&OWN_WIDGET, &INSTANCE]);
    records
        .flat_map(|it| it.properties())
        .map(|it| it.name)
        .collect()
});

impl Reader {
    pub(super) fn respell_top_level<'e>(&mut self, entries: &'e [Entry]) -> Cow<'e, [Entry]> {
        let known = FILE.properties().map(|it| it.name).collect();
        self.respell(entries, &known, |_| true)
    }

    /// Only the keys that shape the tree. The others depend on a widget that is not known yet.
    pub(super) fn respell_element<'e>(&mut self, entries: &'e [Entry]) -> Cow<'e, [Entry]> {
        let has = |key| Entry::find(entries, key).is_some();
        self.respell(entries, &ELEMENT_KEYS, |key| match key {
            "id" | "children" => true,
            "type" | "use" => !has("type") && !has("use"),
            "with" | "override" => has("use"),
            _ => false,
        })
    }

    fn respell<'e>(
        &mut self,
        entries: &'e [Entry],
        known: &BTreeSet<&'static str>,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Cow<'e, [Entry]> {
        let mut respelt = Cow::Borrowed(entries);
        for (number, entry) in entries.iter().enumerate() {
            if !known.contains(&*entry.key)
                && let Some(meant) = self.meant(entry, known)
                && is_wanted(meant)
                && !respelt.iter().any(|it| &*it.key == meant)
            {
                let cause = format!("unknown key {}", entry.key_json().describe());
                self.report(
                    Finding::error(entry.at, cause).help(format!("did you mean {meant:?}?")),
                );
                respelt.to_mut()[number].key = meant.into();
            }
        }
        respelt
    }

    fn meant(&mut self, entry: &Entry, known: &BTreeSet<&'static str>) -> Option<&'static str> {
        if let Some(&meant) = self.meanings.get(&entry.at.span) {
            return meant;
        }
        self.charge(known.len(), entry.at)?;
        let meant = nearest(&entry.key, known.iter().copied());
        self.meanings.insert(entry.at.span, meant);
        meant
    }
}
