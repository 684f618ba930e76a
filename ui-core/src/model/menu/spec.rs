use core::fmt;

use super::{Menu, Request, answer, refresh};
use crate::model::editor::{self, Build};
use crate::model::schema::{Form, Shape};
use crate::model::{Property, Store};
use crate::{Error, Event, Handle, Label, Ui};

type Answer = fn(&mut Ui, Handle<Menu>, &mut Store, Request) -> Result<Option<Event>, Error>;

type Explain = fn(&mut Ui, Handle<Menu>, Option<Label>) -> Result<(), Error>;

/// What a [`Menu`] shows. Make it a `static` or a `const`: then only the editors that its
/// properties need are linked.
#[derive(Clone, Copy)]
pub struct MenuSpec {
    pub(super) top: Property,
    pub(super) title: Label,
    pub(super) jumps: bool,
    pub(super) has_title: bool,
    number: Option<Build>,
    choice: Option<Build>,
    text: Option<Build>,
    // Through these, so that an app with bindings alone links no menu.
    pub(super) answer: Answer,
    pub(super) refresh: fn(&mut Ui, Handle<Menu>, &mut Store, bool) -> Result<(), Error>,
    /// Only where a model has a check.
    pub(super) explain: Option<Explain>,
}

impl MenuSpec {
    /// A menu of `top`: the [whole model](Property::root), or a struct or an array inside it.
    pub const fn new(top: Property, title: Label) -> Self {
        let mut spec = Self {
            top,
            title,
            jumps: false,
            has_title: true,
            number: None,
            choice: None,
            text: None,
            answer: answer::answer,
            refresh: refresh::refresh,
            explain: if top.shape.has_checks {
                Some(answer::explain)
            } else {
                None
            },
        };
        spec.provide_inside(top.shape);
        spec
    }

    /// Makes it scroll in one frame and without a fling, which suits a slow bus.
    #[must_use]
    pub const fn jumping(mut self) -> Self {
        self.jumps = true;
        self
    }

    /// Leaves the title out, so that the rows have all the room. Back, or OK held, is then the way back.
    #[must_use]
    pub const fn untitled(mut self) -> Self {
        self.has_title = false;
        self
    }

    pub(super) fn editor_of(&self, property: Property) -> Option<Build> {
        match (property.shape.editor, property.shape.form) {
            (Some(own), _) => Some(own.build),
            (None, Form::Number(_)) => self.number,
            (None, Form::Choice(..)) => self.choice,
            (None, Form::Text(_)) => self.text,
            _ => None,
        }
    }

    const fn provide_inside(&mut self, group: &Shape) {
        match group.form {
            Form::Array(item, _) => self.provide(item),
            Form::Object { mut fields, .. } => {
                while let [field, others @ ..] = fields {
                    if !field.is_hidden {
                        self.provide(field.shape);
                    }
                    fields = others;
                }
            }
            _ => {}
        }
    }

    const fn provide(&mut self, shape: &Shape) {
        match shape.form {
            _ if shape.editor.is_some() => {}
            Form::Number(_) => self.number = Some(editor::number),
            Form::Choice(..) => self.choice = Some(editor::choice),
            Form::Text(_) => self.text = Some(editor::text),
            _ => self.provide_inside(shape),
        }
    }
}

impl fmt::Debug for MenuSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MenuSpec")
            .field("top", &self.top)
            .field("title", &self.title)
            .finish_non_exhaustive()
    }
}
