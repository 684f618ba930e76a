//! Timers: of the file, which go on across screens, and of a screen, which stop when that is left.

use std::collections::BTreeMap;
use std::rc::Rc;

use ui_core::{Id, Millis};

use super::super::Props;
use super::super::tree::Wiring;
use crate::screens::dual::{Code, Dual, call, lend_str};
use crate::screens::plan::LiveAction;
use crate::screens::problem::Finding;
use crate::screens::table::TIMER;
use crate::screens::text::{At, Entry, FileId, Json};

/// The timers in scope, by name. One that has an error has no id.
#[derive(Clone, Default)]
pub struct Timers(BTreeMap<Rc<str>, (At, Option<Timer>)>);

#[derive(Clone)]
struct Timer {
    id: Dual<Id>,
    props: Props,
}

impl Timer {
    fn start(&self) -> Dual<LiveAction> {
        let time = |key| -> Dual<Millis> { call!(Millis::new(self.props.number::<u32>(key))) };
        match self.props.has("every") {
            true => call!(storyboard::Action::start_repeating_timer(
                self.id.clone(),
                time("every")
            )),
            false => call!(storyboard::Action::start_timer(
                self.id.clone(),
                time("after")
            )),
        }
    }

    fn stop(&self) -> Dual<LiveAction> {
        call!(storyboard::Action::stop_timer(self.id.clone()))
    }
}

impl Wiring<'_> {
    /// Brings the timers of the file or of a screen into scope, so that functions can start them.
    pub fn declare_timers(&mut self, entries: &[Entry]) {
        for entry in entries {
            if let Some(&(first, _)) = self.timers.0.get(&entry.key) {
                let cause = format!("the file has a timer {:?} too: rename one", entry.key);
                self.reader
                    .report(Finding::error(entry.at, cause).first_at(first));
                continue;
            }
            let timer = self.timer(entry);
            self.timers.0.insert(entry.key.clone(), (entry.at, timer));
        }
    }

    fn timer(&mut self, entry: &Entry) -> Option<Timer> {
        let props = self.reader.record(&TIMER, &entry.value)?;
        if self.reader.one_of(&props, &["every", "after"])?.is_none() {
            return self
                .reader
                .fail(entry.at, r#"a timer needs "every" or "after""#);
        }
        // The names of the file and the screen keep it apart from the app's own timers.
        let file = self
            .reader
            .sources
            .path(FileId::MAIN)
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy();
        let Dual { value, code } = call!(Id::new(lend_str(&format!(
            "{file}:{}:{}",
            self.tree.named.name, entry.key
        ))));
        Some(Timer {
            id: Dual {
                value,
                code: Code::list("const { ", [code], " }"),
            },
            props,
        })
    }

    /// Adds the rules that start, stop and answer them. `root` is that of their screen.
    pub fn wire_timers(&mut self, entries: &[Entry], root: Option<usize>) {
        for entry in entries {
            let Some((_, Some(timer))) = self
                .timers
                .0
                .get(&entry.key)
                .filter(|it| it.0 == entry.at)
                .cloned()
            else {
                continue;
            };
            let (owner, begin, end) = match root {
                Some(root) => (
                    self.id(root),
                    call!(storyboard::Trigger::Open),
                    call!(storyboard::Trigger::Leave),
                ),
                None => (
                    call!(Id::NONE),
                    call!(storyboard::Trigger::Start),
                    call!(storyboard::Trigger::Stop),
                ),
            };
            if timer.props.flag("running") {
                self.rule_for(owner.clone(), &begin, timer.start().map(Some), entry.at);
            }
            self.rule_for(owner, &end, timer.stop().map(Some), entry.at);
            if let Some(actions) = timer.props.json("do") {
                self.rules_for(&timer.id, &call!(storyboard::Trigger::Timer), actions);
            }
            self.tree.motions += 1;
            self.reader.program.is_active |= !self.is_unused;
        }
    }

    /// The action `start` or `stop`.
    pub fn switch_timer(&mut self, name: &Json, starts: bool) -> Option<Dual<LiveAction>> {
        self.reader.index.used("timers", name);
        let Some((_, timer)) = self.timers.0.get(self.reader.name(name)?) else {
            return (!self.is_unused).then(|| {
                self.reader
                    .unknown("timer", name, self.timers.0.keys().map(|it| &**it))
            })?;
        };
        timer
            .as_ref()
            .map(if starts { Timer::start } else { Timer::stop })
    }
}
