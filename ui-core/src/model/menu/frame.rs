//! The modal row that holds an editor.

use super::{Menu, Request};
use crate::font::Line;
use crate::model::binding::following;
use crate::model::editor::Build;
use crate::model::words::Name;
use crate::model::{Property, Store};
use crate::widget::{Canvas, Context, Cue, Flow, Response, Widget};
use crate::{Anchor, CutText, Element, Error, Event, Handle, Input, Key, Length::Fill};
use crate::{Color, Padding, Rect, Style, Text, Ui};

#[derive(Clone, Copy)]
pub struct Frame {
    /// The room before the label.
    pub margin: u8,
}

impl Frame {
    /// Adds it with its editor, or nothing.
    pub fn open(
        ui: &mut Ui,
        frame: Element<Self>,
        (build, property): (Build, Property),
        store: &Store,
    ) -> Result<(), Error> {
        let this = ui.add_with(frame.modal(), |ui, this| {
            let label = Text::new(property.label()).ellipsis().width(Fill);
            let label = ui.add(label.parent(this))?;
            if property.index().is_some() {
                ui.format_text(label, Name::of(property))?;
            }
            build(ui, this.untyped(), property)?;
            if ui.get(label).is_err() {
                ui.edit(this)?.margin = 0;
            }
            let mut element = this.untyped();
            while let Some(next) = next_inside(ui, this, element) {
                let info = ui.get(next)?;
                if info.parent() == Some(this.untyped()) && info.anchor() == Anchor::TopLeft {
                    ui.set_anchor(next, Anchor::Left)?;
                }
                store.refresh(ui, next)?;
                element = next;
            }
            Ok(())
        })?;
        edit_after(ui, this, this.untyped());
        Ok(())
    }
}

fn next_inside(ui: &Ui, this: Handle<Frame>, element: Handle) -> Option<Handle> {
    following(ui, element).filter(|&next| ui.get(this).is_ok_and(|it| it.contains(next)))
}

/// Starts edit mode in the next control, if there is one.
fn edit_after(ui: &mut Ui, this: Handle<Frame>, mut element: Handle) -> Option<()> {
    loop {
        element = next_inside(ui, this, element)?;
        if ui.focus(element).is_ok() {
            ui.set_editing(true);
            return Some(());
        }
    }
}

/// A label that has no room for all of its text leaves the row to the controls.
fn drop_cut_label(ui: &mut Ui, this: Handle<Frame>) -> Result<(), Error> {
    let mut children = ui.get(this)?.children();
    let (Some(label), Some(control)) = (children.next(), children.last()) else {
        return Ok(());
    };
    let is_label = ui.find_as::<CutText>(label.handle()).is_ok() && !label.is_hidden();
    let Some(cx) = label.context().filter(|_| is_label) else {
        return Ok(());
    };
    let text = Line::new(cx.text(), cx.font(), Rect::EMPTY, Anchor::Left);
    if text.bounds().width() > label.rect().width() {
        let (label, control) = (label.handle(), control.handle());
        ui.hide(label)?;
        ui.set_width(control, Fill)?;
        if ui.get(label)?.next_sibling() == Some(control) {
            ui.edit(this)?.margin = 0;
        }
    }
    Ok(())
}

impl Widget for Frame {
    type State = [u32; 1];
    const REACTS: bool = true;
    const STYLE: &'static Style = &Style::PLAIN.fill(Color::CONTROL);

    fn pack(self) -> [u32; 1] {
        [self.margin.into()]
    }

    fn unpack([margin]: [u32; 1]) -> Self {
        let margin = margin as u8;
        Self { margin }
    }

    fn paint(&self, _: &Context<'_>, _: &mut Canvas<'_>) {}

    fn flow(&self, cx: &Context<'_>) -> Flow {
        let flow = Flow::ROW.gap(cx.font().height() >> 2);
        flow.padding(Padding::new(self.margin, 0, 0, 0))
    }

    fn react(ui: &mut Ui, this: Handle<Self>, cue: Cue) -> Result<Response, Error> {
        let request = match cue {
            Cue::Layout => return drop_cut_label(ui, this).map(|()| Response::Ignored),
            Cue::Event(Event::Edited(_)) if ui.last_press_was_back() => Request::Leave,
            Cue::Event(Event::Edited(_)) => {
                match ui.focused().and_then(|it| edit_after(ui, this, it)) {
                    Some(()) => return Ok(Response::Handled),
                    None => Request::Confirm,
                }
            }
            Cue::Input(Input::Press(Key::Back)) => Request::Leave,
            Cue::Input(Input::Repeat(Key::Back))
            | Cue::Event(Event::Focused(_))
            | Cue::Unhandled(Key::Left | Key::Right | Key::Ok) => return Ok(Response::Handled),
            Cue::Event(Event::Pressed(_)) | Cue::Unhandled(_) | Cue::TouchOutside => {
                Request::Confirm
            }
            _ => return Ok(Response::Ignored),
        };
        let menu = ui.find_as(ui.get(this)?.parent().ok_or(Error::Stale)?)?;
        Menu::ask(ui, menu, request)
    }
}
