mod answers;
mod backdrop;
mod question;

pub use answers::Answers;
pub use question::{add_backdrop, message};

use super::floating::{self, MODAL_DEPTH};
use crate::widget::{Canvas, Changes, Context, Cue, Flow, Response, Widget};
use crate::{Anchor, Button, Element, Error, Event, Handle, Info, Input, Key, Padding, Rect};
use crate::{Selector, Style, Ui};
use backdrop::Backdrop;

/// A modal column in the middle of the screen, over all that is shown when it opens. It takes the
/// size of its content as far as the screen has room. Put what may not fit into a
/// [`Scroll`](crate::Scroll).
///
/// It opens when it is added, and removes itself when it closes, unless it is
/// [reusable](Element::reusable). The focus then returns to where it was.
///
/// | input | does |
/// | --- | --- |
/// | a press of a [`Button`] in it | Sends that button's [`Event::Pressed`], and closes it unless it [stays open](Element::stay_open). |
/// | Back, or a touch outside it | Closes it, and sends [`Event::Dismissed`]. So does OK if nothing in it takes the focus. None of these closes one that is [undismissible](Element::undismissible). |
///
/// The screen behind it is dimmed, or on mono blanked. That takes one more element, and a whole frame
/// on the bus to open and to close: see [`undimmed`](Element::undimmed). Without room for that element,
/// [`Ui::add_question`] fails, and a dialog that is opened otherwise sends [`Event::Failed`].
///
/// ```
/// use ui_core::{Bar, Button, Dialog, Event, Id, Key, Text};
/// # use ui_core::{Size, UiBuf, theme};
/// # let mut buf: UiBuf<8> = UiBuf::new();
/// # let ui = &mut *buf;
/// # ui.set_screen(Size::new(128, 64), &theme::MONO);
///
/// const ERASE: Id = Id::new("erase");
///
/// let answers = [Button::new("No"), Button::new("Yes").id(ERASE)];
/// ui.add_question(Dialog::new(), "Erase all readings?", answers)?;
/// # ui.input(Key::Right);
/// assert_eq!(ui.input(Key::Ok), Some(Event::Pressed(ERASE)));
///
/// // Any other content:
/// ui.add_with(Dialog::new().undimmed(), |ui, dialog| {
///     ui.add(Text::new("Erasing").parent(dialog))?;
///     ui.add(Bar::new(0..=100).parent(dialog)).map(drop)
/// })?;
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dialog {
    flags: Flags,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    struct Flags: u32 {
        const UNDIMMED = 1 << 0;
        const STAYS_OPEN = 1 << 1;
        const REUSABLE = 1 << 2;
        const RAISED = 1 << 3;
        const UNDISMISSIBLE = 1 << 4;
    }
}

impl Dialog {
    /// An empty dialog. Fill it with [`Ui::add_with`] or [`Ui::add_question`].
    #[inline]
    pub fn new() -> Element<Self> {
        let dialog = Element::new(Self::unpack([0]));
        dialog.centered().overlay().modal().depth(MODAL_DEPTH)
    }

    /// Sets whether the screen behind it is dimmed.
    pub fn set_dimmed(&mut self, is_dimmed: bool) {
        self.flags.set(Flags::UNDIMMED, !is_dimmed);
    }

    /// Sets whether it stays open when one of its buttons is pressed.
    pub fn set_stay_open(&mut self, stays_open: bool) {
        self.flags.set(Flags::STAYS_OPEN, stays_open);
    }

    /// Sets whether the user can close it without one of its buttons.
    pub fn set_dismissible(&mut self, is_dismissible: bool) {
        self.flags.set(Flags::UNDISMISSIBLE, !is_dismissible);
    }

    /// Closes it, and sends no event.
    pub fn close(ui: &mut Ui, dialog: impl Into<Selector>) -> Result<(), Error> {
        let this = ui.find_as::<Self>(dialog)?;
        ui.widget(this)?.leave(ui, this)
    }

    fn leave(self, ui: &mut Ui, this: Handle<Self>) -> Result<(), Error> {
        if !self.flags.contains(Flags::REUSABLE) {
            return ui.remove(this);
        }
        Self::set_raised(ui, this, false)?;
        ui.hide(this)
    }

    fn set_raised(ui: &mut Ui, this: Handle<Self>, is_raised: bool) -> Result<(), Error> {
        ui.edit(this)
            .map(|mut it| it.flags.set(Flags::RAISED, is_raised))
    }

    /// Brings it to the top if it has just opened, and keeps its backdrop under it.
    fn stack(self, ui: &mut Ui, this: Handle<Self>) -> Result<(), Error> {
        if !self.flags.contains(Flags::RAISED) {
            Self::set_raised(ui, this, true)?;
            floating::raise(ui, this.untyped())?;
        }
        self.dim(ui, this)
    }

    fn dim(self, ui: &mut Ui, this: Handle<Self>) -> Result<(), Error> {
        let info = ui.get(this)?;
        let depth = info.depth().saturating_sub(1);
        let backdrop = info.children().find(|it| it.widget::<Backdrop>().is_some());
        match (
            backdrop.map(Info::handle),
            self.flags.contains(Flags::UNDIMMED),
        ) {
            (None, true) => Ok(()),
            (Some(backdrop), true) => ui.remove(backdrop),
            (Some(backdrop), false) => ui.set_depth(backdrop, depth),
            (None, false) => ui.add(Backdrop::new().depth(depth).parent(this)).map(drop),
        }
    }
}

impl Element<Dialog> {
    /// Leaves the screen behind it as it is, so that only the dialog's own pixels are sent.
    #[inline]
    pub fn undimmed(self) -> Self {
        self.with(|dialog| dialog.set_dimmed(false))
    }

    /// Keeps it open when one of its buttons is pressed, until [`Dialog::close`].
    #[inline]
    pub fn stay_open(self) -> Self {
        self.with(|dialog| dialog.set_stay_open(true))
    }

    /// Leaves it to its buttons and to [`Dialog::close`] to close it, as for an alarm. Back and a
    /// touch outside then do nothing, and send no event.
    #[inline]
    pub fn undismissible(self) -> Self {
        self.with(|dialog| dialog.set_dismissible(false))
    }

    /// Has it start hidden, open with [`Ui::show`], and hide when it closes. What was entered in it
    /// can then be read after the event.
    #[inline]
    pub fn reusable(self) -> Self {
        self.with(|dialog| dialog.flags.insert(Flags::REUSABLE))
            .hidden()
    }
}

impl Widget for Dialog {
    type State = [u32; 1];
    const MIRRORED: bool = true;
    const REACTS: bool = true;
    const STYLE: &'static Style = &Style::DIALOG;

    fn pack(self) -> [u32; 1] {
        [self.flags.bits()]
    }

    fn unpack([flags]: [u32; 1]) -> Self {
        let flags = Flags::from_bits_retain(flags);
        Self { flags }
    }

    fn keep(&mut self, old: &Self) {
        self.flags |= old.flags & Flags::RAISED;
    }

    fn paint(&self, _: &Context<'_>, _: &mut Canvas<'_>) {}

    fn flow(&self, cx: &Context<'_>) -> Flow {
        match is_low(cx) {
            true => Flow::COLUMN.gap(1).padding(Padding::xy(padding(cx), 1)),
            false => Flow::COLUMN.gap(spacing(cx)).padding(padding(cx).into()),
        }
    }

    fn place_overlay(&self, _: Option<Rect>, cx: &Context<'_>) -> Rect {
        let (room, area) = (floating::room(cx), cx.area());
        room.place(Anchor::Center, area.width(), area.height())
            .intersection(room)
    }

    fn changed(&self, _: &Self, _: &Context<'_>, _: &mut Changes<'_>) {}

    fn react(ui: &mut Ui, this: Handle<Self>, cue: Cue) -> Result<Response, Error> {
        let dialog = ui.widget(this)?;
        let response = match cue {
            Cue::Layout => return dialog.stack(ui, this).map(|()| Response::Handled),
            Cue::Input(input) if input.key() == Key::Cycle => return question::read_on(ui, this),
            Cue::Input(Input::Repeat(Key::Back)) => return Ok(Response::Handled),
            Cue::Input(Input::Press(Key::Back)) => Response::Dismissed,
            Cue::Input(Input::Press(Key::Ok)) if ui.focused().is_none() => Response::Dismissed,
            Cue::TouchOutside => Response::Dismissed,
            // Ignored, so that the button's event goes on to the app.
            Cue::Event(Event::Pressed(_))
                if !dialog.flags.contains(Flags::STAYS_OPEN)
                    && (ui.focused()).is_some_and(|it| ui.find_as::<Button>(it).is_ok()) =>
            {
                Response::Ignored
            }
            _ => return Ok(Response::Ignored),
        };
        if response == Response::Dismissed && dialog.flags.contains(Flags::UNDISMISSIBLE) {
            return Ok(Response::Handled);
        }
        dialog.leave(ui, this).map(|()| response)
    }
}

/// Tight around a small font, where the panel is small too.
fn spacing(cx: &Context<'_>) -> u8 {
    (cx.line_height() - 6).clamp(2, 12) as u8
}

/// The room at its left and at its right.
fn padding(cx: &Context<'_>) -> u8 {
    let spacing = spacing(cx);
    if is_low(cx) {
        spacing / 2
    } else {
        spacing + spacing / 3
    }
}

/// On a screen of less than three lines, every row is needed for the content.
fn is_low(cx: &Context<'_>) -> bool {
    floating::room(cx).height() < 3 * cx.line_height()
}
