//! A widget that writes down what it is told, and takes what a test says it should.

use std::cell::RefCell;

use ui_core::widget::{Canvas, Context, Cue, Gesture, Phase, Response, Step, Widget};
use ui_core::{Color, Element, Error, Handle, Id, Ui};

thread_local! {
    static LOG: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// What the probes of this test were told since the last call.
pub fn told() -> String {
    LOG.take().join(", ")
}

fn note(id: Id, what: impl std::fmt::Display) {
    let name = id.to_string();
    let name = ["pad", "inner", "outer"]
        .into_iter()
        .find(|it| Id::new(it).to_string() == name);
    LOG.with_borrow_mut(|log| log.push(format!("{} {what}", name.unwrap_or("?"))));
}

/// Takes the focus and has a value from 0 to 9. It is white in edit mode.
#[derive(Clone, Copy)]
pub struct Pad {
    pub value: i32,
    pub takes_drags: bool,
}

pub fn pad() -> Element<Pad> {
    Element::new(Pad::unpack([5, 0])).id(Id::new("pad"))
}

impl Widget for Pad {
    type State = [u32; 2];
    const FOCUSABLE: bool = true;
    const ADJUSTABLE: bool = true;
    const TOUCHABLE: bool = true;

    fn pack(self) -> [u32; 2] {
        [self.value as u32, self.takes_drags.into()]
    }

    fn unpack([value, takes_drags]: [u32; 2]) -> Self {
        Self {
            value: value as i32,
            takes_drags: takes_drags != 0,
        }
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        if cx.is_editing() {
            canvas.fill(cx.area(), Color::WHITE);
        }
    }

    fn adjust(&mut self, step: Step) -> Response {
        self.value = step.apply(self.value, 1 + u32::from(step.repeats()), 0..=9);
        Response::Changed
    }

    fn touch(&mut self, gesture: Gesture, cx: &Context<'_>) -> Response {
        note(cx.id(), describe(gesture));
        match gesture.phase() {
            Phase::Drag if self.takes_drags => Response::Changed,
            _ => Response::Ignored,
        }
    }
}

fn describe(gesture: Gesture) -> String {
    match gesture.phase() {
        Phase::Drag | Phase::Release => format!("{:?} {}", gesture.phase(), gesture.delta().x),
        phase => format!("{phase:?}"),
    }
}

pub type Rule = fn(&mut Ui, Handle, Cue) -> Result<Response, Error>;

/// A container that reacts by a rule.
#[derive(Clone, Copy)]
pub struct Watcher(&'static Rule);

pub fn watcher(name: &'static str, rule: Rule) -> Element<Watcher> {
    Element::new(Watcher(Box::leak(Box::new(rule)))).id(Id::new(name))
}

impl Widget for Watcher {
    type State = (&'static Rule, [u32; 2]);
    const REACTS: bool = true;
    const TOUCHABLE: bool = true;

    fn pack(self) -> Self::State {
        (self.0, [0; 2])
    }

    fn unpack((rule, _): Self::State) -> Self {
        Self(rule)
    }

    fn paint(&self, _: &Context<'_>, _: &mut Canvas<'_>) {}

    fn react(ui: &mut Ui, this: Handle<Self>, cue: Cue) -> Result<Response, Error> {
        let id = ui.get(this)?.id();
        match cue {
            Cue::Layout | Cue::Focus => {}
            Cue::Touch(gesture) => note(id, describe(gesture)),
            Cue::Event(_) => note(id, "Event"),
            Cue::Input(input) => note(id, format_args!("{input:?}")),
            _ => note(id, format_args!("{cue:?}")),
        }
        (ui.widget(this)?.0)(ui, this.untyped(), cue)
    }
}

pub const IGNORE: Rule = |_, _, _| Ok(Response::Ignored);
