//! Immediate mode over the arena: the app describes its screen, and only the difference is carried out.

mod controls;
mod editable;
mod floating;
mod key;
mod pages;
mod pass;
mod reply;
mod storyboard;
mod viewer;

pub use editable::Editable;
pub use reply::Reply;
pub use viewer::{ViewApp, Viewer};

use core::fmt;
use core::hash::Hash;

use crate::format::TextPart;
use crate::tree::Spec;
use crate::widget::{Packed, Widget, WithText};
use crate::{Element, Error, Event, Handle, Ui};
use key::Key;
use pages::Pages;
use pass::{Content, Pass, Phase};

/// What a [view function](ViewApp::view) describes its screen to. `P` is the app's type of page.
///
/// Each call stands for an element, which is added, changed, moved or removed to match. The calls
/// follow each other down a column that fills the screen.
///
/// ```
/// use ui_core::{Decimal, View};
///
/// struct State { night: bool, level: u8, hours: i32 }
///
/// fn settings(view: &mut View<'_>, state: &mut State) {
///     view.scroll(|view| {
///         view.toggle("Night mode", &mut state.night);
///         if state.night {
///             view.slider("Level", &mut state.level, 0..=10);
///         }
///         view.text(("Up for ", Decimal::new(state.hours), " h"));
///         if view.button("Restart").pressed() {
///             state.hours = 0;
///         }
///     });
/// }
/// ```
///
/// An element is known by its container, the place of its call in the source, and the constant label
/// of a control. A [name](Element::id) stands in for all three. Loops need [`keyed`](Self::keyed).
pub struct View<'a, P = ()> {
    pass: Pass<'a>,
    pages: &'a mut dyn Pages<P>,
}

impl<P> View<'_, P> {
    /// Describes an element of any widget. Its parent is the container that is being described. One
    /// that is [hidden](Element::hidden) is left out.
    #[track_caller]
    pub fn add<W: Widget>(&mut self, element: Element<W>) -> Reply<W> {
        self.describe(element, Content::Own)
    }

    /// The same with a text that is written from [parts](TextPart), in the current language.
    #[track_caller]
    pub fn format<W: Widget<State = WithText>>(
        &mut self,
        element: Element<W>,
        text: impl TextPart,
    ) -> Reply<W> {
        self.describe(element, Content::Text(&text))
    }

    /// The same for a widget that shows `value`, and writes the user's changes to it.
    #[track_caller]
    pub fn edit<W: Widget>(&mut self, element: Element<W>, value: &mut impl Editable) -> Reply<W> {
        self.describe(element, Content::Value(value))
    }

    /// Describes an element, and what is inside it.
    #[track_caller]
    #[inline]
    pub fn inside<W: Widget>(
        &mut self,
        element: Element<W>,
        content: impl FnOnce(&mut Self),
    ) -> Reply<W> {
        let reply = self.add(element);
        self.fill(content);
        reply
    }

    /// Describes what is inside the element that was described last.
    #[inline]
    pub fn fill(&mut self, content: impl FnOnce(&mut Self)) {
        let outer = self.pass.enter();
        content(self);
        self.pass.leave(&outer);
    }

    /// Describes elements that belong to one item of a loop. They follow `key` wherever it goes, with
    /// their focus, their edit and their events. It adds no container.
    #[track_caller]
    #[inline]
    pub fn keyed<T>(&mut self, key: impl Hash, content: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.pass.rekey(Key::here().and(&key));
        let result = content(self);
        self.pass.level.key = outer;
        result
    }

    /// The event that the function is run for, such as a timer's. It comes in one run only.
    pub fn event(&self) -> Option<Event> {
        self.pass.event
    }

    /// Whether the Back key was pressed. It then no longer closes the page.
    pub fn back_pressed(&mut self) -> bool {
        self.pass
            .event
            .take_if(|it| matches!(it, Event::Back))
            .is_some()
    }

    /// The `Ui`, to read: the size of the screen, or the widget of a [reply](Reply::handle).
    pub fn ui(&self) -> &Ui {
        self.pass.ui
    }

    /// Makes plain calls, with the container that is being described. They are made once each time
    /// the view is brought up to date. For calls that answer an event, use [`act`](Self::act).
    ///
    /// The view leaves the elements that they add alone, until their container goes.
    pub fn plain(&mut self, calls: impl FnOnce(&mut Ui, Handle) -> Result<(), Error>) {
        if let Some(parent) = self
            .pass
            .level
            .parent
            .filter(|_| self.pass.phase == Phase::Apply)
        {
            let outcome = calls(self.pass.ui, parent);
            self.pass.check(outcome);
        }
    }

    /// The same only when that container is new: to add plain elements, set links or the first focus.
    pub fn once(&mut self, calls: impl FnOnce(&mut Ui, Handle) -> Result<(), Error>) {
        if self.pass.level.is_new() {
            self.plain(calls);
        }
    }

    /// Makes plain calls now, in answer to an event: to start a timer or to move the focus.
    pub fn act(&mut self, calls: impl FnOnce(&mut Ui) -> Result<(), Error>) {
        let outcome = calls(self.pass.ui);
        self.pass.check(outcome);
    }

    #[track_caller]
    fn describe<W: Widget>(&mut self, mut element: Element<W>, content: Content<'_>) -> Reply<W> {
        self.pass.ui.complete(&mut element);
        self.pass
            .describe(&mut element.spec, merge::<W>, content)
            .cast()
    }
}

/// Gives a description `value`, and what the user has made of the `old` widget. Returns the value of that.
fn merge<W: Widget>(spec: &mut Spec, old: &Packed, value: Option<i32>) -> Option<i32> {
    let (mut new, old) = (spec.state.widget::<W>()?, old.widget::<W>()?);
    // Some widgets can keep more once they have their value.
    let set = |widget: &mut W| {
        value
            .filter(|&it| widget.value() != Some(it))
            .map(|it| widget.set_value(it))
    };
    set(&mut new);
    new.keep(&old);
    set(&mut new);
    spec.state.pack(new.pack());
    old.value()
}

impl<P> fmt::Debug for View<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("View").finish_non_exhaustive()
    }
}
