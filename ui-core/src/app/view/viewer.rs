//! An app that is a view function.

use core::fmt;
use core::ops::{Deref, DerefMut};

use super::View;
use super::pass::{Pass, Phase};
use crate::Length::Fill;
use crate::app::runner::Tended;
use crate::base::Defined;
use crate::tree::Flags;
use crate::widget::Settings;
use crate::{
    App, Data, Error, Event, Handle, Id, Input, Language, Millis, Panel, Screens, Selector,
};
use crate::{Touch, Transition, Ui};

/// How often a view is started over in one turn, because it has changed its own pages or language.
const ROUNDS: usize = 6;

/// An app that describes its screen from its state. A [`Viewer`] makes an [`App`] of it.
///
/// Only [`view`](Self::view) is required. The other methods are those of [`App`].
pub trait ViewApp {
    /// What [`View::open`] takes, and `()` for an app with one screen. Its default is the first page.
    type Page: Copy + Default;

    /// Describes the screen, and acts on what the user has done.
    ///
    /// It is run a few times for each change, and not at all while nothing happens. So it changes the
    /// state only where a [`Reply`](super::Reply) tells of an event.
    fn view(&mut self, view: &mut View<'_, Self::Page>);

    /// Sets the `Ui` up, as with a theme, before the first view.
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        let _ = ui;
        Ok(())
    }

    /// Lets time pass. Returns whether the view may have changed.
    fn update(&mut self, ui: &mut Ui, elapsed: Millis) -> Result<bool, Error> {
        let _ = (ui, elapsed);
        Ok(false)
    }

    /// [`App::deadline`].
    fn deadline(&self) -> Option<Millis> {
        None
    }

    /// [`App::input`].
    fn input(&mut self, ui: &mut Ui, input: Input) -> Result<Option<Event>, Error> {
        Ok(ui.input(input))
    }

    /// [`App::touch`].
    fn touch(&mut self, ui: &mut Ui, touch: Touch) -> Result<Option<Event>, Error> {
        Ok(ui.touch(touch))
    }

    /// [`App::data`].
    fn data(&self) -> &dyn Data {
        &()
    }

    /// [`App::settings`].
    fn settings(&mut self) -> Option<&mut Defined<'static, Settings>> {
        None
    }
}

/// A [`ViewApp`] with a stack of up to `DEPTH` pages, as an [`App`]. It dereferences to the app, and
/// any mutable access to that has the view run again.
///
/// ```
/// use ui_core::{Decimal, Instant, Key, Runner, Size, UiBuf, View, ViewApp, Viewer, theme};
///
/// struct Counter(i32);
///
/// impl ViewApp for Counter {
///     type Page = ();
///
///     fn view(&mut self, view: &mut View<'_>) {
///         view.text(Decimal::new(self.0));
///         if view.button("One more").pressed() {
///             self.0 += 1;
///         }
///     }
/// }
///
/// let mut runner = Runner::new(UiBuf::<3>::new(), Viewer::new(Counter(0)));
/// runner.start(Size::new(128, 64), &theme::MONO)?;
/// runner.turn(Instant::from_millis(0), [Key::Ok, Key::Ok])?;
/// assert_eq!(runner.app().0, 2);
/// # Ok::<(), ui_core::Failure>(())
/// ```
pub struct Viewer<A: ViewApp, const DEPTH: usize = 4> {
    app: A,
    pages: Screens<A::Page, DEPTH>,
    parent: Option<Selector>,
    root: Option<Handle>,
    /// What the last view was made from, beside the app. `None` once the app may have changed.
    basis: Option<(Language, u32)>,
}

impl<A: ViewApp> Viewer<A> {
    /// One that fills the screen.
    pub fn new(app: A) -> Self {
        Self::with_depth(app)
    }
}

impl<A: ViewApp, const DEPTH: usize> Viewer<A, DEPTH> {
    /// The same with another number of pages.
    pub fn with_depth(app: A) -> Self {
        Self {
            app,
            pages: Screens::new(A::Page::default()),
            parent: None,
            root: None,
            basis: None,
        }
    }

    /// Moves from one page to another by [these](Screens::transitions).
    #[must_use]
    pub fn transitions(mut self, forth: Transition, back: Transition) -> Self {
        self.pages.set_transitions(forth, back);
        self
    }

    /// Has it fill an element of another app, which calls its [`event`](App::event) and
    /// [`show`](App::show).
    #[must_use]
    pub fn inside(mut self, parent: impl Into<Selector>) -> Self {
        self.parent = Some(parent.into());
        self
    }

    /// The stack of pages.
    pub const fn pages(&self) -> &Screens<A::Page, DEPTH> {
        &self.pages
    }

    /// The same, to open a page from outside the view.
    pub fn pages_mut(&mut self) -> &mut Screens<A::Page, DEPTH> {
        self.basis = None;
        &mut self.pages
    }

    /// Runs the view function once. Returns whether it must be run again, and what was refused.
    #[inline(never)] // It is the one copy of the app's view.
    fn run(&mut self, pass: Pass<'_>) -> (bool, Option<Error>) {
        let mut view = View {
            pass,
            pages: &mut self.pages,
        };
        self.app.view(&mut view);
        if view.pass.phase != Phase::Event && !view.pass.is_outdated {
            view.pass.sweep();
        }
        (view.pass.is_outdated, view.pass.failure)
    }

    fn basis(&mut self, ui: &Ui) -> (Language, u32) {
        (
            ui.language(),
            self.app
                .settings()
                .map_or(0, |store| Tended::changes(store)),
        )
    }

    fn root(&self, ui: &Ui) -> Option<Handle> {
        self.root.filter(|&root| ui.look_up(root.into()).is_some())
    }
}

impl<A: ViewApp, const DEPTH: usize> App for Viewer<A, DEPTH> {
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        (**self).start(ui)
    }

    fn input(&mut self, ui: &mut Ui, input: Input) -> Result<Option<Event>, Error> {
        (**self).input(ui, input)
    }

    fn touch(&mut self, ui: &mut Ui, touch: Touch) -> Result<Option<Event>, Error> {
        (**self).touch(ui, touch)
    }

    fn event(&mut self, ui: &mut Ui, event: Event) -> Result<(), Error> {
        let Some(root) = self.root(ui) else {
            return Ok(());
        };
        self.basis = None;
        let (_, failure) = self.run(Pass::new(ui, root, false, Phase::Event, Some(event)));
        failure.map_or(Ok(()), Err)
    }

    fn update(&mut self, ui: &mut Ui, elapsed: Millis) -> Result<(), Error> {
        let outcome = self.app.update(ui, elapsed);
        if outcome != Ok(false) {
            self.basis = None;
        }
        outcome.map(drop)
    }

    fn show(&mut self, ui: &mut Ui) -> Result<(), Error> {
        let (root, mut is_new) = match self.root(ui) {
            Some(root) => (root, false),
            None => (add_root(ui, self.parent)?, true),
        };
        self.root = Some(root);
        let mut first_failure = None;
        for _ in 0..ROUNDS {
            let basis = self.basis(ui);
            if self.basis.replace(basis) == Some(basis) && !is_new {
                break;
            }
            for phase in [Phase::Mark, Phase::Apply] {
                let (is_outdated, failure) = self.run(Pass::new(ui, root, is_new, phase, None));
                first_failure = first_failure.or(failure);
                is_new &= phase == Phase::Mark;
                if is_outdated {
                    self.basis = None;
                    break;
                }
            }
        }
        first_failure.map_or(Ok(()), Err)
    }

    fn resized(&mut self, _: &mut Ui) -> Result<(), Error> {
        self.basis = None;
        Ok(())
    }

    fn deadline(&self) -> Option<Millis> {
        self.app.deadline()
    }

    fn data(&self) -> &dyn Data {
        self.app.data()
    }

    fn settings(&mut self) -> Option<&mut Defined<'static, Settings>> {
        self.app.settings()
    }
}

fn add_root(ui: &mut Ui, parent: Option<Selector>) -> Result<Handle, Error> {
    let mut root = Panel::column().size(Fill, Fill).within(Id::NONE, parent);
    root.spec.flags |= Flags::SEEN;
    ui.add(root).map(Handle::untyped)
}

impl<A: ViewApp, const DEPTH: usize> Deref for Viewer<A, DEPTH> {
    type Target = A;

    fn deref(&self) -> &A {
        &self.app
    }
}

impl<A: ViewApp, const DEPTH: usize> DerefMut for Viewer<A, DEPTH> {
    fn deref_mut(&mut self) -> &mut A {
        self.basis = None;
        &mut self.app
    }
}

impl<A: ViewApp + fmt::Debug, const DEPTH: usize> fmt::Debug for Viewer<A, DEPTH> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Viewer").field(&self.app).finish()
    }
}
