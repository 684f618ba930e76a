use core::fmt;

use crate::{
    Anchor, Angle, Bitmap, Depth, Dialog, Error, Id, Image, Label, Language, Length, Style,
};
use crate::{Millis, Theme, Toast, TurnedImage, Ui};

/// What a [`Rule`](super::Rule) does. Only the kinds that an app makes take flash.
#[derive(Clone, Copy)]
pub struct Action<M = (), S = ()>(pub(super) Step<M, S>);

#[derive(Clone, Copy)]
pub(super) enum Step<M, S> {
    /// Without a screen, back.
    Go(Option<S>),
    Send(M),
    Edit(Edit),
    /// A handler of the player's scripts.
    Run(u16),
}

#[derive(Clone, Copy)]
pub(super) struct Edit {
    run: Run,
    element: Id,
    operand: Operand,
}

type Run = fn(&mut Ui, Id, &Operand) -> Result<(), Error>;

#[derive(Clone, Copy)]
enum Operand {
    None,
    Flag(bool),
    Number(i32),
    Byte(u8),
    Offset(i32, i32),
    Length(Length),
    Anchor(Anchor),
    Angle(Angle),
    Label(Label),
    Language(Language),
    Style(&'static Style),
    Bitmap(&'static Bitmap),
    Theme(&'static Theme),
    Time(Millis),
}

impl Edit {
    /// The element, if this sets something of it that cannot be read back as a number.
    pub fn altered(&self) -> Option<Id> {
        let is_read = matches!(
            self.operand,
            Operand::None | Operand::Flag(_) | Operand::Number(_)
        );
        (!is_read).then_some(self.element)
    }
    pub fn run(&self, ui: &mut Ui) -> Result<(), Error> {
        (self.run)(ui, self.element, &self.operand)
    }
}

/// An action that runs `body` with the operand that it was made with.
macro_rules! edit {
    ($element:expr, $kind:ident $(($($operand:ident),+))?, |$ui:ident, $id:pat_param| $body:expr) => {
        Self(Step::Edit(Edit {
            run: |$ui, $id, operand| match *operand {
                Operand::$kind $(($($operand),+))? => $body,
                _ => Ok(()),
            },
            element: $element,
            operand: Operand::$kind $(($($operand),+))?,
        }))
    };
}

impl<M, S> Action<M, S> {
    /// Goes to a screen, once the other actions of this trigger are done.
    pub const fn open(screen: S) -> Self {
        Self(Step::Go(Some(screen)))
    }

    /// Goes to the screen before, if there is one, once the other actions of this trigger are done.
    pub const fn back() -> Self {
        Self(Step::Go(None))
    }

    /// Hands a message to the app.
    pub const fn send(message: M) -> Self {
        Self(Step::Send(message))
    }

    #[doc(hidden)]
    pub const fn run(handler: u16) -> Self {
        Self(Step::Run(handler))
    }

    /// [Starts](Ui::start_timer) a timer, or starts it over.
    pub const fn start_timer(timer: Id, after: Millis) -> Self {
        edit!(timer, Time(after), |ui, id| ui.start_timer(id, after))
    }

    /// The same for one that [repeats](Ui::start_repeating_timer).
    pub const fn start_repeating_timer(timer: Id, period: Millis) -> Self {
        edit!(timer, Time(period), |ui, id| ui
            .start_repeating_timer(id, period))
    }

    /// Stops a timer.
    pub const fn stop_timer(timer: Id) -> Self {
        edit!(timer, None, |ui, id| {
            ui.stop_timer(id);
            Ok(())
        })
    }

    /// Does nothing. As a rule for [Back](super::Trigger::Back), it keeps that from leaving.
    pub const fn nothing() -> Self {
        edit!(Id::NONE, None, |_ui, _| Ok(()))
    }

    /// Shows an element, or opens a reusable dialog or a popup menu.
    pub const fn show(element: Id) -> Self {
        edit!(element, None, |ui, id| ui.show(id))
    }

    /// Hides an element.
    pub const fn hide(element: Id) -> Self {
        edit!(element, None, |ui, id| ui.hide(id))
    }

    /// Hides an element, or shows it if it is hidden.
    pub const fn toggle(element: Id) -> Self {
        edit!(element, None, |ui, id| ui.toggle(id))
    }

    /// Shows a [`Toast`] for its whole duration.
    pub const fn show_toast(toast: Id) -> Self {
        edit!(toast, None, |ui, id| Toast::show(ui, id))
    }

    /// Closes a [`Dialog`].
    pub const fn close_dialog(dialog: Id) -> Self {
        edit!(dialog, None, |ui, id| Dialog::close(ui, id))
    }

    /// Moves the focus to an element, or into it. While that cannot have the focus, it does nothing.
    pub const fn focus(element: Id) -> Self {
        edit!(element, None, |ui, id| match ui.focus_within(id) {
            Err(Error::NotFocusable) => Ok(()),
            outcome => outcome,
        })
    }

    /// Enables or disables an element.
    pub const fn set_enabled(element: Id, enabled: bool) -> Self {
        edit!(element, Flag(enabled), |ui, id| ui.set_enabled(id, enabled))
    }

    /// Sets the text of an element.
    pub const fn set_text(element: Id, text: Label) -> Self {
        edit!(element, Label(text), |ui, id| ui.set_text(id, text))
    }

    /// Sets the value of an [exposed](crate::Element::exposed) element.
    pub const fn set_value(element: Id, value: i32) -> Self {
        edit!(element, Number(value), |ui, id| ui.set_value(id, value))
    }

    /// Sets the style of an element.
    pub const fn set_style(element: Id, style: &'static Style) -> Self {
        edit!(element, Style(style), |ui, id| ui.set_style(id, style))
    }

    /// Sets the offset of an element.
    pub const fn set_offset(element: Id, x: i32, y: i32) -> Self {
        edit!(element, Offset(x, y), |ui, id| ui.set_offset(id, x, y))
    }

    /// Sets the width of an element.
    pub const fn set_width(element: Id, width: Length) -> Self {
        edit!(element, Length(width), |ui, id| ui.set_width(id, width))
    }

    /// Sets the height of an element.
    pub const fn set_height(element: Id, height: Length) -> Self {
        edit!(element, Length(height), |ui, id| ui.set_height(id, height))
    }

    /// Sets the anchor of an element.
    pub const fn set_anchor(element: Id, anchor: Anchor) -> Self {
        edit!(element, Anchor(anchor), |ui, id| ui.set_anchor(id, anchor))
    }

    /// [Turns](Ui::set_angle) an element.
    pub const fn set_angle(element: Id, angle: Angle) -> Self {
        edit!(element, Angle(angle), |ui, id| ui.set_angle(id, angle))
    }

    /// Sets the depth of an element.
    pub const fn set_depth(element: Id, depth: Depth) -> Self {
        edit!(element, Byte(depth), |ui, id| ui.set_depth(id, depth))
    }

    /// Sets the picture of an [`Image`].
    pub const fn set_image(image: Id, bitmap: &'static Bitmap) -> Self {
        edit!(image, Bitmap(bitmap), |ui, id| {
            ui.edit::<Image>(id).map(|mut it| it.set_bitmap(bitmap))
        })
    }

    /// Sets the picture of a [`TurnedImage`].
    pub const fn set_turned_image(image: Id, bitmap: &'static Bitmap) -> Self {
        edit!(image, Bitmap(bitmap), |ui, id| {
            (ui.edit::<TurnedImage>(id)).map(|mut it| it.image_mut().set_bitmap(bitmap))
        })
    }

    /// Sets the theme.
    pub const fn set_theme(theme: &'static Theme) -> Self {
        edit!(Id::NONE, Theme(theme), |ui, _| {
            ui.set_theme(theme);
            Ok(())
        })
    }

    /// Sets the language.
    pub const fn set_language(language: Language) -> Self {
        edit!(Id::NONE, Language(language), |ui, _| {
            ui.set_language(language);
            Ok(())
        })
    }
}

impl<M: fmt::Debug, S: fmt::Debug> fmt::Debug for Action<M, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Step::Go(Some(screen)) => f.debug_tuple("Open").field(screen).finish(),
            Step::Go(None) => f.write_str("Back"),
            Step::Send(message) => f.debug_tuple("Send").field(message).finish(),
            Step::Run(handler) => f.debug_tuple("Run").field(handler).finish(),
            Step::Edit(edit) => f.debug_tuple("Edit").field(&edit.element).finish(),
        }
    }
}
