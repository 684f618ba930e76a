//! The modal row that holds an editor.

use super::layout::child;
use super::title::Title;
use super::{Menu, Request};
use crate::font::Line;
use crate::model::binding::following;
use crate::model::editor::Build;
use crate::model::words::Name;
use crate::model::{EditorContext, Property, Store};
use crate::widget::{Canvas, Context, Cue, Flow, Phase, Response, Widget};
use crate::widgets::Caption;
use crate::{Anchor, CutText, Element, Error, Event, Handle, Input, Key, Length::Fill};
use crate::{Color, Label, Padding, Rect, Style, Text, Ui};

#[derive(Clone, Copy)]
pub struct Frame {
    /// The room before the label.
    pub margin: u8,
    label: &'static Label,
    /// Of an array's item.
    index: Option<u8>,
    /// The title shows its label.
    pub has_title: bool,
}

impl Frame {
    pub const fn new(property: Property, margin: u8) -> Self {
        Self {
            margin,
            label: &property.field.label,
            index: property.index(),
            has_title: false,
        }
    }

    /// Adds it with its editor, or nothing.
    pub fn open(
        ui: &mut Ui,
        frame: Element<Self>,
        (build, property): (Build, Property),
        store: &mut Store,
    ) -> Result<(), Error> {
        let this = ui.add_with(frame.modal(), |ui, this| {
            let label = Text::new(property.label()).ellipsis().width(Fill);
            let label = ui.add(label.parent(this))?;
            if property.index().is_some() {
                ui.format_text(label, Name::of(property))?;
            }
            build(ui, this.untyped(), &EditorContext::new(store, property))?;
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
                if let Some(bound) = store.binding_of(ui, next)?
                    && let Some(add) = bound.shape.editor.and_then(|it| it.add_caption)
                {
                    add(ui, next, bound, store)?;
                }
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

fn menu_of(ui: &Ui, this: Handle<Frame>) -> Result<Handle<Menu>, Error> {
    ui.find_as(ui.get(this)?.parent().ok_or(Error::Stale)?)
}

fn title_of(ui: &Ui, this: Handle<Frame>) -> Result<Option<Handle<Title>>, Error> {
    let title = child(ui, menu_of(ui, this)?);
    Ok(title.filter(|&it| ui.get(it).is_ok_and(|it| !it.is_hidden())))
}

/// Whether a finger has come down on `element`, within `reach` of its left edge.
fn is_touched(ui: &Ui, element: Option<Handle>, reach: fn(Rect) -> i32) -> bool {
    let info = element
        .and_then(|it| ui.get(it).ok())
        .filter(|it| it.is_visible());
    info.is_some_and(|it| {
        it.as_seen(it.rect().split_left(reach(it.rect())).0)
            .contains(ui.touch_origin())
    })
}

/// The title tells which setting this is, if the row cannot.
fn show_label(ui: &mut Ui, this: Handle<Frame>) -> Result<(), Error> {
    match title_of(ui, this)? {
        Some(title) if !fit_label(ui, this)? => {
            ui.edit(this)?.has_title = true;
            let frame = ui.widget(this)?;
            Title::set(ui, title, Name(*frame.label, frame.index))
        }
        _ => Ok(()),
    }
}

/// Returns whether the row shows all of its label. One that is cut leaves the row to the controls,
/// unless its start can be read and the last of those would leave its room blank.
fn fit_label(ui: &mut Ui, this: Handle<Frame>) -> Result<bool, Error> {
    let mut children = ui.get(this)?.children();
    let (Some(label), Some(control)) = (children.next(), children.last()) else {
        return Ok(false);
    };
    let is_label = ui.find_as::<CutText>(label.handle()).is_ok() && !label.is_hidden();
    let Some(cx) = label.context().filter(|_| is_label) else {
        return Ok(false);
    };
    let text = Line::new(cx.text(), cx.font(), Rect::EMPTY, Anchor::Left).bounds();
    let (room, label, control) = (label.rect().width(), label.handle(), control.handle());
    let is_whole = text.width() <= room;
    let is_kept = is_whole || (2 * room >= 5 * text.height() && Caption::suits(ui, control));
    if !is_kept {
        ui.hide(label)?;
        ui.set_width(control, Fill)?;
        if ui.get(label)?.next_sibling() == Some(control) {
            ui.edit(this)?.margin = 0;
        }
    }
    Ok(is_whole)
}

impl Widget for Frame {
    type State = (&'static Label, [u32; 2]);
    const MIRRORED: bool = true;
    const TOUCHABLE: bool = true;
    const REACTS: bool = true;
    const STYLE: &'static Style = &Style::PLAIN.fill(Color::CONTROL);

    fn pack(self) -> Self::State {
        let number = self.index.map_or(0, |index| u32::from(index) + 1);
        let rest = u32::from(self.has_title) << 8 | u32::from(self.margin);
        (self.label, [rest, number])
    }

    fn unpack((label, [rest, number]): Self::State) -> Self {
        Self {
            margin: rest as u8,
            has_title: rest >> 8 != 0,
            label,
            index: number.checked_sub(1).map(|index| index as u8),
        }
    }

    fn paint(&self, _: &Context<'_>, _: &mut Canvas<'_>) {}

    fn flow(&self, cx: &Context<'_>) -> Flow {
        let flow = Flow::ROW.gap(cx.font().height() >> 2);
        flow.padding(Padding::new(self.margin, 0, 0, 0))
    }

    fn react(ui: &mut Ui, this: Handle<Self>, cue: Cue) -> Result<Response, Error> {
        let request = match cue {
            Cue::Layout => return show_label(ui, this).map(|()| Response::Ignored),
            Cue::Event(Event::Edited(_)) if ui.last_press_was_back() => Request::Leave,
            Cue::Event(Event::Edited(_)) => {
                match ui.focused().and_then(|it| edit_after(ui, this, it)) {
                    Some(()) => return Ok(Response::Handled),
                    None => Request::Confirm,
                }
            }
            Cue::Input(Input::Press(Key::Back)) => Request::Leave,
            // The arrow of the title is in a square at its left.
            Cue::TouchOutside
                if is_touched(ui, title_of(ui, this)?.map(Handle::untyped), Rect::height) =>
            {
                Request::Leave
            }
            Cue::Touch(gesture)
                if gesture.phase() == Phase::Hold
                    && is_touched(
                        ui,
                        child::<CutText>(ui, this).map(Handle::untyped),
                        Rect::width,
                    ) =>
            {
                Request::Leave
            }
            Cue::Input(Input::Repeat(Key::Back))
            | Cue::Event(Event::Focused(_))
            | Cue::Unhandled(Key::Left | Key::Right | Key::Ok) => return Ok(Response::Handled),
            Cue::Event(Event::Pressed(_)) | Cue::Unhandled(_) | Cue::TouchOutside => {
                Request::Confirm
            }
            _ => return Ok(Response::Ignored),
        };
        let menu = menu_of(ui, this)?;
        Menu::ask(ui, menu, request)
    }
}
