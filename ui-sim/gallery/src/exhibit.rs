//! One widget's example, and what is known about it.

use ui_core::widget::Widget;
use ui_core::{Data, Handle, Ui};

use crate::exhibits::{ALL, Models};
use crate::flash::ADDED_BYTES;
use crate::showing::{Build, Look, OnEvent, Program, Showing};

/// The example of one widget.
#[derive(Clone, Copy, Debug)]
pub struct Exhibit {
    name: &'static str,
    source: &'static str,
    pose: &'static str,
    type_name: fn() -> &'static str,
    is_of: fn(&Ui, Handle) -> bool,
    program: Program,
}

impl Exhibit {
    /// The exhibit of the widget with this name, in any case.
    pub const fn named(name: &str) -> Option<&'static Self> {
        let mut rest = ALL;
        while let [first, others @ ..] = rest {
            if is_alike(first.name.as_bytes(), name.as_bytes()) {
                return Some(first);
            }
            rest = others;
        }
        None
    }

    /// The name of the widget's type.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The same with the path of the module that defines it.
    pub fn type_name(&self) -> &'static str {
        (self.type_name)()
    }

    /// The whole of its source file.
    pub const fn source(&self) -> &'static str {
        self.source
    }

    /// A script of `ui-sim` after which it is worth a picture.
    pub const fn pose(&self) -> &'static str {
        self.pose
    }

    /// The bytes of flash that it adds to the [baseline](crate::BASELINE_BYTES), if they have been
    /// measured.
    pub fn flash_bytes(&self) -> Option<u32> {
        let measured = ADDED_BYTES.iter().find(|(name, _)| *name == self.name);
        measured.map(|&(_, bytes)| bytes)
    }

    /// Whether `ui` has an element of its widget.
    pub fn is_in(&self, ui: &Ui) -> bool {
        ui.elements().any(|it| self.is_of(ui, it.handle()))
    }

    /// Whether this element is one.
    pub fn is_of(&self, ui: &Ui, element: Handle) -> bool {
        (self.is_of)(ui, element)
    }

    /// Its functions. As a constant, they link nothing of any other exhibit.
    pub const fn program(&self) -> Program {
        self.program
    }

    /// An app that runs it.
    pub const fn app(&self, look: Look) -> Showing {
        Showing::of(self.program, look)
    }

    pub(crate) const fn of<W: Widget>(
        name: &'static str,
        source: &'static str,
        build: Build,
    ) -> Self {
        Self {
            name,
            source,
            pose: "",
            type_name: core::any::type_name::<W>,
            is_of: |ui, element| ui.find_as::<W>(element).is_ok(),
            program: Program { build, ..Program::EMPTY },
        }
    }

    pub(crate) const fn posed(self, pose: &'static str) -> Self {
        Self { pose, ..self }
    }

    pub(crate) const fn on_event(mut self, on_event: OnEvent) -> Self {
        self.program.on_event = on_event;
        self
    }

    pub(crate) const fn lending(mut self, data: fn(&Models) -> &dyn Data) -> Self {
        self.program.data = data;
        self
    }
}

/// `eq_ignore_ascii_case` is not `const` in the oldest supported Rust.
const fn is_alike(one: &[u8], other: &[u8]) -> bool {
    match (one, other) {
        ([a, one @ ..], [b, other @ ..]) => a.eq_ignore_ascii_case(b) && is_alike(one, other),
        _ => one.len() == other.len(),
    }
}
